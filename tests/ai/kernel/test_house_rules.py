"""The sampled worlds after several burials, and the solver under the jack drop."""

from collections import Counter
from functools import cache
from itertools import count, islice
from random import Random

from tests.support.worlds import could_have_shown, explains, holdings_of, trials_at, turns_of
from tractor_desktop.ai.random_player import RandomPlayer
from tractor_desktop.ai.search.position import cards_of
from tractor_desktop.ai.selfplay import play_round
from tractor_desktop.engine.actions import Bury, Overcall
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.rules import CHAODIPI
from tractor_desktop.engine.seats import SEATS
from tractor_desktop.lab.arena.deals import opening_of
from tractor_desktop.lab.bot_protocol import read_request, write_request


@cache
def overcalled_rounds():
    """Return rounds of random play in which the talon was taken over at least twice."""
    starts = (Round.start(opening_of(CHAODIPI, 0, number)) for number in count())
    rounds = (play_round(start, [RandomPlayer()] * 4, n) for n, start in enumerate(starts))
    return list(islice((played for played in rounds if len(played.handovers) > 1), 6))


def states_before_play(played):
    places = (n for n, action in enumerate(played.log) if isinstance(action, Bury | Overcall))
    return map(played.rewound, places)


def had_in(world, state):
    return [cards_of(world[seat] + world[-1] * (seat is state.burier)) for seat in SEATS]


def test_worlds_fit_every_burial_that_a_seat_has_seen():
    for played in overcalled_rounds():
        for state in states_before_play(played):
            view, trials = state.view(state.turn), trials_at(state)
            assert read_request(write_request(view, 0))[0] == view
            assert trials.fix_world(holdings_of(state))
            assert trials.start_sampling(0, 0)
            for _ in range(5):
                assert could_have_shown(had_in(trials.next_world(), state), view)
        turns = turns_of(played)
        for state, _ in turns[:40:5]:
            trials = trials_at(state)
            assert trials.start_sampling(1, 0)
            assert explains(trials.next_world(), state, turns[0][0])


def test_a_world_fits_exactly_when_the_burials_could_have_led_to_it():
    verdicts, rng = Counter(), Random(0)
    for played in overcalled_rounds():
        for state in states_before_play(played):
            view, trials = state.view(state.turn), trials_at(state)
            for _ in range(6 * bool(view.handovers)):
                world = holdings_of(state)
                hidden = [cards for holder, cards in enumerate(world) if holder != state.turn]
                for _ in range(6):
                    one, other = rng.sample([cards for cards in hidden if cards], 2)
                    a, b = rng.randrange(len(one)), rng.randrange(len(other))
                    one[a], other[b] = other[b], one[a]
                verdicts[fits := trials.fix_world(world)] += 1
                assert fits == could_have_shown(had_in(world, state), view)
    assert min(verdicts[True], verdicts[False]) > 40
