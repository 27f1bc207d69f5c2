"""Finished rounds to look back at, from the history or from a record."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from tractor_desktop.controller.game import Step
from tractor_desktop.engine.cards import Cards
from tractor_desktop.engine.record import Participant
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.turning import seen_from
from tractor_desktop.store.draft import new_key
from tractor_desktop.store.history import History
from tractor_desktop.store.summaries import our_seat


@dataclass(frozen=True)
class PastMatch:
    """The table is turned so that the person of another program's record sits South."""

    key: str
    """Its key in the history, or one that no stored match has."""
    players: tuple[Participant, ...]
    rounds: int
    load_round: Callable[[int], Round]
    """Takes a number from 1. A stored match may raise ``StoreError``."""

    @staticmethod
    def stored(history: History, key: str) -> PastMatch:
        match = history.stored_match(key)
        return _turned(key, match.players, match.finished_rounds, partial(history.load_round, key))

    @staticmethod
    def recorded(players: tuple[Participant, ...], rounds: Sequence[Round]) -> PastMatch:
        return _turned(new_key(), players, len(rounds), lambda number: rounds[number - 1])


def _turned(
    key: str, players: tuple[Participant, ...], rounds: int, load: Callable[[int], Round]
) -> PastMatch:
    seat = our_seat(players)
    return PastMatch(
        key, players[seat:] + players[:seat], rounds, lambda number: seen_from(seat, load(number))
    )


def steps_of(played: Round) -> Iterator[Step]:
    state = Round.start(played.opening)
    for action in played.log:
        after, events = state.apply(action)
        yield Step(state, after, events)
        state = after


def steps_from(state: Round, choices: Iterable[Cards]) -> Iterator[Step]:
    """Go on from a burial or a play, each seat in turn choosing the next cards."""
    for cards in choices:
        assert state.turn is not None
        after, events = state.apply(state.decision(state.turn, cards))
        yield Step(state, after, events)
        state = after
