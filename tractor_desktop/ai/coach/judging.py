"""Judges one choice from the seat's view alone.

The choice and its rivals meet the same worlds. A rival leaves once it cannot change the verdict,
and worlds are added while the grade is in doubt. No budget is a time, so a seed repeats a verdict.
"""

from __future__ import annotations

from itertools import islice
from math import hypot
from statistics import fmean
from typing import NamedTuple

from tractor_desktop.ai.coach.grades import LEAST_LOSS, Alternative, Glance, Grade, Judgement, Task
from tractor_desktop.ai.coach.moments import Moment, in_order
from tractor_desktop.ai.habits.players import CLUB
from tractor_desktop.ai.player import Limit, derive_seed
from tractor_desktop.ai.search.evaluation import Comparison, Estimate, Forecast
from tractor_desktop.ai.search.player import SearchPlayer
from tractor_desktop.ai.search.worth import within_the_match
from tractor_desktop.engine.cards import Cards

RIVALS = {Task.DECLARING: 6, Task.BURYING: 24, Task.LEADING: 14, Task.FOLLOWING: 12}
"""How many of the judge's suggestions are tried."""
SHOWN = 4
"""So many of the best are reported, besides the choice made."""
FIRST_WORLDS = 24
SHOWN_WORLDS = 160
"""No figure that is reported rests on fewer."""
FORCED_WORLDS = 96
MOST_WORK = 16_000_000
"""A second or two. Only a loss that lies close to the least that counts as an error takes it."""
NOISE = 2.0
"""A difference of fewer standard errors is no difference."""
_SURE = 2.4
"""Standard errors between a loss and the least error, at which it is settled."""
_GROWTH = 1.35
_PRIOR_WORLDS = 24
"""The judge's first impression counts as much as so many worlds, in choosing whom to drop."""
_FINE_ENOUGH = {Grade.INACCURACY: 0.003, Grade.MISTAKE: 0.02, Grade.BLUNDER: 0.025}
"""The standard error at which a loss that is close to a grade's threshold is left as it is."""
_DECIMALS = 2
_HALF_STEP = 0.005
"""A loss is rounded before it is graded, which lowers each threshold by this much."""
_NEGLIGIBLE, _NEGLIGIBLE_SHARE = 0.006, 0.2
"""A rival that could add less to the loss is dropped: so many levels, and a share of the excess."""
_WASTED_POINTS = 5
MOST_GLANCED = 0.2
"""No loss counts for more in a glance, since a few large ones would drown all the rest."""


class CancelledError(Exception):
    """The limit was reached. A judgement is never made on fewer worlds than it should have."""


class _Gain(NamedTuple):
    """A rival's lead over the choice made, on the worlds that both met."""

    worth: Estimate
    win_chance: float
    points: float


def judge_moment(judge: SearchPlayer, moment: Moment, seed: int, limit: Limit) -> Judgement:
    race = _Race(judge, moment, seed)
    while not race.is_settled:
        race.run_heat(limit)
    return race.judgement()


def judge_if_mistaken(
    judge: SearchPlayer, moment: Moment, seed: int, limit: Limit
) -> Judgement | None:
    """Return what ``judge_moment`` would of a mistake or blunder. Others are known far sooner."""
    race = _Race(judge, moment, seed)
    while not race.is_settled:
        race.run_heat(limit)
        if race.is_surely_under(LEAST_LOSS[Grade.MISTAKE]):
            return None
    judgement = race.judgement()
    return judgement if judgement.grade >= Grade.MISTAKE else None


def glance_at(judge: SearchPlayer, moment: Moment, seed: int, limit: Limit) -> Glance:
    """Return that part of what ``judge_moment`` would, for a choice that was not forced."""
    race = _Race(judge, moment, seed)
    while race.glance is None:
        race.run_heat(limit)
    return race.glance


class _Race:
    def __init__(self, judge: SearchPlayer, moment: Moment, seed: int) -> None:
        self._moment, self._made, view = moment, moment.cards, moment.view
        self._forced = view.forced_play() is not None
        self._natural = self._made if self._forced else in_order(CLUB.decide(view, 0))
        suggested = islice(judge.choices(view).items(), 0 if self._forced else RIVALS[moment.task])
        priors = {in_order(cards): prior for cards, prior in suggested}
        self._plausible = dict.fromkeys((self._natural, *priors))
        unlisted = min(priors.values(), default=0.0)
        self._priors = dict.fromkeys((self._made, self._natural), unlisted) | priors
        self._running = [cards for cards in self._priors if cards != self._made]
        self._gains: dict[Cards, _Gain] = {}
        self._leads = {self._made: 0.0}
        """Each choice's latest, however early it was dropped."""
        self.glance: Glance | None = None
        self._worlds = 0
        choices = [self._made, *self._running]
        self._comparison = Comparison(judge, view, choices, derive_seed(seed, moment.place))

    @property
    def is_settled(self) -> bool:
        if self._worlds < (FORCED_WORLDS if self._forced else SHOWN_WORLDS):
            return False
        if not self._running or self._comparison.work * _GROWTH > MOST_WORK:
            return True
        return len(self._running) == 1 and not _in_doubt(self._gains[self._running[0]].worth)

    def is_surely_under(self, loss: float) -> bool:
        return all(self._at_most(cards) < loss - _HALF_STEP for cards in self._running)

    def run_heat(self, limit: Limit) -> None:
        self._worlds = max(FIRST_WORLDS, round(self._worlds * _GROWTH))
        if not self._comparison.run_to(self._worlds, limit):
            raise CancelledError
        made = self._comparison.forecast(self._made)
        for cards in self._running:
            found = self._comparison.forecast(cards)
            self._gains[cards] = _Gain(
                self._comparison.lead(cards, self._made),
                found.win_chance - made.win_chance,
                found.points - made.points,
            )
            self._leads[cards] = self._gains[cards].worth.levels
        self._running.sort(key=self._promise, reverse=True)
        for rank, cards in list(enumerate(self._running))[1:]:
            is_shown = rank < SHOWN or cards == self._natural
            if not (is_shown and self._worlds < SHOWN_WORLDS) and not self._may_matter(cards):
                self._running.remove(cards)
                self._comparison.drop(cards)
                if self._worlds < SHOWN_WORLDS:
                    del self._gains[cards]
        if self.glance is None and self._worlds >= SHOWN_WORLDS and not self._forced:
            self.glance = self._glance()

    def judgement(self) -> Judgement:
        moment, made = self._moment, self._comparison.forecast(self._made)
        best = max(self._running, key=lambda cards: self._gains[cards].worth, default=None)
        lead = Estimate(0, 0) if best is None else self._gains[best].worth
        loss = round(lead.levels, _DECIMALS) if lead.levels > NOISE * lead.error else 0.0
        ranked = self._ranked(made, best if loss else self._made, loss)
        is_fine = Grade.of(loss) is Grade.FINE
        tempting = next((each for each in ranked if each.cards == self._natural), None)
        tempting = tempting if is_fine and tempting and tempting.grade else None
        kept = (self._made, tempting and tempting.cards)
        alternatives = [a for rank, a in enumerate(ranked) if rank < SHOWN or a.cards in kept]
        worth = within_the_match(made.worth, moment.view.levels, moment.view.seat.team)
        return Judgement(
            *(moment.place, moment.trick, moment.task, self._made, round(worth, 3), loss),
            better=best if loss else None,
            forced=self._forced,
            alternatives=tuple(alternatives),
            tempting=tempting.cards if tempting else None,
            wasted_points=self._wasted_points(best) if is_fine and loss else 0,
            glance=self.glance,
        )

    def _glance(self) -> Glance:
        best = max((self._gains[cards].worth for cards in self._running), default=Estimate(0, 0))
        behind = (max(best.levels, 0) - self._leads[cards] for cards in self._plausible)
        # The best of several noisy figures is flattered by about its standard error.
        loss, stakes = _glanced(best.levels - best.error), fmean(map(_glanced, behind))
        return Glance(round(loss, 3), round(stakes, 3))

    def _ranked(self, made: Forecast, best: Cards | None, loss: float) -> list[Alternative]:
        gains = {self._made: _Gain(Estimate(0, 0), 0, 0)} | self._gains
        alternatives = [
            Alternative(
                cards,
                0.0 if cards == best else max(0.0, round(loss - gain.worth.levels, _DECIMALS)),
                round(min(max(made.win_chance + gain.win_chance, 0), 1), 3),
                round(made.points + gain.points, 1),
            )
            for cards, gain in gains.items()
        ]
        return sorted(alternatives, key=lambda each: (each.loss, each.cards != best))

    def _wasted_points(self, best: Cards | None) -> int:
        if best is None or self._moment.task is Task.DECLARING:
            return 0
        wasted = self._gains[best].points * (-1 if self._moment.view.is_declarer else 1)
        return round(wasted) if wasted >= _WASTED_POINTS else 0

    def _promise(self, cards: Cards) -> float:
        trust = self._worlds / (self._worlds + _PRIOR_WORLDS)
        prior = self._priors[cards] - self._priors[self._made]
        return trust * self._gains[cards].worth.levels + (1 - trust) * prior

    def _may_matter(self, cards: Cards) -> bool:
        """Tell whether a rival could yet make the choice an error, and outdo the leader."""
        leader, least = self._running[0], LEAST_LOSS[Grade.INACCURACY] - _HALF_STEP
        excess = max(0.0, self._promise(leader) - least)
        behind = self._promise(leader) - self._promise(cards)
        hope = NOISE * self._doubt(self._comparison.lead(leader, cards)) - behind
        return self._at_most(cards) > least and hope > _NEGLIGIBLE + _NEGLIGIBLE_SHARE * excess

    def _at_most(self, cards: Cards) -> float:
        gain = self._gains[cards].worth
        return gain.levels + _SURE * self._doubt(gain)

    def _doubt(self, lead: Estimate) -> float:
        # A difference that has not shown yet could still be a level in one world.
        return hypot(lead.error, 1 / self._worlds)


def _glanced(loss: float) -> float:
    return min(max(loss, 0.0), MOST_GLANCED)


def _in_doubt(loss: Estimate) -> bool:
    return any(
        loss.error > fine_enough
        and abs(loss.levels - LEAST_LOSS[grade] + _HALF_STEP) < _SURE * loss.error
        for grade, fine_enough in _FINE_ENOUGH.items()
    )
