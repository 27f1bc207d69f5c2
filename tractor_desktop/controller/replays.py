"""Finished rounds to look back at, from the history or from a record."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.game import Step
from tractor_desktop.engine.actions import Decision
from tractor_desktop.engine.record import Participant
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.seats import TEAMS
from tractor_desktop.store.history import History
from tractor_desktop.store.summaries import our_seat


@dataclass(frozen=True)
class PastMatch:
    players: tuple[Participant, ...]
    rounds: int
    load_round: Callable[[int], Round]
    """Takes a number from 1. A stored match may raise ``StoreError``."""

    @staticmethod
    def stored(history: History, key: str) -> PastMatch:
        match = history.stored_match(key)
        load = partial(history.load_round, key)
        return PastMatch(match.players, match.finished_rounds, load)._from_our_seat()

    @staticmethod
    def recorded(players: tuple[Participant, ...], rounds: Sequence[Round]) -> PastMatch:
        return PastMatch(players, len(rounds), lambda number: rounds[number - 1])._from_our_seat()

    def _from_our_seat(self) -> PastMatch:
        """Turn the table so that the person of another program's record sits South."""
        seat = our_seat(self.players)
        if seat is PERSON:
            return self
        players = self.players[seat:] + self.players[:seat]
        return PastMatch(players, self.rounds, lambda n: _turned(self.load_round(n), -seat))


def _turned(played: Round, steps: int) -> Round:
    opening, deal = played.opening, played.opening.deal
    ours, theirs = opening.levels
    state = Round.start(
        replace(
            opening,
            levels=(theirs, ours) if steps % len(TEAMS) else (ours, theirs),
            starter=None if opening.starter is None else opening.starter.after(steps),
            deal=replace(deal, first_draw=deal.first_draw.after(steps)),
        )
    )
    for action in played.log:
        moved = (
            replace(action, seat=action.seat.after(steps))
            if isinstance(action, Decision)
            else action
        )
        state, _ = state.apply(moved)
    return state


def steps_of(played: Round) -> Iterator[Step]:
    state = Round.start(played.opening)
    for action in played.log:
        after, events = state.apply(action)
        yield Step(state, after, events)
        state = after
