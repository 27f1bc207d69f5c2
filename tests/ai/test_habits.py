"""How `beginner` and `club` play, and what sets them apart. Hearts and twos are trumps."""

from collections import Counter
from dataclasses import replace
from hashlib import sha256

import pytest

from tests.support.seat_views import burying, drawing, position, tidy_opening
from tractor_desktop.ai.habits.players import BEGINNER, CLUB
from tractor_desktop.ai.selfplay import play_round
from tractor_desktop.engine.actions import Decision
from tractor_desktop.engine.cards import Suit, points_of, read_cards, without, write_cards
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.rules import CLASSIC, MODERN
from tractor_desktop.engine.seats import SEATS, Seat
from tractor_desktop.engine.tricks import Played
from tractor_desktop.lab.arena.deals import opening_of

both = pytest.mark.parametrize("player", [BEGINNER, CLUB], ids=["beginner", "club"])
LONG_SPADES = "3S 4S 6S 9S JS KS 3D"


def choice(player, view):
    return write_cards(player.decide(view, 0))


def test_only_club_knows_that_kings_and_queens_have_become_winners():
    view = position("KS KS QS 3H 6H 8H JH", "AS / 3S / AS / 4S")
    assert choice(CLUB, view) == "KS KS QS"
    assert choice(BEGINNER, view) == "KS KS"


def test_club_throws_a_low_pair_once_the_others_have_shown_that_they_have_none():
    view = position("KS 3S 3S 3H 6H 8H JH", "AS AS / 4S 6S / 7S 8S / 9S JS")
    assert choice(CLUB, view) == "3S 3S KS"


@both
def test_leads_one_component_when_throws_are_off(player):
    view = position("AS KS KS 4S 3H 6H 8H JH", rules=replace(CLASSIC, throws=False))
    assert choice(player, view) == "KS KS"


@both
def test_cashes_the_ace_rather_than_risk_the_king(player):
    assert choice(player, position("AS KS 4S 7S 3H 6H 8H JH 9H")) == "AS"


@both
def test_ruffs_high_when_a_void_is_behind_it_and_points_are_at_stake(player):
    view = position("RJ 3H 4H 6H 7H", "9S / 3S / 4C / 3H", "3C / AC / 4C / 6C", "10S / KS")
    assert choice(player, view) == "RJ"


@both
def test_does_not_overtake_its_partner_for_the_lead(player):
    assert choice(player, position("AS 4S AD AD AC KC KC 3H 7H", "JS / KS / 6S")) == "4S"


@both
def test_does_not_lead_a_lone_joker_while_it_has_side_cards(player):
    view = position("RJ BJ 2S AH QH JH 9H 8H 7H 6H 4H 3H 3S 7S")
    assert all(card.rank for card in player.decide(view, 0))


@both
def test_never_attempts_a_throw_that_fails(player):
    for seed in range(6):
        state = play_round(Round.start(tidy_opening(seed)), [player] * len(Seat), seed)
        assert not any(trick[0].attempted for trick in state.tricks)


@pytest.mark.parametrize(
    ("player", "buried", "played"),
    [
        (CLUB, "KS 10S 5S 3S 4S 6S 7S 8S", "3H"),
        (CLUB, "QS JS 9S 3S 4S 6S 7S 8S", "RJ"),
        (BEGINNER, "KS 10S 5S 3S 4S 6S 7S 8S", "RJ"),
    ],
)
def test_club_keeps_its_top_trump_for_the_last_trick_if_it_buried_points(player, buried, played):
    trick = tuple(map(Played, SEATS[1:], map(read_cards, ("10H", "5H", "AH"))))
    view = replace(position("3H 6H 8H JH 9H 7H"), hand=read_cards("RJ 3H"), trick=trick)
    assert choice(player, replace(view, buried=read_cards(buried))) == played


def test_club_buries_to_make_a_void_and_the_beginner_its_lowest_cards():
    view = burying(
        "RJ BJ 2H 2S AH QH JH 9H 8H 7H 4H 3H QS JS 9S "
        "AD QD JD 9D 8D 7D 6D 4D 3D AC QC JC 9C 8C 7C 6C 4C 3C"
    )
    spades_left = [
        len(view.trump.cards_in(Suit.SPADES, without(view.hand, player.decide(view, 0))))
        for player in (CLUB, BEGINNER)
    ]
    assert spades_left == [0, 3]


@both
def test_buries_no_trump_ace_pair_or_points_from_a_weak_hand(player):
    view = burying(
        "2H 9H 8H 7H 4H 3H AS KS QS 10S 9S 8S 7S 4S 3S "
        "AD KD 10D 9D 8D 7D 5D 3D 3D AC KC 10C 9C 8C 7C 6C 4C 3C"
    )
    buried = player.decide(view, 0)
    assert points_of(buried) == 0
    assert not set(buried) & set(read_cards("2H 9H 8H 7H 4H 3H AS AD AC 3D"))


@both
def test_buries_trumps_when_there_is_little_else(player):
    ranks = ("3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
    view = burying(" ".join(f"{rank}H" for rank in ranks * 2) + " RJ RJ BJ 2H 2S 2D 3S 4S 5D")
    buried = player.decide(view, 0)
    assert view.refusal(buried) is None
    assert Counter(read_cards("3S 4S 5D")) <= Counter(buried)


@pytest.mark.parametrize(
    ("view", "shown"),
    [
        (drawing("2C 3S", starter=None), "2C"),
        (drawing(f"2C {LONG_SPADES}"), ""),
        (drawing(f"2C 2S {LONG_SPADES}"), "2S"),
        (drawing(f"2S 2S {LONG_SPADES}", (1, "2S")), "2S 2S"),
        (drawing(f"2S 2S {LONG_SPADES}", (0, "2C")), "2S 2S"),
        (drawing(f"2C 2C {LONG_SPADES}", (0, "2S")), ""),
        (drawing("2S 2S 3S 4S 6S 3D 4H 5C", (3, "2C")), ""),
        (drawing(f"BJ BJ {LONG_SPADES} 4H 6H", (0, "2C"), last_call=True), "BJ BJ"),
        (drawing(f"BJ BJ {LONG_SPADES} 4H 6H", (3, "2C"), last_call=True), ""),
        (drawing(f"RJ RJ {LONG_SPADES}", (0, "BJ BJ"), last_call=True, rules=MODERN), ""),
    ],
    ids=[
        "at once in round one",
        "not a short suit",
        "its long suit",
        "reinforces",
        "overcalls a rival",
        "leaves a suit that it likes",
        "leaves its partner's suit",
        "no trumps rather than a rival's suit that it lacks",
        "no jokers over its partner",
        "no jokers over jokers",
    ],
)
def test_what_club_declares(view, shown):
    assert choice(CLUB, view) == shown


def test_the_beginner_declares_the_first_card_that_it_can():
    assert choice(BEGINNER, drawing(f"2C {LONG_SPADES}")) == "2C"


@pytest.mark.parametrize(
    ("player", "fingerprint"),
    [(BEGINNER, "c9d52aef8343d0d0"), (CLUB, "b9ea220c620f908b")],
    ids=["beginner", "club"],
)
def test_a_fixed_workload_is_played_as_ever(player, fingerprint):
    """A change that moves this changes the player's strength, so measure it in the arena."""
    decisions = [
        write_cards(action.cards)
        for number, rules in enumerate((CLASSIC, MODERN) * 3)
        for action in play_round(Round.start(opening_of(rules, 0, number)), [player] * 4, 0).log
        if isinstance(action, Decision)
    ]
    assert sha256(repr(decisions).encode()).hexdigest()[:16] == fingerprint
