"""What a page of the rule book is made of. A plain string is a paragraph."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto

from tractor_desktop.engine.cards import Cards


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Ruling:
    """A paragraph that settles a point on which the traditional rules are silent."""

    text: str


@dataclass(frozen=True)
class Option:
    """A rule that varies, by its name in ``Rules``."""

    name: str


@dataclass(frozen=True)
class Table:
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


class Verdict(Enum):
    NEUTRAL = auto()
    GOOD = auto()
    BAD = auto()


@dataclass(frozen=True)
class Exhibit:
    """Cards fanned out together, and what is written beneath them."""

    cards: Cards
    caption: str = ""
    verdict: Verdict = Verdict.NEUTRAL


@dataclass(frozen=True)
class Figure:
    caption: str
    rows: tuple[tuple[Exhibit, ...], ...]


Block = str | Heading | Ruling | Option | Table | Figure
