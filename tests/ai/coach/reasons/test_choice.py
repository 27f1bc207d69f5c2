"""Which reason is given, and that "sure" is said only of what the seat can prove. Trumps are 2H."""

import pytest

from tests.support.seat_views import burying, drawing, position
from tractor_desktop.ai.coach.reasons import Motive, Reason, reason_for
from tractor_desktop.engine.cards import read_cards

EAST_LACKS_SPADES = "AS / 3D / 3S / 4S"
WEST_LACKS_SPADES = "AS / 3S / 4S / 3D"
WEST_LACKS_TRUMPS = "RJ / 3H / 4H / 4D"


def reason(view, cards):
    assert not cards or view.refusal(read_cards(cards)) is None
    return reason_for(view, read_cards(cards))


def test_the_last_seat_knows_that_its_partner_wins():
    assert reason(position("10S 6S", "9S / AS / 3S"), "10S") == Reason(Motive.FEED_PARTNER, 10)


def test_an_ace_is_not_sure_while_it_could_be_ruffed():
    assert reason(position("10S 6S", "AS / 3S"), "10S") == Reason(Motive.FEED_BARRING_A_RUFF, 10)


def test_an_ace_is_sure_once_the_last_seat_is_out_of_trumps():
    view = position("10S 6S", WEST_LACKS_TRUMPS, "AS / 3S")
    assert reason(view, "10S") == Reason(Motive.FEED_PARTNER, 10)


def test_feeding_into_a_known_void_is_called_a_risk():
    view = position("10S 6S", WEST_LACKS_SPADES, "AS / 7S")
    assert reason(view, "10S") == Reason(Motive.FEED_ON_TRUST, 10)
    assert reason(view, "6S").motive is Motive.WITHHOLD_POINTS


def test_a_king_is_a_winner_only_when_both_aces_are_seen():
    assert reason(position("KS 6S", "AS / 3S / 4S / 7S"), "KS").motive is Motive.SCORED_BEST
    assert reason(position("KS 6S", "AS / 3S / AS / 7S"), "KS").motive is Motive.CASH_WINNER


def test_a_pair_is_a_winner_when_the_other_team_has_shown_that_it_has_none():
    view = position("7S 7S", "AS AS / 3S 4S / 6S 6S / 3S 4S")
    assert reason(view, "7S 7S").motive is Motive.CASH_WINNER
    assert reason(position("7S 7S AS KS"), "7S 7S") == Reason(Motive.LEAD_PAIR, 5)


def test_a_throw_that_only_the_partner_could_stop_is_still_risky():
    view = position("JS QS QS KS", "AS AS / 3D 4D / 3S 4S / 6D 7D")
    assert reason(view, "KS QS QS").motive is Motive.SAFE_THROW
    assert reason(view, "JS QS QS").motive is Motive.RISKY_THROW


def test_a_known_void_changes_what_a_lead_is_for():
    assert reason(position("6S 7S", EAST_LACKS_SPADES), "6S").motive is Motive.FORCE_A_RUFF
    view = position("6S 7S", "AS / 3S / 3D / 4S")
    assert reason(view, "6S").motive is Motive.LEAD_TO_PARTNERS_VOID


def test_a_ruff_is_sure_only_when_it_cannot_be_overruffed():
    view = position("3H RJ", "KS")
    assert reason(view, "3H").motive is Motive.RUFF
    assert reason(view, "RJ") == Reason(Motive.RUFF_POINTS, 10)


def test_a_burial_that_empties_a_suit_says_so_before_its_points():
    kept = "2H 2S 3H 3H 4H 4H 6H 7H 8H 9H JH QH AH AD AD KD QD JD 9D 8D AC AC KC QC JC"
    buried = "3S 4S 6S 7S 8S 9S 3C 4C"
    assert reason(burying(f"{kept} {buried}"), buried) == Reason(Motive.BURY_VOID, 1)


@pytest.mark.parametrize(
    ("view", "cards", "expected"),
    [
        (drawing("2S 3S 4S 9S RJ 4D"), "2S", Reason(Motive.DECLARE_LONGEST, 5)),
        (drawing("2S 4D"), "2S", Reason(Motive.DECLARE_FIRST)),
        (drawing("2S 4D", starter=None), "2S", Reason(Motive.TAKE_THE_DEAL)),
        (drawing("2S 2S 3S 4S 9S", (1, "2S")), "2S 2S", Reason(Motive.SHOW_PAIR)),
        (drawing("2S 2S 4D", (3, "2C")), "", Reason(Motive.LEAVE_PARTNERS_SUIT)),
        (drawing("3S"), "", Reason(Motive.NO_CHOICE)),
    ],
)
def test_declaring_and_passing(view, cards, expected):
    assert reason(view, cards) == expected


def test_a_pair_that_is_owed_is_not_called_a_risk():
    view = position("5S 5S 3S 7S 9S 4H 7H", "JS JS KS")
    assert reason(view, "5S 5S 3S") == Reason(Motive.LEAST_POINTS)
