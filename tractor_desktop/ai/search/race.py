"""Finds the best of some choices, trying them on the same worlds and dropping losers early."""

from __future__ import annotations

from collections.abc import Sequence
from math import erfc, exp, pi, sqrt
from typing import NamedTuple

from tractor_desktop.ai.kernel.native import Trials
from tractor_desktop.ai.player import Limit

_SLICE_WORK = 4000
"""About a millisecond, after which the limit is looked at again."""
_FIRST_WORLDS = 12
_FIRST_ALIKE_WORLDS = 96
"""Where each resembles the last. All those of one chain may agree on what the next denies."""
# A difference that has not shown yet could still be this large in one world.
_UNSEEN_SWING = 1.0


class Effort(NamedTuple):
    work: int
    """The most cards to play in all playouts. It is no time, so that a seed repeats a decision."""
    prior_worlds: float
    """The policy's own opinion counts as much as so many worlds."""
    least_hope: float
    """A choice is dropped once knowing its true worth would gain fewer levels than this."""
    most_trust: float = 1.0
    """The worlds' largest share of the verdict, since some of their errors never average out."""
    growth: float = 1.6
    """Of the number of worlds, from one look at the choices to the next."""
    fair_work: int = 0
    """If set, ``least_hope`` is for a choice that has cost this much, and grows as the root of its
    cost. Many more worlds are then spent only where much may hang on them."""


class Entry(NamedTuple):
    """A choice as it enters the race, in levels."""

    prior: float
    handicap: float = 0.0
    """It must win by this much, however sure the worlds are."""

    @property
    def promise(self) -> float:
        return self.prior - self.handicap

    def verdict(self, mean: float, trust: float) -> float:
        return trust * mean + (1 - trust) * self.prior - self.handicap


def run_worlds(trials: Trials, worlds: int, limit: Limit, work: int | None = None) -> bool:
    """Go on to so many worlds, unless the limit or the work is reached first. Tell which it was."""
    while trials.worlds < worlds:
        if limit.reached or (work is not None and trials.work >= work):
            return False
        trials.run(worlds, trials.work + _SLICE_WORK)
    return True


def race(trials: Trials, entries: Sequence[Entry], effort: Effort, limit: Limit) -> int:
    """Return the place of the best choice that the trials compare."""
    running = list(range(len(entries)))
    worlds = _FIRST_ALIKE_WORLDS if trials.persistence > 1 else _FIRST_WORLDS
    while len(running) > 1:
        worlds_before, work_before = trials.worlds, trials.work
        finished = run_worlds(trials, worlds, limit, effort.work)
        trust = effort.most_trust * trials.worlds / (trials.worlds + effort.prior_worlds)
        values = {i: entries[i].verdict(trials.mean(i)[0], trust) for i in running}
        running.sort(key=values.__getitem__, reverse=True)
        if not finished:
            break
        leader, least_hope = running[0], effort.least_hope
        if effort.fair_work:
            work_a_world = (trials.work - work_before) / (worlds - worlds_before)
            least_hope *= sqrt(worlds * work_a_world / (len(running) - 1) / effort.fair_work)
        for rival in running[1:]:
            _, error = trials.lead_over(leader, rival)
            unseen = _UNSEEN_SWING * trials.persistence / worlds
            doubt = sqrt(trust * (error**2 + unseen**2))
            if _hope(values[leader] - values[rival], doubt) < least_hope:
                running.remove(rival)
                trials.drop(rival)
        worlds = round(worlds * effort.growth)
    return running[0]


def _hope(behind: float, doubt: float) -> float:
    """Return the expected amount by which a choice is really ahead, if errors are normal."""
    z = behind / doubt
    return doubt * exp(-z * z / 2) / sqrt(2 * pi) - behind * erfc(z / sqrt(2)) / 2
