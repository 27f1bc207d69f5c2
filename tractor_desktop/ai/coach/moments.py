"""The moments of a round at which a seat is judged."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from operator import attrgetter
from typing import NamedTuple

from tractor_desktop.ai.coach.grades import Task
from tractor_desktop.engine.actions import Decision, RoundAction, TakeTalon
from tractor_desktop.engine.cards import Card, Cards
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.seats import Seat
from tractor_desktop.engine.view import Phase, SeatView


class Moment(NamedTuple):
    """All that a judgement may depend on."""

    place: int
    view: SeatView
    cards: Cards

    @property
    def task(self) -> Task:
        if self.view.phase.allows_passing:
            return Task.DECLARING
        if self.view.phase is Phase.BURYING:
            return Task.BURYING
        return Task.FOLLOWING if self.view.trick else Task.LEADING

    @property
    def trick(self) -> int:
        return len(self.view.tricks) + (self.view.phase is Phase.PLAYING)


def moment_of(before: Round, action: RoundAction, seat: Seat) -> Moment | None:
    """Not declaring counts only once, at the last call: until then the seat may be waiting."""
    place = len(before.log)
    if isinstance(action, Decision) and action.seat is seat:
        view = before.view(seat)
        return None if view.must_pass else Moment(place, view, in_order(action.cards))
    if isinstance(action, TakeTalon) and before.view(seat).legal_declarations():
        return Moment(place, before.view(seat), ())
    return None


def moments_of(played: Round, seat: Seat) -> Iterator[Moment]:
    state = Round.start(played.opening)
    for action in played.log:
        if moment := moment_of(state, action, seat):
            yield moment
        state, _ = state.apply(action)


def in_order(cards: Iterable[Card]) -> Cards:
    """Give the same cards the same order, however they were picked up."""
    return tuple(sorted(cards, key=attrgetter("index")))
