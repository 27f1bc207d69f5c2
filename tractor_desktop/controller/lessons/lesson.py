"""A lesson is data: a few positions, each with a script."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from tractor_desktop.engine.actions import RoundAction
from tractor_desktop.engine.cards import Cards
from tractor_desktop.engine.round import Round


@dataclass(frozen=True)
class Note:
    """Something to read. The table waits until it has been."""

    text: str


@dataclass(frozen=True)
class Slip:
    """A kind of move that is legal but misses the point, and what to say to it."""

    applies: Callable[[Cards], bool]
    text: str


@dataclass(frozen=True)
class Assignment:
    """The person's move. Any legal one that is no slip will do, and ``answer`` is such a one."""

    text: str
    answer: Cards
    slips: tuple[Slip, ...]

    def correction(self, cards: Cards) -> str | None:
        return next((slip.text for slip in self.slips if slip.applies(cards)), None)


Cue = Note | Assignment | RoundAction


@dataclass(frozen=True)
class Exercise:
    start: Round
    cues: tuple[Cue, ...]
    """The last is a note."""


Lesson = tuple[Exercise, ...]
