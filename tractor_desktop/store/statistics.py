"""Which rounds count, and the figures that they give."""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby
from operator import attrgetter, itemgetter
from typing import NamedTuple

from tractor_desktop.engine.rules import Preset, Rules
from tractor_desktop.engine.scoring import POINTS_PER_LEVEL
from tractor_desktop.store.analyses import Figures
from tractor_desktop.store.summaries import MatchSummary, RoundSummary

BAND_FLOORS = (1, *(POINTS_PER_LEVEL * step for step in range(1, 5)))
"""The least points of each band after the first, which is the shutout."""


class RuleSet(NamedTuple):
    preset: Preset
    house_rules: bool

    @staticmethod
    def of(rules: Rules) -> RuleSet:
        return RuleSet(rules.preset, rules.at_full_length.has_house_rules)


@dataclass(frozen=True, slots=True)
class Filter:
    """The defaults give the player's own results."""

    since: float | None = None
    difficulty: str | None = None
    rule_set: RuleSet | None = None
    assisted: bool = True
    autoplayed: bool = False
    someone_elses: bool = False

    def admits_match(self, match: MatchSummary) -> bool:
        return self.difficulty in (None, match.difficulty) and (
            self.rule_set is None or self.rule_set == RuleSet.of(match.rules)
        )

    def admits_player(self, played: RoundSummary) -> bool:
        if played.assisted and not self.assisted:
            return False
        if played.autoplayed:
            return self.autoplayed
        return self.someone_elses or not played.someone_elses

    def admits_time(self, played: RoundSummary) -> bool:
        return self.since is None or played.finished >= self.since


class WinCount(NamedTuple):
    won: int
    played: int

    @staticmethod
    def of(wins: Iterable[bool | None]) -> WinCount:
        outcomes = list(wins)
        return WinCount(outcomes.count(True), len(outcomes))

    @property
    def rate(self) -> float | None:
        return self.won / self.played if self.played else None


class Streak(NamedTuple):
    won: bool
    length: int


@dataclass(frozen=True, slots=True)
class CountedPlay:
    """Finished rounds and finished matches, each in the order that they ended."""

    rounds: list[RoundSummary]
    matches: list[MatchSummary]

    def round_tally(self, *, we_declared: bool | None = None) -> WinCount:
        return WinCount.of(r.we_won for r in self.rounds if we_declared in (None, r.we_declared))

    def match_tally(self) -> WinCount:
        return WinCount.of(match.won for match in self.matches)

    def levels_gained(self) -> list[int]:
        """A fall by a jack drop counts for the other team, so neither figure is ever negative."""
        return [max(ours, 0) - min(theirs, 0) for ours, theirs in self._level_changes()]

    def levels_conceded(self) -> list[int]:
        return [max(theirs, 0) - min(ours, 0) for ours, theirs in self._level_changes()]

    def reviewed(self) -> list[tuple[RoundSummary, Figures]]:
        return [(played, played.review) for played in self.rounds if played.review]

    def streaks(self) -> list[Streak]:
        runs = groupby(self.rounds, attrgetter("we_won"))
        return [Streak(won, len(list(run))) for won, run in runs]

    def bands(self, *, we_declared: bool) -> list[int]:
        """Count the rounds in each band of the opponents' points."""
        counts = [0] * (len(BAND_FLOORS) + 1)
        for played in self.rounds:
            if played.we_declared == we_declared:
                counts[bisect_right(BAND_FLOORS, played.points)] += 1
        return counts

    def _level_changes(self) -> list[tuple[int, int]]:
        return [(r.ours - r.ours_before, r.theirs - r.theirs_before) for r in self.rounds]


def select(history: Iterable[MatchSummary], wanted: Filter) -> CountedPlay:
    """A match counts if it ended in the period, and the filter would take all of its rounds."""
    timed: list[tuple[float, RoundSummary]] = []
    matches = []
    for match in filter(wanted.admits_match, history):
        own = list(filter(wanted.admits_player, match.rounds))
        # A clock that was put back must not move a round ahead of those before it.
        times = accumulate((played.finished for played in own), max)
        timed += (pair for pair in zip(times, own, strict=True) if wanted.admits_time(pair[1]))
        if match.won is not None and len(own) == len(match.rounds) and wanted.admits_time(own[-1]):
            matches.append(match)
    rounds = [played for _, played in sorted(timed, key=itemgetter(0))]
    matches.sort(key=lambda match: match.rounds[-1].finished)
    return CountedPlay(rounds, matches)


def by_difficulty(history: Iterable[MatchSummary], wanted: Filter) -> dict[str | None, CountedPlay]:
    groups = defaultdict(list)
    for match in history:
        groups[match.difficulty].append(match)
    selections = {difficulty: select(group, wanted) for difficulty, group in groups.items()}
    return {difficulty: each for difficulty, each in selections.items() if each.rounds}


def rolling_mean(values: Sequence[float], window: int) -> list[float]:
    """Average each value with those before it: a full window of them, or as many as there are."""
    totals = [0.0, *accumulate(values)]
    growing = [total / count for count, total in enumerate(totals[1:window], start=1)]
    return growing + [
        (end - start) / window for start, end in zip(totals, totals[window:], strict=False)
    ]
