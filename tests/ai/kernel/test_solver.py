"""The endgame solver against a search of every play through the engine."""

from itertools import combinations

import pytest

from tests.support.worlds import in_true_world, random_turns
from tractor_desktop.engine.actions import Play


def brute_force(state):
    """Return the total and the levels fallen, of which each counts as a level's points."""
    if state.result:
        return state.points, state.result.levels_fallen
    hand = sorted(state.hands[state.turn], key=lambda card: card.index)
    sizes = [len(state.trick[0].cards)] if state.trick else range(1, len(hand) + 1)
    plays = {Play(state.turn, cards) for size in sizes for cards in combinations(hand, size)}
    ends = [brute_force(state.apply(play)[0]) for play in plays if not state.refusal(play)]
    best = min if state.turn.team is state.starter.team else max
    return best(ends, key=lambda end: (end[0] + end[1] * state.rules.level_step, end[1]))


def first_with(cards, seed, place):
    for state, _ in random_turns(seed):
        if len(state.hands[state.turn]) <= cards and len(state.trick) >= place:
            return state
    return random_turns(seed)[-1][0]


@pytest.mark.parametrize("seed", range(20))
def test_agrees_with_brute_force(seed):
    state = first_with(3, seed, place=1 + seed % 3 if seed > 2 else 0)
    assert in_true_world(state).solution() == brute_force(state)


def test_refuses_a_long_ending():
    with pytest.raises(ValueError, match="only the last 7 cards"):
        in_true_world(random_turns(0)[0][0]).solution()
