"""The window's three pages: the table, the statistics and a replay."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from tractor_desktop.controller.profile import Profile
from tractor_desktop.controller.replays import PastMatch
from tractor_desktop.store.faults import StoreError
from tractor_desktop.ui.appearance import Appearance
from tractor_desktop.ui.table.page import TablePage

if TYPE_CHECKING:
    from tractor_desktop.ui.review.replay_page import ReplayPage
    from tractor_desktop.ui.statistics.panel import StatisticsPanel


class Pages(QStackedWidget):
    """The game waits while the table is hidden. The other pages load when first asked for."""

    failed = Signal(StoreError)

    def __init__(self, profile: Profile, appearance: Appearance) -> None:
        super().__init__()
        self._profile, self._appearance = profile, appearance
        self.table = TablePage(profile.game, profile.settings, appearance.deck, appearance.sounds)
        self.statistics: StatisticsPanel | None = None
        self.replay: ReplayPage | None = None
        self._behind_replay: QWidget = self.table
        self.addWidget(self.table)
        self.table.overlays.statistics_requested.connect(self.show_statistics)
        self.table.overlays.replay_requested.connect(self.replay_last_round)

    def show_table(self) -> None:
        self._show(self.table)

    def show_statistics(self, key: str | None = None) -> None:
        """Show the charts of a match, by default the one on the table."""
        if self.statistics is None:
            from tractor_desktop.ui.statistics.panel import StatisticsPanel

            self.statistics = StatisticsPanel(self._profile.history)
            self.statistics.closed.connect(self.show_table)
            self.statistics.round_opened.connect(self.replay_stored)
            self.statistics.resume_requested.connect(self.resume)
            self.statistics.match_deleted.connect(self._forget)
            self.addWidget(self.statistics)
        game = self._profile.game
        autoplayed = game.autoplayer is not None
        key = key or (game.log.key if game.log else None)
        self.statistics.show_match(key, include_autoplayed=autoplayed)
        self._show(self.statistics)

    def show_replay(self, match: PastMatch, number: int) -> None:
        from tractor_desktop.ui.review.replay_page import ReplayPage

        if self.currentWidget() is not self.replay:
            self._behind_replay = self.currentWidget() or self.table
        replay = ReplayPage(match, number, self._profile.settings, self._appearance.deck)
        replay.closed.connect(lambda: self._show(self._behind_replay))
        self.addWidget(replay)
        self._show(replay)
        self.replay = replay

    def replay_stored(self, key: str, number: int | None = None) -> None:
        """Replay a stored round, by default the match's last finished one."""
        try:
            match = PastMatch.stored(self._profile.history, key)
        except StoreError as error:
            self.failed.emit(error)
        else:
            self.show_replay(match, number or match.rounds)

    def replay_last_round(self) -> None:
        if self._profile.game.log is not None:
            self.replay_stored(self._profile.game.log.key)

    def resume(self, key: str) -> None:
        try:
            self._profile.resume(key)
        except StoreError as error:
            self.failed.emit(error)
        else:
            self.show_table()

    def take_over_from(self, old: Pages) -> None:
        """Show what an outdated set of pages was showing."""
        self.table.commands.pause.setChecked(old.table.commands.pause.isChecked())
        self.table.view.selection.replace(old.table.view.selection.cards)
        if old.replay is not None:
            self.show_replay(old.replay.match, old.replay.round_number)
            assert self.replay is not None
            self.replay.open_hands.setChecked(old.replay.open_hands.isChecked())
            self.replay.slider.setValue(old.replay.slider.value())
        elif old.currentWidget() is old.statistics:
            self.show_statistics()

    def _show(self, page: QWidget) -> None:
        self.setCurrentWidget(page)
        sheet = self.table.overlays.sheet if page is self.table else None
        (sheet.buttons[-1] if sheet else page).setFocus()
        if self.replay is not None:
            self.removeWidget(self.replay)
            self.replay.deleteLater()
            self.replay = None

    def _forget(self, key: str) -> None:
        game = self._profile.game
        if game.log is not None and game.log.key == key:
            game.load(None)
