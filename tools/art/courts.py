"""The twelve court cards: a portrait each way up, with what it holds, joined by a sash."""

from __future__ import annotations

import math

from tools.art.portraits import SASH_SLOPE, Sitter, jack, king, queen
from tools.art.svg import (
    BLUE,
    BRASS,
    CREAM,
    GOLD,
    HEIGHT,
    INK,
    LEAF,
    PAPER,
    RED,
    STEEL,
    SUIT,
    TEAL,
    WIDTH,
    around,
    at,
    both_ways,
    box,
    dot,
    fill,
    line,
    mirrored,
    rod,
    shape,
    star,
)
from tools.art.symbols import pip
from tractor_desktop.engine.cards import Rank, Suit

_FAIR, _TAN, _BROWN = "#fbdcc0", "#edbf94", "#cf9a6c"
_SILVER, _BLOND, _AUBURN, _CHESTNUT, _RAVEN = "#e6e6e6", "#e5a93c", "#b9582c", "#7a4a2c", "#454a63"
_WOOD = "#a9713c"
_PLUM = "#74407f"

# The picture fills the card but for the two index corners.
WINDOW = (
    "M80 14H226Q236 14 236 24V192Q236 202 226 202H188Q180 202 180 210V326Q180 336 170 336"
    "H24Q14 336 14 326V158Q14 148 24 148H62Q70 148 70 140V24Q70 14 80 14Z"
)


def _staff(top: int, colour: str = _WOOD) -> str:
    return rod(f"M0 {top}V104", colour, 3.5)


def _stem() -> str:
    return (
        rod("M0-16Q-5 30 0 92", LEAF, 2)
        + shape("M-2 30Q0 10 16 6Q18 24-2 30Z", LEAF, INK, 1.5)
        + shape("M-2 14Q-14 10-15-4Q-2-2-2 14Z", LEAF, INK, 1.5)
    )


# Each stands upright on x = 0 and is held at y = 68.
_SWORD = (
    shape("M-6 48V-46L0-62L6-46V48Z", STEEL)
    + line("M0-44V44", INK, 1)
    + rod("M0 52V84", BRASS, 4)
    + rod("M-15 47Q0 54 15 47", GOLD, 4)
    + dot(0, 87, 5, GOLD, INK)
)
_SCEPTRE = (
    _staff(-20, GOLD)
    + rod("M-7-12H7M-5 20H5", BRASS, 3)
    + dot(0, -32, 15, GOLD, INK)
    + pip(Suit.HEARTS, 0, -31, 18)
    + at(0, -54, shape(star(4, 9, 3.5), PAPER, INK, 1.5))
)
_AXE = (
    _staff(-54)
    + mirrored(shape("M3-38Q10-38 14-50Q26-30 14-10Q10-22 3-22Z", STEEL))
    + shape(box(-4.5, -42, 9, 24, 2), GOLD)
)
_MACE = (
    _staff(-20, GOLD)
    + rod("M-7-14H7M-5 20H5", BRASS, 3)
    + "".join(dot(x, y, 9, GOLD, INK) for x, y in ((-9, -29), (9, -29), (0, -45)))
    + dot(0, -34, 6, RED, INK)
)
_IRIS = _stem() + at(
    0,
    -26,
    mirrored(shape("M0 12C-4-8-20-12-19 6C-13 0-8 6 0 14Z", _PLUM)),
    shape("M0 14C-12-4-8-18 0-28C8-18 12-4 0 14Z", "#a371b0"),
    rod("M-5 11H5", GOLD, 2.5),
)
_ROSE = _stem() + at(
    0,
    -30,
    around(5, dot(0, -10, 9, RED, INK)),
    around(5, dot(0, 5, 5, "#f08a8a")),
    dot(0, 0, 4, GOLD, INK),
)
_SUNFLOWER = _stem() + at(
    0,
    -32,
    around(10, shape("M0-6Q-7-13 0-21Q7-13 0-6Z", GOLD, INK, 1.4)),
    dot(0, 0, 8, _CHESTNUT, INK),
)
_TULIP = _stem() + at(
    0,
    -28,
    shape("M-9-8L0-22L9-8L0 10Z", GOLD),
    mirrored(shape("M0 14C-16 14-17-4-14-18C-4-14 4 0 0 14Z", RED)),
)
_SPEAR = (
    _staff(-26)
    + shape("M0-64C4-50 11-44 10-36Q6-28 0-24Q-6-28-10-36C-11-44-4-50 0-64Z", STEEL)
    + line("M0-52V-28", INK, 1)
    + shape("M-4-22H4L9-2Q0 2-9-2Z", RED)
    + rod("M-5-22H5", GOLD, 3)
)
_WHEAT = rod("M0-30V96", BRASS, 1.5) + "".join(
    [
        shape("M0-62Q8-50 0-40Q-8-50 0-62Z", GOLD, INK, 1.5),
        *(
            at(0, y, mirrored(shape("M0 0Q-13-2-13-17Q-1-14 0 0Z", GOLD, INK, 1.5)))
            for y in range(-34, 15, 12)
        ),
    ]
)
_PENNANT = (
    shape("M-12-46H18V6L3-6L-12 6Z", SUIT)
    + pip(Suit.DIAMONDS, 3, -28, 20, GOLD)
    + rod("M-13-47H19", GOLD, 2.5)
)
_BANNER = _staff(-56) + at(-3, 0, _PENNANT) + dot(0, -58, 4, GOLD, INK)
_PITCHFORK = _staff(-16) + rod("M-13-54V-32Q-13-18 0-18Q13-18 13-32V-54M0-60V-12", STEEL, 2.5)

_COURTS = {
    (Rank.KING, Suit.SPADES): (_FAIR, _SILVER, BLUE, 1, _SWORD),
    (Rank.KING, Suit.HEARTS): (_TAN, _AUBURN, BLUE, -1, _SCEPTRE),
    (Rank.KING, Suit.DIAMONDS): (_BROWN, _SILVER, TEAL, 1, _AXE),
    (Rank.KING, Suit.CLUBS): (_FAIR, _CHESTNUT, RED, -1, _MACE),
    (Rank.QUEEN, Suit.SPADES): (_TAN, _RAVEN, _PLUM, -1, _IRIS),
    (Rank.QUEEN, Suit.HEARTS): (_FAIR, _BLOND, BLUE, 1, _ROSE),
    (Rank.QUEEN, Suit.DIAMONDS): (_FAIR, _AUBURN, TEAL, -1, _SUNFLOWER),
    (Rank.QUEEN, Suit.CLUBS): (_BROWN, _RAVEN, RED, 1, _TULIP),
    (Rank.JACK, Suit.SPADES): (_FAIR, _BLOND, BLUE, -1, _SPEAR),
    (Rank.JACK, Suit.HEARTS): (_BROWN, _RAVEN, BLUE, 1, _WHEAT),
    (Rank.JACK, Suit.DIAMONDS): (_TAN, _CHESTNUT, TEAL, -1, _BANNER),
    (Rank.JACK, Suit.CLUBS): (_FAIR, _AUBURN, RED, 1, _PITCHFORK),
}
_GROUNDS = {Rank.KING: "#f8e9bf", Rank.QUEEN: "#f8e3dc", Rank.JACK: "#e0eced"}


def court(rank: Rank, suit: Suit) -> str:
    skin, hair, cloth, gaze, held = _COURTS[rank, suit]
    portrait = {Rank.KING: king, Rank.QUEEN: queen, Rank.JACK: jack}[rank]
    hand = shape(box(-9, 58, 19, 21, 7), skin) + line("M-8 65H2M-8 72H2", INK, 1.2)
    half = at(142, 86, portrait(Sitter(suit, skin, hair, cloth, gaze)), at(67, 0, held, hand))
    return framed(_GROUNDS[rank], both_ways("portrait", half), _sash(cloth))


def framed(ground: str, *picture: str) -> str:
    """Set a picture in the window, covering with paper whatever strays outside it."""
    card = box(4, 4, WIDTH - 8, HEIGHT - 8, 14)
    mat = f'<path d="{card}{WINDOW}" fill="{PAPER}" fill-rule="evenodd"/>'
    return fill(WINDOW, ground) + "".join(picture) + mat + line(WINDOW, BRASS, 2.5)


def _sash(cloth: str) -> str:
    return at(
        WIDTH / 2,
        HEIGHT / 2,
        shape("M-116-11H116V11H-116Z", GOLD),
        shape("M-116-6.5H116V6.5H-116Z", cloth, INK, 1),
        around(2, line("".join(f"M{x}-3.5l4 3.5l-4 3.5" for x in range(12, 112, 10)), CREAM)),
        dot(0, 0, 4, GOLD),
        turn=round(math.degrees(math.atan(SASH_SLOPE)), 1),
    )
