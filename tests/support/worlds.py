"""Puts the engine's rounds into the kernel."""

from dataclasses import replace
from functools import cache
from itertools import chain, combinations

from tests.support.seat_views import random_round
from tractor_desktop.ai.search.position import cards_of, faces_of, play_trials
from tractor_desktop.ai.search.weights import shipped_small_nets
from tractor_desktop.engine.actions import Play
from tractor_desktop.engine.cards import TALON_SIZE, holds, without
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


def could_have_shown(had, view):
    """Undo the talon overcalls, trying every way that the cards seen could have gone with each.

    ``had`` is each seat's cards as the last seat to bury took the talon.
    """
    if not view.handovers:
        shown = [(each.seat, each.cards) for each in view.declarations]
        return all(
            holds(had[seat], cards) for seat, cards in (*shown, (view.starter, view.exposed))
        )
    *earlier, last = view.declarations
    before = replace(view, declarations=tuple(earlier), handovers=view.handovers[:-1])
    seen = {*chain(*(each.cards for each in view.declarations), *filter(None, view.handovers))}
    held = [card for card in had[last.seat] if card in seen]
    # Cards that the seat has never seen make up the rest of the eight.
    parts = chain(*(combinations(held, size) for size in range(TALON_SIZE + 1)))
    for taken in view.handovers[-1:] if view.handovers[-1] else dict.fromkeys(parts):
        if holds(had[last.seat], taken):
            then = list(had)
            then[last.seat] = without(had[last.seat], taken)
            then[before.burier] += taken
            if holds(then[last.seat], last.cards) and could_have_shown(then, before):
                return True
    return False


def explains(world, state, first):
    """Tell, by replaying it in the engine, whether a world could have led to this state."""
    played = [play for trick in (*state.tricks, state.trick) for play in trick]
    hands = tuple(
        cards_of(world[seat]) + tuple(c for play in played if play.seat is seat for c in play.cards)
        for seat in SEATS
    )
    buried = cards_of(world[len(SEATS)])
    had = [hand + buried * (seat is state.burier) for seat, hand in zip(SEATS, hands, strict=True)]
    if not could_have_shown(had, state.view(state.turn)):
        return False
    replayed = replace(first, hands=hands, buried=buried)
    try:
        for play in played:
            replayed, _ = replayed.apply(Play(play.seat, play.attempted or play.cards))
    except IllegalActionError:
        return False
    return (replayed.tricks, replayed.trick) == (state.tricks, state.trick)
