import pytest

from tests.support.rounds import after, dealt, rigged_deal
from tractor_desktop.engine import events
from tractor_desktop.engine.actions import Bury, Declare, Draw, TakeTalon
from tractor_desktop.engine.cards import Rank, read_cards, write_cards
from tractor_desktop.engine.match import Match
from tractor_desktop.engine.refusals import IllegalActionError, Reason
from tractor_desktop.engine.round import Opening, Round
from tractor_desktop.engine.rules import CLASSIC, MODERN, read_rules
from tractor_desktop.engine.seats import Seat
from tractor_desktop.engine.view import Phase

SOUTH, EAST, NORTH, WEST = Seat
DEAL = rigged_deal("2S 2S 2H BJ BJ", "2D 2D RJ RJ", "2C 2C", "2H 5S")


def show(seat, cards):
    return Declare(seat, read_cards(cards))


def reason(*declarations, rules=CLASSIC):
    *earlier, last = declarations
    refusal = after(dealt(DEAL, rules=rules), *earlier).refusal(last)
    return refusal and refusal.reason


def test_cards_are_drawn_one_at_a_time_counter_clockwise_until_each_has_25():
    deal = rigged_deal(first_draw=WEST)
    state = dealt(deal)
    assert state.hands[WEST] == deal.deck[0:100:4]
    assert state.hands[SOUTH] == deal.deck[1:100:4]
    assert state.talon == deal.deck[100:]
    assert state.refusal(Draw()).reason is Reason.WRONG_PHASE


def test_a_card_can_be_shown_as_soon_as_it_is_drawn_and_stays_in_the_hand():
    state = Round.start(Opening(CLASSIC, (Rank.TWO, Rank.TWO), None, DEAL))
    assert state.refusal(show(SOUTH, "2S")).reason is Reason.NOT_HELD
    assert write_cards(after(state, Draw(), show(SOUTH, "2S")).hands[SOUTH]) == "2S"


@pytest.mark.parametrize("cards", ["", "BJ", "2S 2H", "BJ RJ", "5S", "2S 2S 2H"])
def test_what_is_not_a_declaration(cards):
    assert reason(show(SOUTH, cards)) is Reason.NOT_A_DECLARATION


def test_a_pair_overcalls_a_single_and_jokers_overcall_both():
    assert reason(show(WEST, "2H"), show(NORTH, "2C 2C"), show(SOUTH, "BJ BJ")) is None


def test_an_equal_declaration_never_overcalls():
    assert reason(show(WEST, "2H"), show(SOUTH, "2S")) is Reason.TOO_WEAK
    assert reason(show(NORTH, "2C 2C"), show(SOUTH, "2S 2S")) is Reason.TOO_WEAK


def test_red_jokers_overcall_black_ones_only_by_option():
    jokers = show(SOUTH, "BJ BJ"), show(EAST, "RJ RJ")
    assert reason(*jokers) is Reason.TOO_WEAK
    assert reason(*jokers, rules=MODERN) is None


def test_you_may_reinforce_but_not_otherwise_overcall_yourself():
    assert reason(show(SOUTH, "2S"), show(SOUTH, "2S 2S")) is None
    switch = show(SOUTH, "2H"), show(SOUTH, "2S 2S")
    assert reason(*switch) is Reason.SELF_OVERCALL
    assert reason(*switch, rules=read_rules("classic,self_overcall=true")) is None


def test_once_overcalled_you_may_come_back_with_anything_stronger():
    assert reason(show(SOUTH, "2H"), show(EAST, "2D 2D"), show(SOUTH, "BJ BJ")) is None


def test_in_round_one_the_standing_declaration_makes_the_starter():
    state = after(dealt(DEAL), show(WEST, "2H"), show(EAST, "RJ RJ"), TakeTalon())
    assert (state.starter, state.trump.text) == (EAST, "2N")
    assert state.hands[EAST][25:] == state.talon
    assert state.refusal(show(NORTH, "2C 2C")).reason is Reason.WRONG_PHASE


def test_later_the_rank_is_the_declarers_level_and_declaring_does_not_move_the_starter():
    state = dealt(DEAL, starter=SOUTH, levels=(Rank.FIVE, Rank.TWO))
    state = after(state, show(WEST, "5S"), TakeTalon())
    assert (state.starter, state.trump.text) == (SOUTH, "5S")


def test_round_one_is_redealt_with_another_deck_if_nobody_declares():
    match = Match(CLASSIC)
    first = match.next_deal(seed=3)
    match = after(match, first, *[Draw()] * 100)
    match, happened = match.apply(TakeTalon())
    assert happened == (events.DealVoided(),)
    assert match.next_deal(seed=3).deck != first.deck
    assert after(match, match.next_deal(seed=3)).round_number == 1


@pytest.mark.parametrize(
    ("talon", "turned", "trump"),
    [
        pytest.param("AS RJ 2D 2H 3S 4S 5S 6S", 3, "2D", id="the first level card names the suit"),
        pytest.param("RJ 9S KH KC 3S 4S 5S 6S", 8, "2H", id="or the earliest highest but a joker"),
    ],
)
def test_later_the_talon_is_turned_in_public_if_nobody_declares(talon, turned, trump):
    state = after(dealt(rigged_deal(talon=talon), starter=SOUTH), TakeTalon())
    assert state.trump.text == trump
    assert state.view(EAST).exposed == read_cards(talon)[:turned]


def test_the_starter_buries_any_eight_cards_and_leads():
    state = after(dealt(DEAL), show(EAST, "2D"), TakeTalon())
    hand = state.hands[EAST]
    assert state.refusal(Bury(EAST, hand[:7])).reason is Reason.BURY_COUNT
    assert state.refusal(Bury(SOUTH, state.hands[SOUTH][:8])).reason is Reason.NOT_YOUR_TURN
    with pytest.raises(IllegalActionError, match="does not hold"):
        state.apply(Bury(EAST, (*hand[:7], *read_cards("BJ"))))
    state = after(state, Bury(EAST, hand[:8]))
    assert (state.phase, state.turn, state.hands[EAST]) == (Phase.PLAYING, EAST, hand[8:])
