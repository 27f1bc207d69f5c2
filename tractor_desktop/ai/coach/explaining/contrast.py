"""Two choices and their futures, and the differences between them that are clear enough to tell."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from tractor_desktop.ai.coach.explaining.future import Future, Mean
from tractor_desktop.ai.coach.facts import Claim, Fact, Theme, difference
from tractor_desktop.engine.cards import Cards
from tractor_desktop.engine.view import SeatView

LEAD_POINTS = 4
"""Roughly what winning a trick is worth apart from its points, to weigh one theme with another."""
FAINT = 0.35
"""The weight of a finding that is true and points the right way, but shows little in points."""
OFTEN = 0.26
"""From this chance on, a thing is worth a sentence."""
_CLEAR_ODDS = 0.08
_CLEAR_POINTS = 1.2


class Finding(NamedTuple):
    theme: Theme
    weight: float
    """About how many points it accounts for."""
    facts: Sequence[Fact]
    setting: Sequence[Fact] = ()
    """Said first if there is room, but no cause in itself."""


class Contrast(NamedTuple):
    view: SeatView
    better: Future
    worse: Future

    @property
    def kept_by_better(self) -> Cards:
        return difference(self.worse.cards, self.better.cards)

    @property
    def kept_by_worse(self) -> Cards:
        return difference(self.better.cards, self.worse.cards)

    @property
    def gain_now(self) -> float:
        """Points in the trick on the table, which would otherwise go either way, and the lead."""
        good, bad = self.better, self.worse
        swing = (good.we_take - good.they_take) - (bad.we_take - bad.they_take)
        return swing / 2 + LEAD_POINTS * (good.wins - bad.wins)

    @property
    def gain_in_all(self) -> float:
        """Points by the end of the round."""
        return (self.better.total - self.worse.total) * (-1 if self.view.is_declarer else 1)


def odds(
    claim: Claim, side: Future, more: Mean, less: Mean, by: float = _CLEAR_ODDS, **details: Any
) -> list[Fact]:
    """State two chances, if one side's is clearly the higher, in tenths too."""
    chance, other_chance = round(more, 2), round(less, 2)
    if not more.exceeds(less, by) or round(10 * chance) == round(10 * other_chance):
        return []
    return [side.fact(claim, chance=chance, other_chance=other_chance, **details)]


def averages(claim: Claim, side: Future, more: Mean, fewer: Mean) -> list[Fact]:
    """State two averages of points, if one side's is clearly the higher."""
    if not more.exceeds(fewer, _CLEAR_POINTS):
        return []
    return [side.fact(claim, amount=round(more), other_amount=round(fewer))]
