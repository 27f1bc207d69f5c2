from collections import Counter

import pytest

from tests.support.seat_views import position, random_round
from tractor_desktop.ai.counting import CardCount
from tractor_desktop.engine.cards import Suit, pairs_in, read_card, read_cards
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.seats import SEATS, Seat
from tractor_desktop.engine.view import Phase

HAND = "KS QS 3H 4H 6H 7H"
TRICKS = ("AS AS / 3S 3S / 4S 6S / 7S 3D", "9S")


def test_cards_in_hand_and_played_are_not_unseen():
    count = CardCount(position(HAND, *TRICKS))
    assert count.unseen(Suit.SPADES)[:4] == read_cards("KS QS JS JS")
    assert count.unseen_pairs(Suit.SPADES) == read_cards("JS 10S 8S 5S")
    assert [count.copies(card) for card in read_cards("AS 9S JS")] == [0, 1, 2]


def test_a_follow_shows_a_void_or_a_lack_of_pairs():
    count = CardCount(position(HAND, *TRICKS))
    assert [seat for seat in SEATS if count.is_void(seat, Suit.SPADES)] == [Seat.WEST]
    assert [seat for seat in SEATS if Suit.SPADES in count.pairless[seat]] == [2, 3]


def test_without_recall_only_the_voids_and_the_table_are_known():
    count = CardCount(position(HAND, *TRICKS), recalls_cards=False)
    assert (count.copies(read_card("AS")), count.copies(read_card("9S"))) == (2, 1)
    assert count.is_void(Seat.WEST, Suit.SPADES)
    assert not count.pairless[Seat.NORTH]


@pytest.mark.parametrize("seed", range(6))
def test_all_that_is_counted_is_true_of_the_real_hands(seed):
    finished, _ = random_round(seed)
    state, trump = Round.start(finished.opening), finished.trump
    for action in finished.log:
        if state.phase is Phase.PLAYING:
            count = CardCount(state.view(state.turn))
            others = [seat for seat in SEATS if seat is not state.turn]
            hidden = Counter(card for seat in others for card in state.hands[seat])
            hidden.update(() if state.turn is state.view(state.turn).burier else state.buried)
            assert Counter(card for suit in Suit for card in count.unseen(suit)) == hidden
            for seat in others:
                hand = state.hands[seat]
                assert not any(count.is_void(seat, trump.suit_of(card)) for card in hand)
                assert not count.pairless[seat] & set(map(trump.suit_of, pairs_in(hand)))
        state, _ = state.apply(action)


def test_a_seat_could_hold_nothing_of_a_void_and_one_of_each_where_it_lacks_pairs():
    count = CardCount(position("KS KS QS QS JS JS 10S 10S 9S 9S", "AS AS / 3S 4S / 6S 6S / 3D 4D"))
    east, north, west = (count.could_hold(seat, Suit.SPADES) for seat in list(Seat)[1:])
    assert north == read_cards("8S 8S 7S 7S 5S 5S 4S 3S")
    assert east == read_cards("8S 7S 5S 4S 3S")
    assert west == ()
