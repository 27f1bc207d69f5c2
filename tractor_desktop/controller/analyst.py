"""Decides which round is analysed next, and keeps the reviews."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property, partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Qt, Signal

from tractor_desktop.ai.coach.grades import Judgement, Review
from tractor_desktop.ai.coach.moments import Moment, moment_of
from tractor_desktop.ai.player import Limit
from tractor_desktop.ai.roster import PlayerUnavailableError, load_judge
from tractor_desktop.controller.analyses import analysis_of, review_of
from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.game import Game, Step
from tractor_desktop.controller.match_game import MatchGame
from tractor_desktop.controller.mistakes import keep_mistakes
from tractor_desktop.controller.worker import Worker
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.seats import Seat
from tractor_desktop.store.faults import StoreError
from tractor_desktop.store.history import History
from tractor_desktop.store.summaries import our_seat

if TYPE_CHECKING:
    from tractor_desktop.ai.coach.reviewer import Reviewer

_MOST_UNSTORED = 200


class RoundId(NamedTuple):
    key: str
    number: int
    seat: Seat = PERSON
    """Whose play, on the table as the person sees it. Only the person's own is stored."""


class Analyst(QObject):
    """First come the rounds that were asked for, the latest first; then the person's decisions
    in the round being played, so that its review is ready when it ends; then the backlog."""

    changed = Signal()
    """There is news of progress, or a review has been made or cancelled."""
    reviewed = Signal(RoundId)
    backlog_stopped = Signal(StoreError)
    """Reviews cannot be stored now, so there is no use in making more."""
    _progressed = Signal(object, float)

    def __init__(self, history: History, game: MatchGame, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._history, self._game = history, game
        self._games: tuple[Game, ...] = (game,)
        self._worker = Worker(
            self, "analyst", lambda: any(game.is_thinking for game in self._games)
        )
        self._asked: dict[RoundId, Round] = {}
        self._moments: deque[Moment] = deque()
        self._backlog: deque[RoundId] = deque()
        self._backlog_size = 0
        self._current: RoundId | None = None
        self._share = 0.0
        self._unstored: dict[RoundId, Review] = {}
        self._progressed.connect(self._note_progress, Qt.ConnectionType.QueuedConnection)
        self.follow(game)

    @cached_property
    def judge(self) -> str | None:
        """The version of the player that reviews, or None if this installation has none."""
        try:
            return load_judge().version
        except PlayerUnavailableError:
            return None

    @property
    def backlog(self) -> tuple[int, int] | None:
        """How many of its rounds are done and how many it has, while there is a backlog."""
        left = len(self._backlog)
        return (self._backlog_size - left, self._backlog_size) if left else None

    def review(self, subject: RoundId) -> Review | None:
        """Return the round's review, which may be an earlier judge's."""
        if subject in self._unstored:
            return self._unstored[subject]
        with suppress(StoreError):
            analysis = self._history.analysis(subject.key, subject.number)
            if analysis and subject.seat is PERSON:
                return review_of(analysis)
        return None

    def progress(self, subject: RoundId) -> float | None:
        """Return the share that is done, or None unless the round has been asked for."""
        if subject not in self._asked:
            return None
        return self._share if subject == self._current else 0.0

    def request(self, subject: RoundId, played: Round) -> None:
        """Review South in a finished round. One that the history lacks is kept in memory."""
        if self.judge is None or played.result is None or subject in self._asked:
            return
        self._asked[subject] = played
        # A decision that is being judged is needed for this very review, as a rule.
        if self._current not in (None, subject):
            self._interrupt()
        self._go_on()

    def cancel(self, subject: RoundId) -> None:
        self._asked.pop(subject, None)
        if subject == self._current:
            self._interrupt()
        self._go_on()

    def work_through(self, stored: Iterable[RoundId]) -> None:
        """Make these rounds the backlog. None at all cancels it."""
        self._backlog = deque(stored if self.judge else ())
        self._backlog_size = len(self._backlog)
        if self._current is not None and self._current not in self._asked:
            self._interrupt()
        self._go_on()

    def follow(self, game: MatchGame) -> None:
        """Judge the person's decisions in this game as they are made."""
        game.advanced.connect(partial(self._follow, game))
        game.jumped.connect(partial(self._catch_up, game))

    def yield_to(self, side_game: Game) -> None:
        """Wait while this game thinks, as for the match. It replaces the last such game."""
        self._games = (self._game, side_game)

    def shut_down(self) -> None:
        for queue in (self._asked, self._moments, self._backlog):
            queue.clear()
        self._worker.shut_down()

    def _follow(self, game: MatchGame, step: Step) -> None:
        if step.after.result is not None:
            self._catch_up(game)
        elif game.has_person and step.before is not None and step.after.log:
            moment = moment_of(step.before, step.after.log[-1], PERSON)
            if moment is not None and self.judge is not None and not game.is_delegated:
                self._moments.append(moment)
                self._go_on()

    def _catch_up(self, game: MatchGame) -> None:
        self._moments.clear()
        log, state = game.log, game.round
        if log is not None and state is not None and state.result and game.has_person:
            subject = RoundId(log.key, log.match.round_number)
            if self.review(subject) is None:
                self.request(subject, state)

    def _interrupt(self) -> None:
        self._worker.cancel()
        self._current = None

    def _go_on(self) -> None:
        while not self._worker.busy and (self._asked or self._moments or self._backlog):
            if self._asked:
                self._start_asked(*next(reversed(self._asked.items())))
            elif self._moments:
                judge = partial(self._judge, self._moments.popleft())
                self._worker.start(judge, lambda _: self._go_on(), lambda _: self._go_on())
            else:
                self._start_stored(self._backlog[0])
        self.changed.emit()

    def _start_asked(self, subject: RoundId, played: Round) -> None:
        self._start(subject, lambda: played, PERSON)

    def _start_stored(self, subject: RoundId) -> None:
        try:
            stored = self._history.stored_round(subject.key, subject.number)
        except StoreError:
            self._backlog.popleft()
        else:
            self._start(subject, stored.replayed, our_seat(stored.players))

    def _start(self, subject: RoundId, load: Callable[[], Round], seat: Seat) -> None:
        def work(limit: Limit) -> Review | None:
            progress = partial(self._progressed.emit, subject)
            # A stored round that no longer replays is passed over.
            with suppress(StoreError):
                return self._reviewer.review(load(), seat, limit, progress, delegated, helped)
            return None

        delegated, helped = self._aid_in(subject)
        self._current, self._share = subject, 0.0
        hear = partial(self._hear_review, subject)
        self._worker.start(work, hear, lambda _: hear(None))

    def _aid_in(self, subject: RoundId) -> tuple[frozenset[int], frozenset[int]]:
        """Return the places at which the computer chose for the person, and where it helped."""
        with suppress(StoreError):
            if subject.seat is PERSON:
                stored = self._history.stored_round(subject.key, subject.number)
                return stored.delegated, stored.helped
        return frozenset(), frozenset()

    @cached_property
    def _reviewer(self) -> Reviewer:
        """Made and used on the worker's thread alone."""
        from tractor_desktop.ai.coach.reviewer import Reviewer

        return Reviewer(load_judge())

    def _judge(self, moment: Moment, limit: Limit) -> Judgement:
        return self._reviewer.judge(moment, limit)

    def _note_progress(self, subject: RoundId, share: float) -> None:
        if subject == self._current:
            self._share = share
            self.changed.emit()

    def _hear_review(self, subject: RoundId, review: Review | None) -> None:
        self._current = None
        self._asked.pop(subject, None)
        with suppress(ValueError):
            self._backlog.remove(subject)
        try:
            if review is not None:
                self._keep(subject, review)
                self.reviewed.emit(subject)
        finally:
            self._go_on()

    def _keep(self, subject: RoundId, review: Review) -> None:
        self._unstored[subject] = review
        try:
            key, number, seat = subject
            if seat is PERSON and self._history.save_analysis(key, number, analysis_of(review)):
                del self._unstored[subject]
                keep_mistakes(self._history, key, number, review)
        except StoreError as error:
            if self._backlog:
                self._backlog.clear()
                self.backlog_stopped.emit(error)
        if len(self._unstored) > _MOST_UNSTORED:
            del self._unstored[next(iter(self._unstored))]
