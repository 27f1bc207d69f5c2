from dataclasses import replace

import pytest

from tests.support.rounds import after, dealt, playing, rigged_deal
from tractor_desktop.engine import events
from tractor_desktop.engine.actions import Declare, Overcall, TakeTalon
from tractor_desktop.engine.cards import Rank, read_cards
from tractor_desktop.engine.record import MatchRecord
from tractor_desktop.engine.refusals import Reason
from tractor_desktop.engine.replaying import replay
from tractor_desktop.engine.rules import MODERN
from tractor_desktop.engine.seats import Seat
from tractor_desktop.engine.view import Phase

SOUTH, EAST, NORTH, WEST = Seat
RULES = replace(MODERN, talon_overcall=True, start_level=Rank.SEVEN)
TALON = "3S 4S 5S 6S 3D 4D 5D 7D"
OTHER = "3H 4H 5H 6H 8H 9H 10H JH"
DEAL = rigged_deal("7C 7C BJ BJ", f"7H 7H 7D {OTHER}", "7S 7S", "RJ RJ", talon=TALON)
PASS = ""


def buried(rules=RULES, shown="7C", starter=SOUTH):
    start = dealt(DEAL, starter=starter, levels=(Rank.SEVEN, Rank.SEVEN), rules=rules)
    declared = after(start, Declare(SOUTH, read_cards(shown))) if shown else start
    return playing(after(declared, TakeTalon()), TALON)


def reason(state, cards):
    refusal = state.refusal(Overcall(state.turn, read_cards(cards)))
    return refusal and refusal.reason


def test_three_passes_from_the_buriers_right_begin_the_play():
    state = buried()
    for seat in (EAST, NORTH, WEST):
        assert (state.phase, state.turn) == (Phase.OVERCALLING, seat)
        state, happened = state.apply(Overcall(seat, ()))
        assert happened == (events.Passed(seat),)
    assert (state.phase, state.turn) == (Phase.PLAYING, SOUTH)


def test_only_the_seat_that_is_asked_may_answer():
    assert buried().refusal(Overcall(NORTH, read_cards("7S 7S"))).reason is Reason.NOT_YOUR_TURN


def test_the_overcaller_sets_the_trump_and_takes_the_buried_cards():
    state = playing(buried(), "7H 7H")
    assert (state.phase, state.turn, state.trump.text) == (Phase.BURYING, EAST, "7H")
    assert state.hands[EAST][-8:] == read_cards(TALON)
    assert state.accounts_for_every_card()


@pytest.mark.parametrize("starter", [SOUTH, None])
def test_asking_starts_afresh_and_the_first_burier_leads(starter):
    state = playing(buried(starter=starter), "7H 7H", OTHER, PASS, PASS, "BJ BJ", OTHER)
    assert state.turn is EAST
    state = playing(state, PASS, PASS, "RJ RJ", OTHER, PASS, PASS, PASS)
    assert (state.phase, state.turn, state.starter) == (Phase.PLAYING, SOUTH, SOUTH)
    assert (state.trump.text, state.burier) == ("7N", WEST)


def test_a_single_or_an_equal_pair_does_not_overcall():
    assert reason(buried(), "7H") is Reason.TOO_WEAK
    assert reason(buried(shown="7C 7C"), "7H 7H") is Reason.TOO_WEAK


def test_a_pair_completed_from_the_talon_may_be_shown_later():
    rules = replace(RULES, pair_suit_order=True)
    start = dealt(DEAL, starter=SOUTH, levels=(Rank.SEVEN, Rank.SEVEN), rules=rules)
    state = after(start, Declare(SOUTH, read_cards("7C")), TakeTalon())
    state = playing(state, "3S 4S 5S 6S 3D 4D BJ BJ", "7H 7H", OTHER, "7S 7S", OTHER, PASS, PASS)
    assert reason(state, "BJ BJ") is None


def test_the_owner_of_the_standing_declaration_must_pass_even_with_self_overcall():
    rules = replace(RULES, self_overcall=True, late_reinforce=True)
    start = dealt(DEAL, starter=SOUTH, levels=(Rank.SEVEN, Rank.SEVEN), rules=rules)
    state = playing(after(start, Declare(EAST, read_cards("7H")), TakeTalon()), TALON)
    assert reason(state, "7H 7H") is Reason.SELF_OVERCALL
    assert state.view(EAST).legal_declarations() == ()


def test_a_single_cannot_be_reinforced_late_once_the_talon_is_taken():
    state = playing(buried(replace(RULES, late_reinforce=True)), "7H 7H", OTHER, PASS, PASS)
    assert reason(state, "7C 7C") is Reason.TOO_WEAK


def test_nobody_is_asked_if_nobody_declared():
    assert buried(shown="").phase is Phase.PLAYING


def test_a_seat_knows_only_the_buried_cards_that_it_left_or_took():
    state = playing(buried(), "7H 7H", OTHER, PASS, "RJ RJ", OTHER)
    views = [state.view(seat) for seat in Seat]
    talon, other = read_cards(TALON), read_cards(OTHER)
    assert [view.buried for view in views] == [None, None, None, other]
    assert [view.handovers for view in views] == [
        (talon, None),
        (talon, other),
        (None, None),
        (None, other),
    ]


def test_a_record_replays_from_the_middle_of_the_asking():
    state = playing(buried(starter=None), "7H 7H", OTHER, PASS)
    assert replay(MatchRecord.of(RULES, (), [state])) == (state,)
