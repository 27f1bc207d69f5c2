from collections import Counter
from dataclasses import replace
from functools import reduce
from itertools import combinations
from operator import and_

import pytest

from tests.support.rounds import ending, playing
from tractor_desktop.ai.roster import load_player
from tractor_desktop.ai.selfplay import play_round
from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.table.foresight import (
    is_decided,
    owed_cards,
    points_in_play,
    points_to_next_level,
    throw_risk,
)
from tractor_desktop.controller.table.reading import OffSuit, Win, name_of, why_won
from tractor_desktop.engine.cards import Rank, points_of, read_cards
from tractor_desktop.engine.leading import forced_lead
from tractor_desktop.engine.match import Match
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.rules import CLASSIC, MODERN, JackDrop
from tractor_desktop.engine.scoring import outcome_of
from tractor_desktop.engine.seats import SEATS
from tractor_desktop.engine.shapes import Kind
from tractor_desktop.engine.tricks import Played
from tractor_desktop.engine.trump import read_trump
from tractor_desktop.engine.view import Phase
from tractor_desktop.lab.arena.deals import opening_of


@pytest.fixture(scope="module")
def positions():
    """Each position of some rounds, with how its round ended."""
    matches = (Match(MODERN if seed % 2 else CLASSIC) for seed in range(8))
    return positions_from(m.apply(m.next_deal(seed))[0].round for seed, m in enumerate(matches))


def positions_from(starts):
    found = []
    for seed, start in enumerate(starts):
        played = play_round(start, [load_player("club")] * 4, seed)
        state = Round.start(played.opening)
        for action in played.log:
            state, _ = state.apply(action)
            if state.phase is Phase.PLAYING:
                found.append((state, played))
    return found


def test_the_owed_cards_are_those_of_the_suit_that_every_legal_play_contains(positions):
    owing = 0
    for state, _ in positions:
        view = state.view(state.turn)
        duty = view.duty()
        if duty and 1 < duty.size <= min(4, len(duty.suit_cards)):
            plays = combinations(duty.suit_cards, duty.size)
            common = reduce(and_, (Counter(each) for each in plays if not duty.refusal(each)))
            assert Counter(owed_cards(view)) == common
            owing += bool(common)
    assert owing > 10


def test_a_throw_called_safe_stands(positions):
    safe = 0
    for state, _ in positions:
        view, trump = state.view(state.turn), state.trump
        others = [hand for seat, hand in enumerate(state.hands) if seat != state.turn]
        for suit in () if state.trick else set(map(trump.suit_of, view.hand)):
            lead = trump.descending(trump.cards_in(suit, view.hand))[:3]
            if len(lead) == 3 and throw_risk(view, lead) is None:
                assert forced_lead(lead, others, trump) is None
                safe += 1
    assert safe > 5


def test_a_throw_is_safe_once_the_higher_cards_have_been_played():
    state = ending("AS KS QS 3D", "AS 3H 4H 5H", "KS 6H 7H 8H", "4S 9H JH QH")
    assert throw_risk(state.view(PERSON), read_cards("KS QS")) == 10
    assert (
        throw_risk(playing(state, "AS", "AS", "KS", "4S").view(PERSON), read_cards("KS QS")) is None
    )


def test_a_round_called_decided_ends_as_it_stood(positions):
    decided = [(state, end) for state, end in positions if is_decided(state.view(PERSON))]
    assert decided
    for state, end in decided:
        assert outcome_of(state.points, state.rules) == end.result.outcome


def test_a_round_is_not_decided_while_a_jack_could_drop_the_declarers():
    rules, levels = replace(MODERN, jack_drop=JackDrop.ANY), (Rank.JACK, Rank.JACK)
    openings = (replace(opening_of(rules, 0, number), levels=levels) for number in range(12))
    kept_open = 0
    for state, end in positions_from(map(Round.start, openings)):
        view = state.view(PERSON)
        if is_decided(view):
            assert end.result.fall is None
        else:
            kept_open += is_decided(replace(view, rules=MODERN))
    assert kept_open


@pytest.mark.parametrize(
    ("plays", "names", "win"),
    [
        ("9S,KS,4S,3H", [Kind.SINGLE] * 3 + [OffSuit.DISCARD], Win.HIGHEST),
        ("AS,AS,4S,3S", [Kind.SINGLE] * 4, Win.FIRST_OF_EQUALS),
        ("3S 3S,AS KS,4S 5H,3C 4C", [Kind.PAIR, None, *[OffSuit.DISCARD] * 2], Win.UNMATCHED),
        ("AS KS,3S 4S,5S 6S,7S 8S", [Kind.THROW, None, None, None], Win.THROW_STOOD),
        ("AS,5C,3C,4S", [Kind.SINGLE, OffSuit.RUFF, OffSuit.DISCARD, Kind.SINGLE], Win.RUFF),
        ("AS,5C,4S,2D", [Kind.SINGLE, OffSuit.RUFF, Kind.SINGLE, OffSuit.OVERRUFF], Win.OVERRUFF),
    ],
)
def test_each_play_has_its_name_and_each_trick_its_reason(plays, names, win):
    trump = read_trump("2C", CLASSIC)
    trick = tuple(map(Played, SEATS, map(read_cards, plays.split(","))))
    assert [name_of(trick, place, trump, CLASSIC) for place in range(4)] == names
    assert why_won(trick, trump, CLASSIC) is win


@pytest.mark.parametrize(
    ("level", "points", "more"),
    [(Rank.TWO, 85, 35), (Rank.FIVE, 85, None), (Rank.FOUR, 85, 35), (Rank.FOUR, 120, None)],
)
def test_no_rise_is_promised_past_a_level_that_must_be_defended(positions, level, points, more):
    rules = replace(CLASSIC, must_defend=frozenset({Rank.FIVE}))
    view = replace(positions[0][0].view(PERSON), rules=rules, levels=(level, level), points=points)
    assert points_to_next_level(view) == more


def test_no_rise_is_promised_that_the_points_left_cannot_give(positions):
    views = [state.view(state.starter) for state, _ in positions]
    dry = [view for view in views if not points_in_play(view) + points_of(view.buried)]
    assert dry
    assert {points_to_next_level(replace(view, points=85)) for view in dry} == {None}
