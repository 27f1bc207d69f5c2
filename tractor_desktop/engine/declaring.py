"""Making trumps: declarations, overcalls and the turned talon."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from tractor_desktop.engine.cards import (
    BLACK_JOKER,
    COPIES,
    PRINTED_SUITS,
    RED_JOKER,
    Card,
    Cards,
    Rank,
    Suit,
    card_of,
    holds,
)
from tractor_desktop.engine.refusals import Reason, Refusal
from tractor_desktop.engine.rules import Rules
from tractor_desktop.engine.seats import Seat


class Strength(IntEnum):
    SINGLE = 1
    PAIR = 2
    JOKERS = 3
    RED_JOKERS = 4


@dataclass(frozen=True, slots=True)
class Declaration:
    seat: Seat
    cards: Cards

    @property
    def suit(self) -> Suit | None:
        """The trump suit that it names. Jokers name none."""
        return None if self.cards[0].rank is None else self.cards[0].suit


def strength_of(cards: Sequence[Card], rank: Rank, rules: Rules) -> Strength | None:
    """Return how strong a declaration the cards are, or None if they are not one."""
    if len(set(cards)) != 1 or len(cards) > COPIES:
        return None
    card, is_pair = cards[0], len(cards) == COPIES
    if card.rank is rank:
        return Strength.PAIR if is_pair else Strength.SINGLE
    if card.rank is not None or not is_pair:
        return None
    overcalls_black = card is RED_JOKER and rules.red_jokers_overcall
    return Strength.RED_JOKERS if overcalls_black else Strength.JOKERS


def declaration_refusal(
    declaration: Declaration,
    hand: Sequence[Card],
    earlier: Sequence[Declaration],
    rank: Rank,
    rules: Rules,
) -> Refusal | None:
    strength = strength_of(declaration.cards, rank, rules)
    if strength is None:
        return Refusal(Reason.NOT_A_DECLARATION)
    if not holds(hand, declaration.cards):
        return Refusal(Reason.NOT_HELD)
    if not earlier:
        return None
    standing = earlier[-1]
    if strength <= (strength_of(standing.cards, rank, rules) or 0):
        return Refusal(Reason.TOO_WEAK)
    reinforces = declaration.cards[0] is standing.cards[0]
    if standing.seat is declaration.seat and not (reinforces or rules.self_overcall):
        return Refusal(Reason.SELF_OVERCALL)
    return None


def legal_declarations(
    seat: Seat, hand: Sequence[Card], earlier: Sequence[Declaration], rank: Rank, rules: Rules
) -> tuple[Cards, ...]:
    """Return all that a seat may show now: by suit, a single before its pair, jokers last."""
    faces = (*(card_of(rank, suit) for suit in PRINTED_SUITS), BLACK_JOKER, RED_JOKER)
    held = [(card,) * count for card in faces for count in range(1, hand.count(card) + 1)]
    return tuple(
        cards
        for cards in held
        if declaration_refusal(Declaration(seat, cards), hand, earlier, rank, rules) is None
    )


def turn_talon(talon: Cards, rank: Rank) -> tuple[Cards, Suit]:
    """Return the cards turned up when nobody has declared, and the suit that they name."""
    for count, card in enumerate(talon, start=1):
        if card.rank is rank:
            return talon[:count], card.suit
    return talon, max(talon, key=lambda card: card.rank or 0).suit
