"""The number cards and the aces."""

from __future__ import annotations

from tools.art.svg import (
    BRASS,
    GOLD,
    HEIGHT,
    PAPER,
    SUIT,
    WIDTH,
    around,
    at,
    box,
    dot,
    fill,
    line,
    shape,
    star,
)
from tools.art.symbols import SUIT_PATHS, pip
from tractor_desktop.engine.cards import Rank, Suit

# A tinted field keeps the pips from being counted together with the indices.
_FIELD = shape(box(72, 22, WIDTH - 144, HEIGHT - 44, 10), "#faf2dc", "#e3cf9c", 2)
_COLUMN = 25
_REACH = 104
# The rows of the two outer columns, then of the middle one, from -1 (top) to 1 (bottom).
_FOUR_ROWS = (-1, -1 / 3, 1 / 3, 1)
_LAYOUTS: dict[Rank, tuple[tuple[float, ...], tuple[float, ...]]] = {
    Rank.TWO: ((), (-0.8, 0.8)),
    Rank.THREE: ((), (-0.92, 0, 0.92)),
    Rank.FOUR: ((-1, 1), ()),
    Rank.FIVE: ((-1, 1), (0,)),
    Rank.SIX: ((-1, 0, 1), ()),
    Rank.SEVEN: ((-1, 0, 1), (-0.5,)),
    Rank.EIGHT: ((-1, 0, 1), (-0.5, 0.5)),
    Rank.NINE: (tuple(1.14 * row for row in _FOUR_ROWS), (0,)),
    Rank.TEN: (tuple(1.14 * row for row in _FOUR_ROWS), (-0.76, 0.76)),
}


def number_card(rank: Rank, suit: Suit) -> str:
    outer, middle = _LAYOUTS[rank]
    size = 66 if not outer else 39 if rank >= Rank.NINE else 43
    places = [(side * _COLUMN, row) for row in outer for side in (-1, 1)]
    places += [(0, row) for row in middle]
    return _FIELD + "".join(
        pip(suit, WIDTH / 2 + x, HEIGHT / 2 + _REACH * row, size, turn=180 if row > 0 else 0)
        for x, row in places
    )


def ace(suit: Suit) -> str:
    """Draw one large inlaid pip, between two gilt finials."""
    finial = (
        line("M0-74V-100", BRASS, 2),
        at(0, -114, shape(star(4, 15, 5), GOLD, BRASS, 1.5)),
        line("M0-76C-4-92-20-96-24-86M0-76C4-92 20-96 24-86", BRASS, 2),
        dot(-24, -84, 3, BRASS),
        dot(24, -84, 3, BRASS),
    )
    heart_of_pip = {Suit.SPADES: 2, Suit.HEARTS: -3, Suit.DIAMONDS: 0, Suit.CLUBS: 5}[suit]
    return at(
        WIDTH / 2,
        HEIGHT / 2,
        around(2, *finial),
        line(SUIT_PATHS[suit], GOLD, 11),
        line(SUIT_PATHS[suit], PAPER, 5),
        fill(SUIT_PATHS[suit], SUIT),
        at(0, heart_of_pip, fill(star(4, 15, 4.5), GOLD)),
    )
