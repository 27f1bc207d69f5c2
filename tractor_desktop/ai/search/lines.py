"""Whole rounds played on from a choice, trick by trick, for the coach to learn from."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from tractor_desktop.ai.kernel.native import PlayTrials
from tractor_desktop.ai.search.player import SearchPlayer
from tractor_desktop.ai.search.position import cards_of, faces_of
from tractor_desktop.engine.cards import Cards
from tractor_desktop.engine.seats import SEATS
from tractor_desktop.engine.view import SeatView

_VARIETY = 0.5
"""As in the search: without it the seat's own hand would meet the same slip in every world."""


class LineTrick(NamedTuple):
    """Seats are plain numbers and cards are faces, since thousands of these are read at once."""

    plays: list[list[int]]
    """As attempted. A trick that was already begun lacks its first ones."""
    leader: int
    winner: int
    points: int
    total: int
    """The opponents', once the trick is over."""
    ruffed: bool
    throw_failed: bool

    def play_of(self, seat: int) -> list[int]:
        return self.plays[(seat - self.leader) % len(SEATS) - len(SEATS)]


Line = list[LineTrick]


class Rehearsal:
    """One world at a time, in which the seat in turn can try any of its burials or plays."""

    def __init__(self, player: SearchPlayer, view: SeatView, seed: int) -> None:
        trials = player.trials(view, seed)
        assert isinstance(trials, PlayTrials)
        player.start_sampling(trials)
        self._trials = trials
        self._holdings: list[list[int]] = []

    @property
    def holdings(self) -> tuple[Cards, ...]:
        """The sampled hands of the four seats, and the talon. What the seat knows is left empty."""
        return tuple(map(cards_of, self._holdings))

    def sample_world(self) -> None:
        self._holdings = self._trials.next_world()

    def take_world(self, holdings: Sequence[Cards]) -> None:
        self._trials.fix_world([*map(faces_of, holdings)])

    def play_on(self, cards: Cards, *, varied: bool = True) -> Line:
        tricks = self._trials.play_on(faces_of(cards), _VARIETY if varied else 0.0)
        return list(map(LineTrick._make, tricks))
