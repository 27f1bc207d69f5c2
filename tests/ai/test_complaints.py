"""What people cannot forgive in a computer player. Hearts and twos are trumps throughout."""

from collections import Counter
from dataclasses import replace

import pytest

from tests.support.seat_views import LAST_SEAT_HAS_NO_SPADES, burying, position
from tractor_desktop.ai.roster import available_players, load_player
from tractor_desktop.engine.cards import holds, pairs_in, points_of, read_cards, without
from tractor_desktop.engine.leading import forced_lead
from tractor_desktop.engine.rules import MODERN

pytestmark = pytest.mark.parametrize("name", [n for n in available_players() if n != "random"])


def chosen(name, view, seed=1):
    cards = load_player(name).decide(view, seed)
    assert view.refusal(cards) is None
    return cards


def among(cards, text):
    return holds(read_cards(text), cards)


@pytest.mark.parametrize(
    ("hand", "trick", "low"),
    [
        ("BJ 3H 9H 3S 7S 9S JS", "RJ", "3H 9H"),
        ("BJ 5H 3S 7S 9S JS", "RJ", "5H"),
        ("BJ 4H 4H 3S 7S 9S JS", "RJ", "4H"),
        ("RJ 2S 6H 3S 7S 9S JS", "4H / 3H / RJ", "6H"),
        ("BJ 2S 3H 7H 8H 3S 7S", "RJ RJ", "3H 7H 8H"),
        ("AS 6S 8S 3H 7H 9H", "AS", "6S 8S"),
        ("AS 6S 8S 3H 7H 9H", "3S / 7S / 4H", "6S 8S"),
    ],
)
def test_keeps_its_winners_when_the_trick_is_lost(name, hand, trick, low):
    assert among(chosen(name, position(hand, trick)), low)


@pytest.mark.parametrize(
    ("hand", "trick"),
    [
        ("RJ 3H 6H 3S 7S 9S JS", "4H / 7H / AH"),
        ("RJ 3H 6H 8H 3S 7S 9S", "2S"),
        ("RJ BJ 4H 7H 3S 7S 9S", "3H / 6H / 2D"),
        ("RJ 3H 4H 6H 7H 8H", "3S / 4S / AH"),
    ],
)
def test_spends_no_joker_on_a_trick_without_points_with_nothing_to_cash(name, hand, trick):
    assert all(card.rank for card in chosen(name, position(hand, trick)))


@pytest.mark.parametrize(
    ("hand", "trick"),
    [
        ("3S 3S 9S 4H 7H 9H", "AS"),
        ("4S 4S QS 4H 7H 9H", "AS"),
        ("3H 3H JH 3S 7S 9S", "RJ"),
        ("3H 3H 9H JH QH AH", "AS / 3S / KS"),
        ("3H 3H 8H JH QH 2C", "AS KS / 3S 4S / 10S 5S"),
        ("4H 4H 6H 6H 9H AH QH", "AS KS / 3S 4S / 10S 5S"),
        ("3S 3S 7S 9S 4H 7H 9H", "AS KS"),
    ],
)
def test_splits_no_pair_when_a_single_would_do(name, hand, trick):
    view = position(hand, trick)
    suit = view.trump.suit_of((cards := chosen(name, view))[0])
    before, after = (view.trump.cards_in(suit, h) for h in (view.hand, without(view.hand, cards)))
    assert pairs_in(after) == pairs_in(before)


@pytest.mark.parametrize(
    ("hand", "trick", "points"),
    [
        ("10S 3S 8S 4H 7H 9H", "4S / AS / 6S", 10),
        ("5S 3S 8S 4H 7H 9H", "4S / AS / 6S", 5),
        ("10H 3H 8H 3S 7S 9S", "RJ / 4H", 10),
        ("10S 5S 3S 8S 4H 7H", "AS AS / 4S 6S", 15),
        ("KD 3H 4H 6H 7H 8H", "4S / AS / 6S", 10),
        ("10S 3S 8S 4H 7H 9H", "AS / 4S", 10),
    ],
)
def test_gives_points_to_a_partner_who_is_sure_to_win(name, hand, trick, points):
    assert points_of(chosen(name, position(hand, trick))) == points


@pytest.mark.parametrize(
    ("hand", "trick"),
    [
        ("10S 6S 8S 4H 7H 9H", "AS / 7S"),
        ("KS 5S JS 4H 7H 9H", "AS / 7S"),
        ("10S 6S 8S 4H 7H 9H", "QS / 7S"),
    ],
)
def test_feeds_no_points_while_a_known_void_is_still_to_play(name, hand, trick):
    assert points_of(chosen(name, position(hand, *LAST_SEAT_HAS_NO_SPADES, trick))) == 0


@pytest.mark.parametrize(
    ("hand", "tricks"),
    [
        ("3H 4H 6H 7H 8H 9H", ["4S / AS / KS"]),
        ("10H 5H KH 7H 8H 9H", ["4S / AS / 6S"]),
        ("3H 3H 6H 7H 8H 9H", ["AS AS / 4S 10S"]),
        ("3H 4H 6H 7H 8H 9H", ["AS / 5S"]),
        ("3H 4H 6H 7H 8H 9H", ["AS AS / 3S 4S / 6S 7S / 8S 9S", "KS / JS"]),
    ],
)
def test_never_ruffs_its_partners_sure_winner(name, hand, tricks):
    view = position(hand, *tricks)
    assert not any(map(view.trump.is_trump, chosen(name, view)))


@pytest.mark.parametrize(
    ("hand", "lead"),
    [
        ("AS KS KS 4S 3H 6H 8H JH", "AS KS KS"),
        ("AS AS KS 4S 3H 6H 8H JH", "AS AS KS"),
        ("AS AS 7S 4S 3H 6H 8H JH", "AS AS"),
        ("QS QS JS JS 3H 6H 8H JH", "QS QS JS JS"),
    ],
)
def test_leads_pairs_tractors_and_throws_that_cannot_fail(name, hand, lead):
    for seed in range(1, 6):
        assert Counter(chosen(name, position(hand), seed)) == Counter(read_cards(lead))


@pytest.mark.parametrize(
    ("hand", "trick", "obvious"),
    [
        ("AS 3S 8S 4H 7H 9H", "10S / 5S / KS", "AS"),
        ("10S 3S 4H 7H 9H JH", "AS", "3S"),
        ("4H 4H 7H 9H JH QH", "KS KS / 3S 4S / 10S 10S", "4H 4H"),
    ],
)
def test_makes_the_obvious_play_whatever_the_seed(name, hand, trick, obvious):
    view = position(hand, trick, rules=MODERN)
    assert {chosen(name, view, seed) for seed in range(3)} == {read_cards(obvious)}


@pytest.mark.parametrize(
    ("hand", "trick"),
    [
        ("5S JS QS 4H 7H 9H", "AS / 3S / 4S"),
        ("5S 5S JS QS 4H 7H 9H", "AS / 3S / 4S"),
        ("10D 4H 7H 9H JH QH", "3S / 4S / RJ"),
        ("5S 9S JS QS 4H 7H", "AS AS / 3S 4S / 6S 7S"),
    ],
)
def test_gives_no_points_to_a_lost_trick_from_the_last_seat(name, hand, trick):
    view = position(hand, trick)
    assert [points_of(chosen(name, view, seed)) for seed in range(3)] == [0] * 3


@pytest.mark.parametrize("tricks", [["KS / 4S / 6S"], ["3S / AS / 4S / 6S", "KC / 4C / 6C"]])
def test_takes_the_trick_that_decides_eighty_on_either_side(name, tricks):
    view = replace(position("RJ 3H", *tricks, rest="DH" if tricks[1:] else "DC"), points=70)
    assert all(map(view.trump.is_trump, chosen(name, view)))


@pytest.mark.parametrize("hand", ["AS AS QS 9S 3H 6H 8H JH", "KS KS 10S 3H 6H 8H JH"])
def test_makes_no_throw_that_is_sure_to_fail_even_without_a_penalty(name, hand):
    view = position(hand, rules=MODERN)
    for seed in range(3):
        lead = chosen(name, view, seed)
        assert forced_lead(lead, [read_cards("AS KS")], view.trump) is None


def test_buries_no_ace_while_keeping_its_suits_points(name):
    view = burying(
        "RJ BJ 2H 2H 2S AH KH QH 9H 8H 8H 4H 3H AS 10S 10S KS 5S 5S 9S 6S"
        " AD AD KD KD QD QD JD JD 9C 7C 4C 3C"
    )
    assert not holds(chosen(name, view), read_cards("AS"))
