import pytest

from tractor_desktop.engine.cards import Suit, read_card, read_cards
from tractor_desktop.engine.rules import CLASSIC, MODERN
from tractor_desktop.engine.shapes import Kind, kind_of, shape_of
from tractor_desktop.engine.trump import read_trump

SEVEN_OF_CLUBS = read_trump("7C", CLASSIC)


def steps(cards, trump):
    rungs = [trump.rung(card) for card in read_cards(cards)]
    return [rungs[0] - rung for rung in rungs]


def test_trumps_run_from_the_red_joker_through_the_level_cards_to_the_suit():
    cards = "RJ BJ 7C 7S 7H 7D AC KC"
    assert SEVEN_OF_CLUBS.common_suit(read_cards(cards)) is Suit.TRUMPS
    assert steps(cards, SEVEN_OF_CLUBS) == [0, 1, 2, 3, 3, 3, 4, 5]


def test_side_suits_close_up_over_the_trump_rank():
    assert steps("9S 8S 6S", SEVEN_OF_CLUBS) == [0, 1, 2]


def test_with_no_trump_suit_classic_level_cards_are_ordinary():
    trump = read_trump("7N", CLASSIC)
    assert trump.suit_of(read_card("7S")) is Suit.SPADES
    assert steps("8S 7S 6S", trump) == [0, 1, 2]
    assert trump.is_trump(read_card("BJ"))


def test_with_no_trump_suit_modern_level_cards_are_equal_trumps_under_the_black_joker():
    trump = read_trump("7N", MODERN)
    assert trump.common_suit(read_cards("BJ 7S 7H 7D 7C")) is Suit.TRUMPS
    assert steps("BJ 7S 7H 7D 7C", trump) == [0, 1, 1, 1, 1]
    assert steps("8S 6S", trump) == [0, 1]


@pytest.mark.parametrize(
    "cards", ["6S 6S 8S 8S", "AC AC 7S 7S", "7S 7S 7C 7C", "7C 7C BJ BJ", "BJ BJ RJ RJ"]
)
def test_pairs_on_neighbouring_rungs_are_a_tractor(cards):
    assert kind_of(read_cards(cards), SEVEN_OF_CLUBS) is Kind.TRACTOR


@pytest.mark.parametrize(
    ("cards", "shape"),
    [
        pytest.param("7S 7D", (1, 1), id="equal cards are not a pair"),
        pytest.param("7S 7S 7D 7D", (2, 2), id="equal pairs are not a tractor"),
        pytest.param("AS AS 2S 2S", (2, 2), id="the ace does not wrap round"),
        pytest.param("AC AC 7C 7C", (2, 2), id="the off-suit level cards are not skipped"),
        pytest.param("AC AC 7S 7S 7D 7D 7C 7C", (6, 2), id="the longest tractor is read first"),
        pytest.param("AS KS KS 9S 9S 8S 8S 3S", (4, 2, 1, 1), id="tractors, pairs, then singles"),
        pytest.param("AS AH", None, id="mixed suits have no shape"),
        pytest.param("7S 8S", None, id="a level card has left its suit"),
    ],
)
def test_shapes(cards, shape):
    assert shape_of(read_cards(cards), SEVEN_OF_CLUBS) == shape
