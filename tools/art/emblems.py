"""The back, the application's icon and the signs that buttons carry."""

from __future__ import annotations

from tools.art.svg import (
    BRASS,
    CREAM,
    GOLD,
    HEIGHT,
    INK,
    PAPER,
    RED,
    SUIT,
    WIDTH,
    WINE,
    around,
    at,
    blank_card,
    box,
    document,
    dot,
    fill,
    line,
    shape,
    star,
)
from tools.art.symbols import pip
from tractor_desktop.engine.cards import PRINTED_SUITS, Suit

_SIGN_VIEW = "-54 -54 108 108"


def back() -> str:
    """Draw a tractor's wheel on its own tracks."""
    tread = "".join(f"M{x} {y}l20 13l20-13" for x in (-85, -20, 45) for y in range(-142, -10, 17))
    rails = "M-32.5-150V150M32.5-150V150"
    return document(
        blank_card(),
        fill(box(11, 11, WIDTH - 22, HEIGHT - 22, 10), WINE),
        at(
            WIDTH / 2,
            HEIGHT / 2,
            around(2, line(tread, "#a23a48", 6)),
            line(rails, "#a23a48", 2),
            line(box(-104, -154, 208, 308, 5), GOLD, 2.5),
            dot(0, 0, 74, WINE),
            _wheel(GOLD, WINE),
        ),
    )


def _wheel(metal: str, ground: str) -> str:
    suits = "".join(
        at(0, 0, pip(suit, 0, -24, 21, ground, turn=180), turn=90 * place)
        for place, suit in enumerate(PRINTED_SUITS)
    )
    return (
        around(16, shape("M-7-56L-6-66H6L7-56Z", metal, metal, 4))
        + dot(0, 0, 59, metal)
        + dot(0, 0, 52, ground)
        + around(24, dot(0, -46, 1.8, metal))
        + dot(0, 0, 40, CREAM)
        + suits
        + fill(star(4, 8, 3), BRASS)
    )


def icon() -> str:
    """Draw a tractor with a heart and a spade for hubs."""

    def wheel(x: float, y: float, radius: float, suit: Suit, colour: str) -> str:
        return at(
            x,
            y,
            around(12, fill("M-9-40L-6-51H6L9-40Z", INK)),
            dot(0, 0, 45, INK),
            dot(0, 0, 32, PAPER),
            pip(suit, 0, 1 if suit is Suit.HEARTS else -1, 42, colour),
            scale=radius / 50,
        )

    return document(
        '<linearGradient id="felt" x1="0" y1="0" x2="0" y2="1">'
        '<stop offset="0" stop-color="#43b088"/><stop offset="1" stop-color="#1f7d5c"/>'
        "</linearGradient>",
        fill(box(12, 12, 232, 232, 52), "url(#felt)"),
        line("M183 112V78Q183 68 192 66", INK, 10),
        shape("M64 58H128L142 110H206Q218 110 218 124V172H64Z", GOLD, GOLD, 8),
        line("M54 54H134", INK, 12),
        shape("M78 72H118L129 112H78Z", "#d9f1ea", "#d9f1ea", 5),
        line("M190 124V140M203 124V140", BRASS, 6),
        wheel(88, 162, 54, Suit.HEARTS, RED),
        wheel(192, 182, 34, Suit.SPADES, INK),
        view="0 0 256 256",
    )


def suit_sign(suit: Suit) -> str:
    return document(pip(suit, 0, 0, 100), view=_SIGN_VIEW)


def trumps_sign() -> str:
    return document(at(0, 5, shape(star(5, 50, 23), SUIT, SUIT, 6)), view=_SIGN_VIEW)


def no_trump_sign() -> str:
    ring = "M0-43A43 43 0 0 1 0 43A43 43 0 0 1 0-43M-30 30L30-30"
    return document(line(ring, SUIT, 14), view=_SIGN_VIEW)
