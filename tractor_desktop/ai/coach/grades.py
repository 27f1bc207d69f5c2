"""What a review says. Worth and loss are in levels, for the reviewed seat's team."""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum, StrEnum, auto

from tractor_desktop.ai.coach.facts import Explanation, Theme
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
_KEY_MOMENTS = 3


@dataclass(frozen=True, slots=True)
class Alternative:
    cards: Cards
    loss: float
    """Against the best choice."""
    win_chance: float
    """Of the round."""
    points: float
    """The opponents' expected total."""

    @property
    def grade(self) -> Grade:
        return Grade.of(self.loss)


@dataclass(frozen=True, slots=True)
class Glance:
    """A decision as the judge sees it after a fixed number of worlds. The rating reads only this,
    so the work that then goes into settling a grade can change without moving anyone's rating."""

    loss: float
    stakes: float
    """What the plausible choices lose on average: how much there was to get wrong."""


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
    alternatives: tuple[Alternative, ...] = ()
    """The best few choices and the one made, best first. Version 1.0.0 kept none."""
    tempting: Cards | None = None
    """What a plain, sound player would have chosen, if that is an error and this is not."""
    wasted_points: int = 0
    """Given away on average by a choice that is fine in levels, if they are worth a word."""
    explanation: Explanation | None = None
    """Of the error or the waste, or else of what made a hard choice right."""
    assisted: bool = False
    """It was made with a hint, after an undo or under the tutor's eye."""
    glance: Glance | None = None
    """None if there was no choice."""
    themes: tuple[Theme, ...] = ()
    """Those that it gave a chance to get right or wrong."""

    @property
    def theme(self) -> Theme | None:
        return self.explanation.theme if self.explanation else None

    @property
    def grade(self) -> Grade:
        return Grade.of(self.loss)

    @property
    def is_faulted(self) -> bool:
        return self.grade is not Grade.FINE or bool(self.wasted_points)

    @property
    def chosen(self) -> Alternative | None:
        return self.alternative(self.cards)

    @property
    def chance_lost(self) -> int:
        """In whole points of percentage, as they are shown, so that they add up."""
        if self.chosen is None or self.grade is Grade.FINE:
            return 0
        best = self.alternatives[0]
        return max(0, round(100 * best.win_chance) - round(100 * self.chosen.win_chance))

    @property
    def is_praised(self) -> bool:
        pitfall = None if self.tempting is None else self.alternative(self.tempting)
        is_hard = pitfall is not None and pitfall.grade >= Grade.MISTAKE
        return is_hard and not (self.is_faulted or self.assisted)

    def alternative(self, cards: Cards) -> Alternative | None:
        return next((each for each in self.alternatives if each.cards == cards), None)


@dataclass(frozen=True, slots=True)
class Advice:
    """The coach's answer about one choice at a judged decision."""

    cards: Cards
    loss: float
    explanation: Explanation
    figures: Alternative | None = None
    """None where the judgement has them already, or has none."""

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
    promised_chance: float | None = None
    """Of winning the round with those hands. Version 1.0.0 did not work it out."""

    @property
    def decisions(self) -> tuple[Judgement, ...]:
        return tuple(each for each in self.judgements if not each.forced)

    @property
    def key_moments(self) -> tuple[Judgement, ...]:
        """The few errors that mattered most, largest first."""
        faults = (each for each in self.decisions if each.is_faulted)
        ranked = sorted(faults, key=lambda each: (-each.loss, -each.wasted_points))
        return tuple(ranked[:_KEY_MOMENTS])

    @property
    def highlights(self) -> tuple[Judgement, ...]:
        """The key moments, and then the hardest decision that was right."""
        praised = [each for each in self.decisions if each.is_praised]
        praised.sort(key=lambda each: -max(other.loss for other in each.alternatives))
        return (*self.key_moments, *praised[:1])

    @property
    def chance_lost(self) -> int:
        return sum(each.chance_lost for each in self.decisions)

    def loss(self, task: Task | None = None) -> float:
        return sum(each.loss for each in self.decisions if task in (None, each.task))

    def count(self, grade: Grade) -> int:
        return sum(each.grade is grade for each in self.decisions)
