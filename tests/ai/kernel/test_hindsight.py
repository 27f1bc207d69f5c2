"""Worlds that are weighed by replaying the round: still possible, and nearer the truth."""

from dataclasses import replace
from functools import cache
from itertools import pairwise
from statistics import median

import pytest

from tests.support import hasty
from tests.support.worlds import explains, random_turns, rightly_placed, turns_of
from tractor_desktop.ai.roster import load_player
from tractor_desktop.ai.selfplay import play_round
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.rules import CLASSIC
from tractor_desktop.lab.arena.deals import opening_of

WORLDS_A_CHAIN = 24
MASTER = load_player("master")
FORGETFUL = replace(
    MASTER, settings=MASTER.settings._replace(late=MASTER.settings.late._replace(hindsight=False))
)


def late_states(turns):
    return [state for state, _ in turns if 4 <= len(state.hands[state.turn]) <= 12]


def sampling(player, state):
    trials = player.trials(state.view(state.turn), 0)
    assert player.start_sampling(trials)
    return trials


@cache
def played_by_club(number):
    return play_round(Round.start(opening_of(CLASSIC, 5, number)), [load_player("club")] * 4, 0)


def test_worlds_fit_and_vary_even_after_random_play():
    distinct = []
    for seed in range(20):
        turns = random_turns(seed)
        for state in late_states(turns)[:2]:
            trials = sampling(MASTER, state)
            worlds = [trials.next_world() for _ in range(30)]
            assert explains(worlds[-1], state, turns[0][0])
            distinct.append(len(set(map(str, worlds))))
    assert len(distinct) > 20
    assert min(distinct) >= 3, "no chain is stuck"
    assert median(distinct) > 20


def test_a_new_chain_of_worlds_owes_nothing_to_the_last():
    within = across = 0
    for state in late_states(turns_of(hasty.played(0))):
        trials = sampling(MASTER, state)
        worlds = [trials.next_world() for _ in range(5 * WORLDS_A_CHAIN + 1)]
        alike = [len({*a[seat]} & {*b[seat]}) for a, b in pairwise(worlds) for seat in range(4)]
        steps = [sum(alike[start : start + 4]) for start in range(0, len(alike), 4)]
        across += sum(steps[WORLDS_A_CHAIN - 1 :: WORLDS_A_CHAIN])
        within += sum(steps[WORLDS_A_CHAIN - 2 :: WORLDS_A_CHAIN])
    assert across < 0.97 * within


@pytest.mark.parametrize("played", [hasty.played, played_by_club])
def test_more_cards_are_placed_rightly_whatever_the_style(played):
    states = [state for n in range(48) for state in late_states(turns_of(played(n)))[::5]]

    def placed_by(player):
        return sum(rightly_placed(sampling(player, state), state, 40) for state in states)

    assert placed_by(MASTER) > 1.01 * placed_by(FORGETFUL)
