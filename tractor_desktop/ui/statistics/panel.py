"""The statistics, as a page that takes the table's place."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from tractor_desktop.controller.profile import Profile
from tractor_desktop.ui.statistics.tab import Tab

if TYPE_CHECKING:
    from tractor_desktop.ui.statistics.pages import StatisticsPages, StatisticsState

_WIDEST = 2400


class StatisticsPanel(QWidget):
    """It is an empty shell until it is first shown, so it adds nothing to the game's start."""

    round_opened = Signal(str, int)
    resume_requested = Signal(str)
    match_deleted = Signal(str)
    import_requested = Signal()
    practice_requested = Signal(str)
    opponents_chosen = Signal(str)
    export_requested = Signal(str)
    saving_requested = Signal(object, object)
    closed = Signal()

    def __init__(self, profile: Profile, state: StatisticsState | None = None) -> None:
        super().__init__()
        self._unshown_state = state
        self._profile = profile
        self._pages: StatisticsPages | None = None
        self._key: str | None = None
        self._include_autoplayed = False
        self._keeps_place = False
        self._layout = QHBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)

    @property
    def pages(self) -> StatisticsPages:
        if self._pages is None:
            from tractor_desktop.ui.statistics.pages import StatisticsPages

            self._pages = pages = StatisticsPages(self._profile)
            pages.round_opened.connect(self._open_round)
            pages.resume_requested.connect(self.resume_requested)
            pages.match_deleted.connect(self.match_deleted)
            pages.import_requested.connect(self.import_requested)
            pages.export_requested.connect(self.export_requested)
            pages.saving_requested.connect(self.saving_requested)
            pages.practice_requested.connect(self.practice_requested)
            pages.opponents_chosen.connect(self.opponents_chosen)
            pages.closed.connect(self.closed)
            pages.setMaximumWidth(_WIDEST)
            self._layout.addWidget(pages)
            self.setFocusProxy(pages.tabs)
            pages.show()
        return self._pages

    def show_match(self, key: str | None, *, include_autoplayed: bool = False) -> None:
        """Read the history again. Unless the key is new, the player stays where they are."""
        self._key, self._include_autoplayed = key, include_autoplayed
        if self.isVisible():
            self._refresh()

    def show_page(self, tab: Tab) -> None:
        self.pages.tabs.setCurrentIndex(tab)

    @property
    def state(self) -> StatisticsState | None:
        """The tab, the match and the filters that the player has chosen."""
        return self._unshown_state or (self._pages.state if self._pages else None)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._keeps_place = False
            self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        # Only a player who left to watch a round comes back to the same page.
        if self._pages and not event.spontaneous() and not self._keeps_place:
            self._pages.start_over()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        else:
            super().keyPressEvent(event)

    def _open_round(self, key: str, number: int) -> None:
        self._keeps_place = True
        self.round_opened.emit(key, number)

    def _refresh(self) -> None:
        self.pages.follow(self._key, include_autoplayed=self._include_autoplayed)
        if self._unshown_state is not None:
            self.pages.restore(self._unshown_state)
            self._unshown_state = None
