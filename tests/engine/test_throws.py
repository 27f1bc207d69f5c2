import pytest

from tests.support.rounds import ending, playing
from tractor_desktop.engine import events
from tractor_desktop.engine.actions import Play
from tractor_desktop.engine.cards import read_cards, write_cards
from tractor_desktop.engine.leading import forced_lead
from tractor_desktop.engine.refusals import Reason
from tractor_desktop.engine.rules import CLASSIC, read_rules
from tractor_desktop.engine.seats import Seat
from tractor_desktop.engine.trump import read_trump

TRUMP = read_trump("7C", CLASSIC)
HANDS = ("AS QS QS 9S", "3H 4H 5H 6H", "KS 3S 4D 5D", "JS 4S 6D 7D")


@pytest.mark.parametrize(
    ("lead", "others", "led"),
    [
        pytest.param("AS KS KS", "AS | 3C | QS QS", None, id="equal cards and ruffs do not count"),
        pytest.param("3S 3S 4S 4S", "AS AS KS KS", None, id="a lone component always stands"),
        pytest.param("AS QS", "3H | KS | 3D", "QS", id="partner's cards count too"),
        pytest.param("AS QS QS", "KS | KS", None, id="a pair split between hands does not count"),
        pytest.param("AS QS", "KS KS", "QS", id="a card of a pair beats a single"),
        pytest.param("AS 3S 3S 4S 4S", "KS KS JS JS", None, id="loose pairs do not beat a tractor"),
        pytest.param(
            "AS 3S 3S 4S 4S", "9S 9S 10S 10S JS JS", "4S 4S 3S 3S", id="a longer one does"
        ),
        pytest.param("QS 3S 3S", "KS KS", "QS", id="the fewest cards are led"),
        pytest.param("AS QS 9S", "KS", "9S", id="then the lowest"),
        pytest.param("7D 7H", "BJ", "7H", id="then the first in suit order"),
        pytest.param("AC AC 7S 7S 7D 7D", "BJ BJ", "7S 7S", id="every longest reading counts"),
    ],
)
def test_a_throw_must_be_unbeatable_in_its_suit(lead, others, led):
    forced = forced_lead(read_cards(lead), map(read_cards, others.split("|")), TRUMP)
    assert (forced and write_cards(forced)) == led


@pytest.mark.parametrize(
    ("cards", "rules", "reason"),
    [
        ("", "classic", Reason.EMPTY_LEAD),
        ("AS 3H", "classic", Reason.MIXED_SUITS),
        ("AS AS", "classic", Reason.NOT_HELD),
        ("AS KS", "classic,throws=false", Reason.THROWS_OFF),
    ],
)
def test_illegal_leads(cards, rules, reason):
    state = ending("AS KS 3H", "", "", "", rules=read_rules(rules))
    assert state.refusal(Play(Seat.SOUTH, read_cards(cards))).reason is reason


def test_everyone_sees_the_attempt_and_the_rest_goes_back_to_the_hand():
    attempt = read_cards("AS QS QS 9S")
    state, (failed, played) = ending(*HANDS).apply(Play(Seat.SOUTH, attempt))
    assert failed == events.ThrowFailed(played.played, 30)
    assert state.view(Seat.WEST).trick[0].attempted == attempt
    assert write_cards(state.hands[Seat.SOUTH]) == "AS QS QS"


def test_only_the_first_player_who_can_beat_the_forced_lead_must():
    state = playing(ending(*HANDS), "AS QS QS 9S", "3H")
    assert state.refusal(Play(Seat.NORTH, read_cards("3S"))).reason is Reason.MUST_BEAT
    assert playing(state, "KS", "4S").turn is Seat.NORTH


def test_a_ruff_does_not_lift_the_duty_to_beat_in_suit():
    state = playing(ending("AS 9S", "3C 4C", "KS 3S", "4D 5D"), "AS 9S", "3C")
    assert state.view(Seat.NORTH).duty().must_beat


@pytest.mark.parametrize(
    ("penalty", "starter", "points"),
    [
        ("per_card", Seat.SOUTH, 30),
        ("per_card", Seat.EAST, -30),
        ("flat", Seat.NORTH, 10),
        ("none", Seat.SOUTH, 0),
    ],
)
def test_the_penalty_counts_against_the_leaders_team(penalty, starter, points):
    rules = read_rules({"failed_throw_penalty": penalty})
    assert playing(ending(*HANDS, rules=rules, starter=starter), "AS QS QS 9S").points == points
