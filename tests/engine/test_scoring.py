from dataclasses import replace

import pytest

from tests.support.rounds import after, ending, playing, rigged_deal
from tractor_desktop.engine.cards import Rank, read_cards, read_rank
from tractor_desktop.engine.match import Match
from tractor_desktop.engine.refusals import IllegalActionError
from tractor_desktop.engine.rules import CLASSIC, read_rules
from tractor_desktop.engine.scoring import Outcome, Role, advance, outcome_of, talon_multiplier
from tractor_desktop.engine.seats import Seat, Team
from tractor_desktop.engine.trump import read_trump

DECLARERS, OPPONENTS = Role


@pytest.mark.parametrize(
    ("least", "most", "winners", "levels"),
    [
        (-30, 0, DECLARERS, 3),
        (5, 35, DECLARERS, 2),
        (40, 75, DECLARERS, 1),
        (80, 115, OPPONENTS, 0),
        (120, 155, OPPONENTS, 1),
        (160, 195, OPPONENTS, 2),
        (200, 235, OPPONENTS, 3),
        (240, 275, OPPONENTS, 4),
        (280, 315, OPPONENTS, 5),
    ],
)
def test_the_bands(least, most, winners, levels):
    assert outcome_of(least, CLASSIC) == outcome_of(most, CLASSIC) == Outcome(winners, levels)


def test_a_takeover_level_goes_only_to_the_opponents():
    rules = read_rules("classic,takeover_levels=1")
    assert [outcome_of(points, rules).levels for points in (75, 80, 120)] == [1, 1, 2]


@pytest.mark.parametrize(
    ("option", "times"), [("twice_cards", 10), ("twice_longest", 8), ("power", 16)]
)
def test_the_talon_multiplier(option, times):
    rules = read_rules({"talon_multiplier": option})
    assert talon_multiplier(read_cards("AS KS KS QS QS"), read_trump("2C", rules), rules) == times


def test_only_the_opponents_collect_points_and_the_winner_leads():
    state = playing(ending("KS 3H", "AS 4H", "5S 10H", "10S 6H"), "KS", "AS", "5S", "10S")
    assert (state.points, state.turn) == (25, Seat.EAST)
    assert playing(state, "4H", "10H", "6H", "3H").points == 25


def test_winning_the_last_trick_multiplies_the_talon_but_never_a_penalty():
    state = ending("KS 3S", "AS 4C", "3H 4H", "3D 4D", buried="10D 5D")
    score = playing(state, "KS 3S", "AS", "3H", "3D", "4C", "4H", "4D", "KS").result.score
    assert (score.tricks, score.talon, score.penalties, score.total) == (10, 30, 10, 50)


@pytest.mark.parametrize(
    ("points", "starter", "levels"),
    [(35, Seat.NORTH, "4 2"), (80, Seat.EAST, "2 2"), (160, Seat.EAST, "2 4")],
)
def test_the_next_round_starts_from_the_result(points, starter, levels):
    state = playing(ending("AS", "3S", "4S", "6S", points=points), "AS", "3S", "4S", "6S")
    match = Match(CLASSIC, state, 1)
    deal = match.next_deal(seed=1)
    opening = after(match, deal).round.opening
    assert (opening.starter, deal.first_draw) == (starter, starter)
    assert opening.levels == tuple(map(read_rank, levels.split()))
    with pytest.raises(IllegalActionError, match="starter must draw first"):
        match.apply(replace(deal, first_draw=Seat.WEST))


@pytest.mark.parametrize(
    ("defend", "level", "winners", "gain", "reached"),
    [
        pytest.param("", "K", DECLARERS, 1, Rank.ACE, id="reaching Ace is not enough"),
        pytest.param("", "Q", OPPONENTS, 3, None, id="beyond Ace wins in either role"),
        pytest.param("A", "Q", DECLARERS, 3, Rank.ACE, id="a defended level is not jumped"),
        pytest.param("A", "A", OPPONENTS, 2, Rank.ACE, id="nor left by the opponents"),
        pytest.param("A", "A", DECLARERS, 1, None, id="but is left by the declarers"),
        pytest.param("5+7", "5", DECLARERS, 3, Rank.SEVEN, id="as far as the next one"),
    ],
)
def test_going_up(defend, level, winners, gain, reached):
    rules = read_rules({"must_defend": defend})
    assert advance(read_rank(level), Outcome(winners, gain), rules) is reached


def test_no_round_is_dealt_after_the_match_is_won():
    state = playing(ending("KS", "3S", "4S", "6S", trump="AC"), "KS", "3S", "4S", "6S")
    match = Match(CLASSIC, state, 9)
    assert (match.winners, match.awaits_deal) == (Team.SOUTH_NORTH, False)
    with pytest.raises(IllegalActionError):
        match.apply(rigged_deal(first_draw=Seat.NORTH))


def test_both_teams_begin_at_the_start_level():
    match = after(Match(read_rules("classic,start_level=J")), rigged_deal())
    assert (match.levels, match.round.opening.rank) == ((Rank.JACK, Rank.JACK), Rank.JACK)


def test_a_deck_must_be_whole():
    deal = rigged_deal()
    with pytest.raises(IllegalActionError, match="two of each"):
        Match(CLASSIC).apply(replace(deal, deck=(*deal.deck[1:], deal.deck[1])))
