"""Why the rules refuse a move."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum, auto

from tractor_desktop.engine.cards import Suit


class Reason(StrEnum):
    WRONG_PHASE = auto()
    NOT_YOUR_TURN = auto()
    NOT_HELD = auto()
    BAD_DECK = auto()
    WRONG_FIRST_DRAW = auto()
    NOT_A_DECLARATION = auto()
    TOO_WEAK = auto()
    SELF_OVERCALL = auto()
    JOKERS_BARRED = auto()
    PAIR_SHOWN_BEFORE = auto()
    BURY_COUNT = auto()
    EMPTY_LEAD = auto()
    MIXED_SUITS = auto()
    THROWS_OFF = auto()
    WRONG_COUNT = auto()
    MUST_FOLLOW_SUIT = auto()
    MUST_PLAY_PAIRS = auto()
    MUST_PLAY_TRACTOR = auto()
    MUST_BEAT = auto()


_MESSAGES = {
    Reason.WRONG_PHASE: "that cannot be done at this point of the match",
    Reason.NOT_YOUR_TURN: "it is another seat's turn",
    Reason.NOT_HELD: "the hand does not hold those cards",
    Reason.BAD_DECK: "the deck is not two of each of the 54 cards",
    Reason.WRONG_FIRST_DRAW: "the starter must draw first",
    Reason.NOT_A_DECLARATION: "those cards are not a declaration",
    Reason.TOO_WEAK: "the declaration does not overcall the standing one",
    Reason.SELF_OVERCALL: "a seat may not overcall its own declaration",
    Reason.JOKERS_BARRED: "jokers may not be declared under these rules",
    Reason.PAIR_SHOWN_BEFORE: "no pair may be declared twice in a round",
    Reason.BURY_COUNT: "exactly {count} cards must be buried",
    Reason.EMPTY_LEAD: "a lead needs at least one card",
    Reason.MIXED_SUITS: "a lead must be all of one suit",
    Reason.THROWS_OFF: "throws are not allowed by these rules",
    Reason.WRONG_COUNT: "the play must have {count} card(s), like the lead",
    Reason.MUST_FOLLOW_SUIT: "the play must have {count} card(s) in {suit}",
    Reason.MUST_PLAY_PAIRS: "the play must have {count} pair(s) in {suit}",
    Reason.MUST_PLAY_TRACTOR: "the play must have a tractor of {count} pairs in {suit}",
    Reason.MUST_BEAT: "the hand can beat the failed throw's lead in {suit}, and must",
}


@dataclass(frozen=True, slots=True)
class Refusal:
    """A reason code, with the suit and the number of cards or pairs that it is about."""

    reason: Reason
    suit: Suit | None = None
    count: int = 0

    def __str__(self) -> str:
        suit = "" if self.suit is None else self.suit.name.lower()
        return _MESSAGES[self.reason].format(suit=suit, count=self.count)


class IllegalActionError(Exception):
    """An action that the rules refuse."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal
