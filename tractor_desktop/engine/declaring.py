"""Making trumps: declarations, overcalls and the turned talon."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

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
from tractor_desktop.engine.rules import NoDeclaration, Rules
from tractor_desktop.engine.seats import Seat


class Showing(IntEnum):
    SINGLE = 1
    PAIR = 2
    JOKERS = 3
    RED_JOKERS = 4


class Strength(NamedTuple):
    """A greater one overcalls."""

    showing: Showing
    suit_place: int = 0


PAIR_SUIT_ORDER = (Suit.DIAMONDS, Suit.CLUBS, Suit.HEARTS, Suit.SPADES)
"""Weakest first, where the rules rank pairs by suit."""


@dataclass(frozen=True, slots=True)
class Declaration:
    seat: Seat
    cards: Cards
    takes_talon: bool = False
    """Whether it is a talon overcall, shown after a burial."""

    @property
    def suit(self) -> Suit | None:
        """The trump suit that it names. Jokers name none."""
        return None if self.cards[0].rank is None else self.cards[0].suit


def buriers_of(starter: Seat | None, declarations: Sequence[Declaration]) -> tuple[Seat, ...]:
    """Return who has taken the talon, or is to take it first, in order."""
    later = (shown.seat for shown in declarations if shown.takes_talon)
    return () if starter is None else (starter, *later)


def strength_of(cards: Sequence[Card], rank: Rank, rules: Rules) -> Strength | None:
    """Return how strong a declaration the cards are, or None if they are not one."""
    if len(set(cards)) != 1 or len(cards) > COPIES:
        return None
    card, is_pair = cards[0], len(cards) == COPIES
    if card.rank is rank and is_pair:
        return Strength(Showing.PAIR, rules.pair_suit_order * PAIR_SUIT_ORDER.index(card.suit))
    if card.rank is rank:
        return Strength(Showing.SINGLE)
    if card.rank is not None or not is_pair or not rules.joker_declarations:
        return None
    overcalls_black = card is RED_JOKER and rules.red_jokers_overcall
    return Strength(Showing.RED_JOKERS if overcalls_black else Showing.JOKERS)


def declaration_refusal(
    declaration: Declaration,
    hand: Sequence[Card],
    earlier: Sequence[Declaration],
    rank: Rank,
    rules: Rules,
) -> Refusal | None:
    cards = declaration.cards
    strength = strength_of(cards, rank, rules)
    if strength is None:
        barred = not rules.joker_declarations and any(card.rank is None for card in cards)
        return Refusal(Reason.JOKERS_BARRED if barred else Reason.NOT_A_DECLARATION)
    if not holds(hand, cards):
        return Refusal(Reason.NOT_HELD)
    if not earlier:
        return None
    standing = earlier[-1]
    to_beat = strength_of(standing.cards, rank, rules)
    assert to_beat is not None
    if strength <= to_beat and not (rules.late_reinforce and reinforces_late(declaration, earlier)):
        return Refusal(Reason.TOO_WEAK)
    if len(cards) == COPIES and any(shown.cards == cards for shown in earlier):
        return Refusal(Reason.PAIR_SHOWN_BEFORE)
    may_replace_own = cards[0] is standing.cards[0] or rules.self_overcall
    if standing.seat is declaration.seat and (declaration.takes_talon or not may_replace_own):
        return Refusal(Reason.SELF_OVERCALL)
    return None


def reinforces_late(declaration: Declaration, earlier: Sequence[Declaration]) -> bool:
    """Tell whether a seat pairs its last single, which a pair of the trump rank has overcalled."""
    own = [shown.cards for shown in earlier if shown.seat is declaration.seat]
    if declaration.takes_talon or not own or declaration.cards != own[-1] * COPIES:
        return False
    return len(earlier[-1].cards) == COPIES and earlier[-1].suit is not None


def showable(hand: Sequence[Card], rank: Rank) -> list[Cards]:
    """Return what a hand could try to show: by suit, a single before its pair, jokers last."""
    faces = (*(card_of(rank, suit) for suit in PRINTED_SUITS), BLACK_JOKER, RED_JOKER)
    return [(card,) * count for card in faces for count in range(1, hand.count(card) + 1)]


def undeclared_trump(talon: Cards, rank: Rank, rules: Rules) -> tuple[Cards, Suit | None] | None:
    """Return the cards turned up when nobody has declared and the suit, or None for a redeal."""
    match rules.no_declaration:
        case NoDeclaration.REDEAL:
            return None
        case NoDeclaration.NO_TRUMP:
            return (), None
        case NoDeclaration.FIRST_CARD:
            return talon[:1], None if talon[0].rank is None else talon[0].suit
    for count, card in enumerate(talon, start=1):
        if card.rank is rank:
            return talon[:count], card.suit
    return talon, max(talon, key=lambda card: card.rank or 0).suit
