"""Cards and their notation. Which card beats which is the trump's business, so they have no order.

>>> write_cards(read_cards("th, 10♥ rj"))
'10H 10H RJ'
"""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum

from tractor_desktop.engine.errors import Misreading, UnreadableError

COPIES = 2
HAND_SIZE = 25
TALON_SIZE = 8
TOTAL_POINTS = 200


class Suit(IntEnum):
    """The printed suits, and trumps: the jokers' own suit, which other cards join for a round."""

    SPADES = 0
    HEARTS = 1
    DIAMONDS = 2
    CLUBS = 3
    TRUMPS = 4

    @property
    def letter(self) -> str:
        return self.name[0]


PRINTED_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS)


class Rank(IntEnum):
    """A card's rank, and so also a team's level."""

    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14

    @property
    def text(self) -> str:
        return str(self.value) if self <= Rank.TEN else self.name[0]


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Card:
    """One of the 54 faces. Each exists once, so the two copies of a card are the same object."""

    index: int
    """Position in ``FACES``: 13 * suit + rank - 2, then the black and the red joker."""
    text: str
    rank: Rank | None
    suit: Suit
    points: int

    def __repr__(self) -> str:
        return self.text

    def __reduce__(self) -> tuple[Callable[[str], Card], tuple[str]]:
        return read_card, (self.text,)


Cards = tuple[Card, ...]

_POINTS = {Rank.FIVE: 5, Rank.TEN: 10, Rank.KING: 10}
BLACK_JOKER = Card(52, "BJ", None, Suit.TRUMPS, 0)
RED_JOKER = Card(53, "RJ", None, Suit.TRUMPS, 0)
FACES: Cards = (
    *(
        Card(len(Rank) * suit + place, rank.text + suit.letter, rank, suit, _POINTS.get(rank, 0))
        for suit in PRINTED_SUITS
        for place, rank in enumerate(Rank)
    ),
    BLACK_JOKER,
    RED_JOKER,
)
FULL_DECK: Cards = FACES * COPIES

_BY_TEXT = {card.text: card for card in FACES}
_BY_TEXT |= {card.text.replace("10", "T"): card for card in FACES}
_RANK_BY_TEXT = {rank.text: rank for rank in Rank} | {"T": Rank.TEN}
# Phones add a variation selector after a suit symbol.
_TYPED_SYMBOLS = str.maketrans("♠♤♥♡♦♢♣♧", "SSHHDDCC", "\ufe0e\ufe0f")
# A Chinese keyboard has commas of its own.
_WORD = re.compile(r"[^\s,\uff0c\u3001]+")
# Anything longer is no notation, and normalising it could take minutes.
_LONGEST_WORD = 20


def plain_notation(text: str) -> str:
    """Turn what people type (lower case, suit symbols, wide letters) into the usual ones."""
    word = text.strip()
    if len(word) > _LONGEST_WORD:
        return word
    return unicodedata.normalize("NFKC", word).strip().upper().translate(_TYPED_SYMBOLS)


def card_of(rank: Rank, suit: Suit) -> Card:
    return FACES[len(Rank) * suit + rank - Rank.TWO]


def read_rank(text: str) -> Rank:
    try:
        return _RANK_BY_TEXT[plain_notation(text)]
    except KeyError:
        raise UnreadableError(Misreading.RANK, text) from None


def read_card(text: str) -> Card:
    card = _BY_TEXT.get(text) or _BY_TEXT.get(plain_notation(text))
    if card is None:
        raise UnreadableError(Misreading.CARD, text)
    return card


def read_cards(text: str) -> Cards:
    words = _WORD.findall(text)
    # A loosely typed card is slow to read, and a long text repeats the same few.
    cards = {word: read_card(word) for word in dict.fromkeys(words)}
    return tuple(map(cards.__getitem__, words))


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(card.text for card in cards)


def points_of(cards: Iterable[Card]) -> int:
    return sum(card.points for card in cards)


def holds(hand: Sequence[Card], cards: Sequence[Card]) -> bool:
    """Tell whether the hand has all these cards, copies counted."""
    return all(hand.count(card) >= cards.count(card) for card in set(cards))


def without(hand: Iterable[Card], cards: Iterable[Card]) -> Cards:
    """Return the hand, in its order, less these cards, which it must hold."""
    rest = list(hand)
    for card in cards:
        rest.remove(card)
    return tuple(rest)


def pairs_in(cards: Iterable[Card]) -> list[Card]:
    """Return each card that is there twice, once."""
    return [card for card, count in Counter(cards).items() if count >= COPIES]
