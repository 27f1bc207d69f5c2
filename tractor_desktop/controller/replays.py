"""Finished rounds to look back at, from the history or from a record."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from tractor_desktop.controller.game import Step
from tractor_desktop.engine.record import Participant
from tractor_desktop.engine.round import Round
from tractor_desktop.store.history import History


@dataclass(frozen=True)
class PastMatch:
    players: tuple[Participant, ...]
    rounds: int
    load_round: Callable[[int], Round]
    """Takes a number from 1. A stored match may raise ``StoreError``."""

    @staticmethod
    def stored(history: History, key: str) -> PastMatch:
        match = history.stored_match(key)
        return PastMatch(match.players, match.finished_rounds, partial(history.load_round, key))

    @staticmethod
    def recorded(players: tuple[Participant, ...], rounds: Sequence[Round]) -> PastMatch:
        return PastMatch(players, len(rounds), lambda number: rounds[number - 1])


def steps_of(played: Round) -> Iterator[Step]:
    state = Round.start(played.opening)
    for action in played.log:
        after, events = state.apply(action)
        yield Step(state, after, events)
        state = after
