"""What the searching players consider. Hearts and twos are trumps throughout."""

from collections import Counter

import pytest

from tests.support.seat_views import LAST_SEAT_HAS_NO_SPADES, position
from tractor_desktop.ai.roster import load_player
from tractor_desktop.ai.search.choices import list_choices
from tractor_desktop.ai.search.manners import forgivable
from tractor_desktop.engine.cards import read_cards

MASTER = load_player("master")
COST = 0.04


def handicap_of(play, view, cost):
    """Return None for a play that is not considered."""
    entries = list_choices(MASTER.trials(view, 0), view, cost)
    found = [e.handicap for c, e in entries.items() if Counter(c) == Counter(read_cards(play))]
    assert len(found) <= 1
    return found[0] if found else None


@pytest.mark.parametrize(
    ("hand", "tricks", "play"),
    [
        ("QS 3S 8S 4H 7H 9H", ["AS / 4S"], "QS"),  # clears the way for the partner's throw
        ("RJ BJ BJ 4S 3H 6H 8H JH", ["3C / AC / 4C / 6C"], "RJ BJ"),  # the other RJ may be buried
    ],
)
def test_an_odd_play_is_considered_only_at_a_cost(hand, tricks, play):
    view = position(hand, *tricks)
    assert handicap_of(play, view, None) is None
    assert handicap_of(play, view, COST) == COST


@pytest.mark.parametrize(
    ("hand", "tricks", "play"),
    [
        ("3H 4H 6H 7H 8H 9H", ["4S / AS / 6S"], "3H"),
        ("RJ 3H 6H 8H 3S 7S 9S", ["2S"], "RJ"),
        ("10S 6S 8S 4H 7H 9H", [*LAST_SEAT_HAS_NO_SPADES, "AS / 7S"], "10S"),
        ("QS 3S 8S 4H 7H 9H", ["AS"], "QS"),
        ("AS AS 7S 4S 3H 6H 8H JH", [], "3H"),
        ("AS AS KS 4S 3H 6H 8H JH", [], "KS"),
        ("3S 3S 9S 4H 7H 9H", ["AS"], "3S"),
        ("QS QS 3S 8S 4H 7H 9H", ["AS / 4S"], "QS"),
    ],
)
def test_the_unforgivable_is_not_considered_at_any_cost(hand, tricks, play):
    assert handicap_of(play, position(hand, *tricks), 0.0) is None


def test_points_may_go_to_a_throw_too_long_for_the_unseen_trumps_to_ruff():
    trick = "AS AS KS KS QS QS JS JS 9S / 3S 4S 5S 5S 6S 7S 7S 8S 8S"
    view = position("10S 10S 6S 10D 4H 7H 9H", *LAST_SEAT_HAS_NO_SPADES, trick)
    rich, poor = (read_cards(f"10S 10S 6S 3D 6D 8D JD 4D {card}") for card in ("10D", "7D"))
    assert forgivable(view, [rich, poor]) == [rich, poor]
