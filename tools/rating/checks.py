"""Says how well a calibration does, mostly by drawing again from the judged rounds."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise
from math import hypot, sqrt
from random import Random
from statistics import fmean, median
from typing import NamedTuple

from tools.rating.sampling import PRESETS, JudgedSeat
from tractor_desktop.ai.coach.rating import (
    MARKS,
    SETTLED_ROUNDS,
    Calibration,
    Performance,
    Rating,
    evidence_of,
)
from tractor_desktop.engine.seats import TEAMS

DRAWS = 2000
SIZES = (5, SETTLED_ROUNDS, 100)
_Z95 = 1.96


class Observed(NamedTuple):
    rules: str
    seat: JudgedSeat


class Checks:
    def __init__(self, scale: Calibration, seen: Sequence[Observed]) -> None:
        self._scale, self._random = scale, Random(0)
        pairs = ((each, scale.performance(evidence_of(each.seat.glances))) for each in seen)
        self._seen = [pair for pair in pairs if pair[1].weight]
        self.rounds: dict[str, list[Performance]] = {}
        for each, performance in self._seen:
            self.rounds.setdefault(each.seat.subject, []).append(performance)
        self.ratings = {name: self._rated(rounds) for name, rounds in self.rounds.items()}

    def coverage(self, name: str, size: int) -> float:
        """How often the interval from so many rounds holds the rating from them all."""
        return fmean(r.low <= self.ratings[name].points <= r.high for r in self._drawn(name, size))

    def orderings(self) -> Iterator[tuple[str, str, float]]:
        """Yield how often each player is rated above the next weaker, as the ratings settle."""
        for weaker, stronger in pairwise(MARKS):
            low, high = (self._drawn(name, SETTLED_ROUNDS) for name in (weaker, stronger))
            yield (
                stronger,
                weaker,
                fmean(a.points < b.points for a, b in zip(low, high, strict=True)),
            )

    def effects(self, strengths: Mapping[str, float]) -> Iterator[tuple[str, float, float]]:
        """Yield what each circumstance adds to a player's rating, with half its 95% interval."""
        seats = [each.seat for each, _ in self._seen if each.seat.subject in strengths]

        def company(seat: JudgedSeat) -> float:
            return fmean(strengths[name] for name in seat.company)

        def role(seat: JudgedSeat) -> int:
            return seat.from_starter % len(TEAMS)

        usual_company = median(map(company, seats))
        usual_luck = [median(s.luck for s in seats if role(s) == team) for team in TEAMS]
        sides: dict[str, Callable[[Observed], bool]] = {
            "the better half of cards": lambda o: o.seat.luck > usual_luck[role(o.seat)],
            "defending": lambda o: not role(o.seat),
            "being the starter": lambda o: not o.seat.from_starter,
            PRESETS[1]: lambda o: o.rules == PRESETS[1],
            "the stronger half of company": lambda o: company(o.seat) > usual_company,
        }
        own = [pair for pair in self._seen if pair[0].seat.subject in strengths]
        for name, holds in sides.items():
            (without, a), (within, b) = (
                self._excess([pair for pair in own if holds(pair[0]) == side])
                for side in (False, True)
            )
            yield name, within - without, _Z95 * hypot(a, b)

    def _excess(self, pairs: Sequence[tuple[Observed, Performance]]) -> tuple[float, float]:
        """Over each player's own rating, with its standard error."""
        weight = sum(made.weight for _, made in pairs)
        gaps = [(m.points - self.ratings[o.seat.subject].points) * m.weight for o, m in pairs]
        return sum(gaps) / weight, sqrt(sum(gap**2 for gap in gaps)) / weight

    def _drawn(self, name: str, size: int) -> list[Rating]:
        return [self._rated(self._random.choices(self.rounds[name], k=size)) for _ in range(DRAWS)]

    def _rated(self, rounds: Sequence[Performance]) -> Rating:
        rating = self._scale.rating_of(rounds)
        assert rating is not None
        return rating
