"""The four characters at the table, each in three moods, and the signs of the two roles."""

from __future__ import annotations

from collections.abc import Callable

from tools.art.svg import (
    BRASS,
    CREAM,
    GOLD,
    INK,
    PAPER,
    STEEL,
    WINE,
    at,
    document,
    dot,
    fill,
    line,
    mirrored,
    shape,
)

MOODS = ("calm", "glad", "glum")
_VIEW = "-50 -50 100 100"
_BLUSH, _SOOT = "#f29c94", "#30343f"


def _oval(x: float, y: float, across: float, down: float) -> str:
    arc = f"a{across:g} {down:g} 0 1 0"
    return f"M{x - across:g} {y:g}{arc} {2 * across:g} 0{arc} {-2 * across:g} 0z"


def _eyes(mood: str, x: float, y: float, colour: str = INK, size: float = 4.2) -> str:
    if mood == "glad":
        return mirrored(at(x, y, line("M-5 2Q0-6 5 2", colour, 3)))
    glint = dot(1.3, -1.5, size / 3, PAPER if colour == INK else INK)
    brow = line("M-5-10L5-6", colour, 2.4) if mood == "glum" else ""
    return mirrored(at(x, y, dot(0, 0, size, colour), glint, brow))


def _mouth(mood: str, y: float) -> str:
    if mood == "glad":
        return at(
            0, y, shape("M-8-1H8Q7 10 0 10Q-7 10-8-1Z", WINE), fill(_oval(0, 7, 4, 2), _BLUSH)
        )
    return at(0, y, line("M-6 5Q0-1 6 5" if mood == "glum" else "M-7 1Q0 7 7 1", INK, 2.4))


def _ox(mood: str) -> str:
    hide = "#b9773f"
    return "".join(
        (
            mirrored(
                shape("M14-22Q27-22 27-40Q42-24 24-12Z", CREAM),
                shape("M25-12Q38-17 45-6Q35 3 26-2Z", hide),
            ),
            shape("M0-28Q28-28 29 0L27 20H-27L-29 0Q-28-28 0-28Z", hide),
            shape("M-12-26Q-8-38-2-30Q3-39 7-30Q13-34 12-25Q6-15 0-19Q-8-15-12-26Z", "#6b3f22"),
            _eyes(mood, 14, -4),
            shape(_oval(0, 22, 27, 17), "#f6d3b3"),
            mirrored(fill(_oval(10, 15, 2.8, 3.6), "#8a5233")),
            _mouth(mood, 25),
        )
    )


def _fox(mood: str) -> str:
    coat = "#ec7a2c"
    head = "M0-24Q28-24 33 0L41 12Q22 34 0 38Q-22 34-41 12L-33 0Q-28-24 0-24Z"
    return "".join(
        (
            mirrored(
                shape("M8-22L30-40Q37-22 31-4Z", coat), fill("M18-22L28-32Q31-23 29-14Z", _SOOT)
            ),
            fill(head, coat),
            mirrored(fill("M-0.5 15Q10 14 14 7Q26 4 41 12Q22 34-0.5 38Z", PAPER)),
            line(head),
            _eyes(mood, 15, -2),
            shape("M-5 13H5Q4 19 0 19Q-4 19-5 13Z", INK),
            _mouth(mood, 23),
        )
    )


def _panda(mood: str) -> str:
    return "".join(
        (
            mirrored(dot(25, -24, 12, _SOOT, INK)),
            shape(_oval(0, 5, 37, 33), PAPER),
            mirrored(at(15, 0, fill(_oval(0, 0, 10, 13), _SOOT), turn=-28)),
            mirrored(fill(_oval(25, 18, 6, 4), _BLUSH)),
            _eyes(mood, 14.5, 1, PAPER, 3.8),
            fill("M-6 12Q0 9 6 12Q4 18 0 18Q-4 18-6 12Z", INK),
            _mouth(mood, 22),
        )
    )


def _owl(mood: str) -> str:
    beak = "M-6 9Q0 4 6 9L0 21Z"
    head = "M0-26Q14-27 32-37Q31-26 33-16Q46 36 0 39Q-46 36-33-16Q-31-26-32-37Q-14-27 0-26Z"
    gape = shape("M-6 13L0 29L6 13Z", WINE) if mood == "glad" else ""
    return "".join(
        (
            shape(head, "#7d6bb0"),
            mirrored(dot(15, -1, 17, CREAM, INK)),
            fill(_oval(0, -1, 6, 7), CREAM),
            "" if mood == "glad" else mirrored(dot(15, 0, 8.5, GOLD)),
            _eyes(mood, 15, 0, size=5.2),
            gape,
            shape(beak, "#f09a2e"),
            mirrored(line("M8 27q4 5 8 0M19 23q3 5 7-1", "#d9d0f2")),
        )
    )


_CHARACTERS: dict[str, Callable[[str], str]] = {
    "south": _ox,
    "east": _fox,
    "north": _panda,
    "west": _owl,
}


def faces() -> dict[str, str]:
    """Return each picture by its path under assets/."""
    shield = "M0-42Q18-32 36-32Q38 22 0 44Q-38 22-36-32Q-18-32 0-42Z"
    sword = (
        shape("M0-56L11-42V18H-11V-42Z", STEEL, width=6),
        shape("M-7 28H7V52H-7Z", BRASS, width=6),
        shape("M-25 16H25V29H-25Z", GOLD, width=6),
    )
    return {
        **{
            f"faces/{seat}-{mood}.svg": document(draw(mood), view=_VIEW)
            for seat, draw in _CHARACTERS.items()
            for mood in MOODS
        },
        "faces/defending.svg": document(
            fill(shield, STEEL),
            fill("M0-42Q18-32 36-32Q38 22 0 44Z", "#8fa3b8"),
            line(shield, INK, 6),
            view=_VIEW,
        ),
        "faces/attacking.svg": document(at(0, 0, *sword, turn=45), view=_VIEW),
    }
