import doctest
import pickle
from importlib import import_module
from unittest.mock import patch

import pytest

from tractor_desktop.engine import cards
from tractor_desktop.engine.cards import (
    FULL_DECK,
    Rank,
    plain_notation,
    points_of,
    read_cards,
    write_cards,
)
from tractor_desktop.engine.errors import UnreadableError
from tractor_desktop.engine.rules import CLASSIC, MODERN, FollowTractor, read_rules, write_rules
from tractor_desktop.engine.trump import read_trump


@pytest.mark.parametrize(
    "typed",
    ["10H AS RJ", "１０Ｈ，ＡＳ、ＲＪ", " th,as ,  rj\n", "10♥ A♠\ufe0f Rj", "10♡\u00a0a♤\tRJ"],
)
def test_cards_are_read_as_people_type_them(typed):
    assert write_cards(read_cards(typed)) == "10H AS RJ"


@pytest.mark.parametrize("typed", ["1S", "11H", "AN", "J", "ASKS"])
def test_an_unreadable_card_is_named(typed):
    with pytest.raises(UnreadableError, match=f"'{typed}' is not a card"):
        read_cards(f"AS {typed}")


def test_a_long_word_is_refused_without_being_normalised():
    swelling = "\ufdfa" * 1000
    assert plain_notation(swelling) == swelling
    with pytest.raises(UnreadableError, match="is not a card"):
        read_cards(swelling)


def test_a_loosely_typed_card_is_worked_out_once_however_often_it_is_repeated():
    with patch.object(cards, "plain_notation", wraps=plain_notation) as worked_out:
        assert write_cards(read_cards("ＡＳ k♠ " * 500)) == " ".join(["AS KS"] * 500)
    assert worked_out.call_count == 2


def test_kings_tens_and_fives_make_200_points_in_108_cards():
    assert [points_of([card]) for card in read_cards("KS 10H 5D AC RJ")] == [10, 10, 5, 0, 0]
    assert (len(FULL_DECK), points_of(FULL_DECK)) == (108, 200)


def test_a_card_is_still_itself_after_a_trip_to_another_process():
    assert pickle.loads(pickle.dumps(FULL_DECK)) == FULL_DECK


def test_trumps_are_read_loosely_and_written_plainly():
    assert [read_trump(text, CLASSIC).text for text in ("tn", " 7♣ ")] == ["10N", "7C"]
    with pytest.raises(UnreadableError, match="not a trump"):
        read_trump("7X", CLASSIC)


def test_options_are_laid_over_a_preset():
    rules = read_rules("modern, follow_tractor=whole_lead, must_defend=5+10+A")
    assert rules.follow_tractor is FollowTractor.WHOLE_LEAD
    assert rules.must_defend == {Rank.FIVE, Rank.TEN, Rank.ACE}
    assert rules.has_house_rules
    assert rules.red_jokers_overcall
    assert read_rules(write_rules(rules)) == rules
    assert read_rules("modern,must_defend=").must_defend == frozenset()


def test_the_presets_are_written_with_every_option():
    classic, modern = write_rules(CLASSIC), write_rules(MODERN)
    assert {name: (classic[name], modern[name]) for name in classic} == {
        "preset": ("classic", "modern"),
        "no_trump_level_cards": ("plain", "trump"),
        "follow_tractor": ("pairs", "tractor"),
        "ruff_compare": ("top_pair", "longest"),
        "throws": (True, True),
        "failed_throw_penalty": ("per_card", "none"),
        "failed_throw_must_beat": (True, False),
        "talon_multiplier": ("twice_cards", "twice_cards"),
        "red_jokers_overcall": (False, True),
        "self_overcall": (False, False),
        "takeover_levels": (0, 0),
        "must_defend": ([], ["A"]),
        "start_level": ("2", "2"),
    }


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("ancient", "not a preset"),
        ("classic,jokers=3", "not a rule option"),
        ("classic,throws", "option throws"),
        ({"throws": 1}, "option throws"),
        ({"takeover_levels": 2}, "option takeover_levels"),
        ({"takeover_levels": True}, "option takeover_levels"),
        ({"must_defend": ["A", "RJ"]}, "option must_defend"),
        ({"start_level": None}, "option start_level"),
    ],
)
def test_bad_rules_name_their_cause(given, cause):
    with pytest.raises(UnreadableError, match=cause):
        read_rules(given)


@pytest.mark.parametrize("module", ["cards", "rules", "trump", "shapes", "match"])
def test_the_examples_in_docstrings_are_true(module):
    failed, attempted = doctest.testmod(import_module(f"tractor_desktop.engine.{module}"))
    assert attempted > 0
    assert failed == 0
