"""Plays rounds and matches between computer players, asking them as the bot protocol says."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tractor_desktop.ai.player import Player, derive_seed
from tractor_desktop.engine.actions import Draw, TakeTalon
from tractor_desktop.engine.cards import Cards
from tractor_desktop.engine.match import Match
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.rules import Rules
from tractor_desktop.engine.seats import SEATS
from tractor_desktop.engine.view import Phase, SeatView


def play_round(state: Round, players: Sequence[Player], seed: int) -> Round:
    """Play on until the round is finished or void. An illegal answer raises."""
    while state.phase is Phase.DRAWING:
        state, _ = state.apply(Draw())
        view = state.view(state.last_drawer)
        if view.phase is Phase.LAST_CALL:
            # The hundredth card ends the draw, but its drawer is asked about it like any other.
            view = replace(view, phase=Phase.DRAWING)
        state = _ask(state, view, players, seed)
    while state.phase is Phase.LAST_CALL:
        before = state
        for step in range(len(SEATS)):
            seat = state.opening.deal.first_draw.after(step)
            state = _ask(state, state.view(seat), players, seed)
        if state is before:
            state, _ = state.apply(TakeTalon())
    while state.turn is not None:
        state = _ask(state, state.view(state.turn), players, seed)
    return state


def play_to_result(state: Round, players: Sequence[Player], seed: int) -> Round:
    """Play a round, dealing it again for as long as nobody declares and the rules say so."""
    played = play_round(state, players, seed)
    while played.phase is Phase.VOID:
        void = Match(played.rules, played)
        dealt, _ = void.apply(void.next_deal(seed))
        assert dealt.round is not None
        played = play_round(dealt.round, players, seed)
    return played


def play_match(rules: Rules, players: Sequence[Player], seed: int) -> Iterator[Round]:
    """Play a whole match, yielding each round as it finishes."""
    match = Match(rules)
    while match.awaits_deal:
        match, _ = match.apply(match.next_deal(seed))
        assert match.round is not None
        played = play_round(match.round, players, derive_seed(seed, match.round_number))
        match = match.with_round(played)
        if played.result:
            yield played


def _ask(state: Round, view: SeatView, players: Sequence[Player], seed: int) -> Round:
    seat, cards = view.seat, Cards()
    if not view.phase.allows_passing or view.legal_declarations():
        cards = players[seat].decide(view, derive_seed(seed, seat.value, len(state.log)))
    if view.phase.allows_declaring and not cards:
        return state
    return state.apply(state.decision(seat, cards))[0]
