"""The window's pages: the match, the statistics, a review, and a lesson or a practice."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QStackedWidget, QWidget

from tractor_desktop.controller.profile import Profile
from tractor_desktop.controller.replays import PastMatch
from tractor_desktop.engine.refusals import Reason
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.rules import Rules
from tractor_desktop.store.faults import StoreError
from tractor_desktop.ui.appearance import Appearance
from tractor_desktop.ui.table.match_page import MatchPage
from tractor_desktop.ui.table.page import TablePage

if TYPE_CHECKING:
    from tractor_desktop.controller.lessons.lesson_game import LessonGame
    from tractor_desktop.controller.practice import PracticeGame
    from tractor_desktop.ui.lessons.course import Topic
    from tractor_desktop.ui.lessons.page import LessonPage
    from tractor_desktop.ui.practice.page import PracticePage
    from tractor_desktop.ui.review.replay_page import ReplayPage
    from tractor_desktop.ui.statistics.panel import StatisticsPanel


@contextmanager
def _busy() -> Iterator[None]:
    """The first page with a chart takes a moment, to load the library that draws it."""
    QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        yield
    finally:
        QGuiApplication.restoreOverrideCursor()


class Pages(QStackedWidget):
    """A game waits while its table is hidden. The other pages load when first asked for."""

    failed = Signal(StoreError)
    rule_requested = Signal(Reason)
    tricks_requested = Signal()
    import_requested = Signal()
    export_requested = Signal(str)
    turned = Signal()
    """Another page is in front."""

    def __init__(self, profile: Profile, appearance: Appearance) -> None:
        super().__init__()
        self._profile, self._appearance = profile, appearance
        self.table = MatchPage(profile, appearance)
        self.statistics: StatisticsPanel | None = None
        self.replay: ReplayPage | None = None
        self.practice: PracticePage | None = None
        self.lesson: LessonPage | None = None
        self._replay_covers_statistics = False
        self._add_table(self.table)
        profile.settings_changed.connect(self._follow_settings)
        self.table.quick_match_requested.connect(self.start_match)
        self.table.lessons_requested.connect(self.show_lesson)
        self.table.statistics_requested.connect(self.show_statistics)
        self.table.review_requested.connect(self.replay_last_round)

    @property
    def tables(self) -> list[TablePage]:
        """The match's table, and any that is open in front of it."""
        return [page for page in (self.table, self.practice, self.lesson) if page is not None]

    @property
    def rules(self) -> Rules:
        """The rules of the foremost game, or else those of the next match."""
        log = self.tables[-1].game.log
        return log.match.rules if log else self._profile.settings.rules

    def show_table(self) -> None:
        self._show(self.table)

    def start_match(self) -> None:
        self._profile.start_match()
        self.show_table()

    def show_lesson(self, topic: Topic | None = None) -> None:
        """Begin a lesson, by default the first that has not been finished."""
        from tractor_desktop.controller.lessons.lesson_game import LessonGame
        from tractor_desktop.ui.lessons.course import first_unfinished, write_lesson

        settings = self._profile.settings
        topic = topic or first_unfinished(settings.lessons_done)
        lesson = write_lesson(topic, self.rules)
        self._open_lesson(LessonGame(self._profile, lesson, settings.name), topic)

    def practise(self, played: Round, actions_kept: int) -> None:
        """Play the round under review again, from after so many of its actions."""
        from tractor_desktop.controller.practice import PracticeGame

        assert self.replay is not None
        players, number = self.replay.match.players, self.replay.round_number
        game = PracticeGame(self._profile, played.rewound(actions_kept), played, players, number)
        self._profile.analyst.yield_to(game)
        self._open_practice(game)
        self._follow_settings()

    @_busy()
    def show_statistics(self, key: str | None = None) -> None:
        """Show the charts of a match, by default the one on the table."""
        if self.statistics is None:
            from tractor_desktop.ui.statistics.panel import StatisticsPanel

            self.statistics = StatisticsPanel(self._profile.history, self._profile.analyst)
            self.statistics.closed.connect(self.show_table)
            self.statistics.round_opened.connect(self.replay_stored)
            self.statistics.resume_requested.connect(self.resume)
            self.statistics.match_deleted.connect(self._forget)
            self.statistics.import_requested.connect(self.import_requested)
            self.statistics.export_requested.connect(self.export_requested)
            self.addWidget(self.statistics)
        game = self._profile.game
        autoplayed = game.autoplayer is not None
        key = key or (game.log.key if game.log else None)
        self.statistics.show_match(key, include_autoplayed=autoplayed)
        self._show(self.statistics)

    @_busy()
    def show_replay(self, match: PastMatch, number: int) -> ReplayPage:
        from tractor_desktop.ui.review.replay_page import ReplayPage

        if self.replay is None:
            self._replay_covers_statistics = self.currentWidget() is self.statistics
        settings, deck = self._profile.settings, self._appearance.deck
        replay = ReplayPage(match, number, settings, deck, self._profile.analyst)
        replay.closed.connect(self._close_replay)
        replay.practice_requested.connect(self.practise)
        self.addWidget(replay)
        self._show(replay)
        self.replay = replay
        return replay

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
        """Show what an outdated set of pages was showing, and take its games over."""
        self.table.take_over_from(old.table)
        under_replay = old.replay is not None and old._replay_covers_statistics
        if old.statistics is not None and (under_replay or old.currentWidget() is old.statistics):
            self.show_statistics()
            assert self.statistics is not None
            self.statistics.take_over_from(old.statistics)
        if old.replay is not None:
            self.show_replay(old.replay.match, old.replay.round_number).take_over_from(old.replay)
        if old.practice is not None:
            self._open_practice(old.practice.game).take_over_from(old.practice)
        if old.lesson is not None:
            self._open_lesson(old.lesson.game, old.lesson.topic).take_over_from(old.lesson)

    def close_side_tables(self, sparing: QWidget | None = None) -> None:
        """End any lesson or practice."""
        for page in self.tables[1:]:
            if page is not sparing:
                self.lesson = self.practice = None
                page.retire()
                page.game.shut_down()
                page.game.deleteLater()
                self._discard(page)

    def _add_table(self, page: TablePage) -> None:
        page.rule_requested.connect(self.rule_requested)
        page.commands.all_tricks.triggered.connect(self.tricks_requested)
        self.addWidget(page)

    def _open_lesson(self, game: LessonGame, topic: Topic) -> LessonPage:
        from tractor_desktop.ui.lessons.page import LessonPage

        self.close_side_tables()
        page = self.lesson = LessonPage(game, topic, self._profile, self._appearance)
        page.closed.connect(self.show_table)
        page.match_requested.connect(self.start_match)
        self._add_table(page)
        self._show(page)
        return page

    def _open_practice(self, game: PracticeGame) -> PracticePage:
        from tractor_desktop.ui.practice.page import PracticePage

        page = self.practice = PracticePage(game, self._profile.settings, self._appearance)
        page.closed.connect(lambda: self._show(self.replay or self.table))
        self._add_table(page)
        self._show(page)
        return page

    def _show(self, page: QWidget) -> None:
        """Turn to a page. A review lasts under its practice; else what is left is closed."""
        self.setCurrentWidget(page)
        sheet = page.overlays.sheet if isinstance(page, TablePage) else None
        (sheet.buttons[-1] if sheet else page).setFocus()
        if self.replay is not None and page not in (self.replay, self.practice):
            self._discard(self.replay)
            self.replay = None
        self.close_side_tables(sparing=page)
        self.turned.emit()

    def _follow_settings(self) -> None:
        if self.practice is not None:
            self.practice.game.set_plays_forced(self._profile.settings.play_forced)

    def _close_replay(self) -> None:
        covered = self.statistics if self._replay_covers_statistics else None
        self._show(covered or self.table)

    def _discard(self, page: QWidget) -> None:
        self.removeWidget(page)
        page.deleteLater()

    def _forget(self, key: str) -> None:
        game = self._profile.game
        if game.log is not None and game.log.key == key:
            game.load(None)
