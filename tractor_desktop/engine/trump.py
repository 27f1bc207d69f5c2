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
    RED_JOKER,
    Card,
    Cards,
    Rank,
    Suit,
    plain_notation,
    read_rank,
)
from tractor_desktop.engine.errors import Misreading, UnreadableError
from tractor_desktop.engine.rules import NoTrumpLevelCards, Rules

ABOVE_ACE_RUNG = 12
"""The first rung over the trump suit's ace. Two rungs go to each rank that is trumps in every
suit, the upper one for the trump suit's own card, and the jokers' come last."""
RUNGS = 18
_NO_SUIT = "N"


@dataclass(frozen=True, slots=True)
class Trump:
    """Make one with ``trump_of`` or ``read_trump``."""

    rank: Rank
    suit: Suit | None
    level_cards_are_trumps: bool
    twos_are_trumps: bool
    """Besides the trump rank, and just under it."""
    _suits: tuple[Suit, ...] = field(compare=False, repr=False)
    _rungs: tuple[int, ...] = field(compare=False, repr=False)

    @property
    def text(self) -> str:
        return self.rank.text + (_NO_SUIT if self.suit is None else self.suit.letter)

    @property
    def rungs(self) -> int:
        """How many rungs there are up to the red joker's."""
        return self._rungs[RED_JOKER.index] + 1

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
    level_cards = suit is not None or rules.no_trump_level_cards is NoTrumpLevelCards.TRUMP
    twos = level_cards and rules.permanent_twos and rank is not Rank.TWO
    return _build(rank, suit, level_cards, twos)


def read_trump(text: str, rules: Rules) -> Trump:
    plain = plain_notation(text)
    suits = {suit.letter: suit for suit in PRINTED_SUITS} | {_NO_SUIT: None}
    try:
        return trump_of(read_rank(plain[:-1]), suits[plain[-1:]], rules)
    except (KeyError, UnreadableError):
        raise UnreadableError(Misreading.TRUMP, text) from None


@cache
def _build(rank: Rank, suit: Suit | None, level_cards: bool, twos: bool) -> Trump:
    ladder = [other for other in Rank if other is not rank or not level_cards]
    raised = [Rank.TWO, rank] if twos else [rank]
    black_joker_rung = ABOVE_ACE_RUNG + 2 * len(raised)

    def place(card: Card) -> tuple[Suit, int]:
        if card.rank is None:
            return Suit.TRUMPS, black_joker_rung + (card is not BLACK_JOKER)
        if not (level_cards and card.rank in raised):
            return Suit.TRUMPS if card.suit is suit else card.suit, ladder.index(card.rank)
        if suit is None:
            return Suit.TRUMPS, black_joker_rung - len(raised) + raised.index(card.rank)
        return Suit.TRUMPS, ABOVE_ACE_RUNG + 2 * raised.index(card.rank) + (card.suit is suit)

    suits, rungs = zip(*map(place, FACES), strict=True)
    return Trump(rank, suit, level_cards, twos, suits, rungs)
