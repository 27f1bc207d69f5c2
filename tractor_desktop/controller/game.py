"""Runs the round on the table: every gesture and computer decision becomes an action here."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from typing import Protocol

from PySide6.QtCore import QObject, Signal

from tractor_desktop.ai.coach.moments import moment_of
from tractor_desktop.ai.player import Limit, Player
from tractor_desktop.ai.random_player import RandomPlayer
from tractor_desktop.controller.dealer import Dealer
from tractor_desktop.controller.decisions import PERSON, decision_seed, undo_points
from tractor_desktop.controller.hint import Hint, hint_for
from tractor_desktop.controller.seating import Seated, strongest
from tractor_desktop.controller.table.foresight import is_decided
from tractor_desktop.controller.worker import Worker
from tractor_desktop.engine.actions import Action, Deal
from tractor_desktop.engine.cards import Cards
from tractor_desktop.engine.events import Event
from tractor_desktop.engine.match import Match
from tractor_desktop.engine.record import Participant
from tractor_desktop.engine.refusals import IllegalActionError, Reason, Refusal
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.seats import Seat
from tractor_desktop.engine.shapes import components_of
from tractor_desktop.engine.view import Phase, SeatView

_SECONDS_A_DECISION = 1.0
"""Budgets are counted in work; this cap only matters on a slow computer."""
_SECONDS_A_HINT = 12.0
"""A hint is also checked and explained, and whoever asked for it would rather wait."""


class GameLog(Protocol):
    """Where a game's actions go: into the history, or no further than memory."""

    match: Match
    players: tuple[Participant, ...]
    seed: int

    def apply(self, action: Action, *, delegated: bool = False) -> tuple[Event, ...]: ...

    def rewind(self, actions_kept: int) -> None: ...

    def mark_assisted(self) -> None: ...


@dataclass(frozen=True)
class Step:
    """One action's effect. ``before`` is the last round's end when a new one is dealt."""

    before: Round | None
    after: Round
    events: tuple[Event, ...]


class Game(QObject):
    """The table sets the pace: after each step nothing automatic happens until ``proceed``.

    Computer players start thinking at once, so their thinking overlaps the animation.
    """

    advanced = Signal(Step)
    jumped = Signal()
    """The position changed without a step: another match, or an undo."""
    changed = Signal()
    """What the person may do has changed."""
    decided = Signal(Round, object)
    """The person made this action of their own in that position. It follows ``advanced``."""
    hinted = Signal(Hint)

    def __init__(self, parent: QObject | None = None, autoplayer: str | None = None) -> None:
        super().__init__(parent)
        self.autoplayer = autoplayer
        self.log: GameLog | None = None
        self.computers: dict[Seat, Player] = {}
        self.awaits_person = False
        self.is_delegated = False
        """The computer plays the person's seat."""
        self.is_finishing = False
        """It does so only until the round ends, and the table does not linger."""
        self._thinker = Worker(self, "thinker")
        # During the deal a hint may be asked for while a computer player is being asked too.
        self._adviser = Worker(self, "adviser")
        self._hint: Hint | None = None
        self._dealer = Dealer(())
        self._due: Action | None = None
        self._table_is_ready = False
        self._plays_forced = False
        self._undo_points: list[int] = []

    @property
    def round(self) -> Round | None:
        return self.log.match.round if self.log else None

    @property
    def players(self) -> tuple[Participant, ...]:
        """Who sits at the table. The person takes South's seat, whoever a record gave it to."""
        players = self.log.players if self.log else ()
        if self.has_person and players[PERSON].bot is not None:
            return (Participant(""), *players[1:])
        return players

    @property
    def is_thinking(self) -> bool:
        return self._thinker.busy or self._adviser.busy

    @property
    def is_advising(self) -> bool:
        return self._adviser.busy

    @property
    def has_person(self) -> bool:
        return self.log is not None and self.autoplayer is None

    @property
    def can_undo(self) -> bool:
        return bool(self._undo_points) and self.round is not None and self.round.result is None

    @property
    def can_declare(self) -> bool:
        """During the deal at any moment, and after a burial when asked."""
        phase = self.round and self.round.phase
        if phase is Phase.OVERCALLING:
            return self.awaits_person
        return bool(phase and phase.allows_declaring) and self.has_person and not self.is_delegated

    @property
    def can_delegate(self) -> bool:
        return self.has_person

    @property
    def can_finish(self) -> bool:
        is_playing = self.round is not None and self.round.phase is Phase.PLAYING
        return is_playing and self.can_delegate and not self.is_finishing

    @property
    def can_hint(self) -> bool:
        state = self.round
        if state is None or self.is_advising:
            return False
        is_drawing = state.phase is Phase.DRAWING and self.can_declare
        return self.awaits_person or (is_drawing and bool(state.view(PERSON).legal_declarations()))

    def set_plays_forced(self, enabled: bool) -> None:
        """Choose whether the person's only legal play is made for them."""
        if enabled != self._plays_forced:
            self._plays_forced = enabled
            self._find_undo_points()
            self._plan()

    def proceed(self) -> None:
        self._table_is_ready = True
        self._act_if_due()

    def wait(self) -> None:
        """Take back ``proceed``, as when the game is paused."""
        self._table_is_ready = False

    def submit(self, cards: Cards) -> Refusal | None:
        """Declare, bury, answer a burial or play for the person, or say why not."""
        state = self.round
        assert state is not None
        if self.is_delegated:
            return Refusal(Reason.NOT_YOUR_TURN)
        decision = state.decision(PERSON, cards)
        if refusal := state.refusal(decision):
            return refusal
        if not state.phase.allows_declaring and self._automatic_answer(state) is None:
            self._undo_points.append(len(state.log))
        self._apply(decision)
        self.decided.emit(state, decision)
        return None

    def delegate(self, delegated: bool) -> None:
        """Hand the person's seat to the strongest computer player, or take it back."""
        if delegated != self.is_delegated and self.can_delegate:
            self._seat_stand_in(delegated)
            self._plan()

    def finish_round(self) -> None:
        if self.can_finish:
            self._seat_stand_in(True)
            self.is_finishing = True
            self._plan()

    def pass_last_call(self) -> None:
        state = self.round
        if self.awaits_person and state is not None and state.phase is Phase.LAST_CALL:
            self._dealer.hear(state, PERSON, ())
            self._plan()

    def undo(self) -> None:
        if self.log is not None and self.can_undo:
            self._seat_stand_in(False)
            self.log.rewind(self._undo_points.pop())
            self._jump()

    def request_hint(self) -> None:
        state = self.round
        if self._hint is not None and self.can_hint:
            self.hinted.emit(self._hint)
        elif state is not None and self.can_hint:
            self._adviser.start(
                partial(hint_for, len(state.log), state.view(PERSON), self._seed(PERSON)),
                self._give_hint,
                lambda _: self.changed.emit(),
                seconds=_SECONDS_A_HINT,
            )
            self.changed.emit()

    def cancel_hint(self) -> None:
        self._adviser.cancel()
        self.changed.emit()

    def shut_down(self) -> None:
        self.log = None
        self._due = None
        self._thinker.shut_down()
        self._adviser.shut_down()

    def _open(self, log: GameLog | None, computers: dict[Seat, Player]) -> None:
        self.log, self.computers = log, computers
        self.is_delegated = self.is_finishing = False
        self._dealer = Dealer(computers)
        self._find_undo_points()
        self._jump()

    def _seat_stand_in(self, delegated: bool) -> None:
        self.is_delegated, self.is_finishing = delegated, False
        self._adviser.cancel()
        if delegated:
            self.computers[PERSON] = Seated(strongest())
        else:
            self.computers.pop(PERSON, None)
            self._dealer.forget(PERSON)

    def _give_hint(self, hint: Hint) -> None:
        assert self.log is not None
        self._hint = hint
        self.log.mark_assisted()
        self.changed.emit()
        self.hinted.emit(hint)

    def _jump(self) -> None:
        self._leave_position()
        self.jumped.emit()
        self.changed.emit()

    def _apply(self, action: Action) -> None:
        assert self.log is not None
        before = self.round
        events = self.log.apply(action, delegated=self._is_made_for_person(action))
        assert self.round is not None
        if isinstance(action, Deal):
            self._dealer = Dealer(self.computers)
            self._undo_points = []
        if self.is_finishing and self.round.result is not None:
            self._seat_stand_in(False)
        self._leave_position()
        self.advanced.emit(Step(before, self.round, events))
        self.changed.emit()

    def _is_made_for_person(self, action: Action) -> bool:
        """Tell whether the review would take the computer's action for the person's decision."""
        if not self.is_delegated or self.round is None or isinstance(action, Deal):
            return False
        return moment_of(self.round, action, PERSON) is not None

    def _leave_position(self) -> None:
        self._table_is_ready = False
        self._adviser.cancel()
        self._hint = None
        self._prepare()

    def _plan(self) -> None:
        self._prepare()
        self.changed.emit()
        self._act_if_due()

    def _act_if_due(self) -> None:
        if self._table_is_ready and self._due is not None:
            self._apply(self._due)

    def _prepare(self) -> None:
        """Work out the next automatic action, or whose answer it depends on."""
        self._thinker.cancel()
        step = self._next_step()
        self._due = None if isinstance(step, Seat) else step
        self.awaits_person = step is PERSON and self.has_person and not self.is_delegated
        if isinstance(step, Seat) and not self.awaits_person:
            self._ask(step)

    def _ask(self, seat: Seat) -> None:
        assert self.round is not None
        view, seed = self.round.view(seat), self._seed(seat)
        self._thinker.start(
            partial(_legal_decision, self.computers[seat], view, seed),
            partial(self._hear, seat),
            # Any legal move keeps the match going while the fault is reported.
            lambda _: self._hear(seat, RandomPlayer().decide(view, seed)),
            seconds=_SECONDS_A_DECISION,
        )

    def _next_step(self) -> Action | Seat | None:
        state = self.round
        if state is None:
            return None
        if state.phase.allows_declaring:
            return self._dealer.next_step(state)
        cards = self._automatic_answer(state)
        return (
            state.turn if cards is None or state.turn is None else state.decision(state.turn, cards)
        )

    def _automatic_answer(self, state: Round) -> Cards | None:
        if state.turn is not None and state.view(state.turn).must_pass:
            return ()
        applies = self._plays_forced and self.has_person and state.turn is PERSON
        return state.view(PERSON).forced_play() if applies else None

    def _hear(self, seat: Seat, cards: Cards) -> None:
        state = self.round
        assert state is not None
        if state.phase.allows_declaring:
            self._dealer.hear(state, seat, cards, self._seed(seat))
            self._plan()
        else:
            if self.is_finishing:
                cards = _without_risk(state, cards)
            self._due = state.decision(seat, cards)
            self._act_if_due()

    def _seed(self, seat: Seat) -> int:
        assert self.log is not None
        return decision_seed(self.log.seed, self.log.match, seat)

    def _find_undo_points(self) -> None:
        state = self.round
        self._undo_points = []
        if state is not None and self.has_person and state.turn is not None:
            first = self._earliest(state)
            self._undo_points = undo_points(first, state, skip_forced=self._plays_forced)

    def _earliest(self, state: Round) -> Round:
        return Round.start(state.opening)


def _without_risk(state: Round, cards: Cards) -> Cards:
    """A failed throw's penalty is the one thing that could still change a decided round."""
    assert state.trump is not None
    if state.trick or not is_decided(state.view(PERSON)):
        return cards
    return components_of(cards, state.trump)[0].cards


def _legal_decision(player: Player, view: SeatView, seed: int, limit: Limit) -> Cards:
    cards = player.decide(view, seed, limit)
    if refusal := view.answer_refusal(cards):
        raise IllegalActionError(refusal)
    return cards
