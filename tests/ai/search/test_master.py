"""What the deep nets know, and that they know no more than they should."""

import zlib
from dataclasses import replace
from statistics import correlation

import pytest

from tests.support.evaluation import evaluate
from tests.support.hasty import played
from tests.support.seat_views import drawing, position
from tests.support.worlds import holdings_of, rightly_placed, turns_of
from tractor_desktop.ai.roster import load_judge, load_player
from tractor_desktop.ai.search.position import faces_of
from tractor_desktop.ai.search.settings import Rollout
from tractor_desktop.ai.search.weights import SHIPPED_DEEP
from tractor_desktop.ai.search.worth import does_score_matter, worth_of
from tractor_desktop.engine.cards import HAND_SIZE, Rank, read_cards
from tractor_desktop.engine.rules import MODERN
from tractor_desktop.engine.seats import Seat
from tractor_desktop.engine.turning import seen_from

MASTER, EXPERT = load_player("master"), load_player("expert")


def halfway(number):
    turns = turns_of(played(number))
    return turns[len(turns) // 2]


def worth_in_the_real_deal(state, cards, seed=0, rollout=None):
    settings = MASTER.settings._replace(early=rollout, late=rollout) if rollout else MASTER.settings
    trials = replace(MASTER, settings=settings).trials(state.view(state.turn), seed)
    assert trials.fix_world(holdings_of(state))
    trials.keep_world()
    trials.compare([faces_of(cards)])
    trials.run(1, 10**9)
    return trials.mean(0)[0]


def test_master_is_the_judge_and_its_weights_are_small():
    assert load_judge() is MASTER
    # As every package compresses them.
    assert len(zlib.compress(SHIPPED_DEEP.read_bytes())) <= 5_000_000


def test_a_version_tells_weights_and_settings_apart():
    deeper = replace(MASTER, settings=MASTER.settings._replace(late_from_cards=9))
    assert len({MASTER.version, deeper.version, replace(MASTER, deep=None).version}) == 3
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
        foreseen.append(worth_in_the_real_deal(state, cards))
        total, team = played(number).result.score.total, state.turn.team
        results.append(worth_of(total, MODERN, state.opening.levels, team, team))
    assert correlation(foreseen, results) > 0.5


def test_the_deep_beliefs_place_more_cards_rightly_than_none():
    def placed_with(trust):
        placed = 0
        for number in range(10):
            state, _ = halfway(number)
            trials = MASTER.trials(state.view(state.turn), 0)
            trials.start_sampling(trust, 0)
            placed += rightly_placed(trials, state, 30)
        return placed

    assert placed_with(1) > 1.1 * placed_with(0)


def test_a_valued_world_is_less_noisy_than_one_played_out():
    def noise(player):
        errors = 0
        for number in range(24):
            state, _ = turns_of(played(number))[0]
            view = state.view(state.turn)
            choices = list(EXPERT.choices(view))[:3]
            errors += sum(each.loss.error for each in evaluate(player, view, choices, 60, seed=1))
        return errors

    assert 0 < noise(MASTER) < 0.8 * noise(EXPERT)


@pytest.mark.parametrize(("noise", "varies"), [(0, False), (MASTER.settings.late.noise, True)])
def test_noise_varies_the_play_in_one_world(noise, varies):
    rollout = Rollout(HAND_SIZE, noise=noise)
    turns = turns_of(played(0))
    state, cards = next(turn for turn in turns if max(map(len, turn[0].hands)) <= 12)
    worths = {worth_in_the_real_deal(state, cards, seed, rollout) for seed in range(20)}
    assert (len(worths) > 1) is varies


def test_the_small_nets_finish_counts_by_its_share():
    state, cards = turns_of(played(0))[0]
    valued, mixed, finished = (
        worth_in_the_real_deal(state, cards, rollout=Rollout(tricks=2, finish_share=share))
        for share in (0, 0.25, 1)
    )
    assert valued != pytest.approx(finished, abs=0.01)
    assert mixed == pytest.approx(0.75 * valued + 0.25 * finished, abs=1e-5)


def test_a_round_that_has_ended_leaves_nothing_to_finish():
    state, cards = turns_of(played(0))[-1]
    valued, finished = (
        worth_in_the_real_deal(state, cards, rollout=Rollout(finish_share=share))
        for share in (0, 1)
    )
    assert valued == finished


LONG_IN_CLUBS = "2C 2C 3C 4C 6C 7C 9C JC QC KC AC 3H 6H 8H JH 4S 7S 9S QS AS 3D 5D 8D JD KD"
LONG_IN_HEARTS = "2C 2C 3H 4H 6H 7H 9H JH QH KH AH 8C 3S 6S JS 4S 7S 9S QS AS 3D 5D 8D JD KD"


@pytest.mark.parametrize(
    ("hand", "declarer", "shown"), [(LONG_IN_CLUBS, 0, "2C 2C"), (LONG_IN_HEARTS, 3, "")]
)
def test_it_overcalls_only_into_a_better_suit(hand, declarer, shown):
    view = drawing(hand, (declarer, "2H"), last_call=True)
    assert MASTER.decide(view, 0) == read_cards(shown)


@pytest.mark.parametrize(
    ("levels", "defended", "matters"),
    [("2 J", "", False), ("2 K", "", True), ("A 3", "", True), ("2 4", "5", True)],
)
def test_the_score_matters_near_the_end_or_a_level_to_be_defended(levels, defended, matters):
    def ranks(text):
        return [read_cards(f"{rank}S")[0].rank for rank in text.split()]

    view = drawing(LONG_IN_CLUBS, rules=replace(MODERN, must_defend=frozenset(ranks(defended))))
    assert does_score_matter(replace(view, levels=tuple(ranks(levels)))) is matters


def test_the_score_changes_some_declarations_that_are_close():
    def declarations(levels):
        views = (drawing(" ".join(LONG_IN_CLUBS.split()[1:drawn])) for drawn in range(2, 9))
        views = (replace(view, levels=levels) for view in views)
        return [MASTER.decide(view, seed) for view in views for seed in range(3)]

    assert declarations((Rank.TWO, Rank.TWO)) != declarations((Rank.TWO, Rank.ACE))


def test_the_judge_takes_a_declarer_to_be_long_in_its_suit():
    def worth_of_passing(declarer):
        view = drawing(LONG_IN_CLUBS, (declarer, "2H 2H"), seat=1, last_call=True)
        return evaluate(MASTER, view, [()], 600, seed=0)[0].worth

    assert worth_of_passing(declarer=3) > worth_of_passing(declarer=2) + 0.3
