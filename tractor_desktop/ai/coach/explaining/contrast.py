"""Two choices and their futures, measured alike."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from tractor_desktop.ai.coach.explaining.prospect import Prospect
from tractor_desktop.ai.coach.facts import Claim, Fact, Theme, difference
from tractor_desktop.ai.search.lines import Line, LineTrick
from tractor_desktop.engine.cards import FACES, Cards, Suit, points_of, without
from tractor_desktop.engine.view import Phase, SeatView

LEAD_POINTS = 4
"""Roughly what winning a trick is worth apart from its points, to weigh one theme with another."""
FAINT = 0.35
"""The weight of a finding that is true and points the right way, but shows little in points."""
_CLEAR_ODDS = 0.08
_CLEAR_POINTS = 1.5


class Finding(NamedTuple):
    theme: Theme
    weight: float
    """About how many points it accounts for."""
    facts: Sequence[Fact]


class Future:
    """What follows one choice. A chance or a number of points is a mean over the lines."""

    def __init__(self, view: SeatView, cards: Cards, lines: list[Line], is_better: bool) -> None:
        assert view.trump is not None
        self.view, self.cards, self.trump = view, cards, view.trump
        self.kept, self.points = without(view.hand, cards), points_of(cards)
        self._lines, self._is_better, self._seat = lines, is_better, int(view.seat)
        self._first_later = int(view.phase is Phase.PLAYING)

    def fact(self, claim: Claim, **details: Any) -> Fact:
        return Fact(claim, self._is_better, **details)

    @cached_property
    def prospect(self) -> Prospect:
        return Prospect(self.view, self.cards)

    def now(self, measure: Callable[[LineTrick], float]) -> float:
        """Measure the trick on the table."""
        return self._mean(lambda line: measure(line[0]))

    @cached_property
    def wins(self) -> float:
        return self.now(self.is_ours)

    @cached_property
    def seat_wins(self) -> float:
        return self.now(lambda trick: trick.winner == self._seat)

    @cached_property
    def we_take(self) -> float:
        return self.now(lambda trick: trick.points * self.is_ours(trick))

    @cached_property
    def they_take(self) -> float:
        return self.now(lambda trick: trick.points) - self.we_take

    @cached_property
    def throw_fails(self) -> float:
        return self.now(lambda trick: trick.throw_failed)

    def wins_with(self, cards: Cards) -> float:
        """Return the chance that the seat wins a later trick by a play that holds these cards."""
        faces = [(card.index, cards.count(card)) for card in set(cards)]
        return _share(
            [
                any(all(play.count(face) >= count for face, count in faces) for play, _ in won)
                for won in self._won_later
            ]
        )

    def scores(self, card_index: int) -> float:
        """Return the chance that the seat's first copy of a card falls in a trick that we win."""

        def is_scored(line: Line) -> bool:
            shown = [t for t in line[self._first_later :] if card_index in t.play_of(self._seat)]
            # A failed throw takes back most of what it shows.
            played = (t for t in shown if not (t.throw_failed and t.leader == self._seat))
            return self.is_ours(next(played, shown[-1]))

        return self._mean(is_scored)

    def ruffs(self, suit: Suit) -> tuple[float, float]:
        """Return the chance that the seat later wins by ruffing a suit, and the points so won."""
        suit_of = self.trump.suit_of
        ruffed = [
            [t.points for _, t in won if t.ruffed and suit_of(FACES[t.plays[0][0]]) is suit]
            for won in self._won_later
        ]
        return _share([bool(points) for points in ruffed]), _share([*map(sum, ruffed)])

    @cached_property
    def tricks_later(self) -> float:
        return _share([*map(len, self._won_later)])

    @cached_property
    def points_later(self) -> float:
        """In the later tricks that the seat itself wins."""
        return _share([sum(trick.points for _, trick in won) for won in self._won_later])

    @cached_property
    def they_ruff_later(self) -> float:
        return self._mean(
            lambda line: sum(
                t.points for t in line[self._first_later :] if t.ruffed and not self.is_ours(t)
            )
        )

    @cached_property
    def wins_last(self) -> float:
        return self._mean(lambda line: self.is_ours(line[-1]))

    @cached_property
    def talon_score(self) -> float:
        """What the attackers score from the talon."""

        def scored(line: Line) -> int:
            before = line[-2].total if len(line) > 1 else self.view.points
            attackers_win = self.is_ours(line[-1]) is not self.view.is_declarer
            return max(0, line[-1].total - before - line[-1].points) * attackers_win

        return self._mean(scored)

    def reaches(self, total: int) -> float:
        return self._mean(lambda line: line[-1].total >= total)

    def is_ours(self, trick: LineTrick) -> bool:
        return (trick.winner - self._seat) % 2 == 0

    @cached_property
    def _won_later(self) -> list[list[tuple[list[int], LineTrick]]]:
        seat = self._seat
        return [
            [
                ([] if trick.throw_failed and trick.leader == seat else trick.play_of(seat), trick)
                for trick in line[self._first_later :]
                if trick.winner == seat
            ]
            for line in self._lines
        ]

    def _mean(self, measure: Callable[[Line], float]) -> float:
        return _share([*map(measure, self._lines)])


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

    def odds(self, claim: Claim, good: float, bad: float, **details: Any) -> list[Fact]:
        """State two chances, if the better choice's is clearly the higher, in tenths too."""
        if good - bad < _CLEAR_ODDS or round(10 * good) == round(10 * bad):
            return []
        return [
            self.better.fact(claim, chance=round(good, 2), other_chance=round(bad, 2), **details)
        ]

    def averages(self, claim: Claim, side: Future, more: float, fewer: float) -> list[Fact]:
        """State two averages of points, if one side's is clearly the higher."""
        if more - fewer < _CLEAR_POINTS:
            return []
        return [side.fact(claim, amount=round(more), other_amount=round(fewer))]


def _share(values: Sequence[float]) -> float:
    return sum(values) / len(values)
