"""What a review says. Worth and loss are in levels, for the reviewed seat's team."""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum, StrEnum, auto

from tractor_desktop.engine.cards import Cards


class Task(StrEnum):
    DECLARING = auto()
    BURYING = auto()
    LEADING = auto()
    FOLLOWING = auto()


class Grade(IntEnum):
    FINE = 0
    INACCURACY = 1
    MISTAKE = 2
    BLUNDER = 3

    @staticmethod
    def of(loss: float) -> Grade:
        return max(grade for grade, least in LEAST_LOSS.items() if loss >= least)


LEAST_LOSS = {Grade.FINE: 0.0, Grade.INACCURACY: 0.05, Grade.MISTAKE: 0.15, Grade.BLUNDER: 0.3}


@dataclass(frozen=True, slots=True)
class Judgement:
    place: int
    """How many actions of the round's log came before."""
    trick: int
    """Counted from 1; 0 before the play."""
    task: Task
    cards: Cards
    """None at all for a pass."""
    worth: float
    """The result that the seat could expect, having chosen so."""
    loss: float = 0.0
    better: Cards | None = None
    """What the loss is measured against, if there is any loss."""
    forced: bool = False

    @property
    def grade(self) -> Grade:
        return Grade.of(self.loss)


@dataclass(frozen=True, slots=True)
class Review:
    judge: str
    """The version of the player that made it."""
    judgements: tuple[Judgement, ...]
    promised: float
    """The worth of the four hands, had everyone buried and played well."""
    result: float

    @property
    def decisions(self) -> tuple[Judgement, ...]:
        return tuple(each for each in self.judgements if not each.forced)

    def loss(self, task: Task | None = None) -> float:
        return sum(each.loss for each in self.judgements if task in (None, each.task))

    def count(self, grade: Grade) -> int:
        return sum(each.grade is grade for each in self.decisions)
