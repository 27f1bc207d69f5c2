"""A player's strength as one number, from what their decisions lost of what was at stake.

docs/progress.md gives the method. ``python -m tools.rating`` writes the calibration.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from math import ceil, hypot, sqrt
from pathlib import Path
from typing import NamedTuple

import msgspec

from tractor_desktop.ai.coach.grades import Glance
from tractor_desktop.resources import resource_path

MARKS = {"beginner": 1000, "club": 1200, "expert": 1400, "master": 1500}
"""They fix the scale, whatever the judge."""
POINTS_A_LEVEL = 500
"""A team that is rated so much higher has an edge of one level a round in the arena."""
SETTLED_ROUNDS = 20
_LOWEST = 100
"""About that of random play. One bad round could otherwise give a rating below zero."""
_SETTLED_WEIGHT = 10
_FEWEST_DECISIONS = 3
_Z95 = 1.96


class Evidence(NamedTuple):
    """One round, on the judge's own scale."""

    lost: float
    stakes: float


def evidence_of(glances: Iterable[Glance]) -> Evidence:
    counted = list(glances)
    if len(counted) < _FEWEST_DECISIONS:
        return Evidence(0, 0)
    return Evidence(sum(each.loss for each in counted), sum(each.stakes for each in counted))


class Performance(NamedTuple):
    """One round, in rating points."""

    points: float
    weight: float


@dataclass(frozen=True, slots=True)
class Rating:
    points: float
    low: float
    high: float
    rounds: int
    weight: float

    @property
    def rounds_to_settle(self) -> int:
        return max(0, SETTLED_ROUNDS - self.rounds, ceil(_SETTLED_WEIGHT - self.weight))

    @property
    def is_provisional(self) -> bool:
        return self.rounds_to_settle > 0

    @property
    def band(self) -> str | None:
        """The computer player of this strength. None is below them all."""
        reached = [name for name, (low, _) in band_limits().items() if self.points >= low]
        return reached[-1] if reached else None

    def fitter_than(self, opponents: str) -> str | None:
        """Name better matched opponents, once the whole interval has left the band of these."""
        if self.is_provisional or opponents not in MARKS:
            return None
        low, high = band_limits()[opponents]
        fitting = self.band or next(iter(MARKS))
        return fitting if fitting != opponents and (self.low > high or self.high < low) else None


@cache
def band_limits() -> dict[str, tuple[float, float]]:
    marks = list(MARKS.values())
    inner = [(lower + upper) / 2 for lower, upper in pairwise(marks)]
    limits = [2 * marks[0] - inner[0], *inner, 2 * marks[-1] - inner[-1]]
    return dict(zip(MARKS, pairwise(limits), strict=True))


class Calibration(msgspec.Struct, frozen=True):
    """What turns one judge's verdicts into rating points."""

    judge: str
    """The player's name."""
    verdicts: str
    """A digest of what it says of a few fixed decisions. A test holds the judge to it."""
    flawless: float
    """The rating of play in which the judge finds nothing."""
    slope: float
    """How much lower it is for losing all that was at stake."""
    stakes: float
    """Of an average round."""
    ceiling: float
    spread: float
    """An average round's variance, for each point that the player is below the ceiling."""

    def is_of(self, judge_version: str) -> bool:
        return judge_version.startswith(f"{self.judge}-")

    def performance(self, evidence: Evidence) -> Performance:
        lost, stakes = evidence
        if not stakes:
            return Performance(0, 0)
        return Performance(self.flawless - self.slope * lost / stakes, stakes / self.stakes)

    def rating_of(self, rounds: Iterable[Performance]) -> Rating | None:
        counted = [each for each in rounds if each.weight]
        if not counted:
            return None
        weight = sum(each.weight for each in counted)
        mean = sum(each.points * each.weight for each in counted) / weight
        return self.rating(mean, weight, len(counted))

    def rating(self, mean: float, weight: float, rounds: int) -> Rating:
        """The weaker a player, the more their rounds vary. This is Wilson's interval for that."""
        below, reach = self._below(mean), _Z95**2 * self.spread / weight
        middle, half = mean - reach / 2, sqrt(reach * below + reach**2 / 4)
        points, low = max(mean, _LOWEST), max(middle - half, _LOWEST)
        return Rating(points, low, max(middle + half, points), rounds, weight)

    def error_between(self, *ratings: Rating) -> float:
        """Return the standard error of the difference of two ratings that share no round."""
        return hypot(*(sqrt(self.spread * self._below(r.points) / r.weight) for r in ratings))

    def _below(self, points: float) -> float:
        return self.ceiling - min(points, self.flawless)


def calibration_file() -> Path:
    return resource_path("assets", "ai", "rating.json")


@cache
def calibration() -> Calibration:
    return msgspec.json.decode(calibration_file().read_bytes(), type=Calibration)
