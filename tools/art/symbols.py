"""Suit signs and the index alphabet, as outlines that need no font."""

from __future__ import annotations

from tools.art.svg import SUIT, at, both_ways, fill, line
from tractor_desktop.engine.cards import Rank, Suit

INDEX_CENTRE = 35.5

# Each is about 100 units across, centred on the origin.
SUIT_PATHS = {
    Suit.SPADES: (
        "M0-52C10-32 45-14 45 12C45 26 35 34 24 34C15 34 8 29 4 22C5 36 9 44 18 50H-18"
        "C-9 44-5 36-4 22C-8 29-15 34-24 34C-35 34-45 26-45 12C-45-14-10-32 0-52Z"
    ),
    Suit.HEARTS: (
        "M0 49C-10 32-48 8-48-20C-48-37-37-46-24-46C-12-46-3-38 0-27"
        "C3-38 12-46 24-46C37-46 48-37 48-20C48 8 10 32 0 49Z"
    ),
    Suit.DIAMONDS: "M0-53Q18-23 42 0Q18 23 0 53Q-18 23-42 0Q-18-23 0-53Z",
    Suit.CLUBS: (
        "M-11-11A22 22 0 1 1 11-11Q7-6 6 1Q10-4 16-6.5A22 22 0 1 1 7 21L3.5 15"
        "C4 34 9 44 18 50H-18C-9 44-4 34-3.5 15L-7 21A22 22 0 1 1-16-6.5Q-10-4-6 1Q-7-6-11-11Z"
    ),
}
CRESCENT = "M12-47A48 48 0 1 0 46 20A39 39 0 0 1 12-47Z"

# The centre lines of the letters, 50 units tall and hanging from the origin.
_LETTERS = {
    Rank.TWO: "M-16 13C-15-4 16-5 16 13C16 26-8 34-16 50H17",
    Rank.THREE: "M-14 0H14L-2 19C22 17 22 50-1 50C-8 50-13 47-16 42",
    Rank.FOUR: "M9 50V0H7L-19 36H20",
    Rank.FIVE: "M14 0H-11L-14 23C-2 14 17 18 17 34C17 52-8 55-16 43",
    Rank.SIX: "M11 1C-8-4-17 12-17 32M-17 34A17 16.5 0 1 0 17 34A17 16.5 0 1 0-17 34",
    Rank.SEVEN: "M-17 0H17Q1 22-5 50",
    Rank.EIGHT: "M0 23A14 11.5 0 1 1 0 0A14 11.5 0 1 1 0 23A17 13.5 0 1 0 0 50A17 13.5 0 1 0 0 23",
    Rank.NINE: "M-11 49C8 54 17 38 17 18M17 16A17 16.5 0 1 0-17 16A17 16.5 0 1 0 17 16",
    Rank.TEN: "M-23 4L-18 0V50M-2 13C-2-4.5 21-4.5 21 13V37C21 54.5-2 54.5-2 37Z",
    Rank.JACK: "M-2 0H13V34C13 55-15 55-15 36",
    Rank.QUEEN: "M-18 20C-18-7 18-7 18 20V29C18 56-18 56-18 29ZM3 35L20 54",
    Rank.KING: "M-15 0V50M16 0L-15 32M-3 21L18 50",
    Rank.ACE: "M-19 50L-1 0H1L19 50M-12 36H12",
}


def pip(suit: Suit, x: float, y: float, size: float, colour: str = SUIT, turn: float = 0) -> str:
    return at(x, y, fill(SUIT_PATHS[suit], colour), scale=size / 100, turn=turn)


def _letter(rank: Rank) -> str:
    return line(_LETTERS[rank], SUIT, 10 if rank is Rank.TEN else 11)


def indices(rank: Rank, suit: Suit) -> str:
    return both_ways(
        "index", at(INDEX_CENTRE, 22, _letter(rank), scale=0.96), pip(suit, INDEX_CENTRE, 111, 52)
    )
