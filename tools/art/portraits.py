"""Heads and costumes. The origin is the middle of the face, which is 46 units wide."""

from __future__ import annotations

from dataclasses import dataclass

from tools.art.svg import (
    BRASS,
    CREAM,
    GOLD,
    INK,
    PAPER,
    RED,
    SUIT,
    at,
    dot,
    fill,
    line,
    mirrored,
    shape,
)
from tools.art.symbols import pip
from tractor_desktop.engine.cards import Suit

SASH_SLOPE = 0.3


@dataclass(frozen=True)
class Sitter:
    suit: Suit
    skin: str
    hair: str
    cloth: str
    """The costume's second colour; the first is the suit's."""
    gaze: int
    """-1 looks left and 1 right."""


def face(skin: str, gaze: int) -> str:
    eye = (
        fill("M-6.5 0Q0-6 6.5 0Q0 4.5-6.5 0Z", PAPER),
        dot(1.3 * gaze, -0.6, 2.8, INK),
        line("M-6.5 0Q0-6 6.5 0", INK, 1.7),
    )
    return "".join(
        (
            shape("M-9 20V40Q0 50 9 40V20Z", skin),
            shape("M-23-24H23V3C23 19 11 31 0 31S-23 19-23 3Z", skin),
            f'<g opacity=".22">{mirrored(dot(14, 11, 5.5, RED))}</g>',
            at(-10.5, -1, *eye),
            at(10.5, -1, *eye),
            mirrored(line("M5-9Q11-13 17-9", INK, 1.6)),
            line(f"M{2 * gaze} 0L{4 * gaze} 11Q0 13.5 {-2 * gaze} 12", INK, 1.5),
        )
    )


_BEARDS = {
    Suit.SPADES: "C25 34 10 46 0 62C-10 46-25 34-24 4",
    Suit.HEARTS: "C32 18 28 30 21 34C22 46 12 50 8 48C5 56-5 56-8 48"
    "C-12 50-22 46-21 34C-28 30-32 18-24 4",
    Suit.DIAMONDS: "C26 26 22 46 12 58L0 46L-12 58C-22 46-26 26-24 4",
    Suit.CLUBS: "C27 24 24 40 19 52Q0 58-19 52C-24 40-27 24-24 4",
}
_CROWNS = {
    Suit.SPADES: "M-26-26L-34-58L-16-42L0-63L16-42L34-58L26-26Z",
    Suit.HEARTS: "M-26-26L-34-58Q-14-30 0-63Q14-30 34-58L26-26Z",
    Suit.DIAMONDS: "M-26-26L-34-58L-22-42L-16-57L-8-42L0-63L8-42L16-57L22-42L34-58L26-26Z",
    Suit.CLUBS: "M-26-26L-34-58Q-24-56-18-40Q-14-56 0-63Q14-56 18-40Q24-56 34-58L26-26Z",
}


def king(sitter: Sitter) -> str:
    ermine = [(-47, 58), (-33, 52), (-33, 67), (-20, 68)]
    return "".join(
        (
            _robe(sitter),
            mirrored(
                shape("M0 34H-20C-38 36-52 42-61 50C-54 72-26 82 0 80", PAPER),
                *(at(x, y, fill("M0-5L2.6 3L0 5L-2.6 3Z", INK)) for x, y in ermine),
                shape("M-22-22C-36-12-32 6-36 16C-44 28-30 40-18 30Z", sitter.hair),
                line("M-28 8C-28 16-36 24-28 28", INK, 1.2),
            ),
            _medallion(sitter.suit, 0, 71),
            face(sitter.skin, sitter.gaze),
            shape(f"M-24 4Q-16 22 0 17Q16 22 24 4{_BEARDS[sitter.suit]}Z", sitter.hair),
            line("M0 33V42M-9 31Q-10 38-7 43M9 31Q10 38 7 43", INK, 1.2),
            shape("M-6 22Q0 31 6 22Z", RED, INK, 1.2),
            mirrored(shape("M0 16C-8 12-12 22-21 17C-19 28-5 27 0 20Z", sitter.hair, INK, 1.5)),
            shape("M-25-28C-32-62 32-62 25-28Z", SUIT),
            shape(_CROWNS[sitter.suit], GOLD),
            *(dot(x, y, 3.8, PAPER, INK) for x, y in ((-34, -59), (0, -63), (34, -59))),
            shape("M-28-29Q0-34 28-29L26-17Q0-22-26-17Z", BRASS),
            dot(0, -25.5, 3.4, RED),
            mirrored(dot(15, -24.7, 2.5, PAPER)),
            pip(sitter.suit, 0, -42, 13),
        )
    )


_TRESSES = {
    Suit.SPADES: "M0-36C-40-36-34 6-36 24C-37 40-42 48-36 60C-22 58-12 46 0 30",
    Suit.HEARTS: "M0-36C-34-36-36-10-34 2C-46 14-34 24-40 34C-48 50-30 62-20 52L0 30",
    Suit.DIAMONDS: "M0-36C-26-36-32-22-32-12C-50-8-48 20-28 20L0 20",
    Suit.CLUBS: "M0-36C-38-36-36-2-31 10C-39 16-37 26-32 29C-39 36-36 45-31 47C-36 56-30 64-26 68"
    "C-20 62-18 54-22 47C-16 42-17 34-20 29L0 20",
}


def queen(sitter: Sitter) -> str:
    pearls = [(-12, 41), (-8.5, 46), (-3, 49)]
    return "".join(
        (
            mirrored(
                shape("M0 52L-40 50C-52 38-58 20-56 0Q-46 6-40-2Q-32 8-22 4L0 20", PAPER),
                line("M-50 12L-24 44M-51 28L-30 46M-40 6L-20 40", BRASS, 1.3),
            ),
            _robe(sitter),
            shape("M-34 39L-9 33H9L34 39C32 62 14 74 0 78C-14 74-32 62-34 39Z", GOLD),
            shape("M-25 37L-9 32H9L25 37C22 54 10 62 0 64C-10 62-22 54-25 37Z", sitter.skin),
            mirrored(shape(_TRESSES[sitter.suit], sitter.hair)),
            face(sitter.skin, sitter.gaze),
            fill("M-8 38H8L12 46L0 54L-12 46Z", sitter.skin),
            mirrored(*(dot(x, y, 2.7, PAPER, INK) for x, y in pearls)),
            _medallion(sitter.suit, 0, 71),
            fill("M-7 20Q-3 16 0 18Q3 16 7 20Q0 28-7 20Z", RED),
            mirrored(
                line("M-17-1L-19.5-3.5", INK, 1.5),
                shape("M0-32C-22-34-30-16-25 8C-21-10-8-13 0-24Z", sitter.hair),
                dot(-24, 15, 3.3, GOLD, INK),
            ),
            shape(
                "M-23-25L-31-46Q-21-42-17-37L-16-54Q-8-49-6-41L0-61L6-41Q8-49 16-54L17-37"
                "Q21-42 31-46L23-25Q0-35-23-25Z",
                GOLD,
            ),
            mirrored(dot(31, -47, 3, PAPER, INK), dot(16, -55, 3, PAPER, INK)),
            dot(0, -62, 4, SUIT, INK),
            dot(0, -36, 2.6, RED),
        )
    )


def jack(sitter: Sitter) -> str:
    plume = (
        shape(
            "M-8-36C-14-62-40-72-60-58C-54-56-52-54-51-51C-46-52-42-48-42-44C-30-46-22-40-16-30Z",
            PAPER,
        ),
        line("M-12-34C-22-52-36-60-50-59", BRASS, 1.5),
    )
    moustache = mirrored(line("M1.5 16Q8 17 13 14", INK, 2)) if sitter.gaze < 0 else ""
    return "".join(
        (
            _robe(sitter),
            mirrored(
                shape("M-26 38C-44 36-64 44-68 62C-56 72-42 70-30 66Z", sitter.cloth),
                line("M-36 43Q-42 54-39 64M-47 45Q-54 54-51 64", GOLD, 3),
                shape("M-20-24C-36-16-32 4-35 14C-38 26-26 30-16 24Z", sitter.hair),
            ),
            face(sitter.skin, sitter.gaze),
            mirrored(shape("M0 44L-11 31L-27 38L-16 58Z", PAPER)),
            _medallion(sitter.suit, 0, 69),
            line("M-6 20.5Q0 24.5 6 20.5", "#8f2a2a", 2),
            moustache,
            shape("M-25-24H25V-4L19-16Q4-12-6-19Q-12-13-19-14L-25-4Z", sitter.hair),
            at(
                0,
                0,
                *plume,
                shape("M-26-26C-46-36-26-56 4-55C36-54 48-34 26-26Z", SUIT),
                line("M2-50Q-1-41 0-33M17-48Q17-40 14-33M29-43Q29-37 25-32", GOLD, 1.6),
                shape("M-28-31Q0-37 28-31L27-20Q0-26-27-20Z", sitter.cloth),
                dot(-15, -29, 6, GOLD, INK),
                turn=6,
            ),
        )
    )


def _robe(sitter: Sitter) -> str:
    def panel(left: float, right: float, top: float, colour: str) -> str:
        return shape(f"M{left} {top}H{right}V{_hem(right)}L{left} {_hem(left)}Z", colour)

    return "".join(
        (
            shape(
                f"M-74 {_hem(-74)}C-70 46-40 37-14 34H14C44 37 78 46 82 {_hem(82)}Z",
                SUIT,
            ),
            panel(-30, 30, 44, GOLD),
            panel(-21, 21, 44, sitter.cloth),
            *(dot(25.5, y, 1.7, INK) for y in range(56, 98, 8)),
            *(
                at(x, y, fill("M0-4.5L3 0L0 4.5L-3 0Z", GOLD))
                for x, y in ((41, 80), (41, 94), (50, 87), (50, 73), (72, 87), (72, 101))
            ),
        )
    )


def _hem(x: float) -> float:
    """Return where a robe ends, under the middle of the sash."""
    return round(94 + SASH_SLOPE * x, 1)


def _medallion(suit: Suit, x: float, y: float) -> str:
    return dot(x, y, 11.5, CREAM, INK) + pip(suit, x, y, 15)
