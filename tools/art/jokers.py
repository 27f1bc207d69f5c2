"""The jokers: the red one plays by day under a sun, the black one by night under a moon."""

from __future__ import annotations

from tools.art.courts import framed
from tools.art.portraits import face
from tools.art.svg import (
    BLUE,
    GOLD,
    INK,
    NIGHT,
    PAPER,
    RED,
    STEEL,
    TEAL,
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
from tools.art.symbols import CRESCENT, INDEX_CENTRE

_SKIN = "#fbdcc0"
_SLATE = "#7f8db3"
_STARS = (
    (92, 34, 7),
    (212, 176, 8),
    (222, 150, 6),
    (86, 132, 5),
    (128, 26, 4),
    (26, 162, 5),
)


def red_joker() -> str:
    sun = at(144, 112, fill(star(16, 98, 70), "#f6d071"), dot(0, 0, 64, "#fbe6a8"))
    grin = shape("M-11 16Q0 20 11 16Q8 27 0 27T-11 16Z", PAPER, INK, 1.6)
    emblem = fill(star(10, 25, 16), GOLD) + dot(0, 0, 13, RED) + dot(0, 0, 10, GOLD)
    return framed("#fdf3d8", sun, _jester(RED, TEAL, GOLD, grin, gaze=1)) + _index(RED, emblem)


def black_joker() -> str:
    sky = "".join(at(x, y, fill(star(4, size, size / 3), PAPER)) for x, y, size in _STARS)
    moon = at(203, 47, fill(CRESCENT, "#f1e9c4"), scale=0.5, turn=-75)
    smirk = line("M-8 20Q3 25 11 16", INK, 2)
    emblem = at(1, 0, fill(CRESCENT, PAPER), scale=0.45)
    return framed(NIGHT, sky, moon, _jester(BLUE, _SLATE, STEEL, smirk, gaze=-1)) + _index(
        NIGHT, emblem
    )


def _index(colour: str, emblem: str) -> str:
    cap = (
        mirrored(
            fill("M-15 18C-15 6-17 0-22 2C-20-14-4-8 0 10V18Z", PAPER), dot(-20, 7, 3.5, PAPER)
        ),
        fill("M-9 12C-9-4-5-14 0-20C5-14 9-4 9 12Z", PAPER),
        dot(0, -22, 4, PAPER),
        line("M-14 24H14", PAPER, 5),
    )
    return both_ways(
        "index",
        fill(box(8, 10, 56, 130, 11), colour),
        at(INDEX_CENTRE, 48, *cap),
        at(INDEX_CENTRE, 109, emblem),
    )


def _jester(first: str, second: str, trim: str, mouth: str, gaze: int) -> str:
    horn = "M0-22L-26-16C-30-34-42-38-52-22C-56-58-16-66 0-34Z"
    lozenges = "".join(
        at(x, 74 + 34 * row, fill("M0-17L12 0L0 17L-12 0Z", second))
        for row in range(3)
        for x in range(-72, 25, 24)
        if x > -60 or row
    )
    collar = ((-50, 56), (-27, 74), (0, 80), (27, 74), (50, 56))
    body = "M-14 34C-50 38-96 56-100 110V166H40V110L66 70C56 46 40 38 14 34Z"
    return at(
        138,
        134,
        shape(body, first),
        lozenges,
        line(body),
        rod("M-73 140L-76 56", trim, 3),
        at(-76, 44, shape(star(8, 17, 11) if gaze > 0 else star(5, 17, 8), trim)),
        shape(box(-84, 96, 19, 21, 7), _SKIN),
        line("M-76 103H-66M-76 110H-66", INK, 1.2),
        shape("M-16 28L-50 54L-26 52L-27 72L-9 57L0 78L9 57L27 72L26 52L50 54L16 28Z", PAPER),
        *(dot(x, y, 4.5, trim, INK) for x, y in collar),
        at(
            0,
            0,
            shape("M-28-20H28V6C28 26 14 40 0 42C-14 40-28 26-28 6Z", first),
            face(_SKIN, gaze),
            mouth,
            shape("M-14-28C-16-56-4-78 22-78C10-66 14-46 14-28Z", trim),
            shape(horn, first),
            f'<g transform="scale(-1 1)">{shape(horn, second)}</g>',
            shape("M-28-24Q0-33 28-24L27-14Q0-23-27-14Z", trim),
            *(dot(x, y, 5.5, trim, INK) for x, y in ((-52, -18), (52, -18), (25, -78))),
            turn=7 * gaze,
        ),
        scale=1.25,
    )
