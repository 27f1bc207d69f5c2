"""What one seat knows. Computer players are given nothing else."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto

from tractor_desktop.engine.cards import HAND_SIZE, TALON_SIZE, Cards, Rank, holds
from tractor_desktop.engine.declaring import Declaration, buriers_of, declaration_refusal, showable
from tractor_desktop.engine.following import Duty
from tractor_desktop.engine.leading import lead_refusal
from tractor_desktop.engine.refusals import Reason, Refusal
from tractor_desktop.engine.result import Levels
from tractor_desktop.engine.rules import Rules
from tractor_desktop.engine.seats import SEATS, Seat
from tractor_desktop.engine.tricks import Trick, awaits_beating
from tractor_desktop.engine.trump import Trump


class Phase(Enum):
    DRAWING = auto()
    LAST_CALL = auto()
    """All hands are drawn and anyone may still declare."""
    BURYING = auto()
    OVERCALLING = auto()
    """The other three are asked in turn whether they take over the buried cards."""
    PLAYING = auto()
    FINISHED = auto()
    VOID = auto()
    """Nobody declared, and the cards are dealt again."""

    @property
    def allows_declaring(self) -> bool:
        return self in (Phase.DRAWING, Phase.LAST_CALL)

    @property
    def allows_passing(self) -> bool:
        """Whether a seat's answer is cards to show, or none."""
        return self.allows_declaring or self is Phase.OVERCALLING


@dataclass(frozen=True, slots=True)
class SeatView:
    """It holds exactly what a bot request does, so a player acts alike in and out of the game."""

    rules: Rules
    seat: Seat
    phase: Phase
    levels: Levels
    rank: Rank
    hand: Cards
    """In the order drawn. While burying, the cards taken from the talon come last."""
    trump: Trump | None = None
    starter: Seat | None = None
    declarations: tuple[Declaration, ...] = ()
    exposed: Cards = ()
    """The talon cards that were turned up to make trumps."""
    buried: Cards | None = None
    """Known only to the seat that buried last."""
    points: int = 0
    """The opponents' total so far, penalties included."""
    tricks: tuple[Trick, ...] = ()
    """The finished tricks."""
    trick: Trick = ()
    """The trick in progress."""
    handovers: tuple[Cards | None, ...] = ()
    """The buried cards that each talon overcall took, if this seat left them or took them."""

    @property
    def buriers(self) -> tuple[Seat, ...]:
        return buriers_of(self.starter, self.declarations)

    @property
    def burier(self) -> Seat | None:
        """Who took the talon last: the starter, unless a talon overcall has followed."""
        return self.buriers[-1] if self.starter is not None else None

    @property
    def is_declarer(self) -> bool:
        return self.starter is not None and self.starter.team is self.seat.team

    @property
    def still_to_play(self) -> tuple[Seat, ...]:
        """The seats that come after this one in the trick, supposing it is its turn."""
        return tuple(self.seat.after(step) for step in range(1, len(SEATS) - len(self.trick)))

    def cards_left(self, seat: Seat) -> int:
        """Count a seat's hand, once the talon has been buried."""
        played = sum(len(trick[0].cards) for trick in self.tricks)
        on_table = sum(len(play.cards) for play in self.trick if play.seat is seat)
        return HAND_SIZE - played - on_table

    def legal_declarations(self) -> tuple[Cards, ...]:
        """Return all that the seat may show: by suit, a single before its pair, jokers last."""
        if not self.phase.allows_passing:
            return ()
        return tuple(cards for cards in showable(self.hand, self.rank) if not self.refusal(cards))

    @property
    def must_pass(self) -> bool:
        """Whether the seat is asked after a burial, and has no pair that overcalls."""
        return self.phase is Phase.OVERCALLING and not self.legal_declarations()

    def duty(self) -> Duty | None:
        """Return what the hand owes to the trick in progress, or None if nothing is led."""
        if self.trump is None or not self.trick:
            return None
        forced = awaits_beating(self.trick, self.trump)
        lead = self.trick[0].cards
        return Duty(lead, self.hand, self.trump, self.rules, after_failed_throw=forced)

    def forced_play(self) -> Cards | None:
        """Return the seat's only legal play, or None if it has a choice."""
        if self.phase is not Phase.PLAYING:
            return None
        if duty := self.duty():
            return duty.forced()
        return self.hand if len(self.hand) == 1 else None

    def answer_refusal(self, cards: Cards) -> Refusal | None:
        """Judge a player's answer, in which no cards stand for passing."""
        return None if self.phase.allows_passing and not cards else self.refusal(cards)

    def refusal(self, cards: Cards) -> Refusal | None:
        """Judge cards as this seat's declaration, burial or play, supposing it is its turn."""
        if self.phase.allows_passing:
            shown = Declaration(self.seat, cards, self.phase is Phase.OVERCALLING)
            return declaration_refusal(shown, self.hand, self.declarations, self.rank, self.rules)
        if self.phase is Phase.BURYING:
            if len(cards) != TALON_SIZE:
                return Refusal(Reason.BURY_COUNT, count=TALON_SIZE)
            return None if holds(self.hand, cards) else Refusal(Reason.NOT_HELD)
        if self.phase is not Phase.PLAYING or self.trump is None:
            return Refusal(Reason.WRONG_PHASE)
        if duty := self.duty():
            return duty.refusal(cards)
        return lead_refusal(cards, self.hand, self.trump, self.rules)
