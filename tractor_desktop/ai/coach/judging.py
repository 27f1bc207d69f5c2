"""Judges one choice from the seat's view alone.

The best of many noisy estimates flatters itself. So one set of worlds finds the better choice,
and fresh ones measure the loss. No budget is a time, so that a seed repeats a judgement.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice
from math import hypot, sqrt

from tractor_desktop.ai.coach.grades import LEAST_LOSS, Grade, Judgement, Task
from tractor_desktop.ai.coach.moments import Moment, in_order
from tractor_desktop.ai.player import Limit, derive_seed
from tractor_desktop.ai.search.evaluation import Estimate, Evaluation, evaluate
from tractor_desktop.ai.search.player import SearchPlayer
from tractor_desktop.engine.cards import Cards

RIVALS = {Task.DECLARING: 6, Task.BURYING: 24, Task.LEADING: 12, Task.FOLLOWING: 12}
"""How many of the judge's suggestions are tried."""
SEARCH_WORLDS = (16, 32, 64, 128)
"""The heats of the search for a better choice, each among the best of the last."""
DEEPER_WORLDS = (256, 512)
"""More heats where the grade may be a blunder or not, depending on finding the very best."""
PRIOR_WORLDS = 24
"""In the heats, the judge's first impression counts as much as so many worlds."""
MEASURING_WORLDS = (96, 160, 256, 512, 1024, 2048)
"""The loss is measured batch by batch until its grade is no longer in doubt."""
FORCED_WORLDS = 64
MOST_WORK = 2_400_000
"""For the heats, and again for the measuring: a fifth to a half of a second each."""
FINE_ENOUGH = {Grade.INACCURACY: 0.02, Grade.MISTAKE: 0.018, Grade.BLUNDER: 0.008}
"""The standard error at which a loss that is close to a grade's threshold is left as it is."""
NOISE = 2.0
"""A difference of fewer standard errors is no difference."""
_DEEPER = (LEAST_LOSS[Grade.MISTAKE], 1.7 * LEAST_LOSS[Grade.BLUNDER])
_SURVIVORS, _FINALISTS = 0.6, 3
_NEGLIGIBLE = 0.01
_DECIMALS = 3


class CancelledError(Exception):
    """The limit was reached. A judgement is never made on fewer worlds than it should have."""


def judge_moment(judge: SearchPlayer, moment: Moment, seed: int, limit: Limit) -> Judgement:
    trial = _Trial(judge, moment, seed, limit)
    better, loss, forced = None, 0.0, moment.view.forced_play() is not None
    if forced:
        trial.run([moment.cards], FORCED_WORLDS)
    elif (best := trial.find_best()) != moment.cards:
        lead = trial.measure(best)
        if lead.levels > NOISE * lead.error and round(lead.levels, _DECIMALS):
            better, loss = best, round(lead.levels, _DECIMALS)
    worth = round(_pooled(trial.worths).levels, _DECIMALS)
    return Judgement(
        moment.place, moment.trick, moment.task, moment.cards, worth, loss, better, forced
    )


class _Trial:
    def __init__(self, judge: SearchPlayer, moment: Moment, seed: int, limit: Limit) -> None:
        self._judge, self._moment, self._seed, self._limit = judge, moment, seed, limit
        self.worths: list[tuple[int, Estimate]] = []
        """Of the choice that was made, in each batch of so many worlds."""
        self._work_a_world = 0.0

    def run(self, choices: Sequence[Cards], worlds: int) -> list[Evaluation]:
        """Try choices on worlds not used before. The first is the one that was made."""
        seed = derive_seed(self._seed, self._moment.place, len(self.worths))
        found = evaluate(self._judge, self._moment.view, choices, worlds, seed, self._limit)
        if self._limit.reached:
            raise CancelledError
        self._work_a_world = found[0].work / worlds
        self.worths.append((worlds, found[0].worth))
        return found

    def find_best(self) -> Cards:
        made, priors = self._moment.cards, self._priors()
        values, rivals, tried = dict(priors), [cards for cards in priors if cards != made], 0
        for worlds in self._affordable((*SEARCH_WORLDS, *DEEPER_WORLDS)):
            found = dict(zip([made, *rivals], self.run([made, *rivals], worlds), strict=True))
            tried += worlds
            weight = worlds / (tried + PRIOR_WORLDS)
            for cards, each in found.items():
                values[cards] += weight * (each.worth.levels - values[cards])
            best, *others = sorted(found, key=values.__getitem__, reverse=True)
            hopeful = [
                cards
                for cards in others
                if values[best] - values[cards] + _NEGLIGIBLE
                < NOISE * _doubt(found[best], found[cards], worlds, tried)
            ]
            rivals = [cards for cards in (best, *hopeful) if cards != made]
            del rivals[max(_FINALISTS, round(_SURVIVORS * len(found))) :]
            decisive = len(rivals) > 1 and _DEEPER[0] < values[best] - values[made] < _DEEPER[1]
            if not hopeful or (tried >= sum(SEARCH_WORLDS) and not decisive):
                break
        return best

    def measure(self, best: Cards) -> Estimate:
        """Return by how much another choice beats the one that was made."""
        batches = []
        for worlds in self._affordable(MEASURING_WORLDS):
            made, other = self.run([self._moment.cards, best], worlds)
            error = max(made.loss.error, other.loss.error)
            batches.append((worlds, Estimate(other.worth.levels - made.worth.levels, error)))
            if not _in_doubt(_pooled(batches)):
                break
        return _pooled(batches)

    def _affordable(self, batches: Sequence[int]) -> Iterator[int]:
        """Yield each batch to be run, while the last one's cost says that it fits the budget."""
        spent = 0.0
        for worlds in batches:
            if spent and spent + worlds * self._work_a_world > MOST_WORK:
                return
            yield worlds
            spent += worlds * self._work_a_world

    def _priors(self) -> dict[Cards, float]:
        suggested = islice(
            self._judge.choices(self._moment.view).items(), RIVALS[self._moment.task]
        )
        priors = {in_order(cards): prior for cards, prior in suggested}
        return {self._moment.cards: min(priors.values())} | priors


def _doubt(first: Evaluation, second: Evaluation, worlds: int, tried: int) -> float:
    """Estimate from the last heat the standard error of two choices' difference over all heats."""
    error = max(first.loss.error, second.loss.error) * sqrt(worlds / tried)
    # A difference that has not shown yet could still be a level in one world.
    return hypot(error, 1 / tried)


def _in_doubt(loss: Estimate) -> bool:
    return any(
        loss.error > fine_enough and abs(loss.levels - LEAST_LOSS[grade]) < NOISE * loss.error
        for grade, fine_enough in FINE_ENOUGH.items()
    )


def _pooled(batches: Sequence[tuple[int, Estimate]]) -> Estimate:
    total = sum(worlds for worlds, _ in batches)
    return Estimate(
        sum(worlds * found.levels for worlds, found in batches) / total,
        hypot(*(worlds * found.error for worlds, found in batches)) / total,
    )
