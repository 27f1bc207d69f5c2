"""The statistics' pages under their tabs, and what the player asks of the history there."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QStackedWidget, QTabBar, QVBoxLayout, QWidget

from tractor_desktop.controller.drill_book import DrillBook
from tractor_desktop.controller.profile import Profile
from tractor_desktop.controller.progress import PlayerProgress
from tractor_desktop.store.faults import StoreError
from tractor_desktop.store.ratings import read_merits
from tractor_desktop.store.summaries import MatchSummary, RoundSummary, read_summaries
from tractor_desktop.ui.charts.parts import GAP
from tractor_desktop.ui.look.theme import TextSize, font
from tractor_desktop.ui.message_boxes import ask, tell
from tractor_desktop.ui.statistics.filters import FilterBar, FilterState
from tractor_desktop.ui.statistics.list_page import ListPage
from tractor_desktop.ui.statistics.match_page import MatchChartsPage
from tractor_desktop.ui.statistics.progress_page import ProgressPage
from tractor_desktop.ui.statistics.tab import Tab
from tractor_desktop.ui.statistics.trends_page import TrendsPage
from tractor_desktop.ui.statistics.words import when_text
from tractor_desktop.ui.widgets import button
from tractor_desktop.ui.words.storage import trouble_text
from tractor_desktop.ui.words.translate import translate

_NEWS_MS = 3000
"""While many rounds are analysed, the charts are drawn again no more often than this."""
_WIDEST = 2400
_W = TypeVar("_W", bound=QWidget)


class StatisticsState(NamedTuple):
    tab: int
    followed: str | None
    shown: str | None
    filters: FilterState


class StatisticsPanel(QWidget):
    """Only the page in front is built and drawn."""

    round_opened = Signal(str, int)
    resume_requested = Signal(str)
    match_deleted = Signal(str)
    import_requested = Signal()
    practice_requested = Signal(str)
    opponents_chosen = Signal(str)
    export_requested = Signal(str)
    saving_requested = Signal(object, object)
    """Carries every match, and the rounds of the page in front."""
    closed = Signal()

    def __init__(self, profile: Profile, state: StatisticsState | None = None) -> None:
        super().__init__()
        self._unshown_state, self._keeps_place = state, False
        self._profile, self._history, self._analyst = profile, profile.history, profile.analyst
        self._read: list[MatchSummary] | None = None
        self._followed: str | None = None
        self._shown: str | None = None
        self._include_autoplayed = False
        self._news = QTimer(self, singleShot=True)
        self._news.timeout.connect(self._show_news)
        self._analyst.reviewed.connect(self._await_news)
        self.filters = FilterBar(self)
        self.filters.hide()
        self.filters.changed.connect(self._draw)
        self.tabs = QTabBar(expanding=False, usesScrollButtons=False)
        self.tabs.setAccessibleName(translate("Statistics", "Statistics"))
        self.tabs.setFont(font(TextSize.HEADING))
        self.tabs.addTab(translate("Progress", "Progress"))
        self.tabs.addTab(translate("Statistics", "Match"))
        self.tabs.addTab(translate("Statistics", "Over time"))
        self.tabs.addTab(translate("Statistics", "All matches"))
        self.tabs.currentChanged.connect(self._draw)
        self.save = button(translate("Statistics", "Save as a spreadsheet…"), self._save_rounds)
        self.back = button(translate("Statistics", "Back"), self.closed.emit)
        self._stack = QStackedWidget()
        top = QHBoxLayout()
        top.addWidget(self.tabs)
        top.addStretch()
        top.addWidget(self.save)
        top.addWidget(self.back)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(16, 8, 16, 14)
        layout.setSpacing(GAP)
        layout.addLayout(top)
        layout.addWidget(self._stack, 1)
        self.setFocusProxy(self.tabs)

    @cached_property
    def progress_page(self) -> ProgressPage:
        page = self._stacked(ProgressPage(self._analyst))
        page.practice_requested.connect(self.practice_requested)
        page.round_opened.connect(self._open_round)
        page.opponents_chosen.connect(self.opponents_chosen)
        return page

    @cached_property
    def match_page(self) -> MatchChartsPage:
        page = self._stacked(MatchChartsPage())
        page.round_opened.connect(self._open_round)
        page.resume_requested.connect(self.resume_requested)
        page.match_chosen.connect(self._choose)
        return page

    @cached_property
    def trends_page(self) -> TrendsPage:
        page = self._stacked(TrendsPage(self.filters, self._analyst))
        self.filters.show()
        page.round_opened.connect(self._open_round)
        return page

    @cached_property
    def list_page(self) -> ListPage:
        page = self._stacked(ListPage())
        page.match_chosen.connect(self._choose)
        page.resume_requested.connect(self.resume_requested)
        page.export_requested.connect(self.export_requested)
        page.import_requested.connect(self.import_requested)
        page.delete_requested.connect(self._confirm_deletion)
        page.mine_changed.connect(self._say_whose)
        return page

    def show_match(self, key: str | None, *, include_autoplayed: bool = False) -> None:
        """Read the history again. Unless the key is new, the player stays where they are."""
        if key != self._followed:
            self._shown = key
        self._followed = key
        if include_autoplayed != self._include_autoplayed:
            self._include_autoplayed = include_autoplayed
            with QSignalBlocker(self.filters):
                self.filters.autoplayed.setChecked(include_autoplayed)
        self._show_news()

    def show_page(self, tab: Tab) -> None:
        self.tabs.setCurrentIndex(tab)

    @property
    def state(self) -> StatisticsState:
        """The tab, the match and the filters that the player has chosen."""
        chosen = self.tabs.currentIndex(), self._followed, self._shown, self.filters.state
        return self._unshown_state or StatisticsState(*chosen)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            state, self._unshown_state, self._keeps_place = self._unshown_state, None, False
            self._read = None
            if state is not None:
                self._restore(state)
            self._draw()

    def hideEvent(self, event: QHideEvent) -> None:
        # Only a player who left to watch a round comes back to the same page and match.
        if not event.spontaneous() and not self._keeps_place:
            self._shown = self._followed
            with QSignalBlocker(self.tabs):
                self.tabs.setCurrentIndex(Tab.PROGRESS)

    def resizeEvent(self, event: QResizeEvent) -> None:
        spare = max(0, self.width() - _WIDEST) // 2
        self.setContentsMargins(spare, 0, spare, 0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        else:
            super().keyPressEvent(event)

    def _open_round(self, key: str, number: int) -> None:
        self._keeps_place = True
        self.round_opened.emit(key, number)

    def _restore(self, state: StatisticsState) -> None:
        if state.followed == self._followed:
            self._shown = state.shown
        self.filters.offer(self._summaries)
        self.filters.restore(state.filters)
        with QSignalBlocker(self.tabs):
            self.tabs.setCurrentIndex(state.tab)

    def _await_news(self) -> None:
        if self._analyst.backlog is None:
            self._news.start(0)
        elif not self._news.isActive():
            self._news.start(_NEWS_MS)

    def _show_news(self) -> None:
        if self.isVisible():
            self._reload()

    def _stacked(self, page: _W) -> _W:
        self._stack.addWidget(page)
        return page

    @property
    def _summaries(self) -> list[MatchSummary]:
        """The first page does without them, since they are slow to read."""
        if self._read is None:
            self._read = self._history.read(read_summaries)
        return self._read

    def _reload(self) -> None:
        self._read = None
        self._draw()

    def _draw(self) -> None:
        page: QWidget
        match self.tabs.currentIndex():
            case Tab.PROGRESS:
                page, progress = self.progress_page, PlayerProgress.of(self._history)
                drilled = DrillBook(self._history).themes()
                page.show_progress(progress, self._profile.settings.opponents, drilled)
            case Tab.MATCH:
                page = self.match_page
                page.show_history(self._summaries, self._shown)
            case Tab.TRENDS:
                page = self.trends_page
                page.show_history(self._summaries, self._history.read(read_merits))
            case _:
                page = self.list_page
                page.show_history(self._summaries, self._shown)
        self._stack.setCurrentWidget(page)
        self.save.setEnabled(bool(self._rounds))
        self.save.setVisible(self.tabs.currentIndex() != Tab.PROGRESS)

    @property
    def _rounds(self) -> Sequence[RoundSummary]:
        match self.tabs.currentIndex():
            case Tab.PROGRESS:
                return ()
            case Tab.MATCH:
                return self.match_page.rounds
            case Tab.TRENDS:
                return self.trends_page.rounds
        return [played for match in self._summaries for played in match.rounds]

    def _choose(self, key: str) -> None:
        self._shown = key
        if self.tabs.currentIndex() == Tab.MATCH:
            self._draw()
        else:
            self.tabs.setCurrentIndex(Tab.MATCH)
            self.tabs.setFocus()

    def _save_rounds(self) -> None:
        self.saving_requested.emit(self._summaries, self._rounds)

    def _confirm_deletion(self, key: str) -> None:
        match = next(match for match in self._summaries if match.key == key)
        question = translate(
            "Statistics",
            "Delete this match? Its rounds leave your statistics, and this cannot be undone."
            "\n\nLast played: {date}",
        ).format(date=when_text(match.played))
        title = translate("Statistics", "Delete the match")
        ask(self, title, question, {translate("Statistics", "Delete"): lambda: self._delete(key)})

    def _delete(self, key: str) -> None:
        if self._change(lambda: self._history.delete(key)):
            self.match_deleted.emit(key)

    def _say_whose(self, key: str, mine: bool) -> None:
        self._change(lambda: self._history.set_mine(key, mine))

    def _change(self, change: Callable[[], None]) -> bool:
        try:
            change()
        except StoreError as error:
            title = translate("Statistics", "The history was not changed")
            tell(self, title, trouble_text(error.trouble))
            return False
        finally:
            self._reload()
        return True
