"""Puts the engine's rounds into the kernel."""

from dataclasses import replace
from functools import cache

from tests.support.seat_views import random_round
from tractor_desktop.ai.search.position import cards_of, faces_of, play_trials
from tractor_desktop.ai.search.weights import shipped_small_nets
from tractor_desktop.engine.actions import Play
from tractor_desktop.engine.cards import holds
from tractor_desktop.engine.refusals import IllegalActionError
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.seats import SEATS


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
    return play_trials(state.view(state.turn), shipped_small_nets(), seed)


def holdings_of(state):
    return [faces_of(cards) for cards in (*state.hands, state.buried)]


def rightly_placed(trials, state, worlds):
    """Count the faces that so many sampled worlds give to their real holders."""
    return sum(
        len(set(drawn) & set(real))
        for _ in range(worlds)
        for drawn, real in zip(trials.next_world(), holdings_of(state), strict=True)
    )


def in_true_world(state):
    trials = trials_at(state)
    assert trials.fix_world(holdings_of(state))
    return trials


def explains(world, state, first):
    """Tell, by replaying it in the engine, whether a world could have led to this state."""
    played = [play for trick in (*state.tricks, state.trick) for play in trick]
    hands = tuple(
        cards_of(world[seat]) + tuple(c for play in played if play.seat is seat for c in play.cards)
        for seat in SEATS
    )
    buried = cards_of(world[len(SEATS)])
    had = [hand + buried * (seat is state.starter) for seat, hand in zip(SEATS, hands, strict=True)]
    shown = [(each.seat, each.cards) for each in state.declarations]
    if not all(holds(had[seat], cards) for seat, cards in (*shown, (state.starter, state.exposed))):
        return False
    replayed = replace(first, hands=hands, buried=buried)
    try:
        for play in played:
            replayed, _ = replayed.apply(Play(play.seat, play.attempted or play.cards))
    except IllegalActionError:
        return False
    return (replayed.tricks, replayed.trick) == (state.tricks, state.trick)
