"""What the deep nets know, and that they know no more than they should."""

from dataclasses import replace
from functools import cache
from statistics import correlation

import pytest

from tests.support.seat_views import position
from tests.support.worlds import holdings_of, turns_of
from tractor_desktop.ai.player import Player
from tractor_desktop.ai.roster import load_judge, load_player
from tractor_desktop.ai.search.evaluation import evaluate
from tractor_desktop.ai.search.position import faces_of
from tractor_desktop.ai.search.weights import SHIPPED_GUIDE
from tractor_desktop.ai.search.worth import worth_of
from tractor_desktop.ai.selfplay import play_round
from tractor_desktop.engine.cards import read_cards
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.rules import MODERN
from tractor_desktop.engine.seats import SEATS, Seat
from tractor_desktop.engine.turning import seen_from
from tractor_desktop.lab.arena.deals import opening_of

MASTER, EXPERT = load_player("master"), load_player("expert")


class Hasty(Player):
    """Takes master's first thought."""

    def decide(self, view, seed, limit=None):
        return next(iter(MASTER.choices(view)))

    declare = bury = play = decide


@cache
def played(number):
    return play_round(Round.start(opening_of(MODERN, 5, number)), [Hasty()] * len(SEATS), 0)


def halfway(number):
    turns = turns_of(played(number))
    return turns[len(turns) // 2]


def test_master_is_the_judge_and_its_weights_are_small():
    assert load_judge() is MASTER
    assert SHIPPED_GUIDE.stat().st_size <= 5_000_000


def test_a_version_tells_weights_and_settings_apart():
    deeper = replace(MASTER, settings=MASTER.settings._replace(tricks_ahead=9))
    assert len({MASTER.version, deeper.version, replace(MASTER, guide=None).version}) == 3
    assert replace(MASTER).version == MASTER.version


@pytest.mark.parametrize("player", [EXPERT, MASTER])
@pytest.mark.parametrize("actions", [0, 1, 10])
def test_the_seat_makes_no_difference_to_the_choices(player, actions):
    burial = len(played(0).log) - len(turns_of(played(0))) - 1
    state = played(0).rewound(burial + actions)
    turned = [seen_from(seat, state) for seat in Seat]
    first, *others = (player.choices(each.view(each.turn)) for each in turned)
    assert others == [first] * 3


def test_a_hopeless_throw_is_worth_less_than_its_forced_part_even_without_a_penalty():
    view = position("4S 5S 8S 10S 10S JS KS KS AS", rules=MODERN)
    throw, part = read_cards("4S 5S 8S 10S 10S JS KS KS AS"), read_cards("4S")
    hopeless, plain = evaluate(MASTER, view, [throw, part], 20, seed=1)
    assert plain.loss.levels == 0
    assert hopeless.loss.levels == pytest.approx(0.12, abs=1e-4)


def test_the_value_net_foresees_the_result_of_a_known_deal():
    foreseen, results = [], []
    for number in range(30):
        state, cards = turns_of(played(number))[0]
        trials = MASTER.trials(state.view(state.turn), 0)
        assert trials.fix_world(holdings_of(state))
        trials.keep_world()
        trials.compare([faces_of(cards)])
        trials.run(1, 10**9)
        foreseen.append(trials.mean(0)[0])
        total, team = played(number).result.score.total, state.turn.team
        results.append(worth_of(total, MODERN, state.opening.levels, team, team))
    assert correlation(foreseen, results) > 0.5


def test_the_deep_beliefs_place_more_cards_rightly_than_none():
    def rightly_placed(trust):
        placed = 0
        for number in range(10):
            state, _ = halfway(number)
            trials = MASTER.trials(state.view(state.turn), 0)
            trials.start_sampling(trust, 0)
            for _ in range(30):
                pairs = zip(trials.next_world(), holdings_of(state), strict=True)
                placed += sum(len(set(drawn) & set(real)) for drawn, real in pairs)
        return placed

    assert rightly_placed(1) > 1.1 * rightly_placed(0)


def test_a_valued_world_is_less_noisy_than_one_played_out():
    def noise(player):
        errors = 0
        for number in range(6):
            state, _ = turns_of(played(number))[0]
            view = state.view(state.turn)
            choices = list(EXPERT.choices(view))[:3]
            errors += sum(each.loss.error for each in evaluate(player, view, choices, 60, seed=1))
        return errors

    assert 0 < noise(MASTER) < 0.8 * noise(EXPERT)
