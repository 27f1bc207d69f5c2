"""The trump of a round, which alone decides each card's suit and its rung in that suit.

>>> from tractor_desktop.engine.cards import read_cards
>>> from tractor_desktop.engine.rules import CLASSIC
>>> [read_trump("7C", CLASSIC).rung(card) for card in read_cards("AC 7S 7D 7C BJ RJ")]
[11, 12, 12, 13, 14, 15]
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache

from tractor_desktop.engine.cards import (
    BLACK_JOKER,
    FACES,
    PRINTED_SUITS,
    Card,
    Cards,
    Rank,
    Suit,
    plain_notation,
    read_rank,
)
from tractor_desktop.engine.errors import Misreading, UnreadableError
from tractor_desktop.engine.rules import NoTrumpLevelCards, Rules

OFF_SUIT_LEVEL_RUNG = 12
TOP_LEVEL_RUNG = 13
BLACK_JOKER_RUNG = 14
RED_JOKER_RUNG = 15
RUNGS = 16
_NO_SUIT = "N"


@dataclass(frozen=True, slots=True)
class Trump:
    """Make one with ``trump_of`` or ``read_trump``."""

    rank: Rank
    suit: Suit | None
    level_cards_are_trumps: bool
    _suits: tuple[Suit, ...] = field(compare=False, repr=False)
    _rungs: tuple[int, ...] = field(compare=False, repr=False)

    @property
    def text(self) -> str:
        return self.rank.text + (_NO_SUIT if self.suit is None else self.suit.letter)

    def suit_of(self, card: Card) -> Suit:
        """Return the suit that the card leads and follows as."""
        return self._suits[card.index]

    def rung(self, card: Card) -> int:
        """Return the card's height in its suit. Pairs one rung apart make a tractor."""
        return self._rungs[card.index]

    def is_trump(self, card: Card) -> bool:
        return self._suits[card.index] is Suit.TRUMPS

    def cards_in(self, suit: Suit, cards: Iterable[Card]) -> Cards:
        suits = self._suits
        return tuple(card for card in cards if suits[card.index] is suit)

    def common_suit(self, cards: Iterable[Card]) -> Suit | None:
        """Return the one suit of these cards, or None if they are mixed."""
        suits = {self._suits[card.index] for card in cards}
        return suits.pop() if len(suits) == 1 else None

    def descending(self, cards: Iterable[Card]) -> Cards:
        """Order cards by suit, trumps first, then from high to low, with pairs together."""
        return tuple(
            sorted(
                cards,
                key=lambda c: (not self.is_trump(c), self.suit_of(c), -self.rung(c), c.index),
            )
        )


def trump_of(rank: Rank, suit: Suit | None, rules: Rules) -> Trump:
    return _build(
        rank, suit, suit is not None or rules.no_trump_level_cards is NoTrumpLevelCards.TRUMP
    )


def read_trump(text: str, rules: Rules) -> Trump:
    plain = plain_notation(text)
    suits = {suit.letter: suit for suit in PRINTED_SUITS} | {_NO_SUIT: None}
    try:
        return trump_of(read_rank(plain[:-1]), suits[plain[-1:]], rules)
    except (KeyError, UnreadableError):
        raise UnreadableError(Misreading.TRUMP, text) from None


@cache
def _build(rank: Rank, suit: Suit | None, level_cards_are_trumps: bool) -> Trump:
    ladder = [other for other in Rank if other is not rank or not level_cards_are_trumps]

    def place(card: Card) -> tuple[Suit, int]:
        if card.rank is None:
            return Suit.TRUMPS, BLACK_JOKER_RUNG if card is BLACK_JOKER else RED_JOKER_RUNG
        if card.rank not in ladder:
            on_top = suit is None or card.suit is suit
            return Suit.TRUMPS, TOP_LEVEL_RUNG if on_top else OFF_SUIT_LEVEL_RUNG
        return Suit.TRUMPS if card.suit is suit else card.suit, ladder.index(card.rank)

    suits, rungs = zip(*map(place, FACES), strict=True)
    return Trump(rank, suit, level_cards_are_trumps, suits, rungs)
