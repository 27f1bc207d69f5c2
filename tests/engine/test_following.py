from collections import Counter
from itertools import combinations
from random import Random

import pytest

from tractor_desktop.engine.cards import read_cards
from tractor_desktop.engine.following import Duty
from tractor_desktop.engine.refusals import Reason
from tractor_desktop.engine.rules import read_rules
from tractor_desktop.engine.shapes import components_of
from tractor_desktop.engine.trump import read_trump


def duty(lead, hand, rules="classic", *, forced=False):
    rules = read_rules(rules)
    trump = read_trump("2C", rules)
    return Duty(read_cards(lead), read_cards(hand), trump, rules, after_failed_throw=forced)


def reason(owed, play):
    refusal = owed.refusal(read_cards(play))
    return refusal and refusal.reason


def test_as_many_cards_are_played_as_were_led_and_all_from_the_hand():
    owed = duty("AS AS", "3S 4S 5H")
    assert reason(owed, "3S") is Reason.WRONG_COUNT
    assert reason(owed, "3S 3S") is Reason.NOT_HELD


def test_the_led_suit_is_followed_as_far_as_possible_and_any_cards_fill_up():
    owed = duty("AS AS", "3S 5H RJ")
    assert reason(owed, "5H RJ") is Reason.MUST_FOLLOW_SUIT
    assert reason(owed, "3S RJ") is reason(owed, "3S 5H") is None


def test_a_level_card_follows_as_a_trump_and_not_as_its_suit():
    assert reason(duty("AS", "2S 5H"), "5H") is None
    assert reason(duty("AC", "2S 5H"), "5H") is Reason.MUST_FOLLOW_SUIT


def test_pairs_are_owed_to_pairs_even_in_a_throw():
    assert reason(duty("AS AS", "3S 3S 4S"), "3S 4S") is Reason.MUST_PLAY_PAIRS
    assert reason(duty("AS KS KS", "3S 3S 4S 5S"), "3S 4S 5S") is Reason.MUST_PLAY_PAIRS


def test_no_pair_is_owed_from_another_suit():
    assert reason(duty("AS AS", "3H 3H 4H"), "3H 4H") is None


def test_classic_lets_any_pairs_follow_a_tractor():
    assert reason(duty("AS AS KS KS", "3S 3S 4S 4S 9S 9S"), "3S 3S 9S 9S") is None


def test_modern_owes_the_longest_run_cutting_a_longer_tractor_if_need_be():
    owed = duty("AS AS KS KS", "3S 3S 4S 4S 5S 5S", "modern")
    assert reason(owed, "3S 3S 5S 5S") is Reason.MUST_PLAY_TRACTOR
    assert reason(owed, "4S 4S 5S 5S") is None


def test_modern_lets_several_runs_share_one_led_tractor():
    owed = duty("AS AS KS KS QS QS JS JS", "3S 3S 4S 4S 6S 6S 7S 7S 9S 9S", "modern")
    assert owed.tractors_owed == (2, 2)
    assert reason(owed, "3S 3S 4S 4S 6S 6S 9S 9S") is Reason.MUST_PLAY_TRACTOR


def test_whole_lead_owes_a_tractor_only_to_a_lone_tractor_that_it_can_match():
    rules, hand = "modern,follow_tractor=whole_lead", "3S 3S 4S 4S 7S 7S 9S 9S 10S"
    assert duty("AS AS KS KS", hand, rules).tractors_owed == (2,)
    assert duty("AS KS KS QS QS", hand, rules).tractors_owed == ()
    assert duty("AS AS KS KS QS QS", hand, rules).tractors_owed == ()


def test_a_forced_lead_must_be_beaten_in_suit_by_a_hand_that_can():
    assert reason(duty("9S", "3S KS", forced=True), "3S") is Reason.MUST_BEAT
    assert reason(duty("9S", "3H RJ", forced=True), "3H") is None
    assert reason(duty("9S", "3S KS", "modern", forced=True), "3S") is None


def test_a_twenty_card_throw_is_judged():
    trumps = "RJ RJ BJ BJ 2S 2S 2H 2H KC KC QC QC 10C 10C 9C 9C 7C 7C 6C 6C"
    hand = "2C 2C 2D 2D AC AC JC JC 8C 8C 5C 5C 4C 4C 3C 3C 3H 4H 5H 6H 7H 8H 9H 10H JH"
    owed = duty(trumps, hand, "modern")
    assert owed.tractors_owed == (2, 2)
    assert owed.refusal(owed.complete()) is None
    assert len(owed.playable()) == 17


@pytest.mark.parametrize("rules", ["classic", "modern", "classic,follow_tractor=whole_lead"])
def test_what_is_playable_and_forced_agrees_with_trying_every_play(rules):
    rng, rules = Random(5), read_rules(rules)
    trump = read_trump("2C", rules)
    faces = read_cards("JC QC KC AC 2S 2H 2D 2C BJ RJ")
    for _ in range(120):
        groups = [(card,) * rng.choice([1, 2, 2, 2]) for card in rng.sample(faces, len(faces))]
        cut = rng.randint(1, 3)
        lead, held = sum(groups[:cut], ()), sum(groups[cut : cut + rng.randint(1, 5)], ())
        hand = held + read_cards("3H 3H 4H 5S 6S")[: max(2, len(lead) - len(held))]
        forced = len(components_of(lead, trump)) == 1 and rng.random() < 0.5
        owed = Duty(lead, hand, trump, rules, after_failed_throw=forced)
        legal = [
            Counter(play) for play in set(combinations(hand, len(lead))) if not owed.refusal(play)
        ]
        assert owed.playable() == {card for play in legal for card in play}
        assert (owed.forced() is not None) == all(play == legal[0] for play in legal)
        wanted = tuple(rng.sample(hand, rng.randint(1, len(lead))))
        assert owed.allows(wanted) == any(Counter(wanted) <= play for play in legal)
        assert Counter(owed.complete(wanted)) in legal
