"""Whether the player is getting better, and what to work on."""

from __future__ import annotations

import time
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from contextlib import suppress
from enum import Enum, auto
from itertools import accumulate, groupby
from sqlite3 import Connection
from typing import NamedTuple

from tractor_desktop.ai.coach.facts import Theme
from tractor_desktop.ai.coach.rating import SETTLED_ROUNDS, Rating, calibration
from tractor_desktop.store.faults import StoreError
from tractor_desktop.store.history import History
from tractor_desktop.store.ratings import (
    ErrorCount,
    Merit,
    OwnRound,
    has_rated_round,
    read_own_rounds,
)

WINDOW = 80
"""A rating is of so many latest rounds. More would lag too far behind a player who improves."""
_LONG_WINDOW = 150
"""Trends and weaknesses need more rounds to stand out from chance."""
WEAKNESSES = 3
DAY = 24 * 60 * 60
_YEAR = 365 * DAY
_MOST_MILESTONES = 100
_CLEAR = 2.5
"""Standard errors. The page is looked at often, so chance must seldom be called a change."""
_NOTICEABLE_POINTS = 60
_UNSEEN_OCCASIONS = 10
"""Counted as right for every theme, so that one slip at a rare one does not head the list."""


class Direction(Enum):
    RISING = auto()
    STEADY = auto()
    """No change stands out from chance."""
    FALLING = auto()


class Trend(NamedTuple):
    direction: Direction
    points: float
    since: float

    @property
    def is_unsure(self) -> bool:
        """The chart shows a change, but there are too few rounds to tell it from chance."""
        return self.direction is Direction.STEADY and abs(self.points) >= _NOTICEABLE_POINTS


class Milestone(NamedTuple):
    last: OwnRound
    rating: Rating


class Weakness(NamedTuple):
    theme: Theme
    record: ErrorCount

    @property
    def cost_a_time(self) -> float:
        return self.record.cost / (self.record.occasions + _UNSEEN_OCCASIONS)


class PlayerProgress:
    def __init__(self, rounds: Sequence[OwnRound] = ()) -> None:
        self.rounds = rounds
        self._rated = [each for each in rounds if each.merit and each.merit.weight]
        merits = [each.merit for each in self._rated if each.merit]
        self._weights = [0.0, *accumulate(each.weight for each in merits)]
        self._totals = [0.0, *accumulate(each.weight * each.performance for each in merits)]

    @staticmethod
    def of(history: History) -> PlayerProgress:
        with suppress(StoreError):
            return PlayerProgress(history.read(read_own_rounds))
        return PlayerProgress()

    @property
    def rating(self) -> Rating | None:
        return self._rating_after(len(self._rated)) if self._rated else None

    @property
    def unreviewed(self) -> list[OwnRound]:
        return [each for each in self.rounds if each.merit is None]

    def milestones(self) -> list[Milestone]:
        """The rating after each day of play: after each round at first, and later each few days."""
        zone, times = time.localtime().tm_gmtoff, [each.finished for each in self._rated]
        step = DAY * (1 + (times[-1] - times[0]) // (DAY * _MOST_MILESTONES)) if times else DAY
        days = groupby((each + zone) // step for each in times)
        ends: Sequence[int] = [*accumulate(len(list(day)) for _, day in days)]
        if len(ends) == 1:
            ends = range(1, len(self._rated) + 1)
        return [Milestone(self._rated[end - 1], self._rating_after(end)) for end in ends]

    def trend(self) -> Trend | None:
        """Compare the latest rounds with the first of the year before, if there are enough."""
        end = len(self._rated)
        if end < 2 * SETTLED_ROUNDS:
            return None
        times = [each.finished for each in self._rated]
        first = min(bisect_left(times, times[-1] - _YEAR), max(0, end - 2 * _LONG_WINDOW))
        size = min(_LONG_WINDOW, (end - first) // 2)
        before, now = self._rating_of(first, first + size), self._rating_of(end - size, end)
        if before.is_provisional or now.is_provisional:
            return None
        gain, direction = now.points - before.points, Direction.STEADY
        if abs(gain) > _CLEAR * calibration().error_between(before, now):
            direction = Direction.RISING if gain > 0 else Direction.FALLING
        return Trend(direction, gain, times[first])

    def weaknesses(self) -> list[Weakness]:
        """The themes that have lately cost most for each time that they arose, dearest first."""
        counts = summed([each.merit for each in self.rounds if each.merit][-_LONG_WINDOW:], Theme)
        found = [Weakness(theme, counts[theme]) for theme in Theme if counts[theme].cost > 0]
        found.sort(key=lambda each: -each.cost_a_time)
        return found[:WEAKNESSES]

    def last_error(self, theme: Theme) -> OwnRound:
        """Return the latest round with an error in one of the ``weaknesses``."""
        counted = ((each, each.merit.error_counts) for each in self.rounds[::-1] if each.merit)
        return next(each for each, counts in counted if counts.get(theme, ErrorCount()).cost)

    def _rating_after(self, end: int) -> Rating:
        return self._rating_of(max(0, end - WINDOW), end)

    def _rating_of(self, first: int, end: int) -> Rating:
        weight = self._weights[end] - self._weights[first]
        mean = (self._totals[end] - self._totals[first]) / weight
        return calibration().rating(mean, weight, end - first)


def current_rating(history: History) -> Rating | None:
    """The rounds are not read unless there may be a rating."""

    def read(connection: Connection) -> list[OwnRound]:
        return read_own_rounds(connection) if has_rated_round(connection) else []

    with suppress(StoreError):
        return PlayerProgress(history.read(read)).rating
    return None


def summed(merits: Iterable[Merit], names: Iterable[str]) -> dict[str, ErrorCount]:
    """Add up these themes or kinds of decision."""
    rounds = [merit.error_counts for merit in merits]
    return {
        name: sum((counts[name] for counts in rounds if name in counts), ErrorCount())
        for name in names
    }
