"""What counts as a lapse or a hopeless throw. Hearts and twos are trumps throughout."""

from collections import Counter
from dataclasses import replace

import pytest

from tests.support.seat_views import burying, position, random_round
from tests.support.worlds import turns_of
from tractor_desktop.ai.lapses import Lapse, Lapses
from tractor_desktop.ai.roster import load_player
from tractor_desktop.ai.search.choices import list_choices
from tractor_desktop.ai.throws import Throws
from tractor_desktop.engine.cards import read_cards
from tractor_desktop.engine.declaring import Declaration
from tractor_desktop.engine.leading import forced_lead
from tractor_desktop.engine.rules import MODERN
from tractor_desktop.engine.seats import Seat
from tractor_desktop.engine.shapes import Kind, kind_of

SECOND_SEAT_LEADS = "3C / AC / 4C / 6C"


@pytest.mark.parametrize(
    ("hand", "trick", "play", "lapses"),
    [
        ("5S 9S 4H 7H 9H JH", "AS / 3S / 4S", "5S", [Lapse.GIVES_POINTS]),
        ("5S 9S 9S 4H 7H 9H", "AS / 3S / 4S", "5S", []),  # the nines are a pair
        ("5S 9S 4H 7H 9H JH", "3S / AS / 4S", "5S", []),  # the partner is winning
        ("KS 9S 4H 7H 9H JH", "QS / 3S / 4S", "KS", []),  # it wins
        ("5S 5S 9S JS 4H 7H", "AS AS / 3S 4S / 6S 7S", "5S 5S", []),  # the pair is owed
        ("10D 4H 7H 9H JH QH", "AS / 3S / 4S", "10D", [Lapse.DISCARDS_POINTS]),
        ("AD 4H 7H 9H JH QH", "AS / 3S", "AD", [Lapse.DISCARDS_ACE]),
    ],
)
def test_a_follow_is_a_lapse_only_if_a_blank_would_do(hand, trick, play, lapses):
    view, cards = position(hand, trick), read_cards(play)
    assert Lapses(view).of(cards) == lapses
    mended = Lapses(view).mended(cards)
    assert (mended != cards) is bool(lapses)
    assert view.refusal(mended) is None


@pytest.mark.parametrize(
    ("points", "play", "ducks"), [(70, "3S", True), (70, "AS", False), (65, "3S", False)]
)
def test_ducking_counts_only_where_the_trick_reaches_eighty(points, play, ducks):
    view = replace(position("AS 3S 4H 7H 9H JH", "KS / 4S / 6S"), points=points)
    assert (Lapse.DUCKS in Lapses(view).of(read_cards(play))) is ducks


@pytest.mark.parametrize(("hand", "exposed"), [("KS AS 3S", True), ("KS AS AS", False)])
def test_a_king_is_exposed_while_an_ace_is_out(hand, exposed):
    view = position(f"{hand} 3H 6H 8H JH")
    assert Lapses(view).of(read_cards("KS")) == [Lapse.LEADS_KING] * exposed


@pytest.mark.parametrize(
    ("burial", "lapse"), [("AS 6S", True), ("AS 10S", False), ("6S 9S", False)]
)
def test_an_ace_may_be_buried_with_its_suits_points(burial, lapse):
    view = burying(
        "RJ BJ 2H 2H 2S AH KH QH 9H 8H 8H 4H 3H AS 10S 9S 6S AD AD KD KD QD QD JD JD"
        " JC JC 9C 8C 7C 6C 4C 3C"
    )
    assert Lapses(view).of(read_cards(f"{burial} 9C 8C 7C 6C 4C 3C")) == [Lapse.BURIES_ACE] * lapse


@pytest.mark.parametrize(
    ("tricks", "throw", "part"),
    [
        ([], "AS KS", "KS"),  # the starter knows that the other ace is in a hand
        ([], "AS AS KS", "AS AS KS"),
        ([], "AS QS QS", "AS QS QS"),  # the kings may be split
        ([SECOND_SEAT_LEADS], "AS KS", "AS KS"),  # the other ace may be buried
        ([SECOND_SEAT_LEADS], "AS JS", "JS"),  # but hardly five higher cards
    ],
)
def test_a_hopeless_throw_is_cut_down(tricks, throw, part):
    view = position(f"{throw} 3H 6H 8H JH", *tricks)
    assert Throws(view).cut_down(read_cards(throw)) == read_cards(part)


def test_a_pair_that_a_rival_has_shown_dooms_a_throw():
    view, throw = position("RJ AH AH 3S 6S 8S"), read_cards("RJ AH AH")
    assert Throws(view).cut_down(throw) == throw
    shown = (*view.declarations, Declaration(Seat(1), read_cards("2S 2S")))
    assert Throws(replace(view, declarations=shown)).cut_down(throw) == read_cards("AH AH")


def test_hopeless_throws_fail_in_real_deals():
    stood = Counter()
    for seed in range(80):
        for state, cards in turns_of(random_round(seed)[0]):
            view = state.view(state.turn)
            is_throw = not state.trick and kind_of(cards, state.trump) is Kind.THROW
            if is_throw and Throws(view).cut_down(cards) != cards:
                others = [state.hands[seat] for seat in view.still_to_play]
                stood[forced_lead(cards, others, state.trump) is None] += 1
    assert stood[False] > 40
    assert stood[True] <= 0.02 * stood[False]


@pytest.mark.parametrize("name", ["expert", "master"])
def test_the_search_lists_no_hopeless_throw_and_handicaps_a_lapse(name):
    player, view = load_player(name), position("AS AS QS 9S 8S 3H 6H 8H JH", rules=MODERN)
    assert all(Throws(view).cut_down(lead) == lead for lead in player.choices(view))
    view = position("5S 9S 4H 7H 9H JH", "AS / 3S / 4S")
    entries = list_choices(player.trials(view, 0), view, None)
    assert entries[read_cards("5S")].handicap > entries[read_cards("9S")].handicap == 0
