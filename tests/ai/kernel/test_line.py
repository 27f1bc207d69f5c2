import pytest

from tests.support.worlds import in_true_world, random_turns
from tractor_desktop.ai.search.position import cards_of, faces_of
from tractor_desktop.engine.tricks import is_ruff, trick_points, winning_play


@pytest.mark.parametrize("seed", range(6))
def test_a_recorded_line_is_what_the_engine_makes_of_its_plays(seed):
    for state, cards in random_turns(seed)[::9]:
        line = in_true_world(state).play_on(faces_of(cards), 0.0)
        begun = bool(state.trick)
        for plays, leader, winner, points, total, ruffed, throw_failed in line:
            for faces in plays:
                state, _ = state.apply(state.decision(state.turn, cards_of(faces)))
            trick = state.tricks[-1]
            won = winning_play(trick, state.trump, state.rules)
            assert (leader, winner, points) == (trick[0].seat, won.seat, trick_points(trick))
            assert total == state.points
            assert ruffed == is_ruff(won.cards, trick[0].cards, state.trump)
            assert throw_failed == (trick[0].attempted is not None and not begun)
            begun = False
        assert state.result is not None
