"""Puts the engine's rounds into the kernel."""

from functools import cache

from tests.support.seat_views import random_round
from tractor_desktop.ai.search.position import faces_of, play_trials
from tractor_desktop.ai.search.weights import shipped_nets
from tractor_desktop.engine.actions import Play
from tractor_desktop.engine.round import Round


def turns_of(finished):
    """Return each state of a round in which a play was made, with the cards attempted."""
    turns, state = [], Round.start(finished.opening)
    for action in finished.log:
        if isinstance(action, Play):
            turns.append((state, action.cards))
        state, _ = state.apply(action)
    return turns


@cache
def random_turns(seed):
    return turns_of(random_round(seed)[0])


def trials_at(state, seed=0):
    return play_trials(state.view(state.turn), shipped_nets(), seed)


def holdings_of(state):
    return [faces_of(cards) for cards in (*state.hands, state.buried)]


def in_true_world(state):
    trials = trials_at(state)
    assert trials.fix_world(holdings_of(state))
    return trials
