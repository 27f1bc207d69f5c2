from dataclasses import replace

import pytest

from tests.support.rounds import ALL_DRAWS, after, dealt, ending, playing, rigged_deal
from tractor_desktop.engine.actions import Declare, TakeTalon
from tractor_desktop.engine.cards import Rank, read_cards, write_cards
from tractor_desktop.engine.leading import forced_lead
from tractor_desktop.engine.match import Match
from tractor_desktop.engine.refusals import Reason
from tractor_desktop.engine.rules import CLASSIC, MODERN, JackDrop, NoDeclaration
from tractor_desktop.engine.scoring import Role, outcome_of
from tractor_desktop.engine.seats import Seat
from tractor_desktop.engine.shapes import shape_of
from tractor_desktop.engine.trump import read_trump
from tractor_desktop.engine.view import Phase

SOUTH, EAST, NORTH, WEST = Seat
TWOS = replace(MODERN, permanent_twos=True)


@pytest.mark.parametrize(
    ("trump", "cards", "shape"),
    [
        ("7C", "7S 7S 2C 2C", (4,)),
        ("7C", "2C 2C 2S 2S", (4,)),
        ("7C", "2H 2H AC AC", (4,)),
        ("7C", "7S 7S AC AC", (2, 2)),
        ("7C", "2S 2S 2H 2H", (2, 2)),
        ("7C", "3C 3C 2C 2C", (2, 2)),
        ("7C", "3H 2H", None),
        ("7N", "BJ BJ 7S 7S 2H 2H", (6,)),
        ("2C", "2S 2S AC AC", (4,)),
    ],
)
def test_permanent_twos_stand_between_the_trump_rank_and_the_ace(trump, cards, shape):
    assert shape_of(read_cards(cards), read_trump(trump, TWOS)) == shape


def test_permanent_twos_return_to_their_suits_when_the_trump_rank_does():
    trump = read_trump("7N", replace(CLASSIC, permanent_twos=True))
    assert shape_of(read_cards("3H 3H 2H 2H"), trump) == (4,)


def test_of_equal_tractors_in_a_failed_throw_the_first_by_suit_is_led():
    throw = read_cards("BJ BJ 7H 7H 7D 7D 2S 2S 2D 2D")
    trump = read_trump("7N", TWOS)
    assert forced_lead(throw, [read_cards("RJ RJ")], trump) is None
    forced = forced_lead(throw[2:], [read_cards("BJ BJ 7C 7C")], trump)
    assert write_cards(forced) == "7H 7H 2S 2S"


def reason(*shown, **options):
    deal = rigged_deal("2D 2D", "2H 2H BJ BJ", "2C 2C", "2S 2S")
    *earlier, last = [Declare(seat, read_cards(cards)) for seat, cards in shown]
    refusal = after(dealt(deal, rules=replace(CLASSIC, **options)), *earlier).refusal(last)
    return refusal and refusal.reason


def test_pairs_ranked_by_suit_overcall_upwards_and_singles_stay_equal():
    climb = (SOUTH, "2D 2D"), (NORTH, "2C 2C"), (EAST, "2H 2H"), (WEST, "2S 2S"), (EAST, "BJ BJ")
    assert reason(*climb, pair_suit_order=True) is None
    assert reason(climb[1], climb[0], pair_suit_order=True) is Reason.TOO_WEAK
    assert reason((SOUTH, "2D"), (WEST, "2S"), pair_suit_order=True) is Reason.TOO_WEAK


def test_barred_jokers_do_not_declare():
    assert reason((EAST, "BJ BJ"), joker_declarations=False) is Reason.JOKERS_BARRED


def test_a_late_reinforcement_stands_against_a_pair_but_not_jokers():
    single, pair = (SOUTH, "2D"), (SOUTH, "2D 2D")
    assert reason(single, (EAST, "2H 2H"), pair) is Reason.TOO_WEAK
    assert reason(single, (EAST, "2H 2H"), pair, late_reinforce=True) is None
    assert reason(single, (EAST, "BJ BJ"), pair, late_reinforce=True) is Reason.TOO_WEAK


def test_no_pair_is_declared_twice():
    shown = (SOUTH, "2D"), (EAST, "2H 2H"), (SOUTH, "2D 2D"), (EAST, "2H 2H")
    assert reason(*shown, late_reinforce=True, pair_suit_order=True) is Reason.PAIR_SHOWN_BEFORE


@pytest.mark.parametrize(
    ("rule", "talon", "trump", "exposed"),
    [
        (NoDeclaration.FIRST_CARD, "9H 2S", "2H", "9H"),
        (NoDeclaration.FIRST_CARD, "BJ 2S", "2N", "BJ"),
        (NoDeclaration.NO_TRUMP, "9H 2S", "2N", ""),
    ],
)
def test_what_nobody_declaring_makes(rule, talon, trump, exposed):
    rules = replace(CLASSIC, no_declaration=rule)
    state = after(dealt(rigged_deal(talon=talon), starter=SOUTH, rules=rules), TakeTalon())
    assert (state.trump.text, write_cards(state.exposed)) == (trump, exposed)
    assert after(dealt(rigged_deal(), rules=rules), TakeTalon()).phase is Phase.VOID


def test_a_redeal_keeps_the_rounds_number_starter_and_levels():
    rules, levels = replace(CLASSIC, no_declaration=NoDeclaration.REDEAL), (Rank.FIVE, Rank.NINE)
    start = dealt(rigged_deal(first_draw=EAST), starter=EAST, levels=levels, rules=rules)
    match, decks = after(Match(rules, start, 4), TakeTalon()), {start.opening.deal.deck}
    for _ in range(2):
        assert match.round.phase is Phase.VOID
        match = after(match, match.next_deal(1), *ALL_DRAWS, TakeTalon())
        assert (match.round_number, match.round.starter, match.levels) == (4, EAST, levels)
        decks.add(match.round.opening.deal.deck)
    assert len(decks) == 3


@pytest.mark.parametrize(
    ("options", "trump", "winner", "points", "levels"),
    [
        ({"jack_drop": JackDrop.ANY}, "JC", "JH", 60, "3 J"),
        ({"jack_drop": JackDrop.BY_SUIT}, "JC", "JH", 60, "7 J"),
        ({"jack_drop": JackDrop.BY_SUIT}, "JC", "JC", 120, "2 Q"),
        ({"jack_drop": JackDrop.BY_SUIT}, "JN", "JH", 80, "6 J"),
        ({"jack_drop": JackDrop.ANY, "start_level": Rank.EIGHT}, "JC", "JH", 80, "8 J"),
        ({"jack_drop": JackDrop.ANY, "must_defend": {Rank.THREE}}, "JC", "JH", 0, "3 J"),
        ({"jack_drop": JackDrop.ANY}, "JC", "BJ", 60, "Q J"),
        ({"jack_drop": JackDrop.ANY}, "9C", "JC", 60, "10 9"),
        ({}, "JC", "JC", 60, "Q J"),
    ],
)
def test_a_jack_in_the_last_trick_drops_the_declarers(options, trump, winner, points, levels):
    rules = replace(MODERN, **options)
    state = ending("3S", winner, "4S", "6S", trump=trump, rules=rules, points=points)
    result = playing(state, "3S", winner, "4S", "6S").result
    assert " ".join(level.text for level in result.levels) == levels


def test_the_declarers_own_jack_drops_nobody():
    state = ending(
        "JC", "JH", "4S", "6S", trump="JC", rules=replace(MODERN, jack_drop=JackDrop.ANY)
    )
    assert playing(state, "JC", "JH", "4S", "6S").result.fall is None


def test_twenty_point_steps():
    rules = replace(CLASSIC, level_step=20)
    outcomes = [outcome_of(points, rules) for points in (-10, 0, 5, 15, 20, 55, 75, 80, 95, 125)]
    assert [outcome.levels for outcome in outcomes] == [5, 5, 4, 4, 3, 2, 1, 0, 0, 2]
    assert [outcome.winners for outcome in outcomes] == [Role.DECLARERS] * 7 + [Role.OPPONENTS] * 3
