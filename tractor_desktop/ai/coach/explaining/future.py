"""What follows one choice, measured over many worlds."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property
from math import sqrt
from typing import Any, Self

from tractor_desktop.ai.coach.explaining.prospect import Prospect
from tractor_desktop.ai.coach.facts import Claim, Fact
from tractor_desktop.ai.search.lines import Line, LineTrick
from tractor_desktop.engine.cards import FACES, Cards, Suit, points_of, without
from tractor_desktop.engine.scoring import jack_fall
from tractor_desktop.engine.view import Phase, SeatView

_BEYOND_NOISE = 3
"""Standard errors. Dozens of differences are looked at, and worlds in a row are alike."""


class Mean(float):
    """A chance or an average that remembers each world's value, to tell a gap from noise."""

    values: Sequence[float]

    def __new__(cls, values: Sequence[float]) -> Self:
        mean = super().__new__(cls, sum(values) / len(values))
        mean.values = values
        return mean

    def exceeds(self, other: Mean, by: float) -> bool:
        gap, pairs = self - other, zip(self.values, other.values, strict=True)
        if gap < by:
            return False
        error = sqrt(sum((ours - theirs - gap) ** 2 for ours, theirs in pairs)) / len(self.values)
        return gap > _BEYOND_NOISE * error


class Future:
    """Each line is how the round went in one world."""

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

    def now(self, measure: Callable[[LineTrick], float]) -> Mean:
        """Measure the trick on the table."""
        return self._mean(lambda line: measure(line[0]))

    @cached_property
    def wins(self) -> Mean:
        return self.now(self.is_ours)

    @cached_property
    def seat_wins(self) -> Mean:
        return self.now(lambda trick: trick.winner == self._seat)

    @cached_property
    def partner_wins(self) -> Mean:
        partner = self.view.seat.partner
        return self.now(lambda trick: trick.winner == partner)

    def ruffed_by(self, *seats: int) -> Mean:
        return self.now(lambda trick: trick.ruffed and trick.winner in seats)

    @cached_property
    def we_take(self) -> Mean:
        return self.now(lambda trick: trick.points * self.is_ours(trick))

    @cached_property
    def they_take(self) -> Mean:
        return self.now(lambda trick: trick.points * (not self.is_ours(trick)))

    @cached_property
    def throw_fails(self) -> Mean:
        return self.now(lambda trick: trick.throw_failed)

    @cached_property
    def throw_penalty(self) -> Mean:
        def penalty(trick: LineTrick) -> int:
            scored = trick.points * (self.is_ours(trick) is not self.view.is_declarer)
            return abs(trick.total - self.view.points - scored) * trick.throw_failed

        return self.now(penalty)

    def wins_with(self, cards: Cards) -> Mean:
        """Return the chance that the seat wins a later trick by a play that holds these cards."""
        faces = [(card.index, cards.count(card)) for card in set(cards)]
        return Mean(
            [
                any(all(play.count(face) >= count for face, count in faces) for play, _ in won)
                for won in self._won_later
            ]
        )

    def scores(self, card_index: int) -> Mean:
        """Return the chance that the seat's first copy of a card falls in a trick that we win."""

        def is_scored(line: Line) -> bool:
            shown = [t for t in line[self._first_later :] if card_index in t.play_of(self._seat)]
            # A failed throw takes back most of what it shows.
            played = (t for t in shown if not (t.throw_failed and t.leader == self._seat))
            return self.is_ours(next(played, shown[-1]))

        return self._mean(is_scored)

    def ruffs(self, suit: Suit) -> tuple[Mean, Mean]:
        """Return the chance that the seat later wins by ruffing a suit, and the points so won."""
        suit_of = self.trump.suit_of
        ruffed = [
            [t.points for _, t in won if t.ruffed and suit_of(FACES[t.plays[0][0]]) is suit]
            for won in self._won_later
        ]
        return Mean([bool(points) for points in ruffed]), Mean([*map(sum, ruffed)])

    @cached_property
    def tricks_later(self) -> Mean:
        return Mean([*map(len, self._won_later)])

    @cached_property
    def points_later(self) -> Mean:
        """In the later tricks that the seat itself wins."""
        return Mean([sum(trick.points for _, trick in won) for won in self._won_later])

    def ruffed_later(self, *, by_us: bool) -> Mean:
        """Return the points in the later tricks that a team wins by ruffs."""
        return self._mean(
            lambda line: sum(
                t.points for t in line[self._first_later :] if t.ruffed and self.is_ours(t) is by_us
            )
        )

    @cached_property
    def wins_last(self) -> Mean:
        return self._mean(lambda line: self.is_ours(line[-1]))

    @cached_property
    def talon_score(self) -> Mean:
        """What the attackers score from the talon."""

        def scored(line: Line) -> int:
            before = line[-2].total if len(line) > 1 else self.view.points
            attackers_win = self.is_ours(line[-1]) is not self.view.is_declarer
            return max(0, line[-1].total - before - line[-1].points) * attackers_win

        return self._mean(scored)

    @cached_property
    def levels_fallen(self) -> Mean:
        """By the declarers, to a jack in the last trick."""

        def fallen(line: Line) -> int:
            last = line[-1]
            # A choice is never made in the middle of the last trick, so all of its plays are here.
            cards = [FACES[face] for face in last.play_of(last.winner)]
            level = jack_fall(cards, self.trump, self.view.rules)
            attackers_win = self.is_ours(last) is not self.view.is_declarer
            return self.trump.rank - level if level and attackers_win else 0

        return self._mean(fallen)

    @cached_property
    def total(self) -> Mean:
        """The attackers', at the end."""
        return self._mean(lambda line: line[-1].total)

    def reaches(self, total: int) -> Mean:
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

    def _mean(self, measure: Callable[[Line], float]) -> Mean:
        return Mean([*map(measure, self._lines)])
