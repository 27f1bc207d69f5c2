"""A position for each theme, with 2H as trump unless it says otherwise. Every reason is checked."""

import pytest

from tests.ai.coach.truth.checker import check
from tests.support.seat_views import LAST_SEAT_HAS_NO_SPADES, burying, drawing, position
from tractor_desktop.ai.coach.explaining.explainer import explain, explain_equals
from tractor_desktop.ai.coach.facts import Claim, Theme
from tractor_desktop.ai.coach.judging import CancelledError
from tractor_desktop.ai.player import Limit
from tractor_desktop.ai.roster import load_judge
from tractor_desktop.engine.cards import read_cards
from tractor_desktop.engine.refusals import IllegalActionError
from tractor_desktop.wording.reasons import reason_sentences
from tractor_desktop.wording.voice import plain_english


def pairs(suit, ranks):
    return " ".join(f"{rank}{suit} {rank}{suit}" for rank in ranks.split())


LONG_SPADES = "AS KS QS 9S 8S 7S 4S 3H 5D 9C"
GOOD_TRUMPS = "2H RJ RJ BJ AH KH QH JH 9H 8H 7H"
LOW_CARDS = "9S 8S 7S 4S 9D 8D 7D 6D 4D 3D 9C 8C 7C 6C 4C 3C"
TWENTY_CARDS_EACH = " / ".join(
    [
        pairs("S", "3 4 5 6 7 8 9 10 J Q"),
        pairs("D", "3 4 5 6 7 8 9 10 J Q"),
        pairs("C", "3 4 5 6 7 8 9 J Q A"),
        "AS AS " + pairs("H", "3 4 5 6 7 8 9 10 J"),
    ]
)
ATTACKERS_ON_50 = (
    *("JD JD AD / 3D 4D 10D / KD 5D 2D / 7D 3D 2H", "AS / 4S / 10S / 3S"),
    *("9S 9S / KS KS / JS 2H / 7S 7S", "AH / 3H / 5H / 10C", "5S 5S / 8S JS / 10H 10H / 8S QS"),
    *("2S 2S / QS 10S / 4D 8H / AS 7H", "QD / AD / 7D / KH", "3H / QH / 8H / 10D"),
    *("QH / 9H / KC / 4H", "KD / 2C / 8D / JH", "9H / 10C / AH / 5D", "2C / 3C / 9C / 7C"),
    *("3C / 9C / QC / KC", "4C / JC / 6H / 7C", "JH / 5C / JC / QC", "4C / 8C / 6D / AC"),
    *("AC / 6D / 6C / 8C", "6H / BJ / RJ / 5C"),
)
# The view, the better choice, the worse one, and the claim that carries the lesson.
POSITIONS = {
    Theme.DECLARE_LENGTH: (drawing(f"2S 2D {LONG_SPADES}"), "2S", "2D", Claim.TRUMPS_HELD),
    Theme.OVERCALL: (drawing(f"2S 2S {LONG_SPADES}", (0, "2H")), "2S 2S", "", Claim.THEY_CHOSE),
    Theme.BURY_POINTS: (
        burying(f"2H 3H 4H 6H 7H KS JS 10S 6S 3S KD JD 10D KC QC JC 10C {LOW_CARDS}"),
        "3S 4S 6S 3D 4D 6D 3C 4C",
        "KS 10S KD 10D KC 10C 3C 4C",
        Claim.TALON_TAKEN,
    ),
    Theme.BURY_KEEP_STRENGTH: (
        burying(f"{GOOD_TRUMPS} AS AS 6S 3S QD QC {LOW_CARDS}"),
        "3S 4S 3D 4D 7D 3C 4C 7C",
        "AS 4S 3D 4D 7D 3C 4C 7C",
        Claim.BREAKS_PAIR,
    ),
    Theme.BURY_VOID: (
        burying(f"{GOOD_TRUMPS} AD QD JD AC QC JC {LOW_CARDS}"),
        "9S 8S 7S 4S 3D 4D 3C 4C",
        "6D 7D 6C 7C 3D 4D 3C 4C",
        Claim.EMPTIES,
    ),
    Theme.THROW_SAFETY: (position("AS 9S 4S"), "AS", "AS 9S 4S", Claim.THROW_FAILS),
    Theme.MIND_VOIDS: (
        position("AS AD", *LAST_SEAT_HAS_NO_SPADES),
        *("AD", "AS", Claim.RUFFED_BY_VOID),
    ),
    Theme.LEAD_PAIRS: (position("KS KS 4S"), "KS KS", "4S", Claim.NEEDS_PAIRS),
    Theme.CASH_WINNERS: (position("AS 9S 8S 7S 4S 3S"), "AS", "3S", Claim.NOW_OR_LATER),
    Theme.DRAW_TRUMPS: (
        position(
            f"RJ RJ BJ BJ 3H QS JS {pairs('S', 'A K 10 5')} AD AD KD KD",
            *LAST_SEAT_HAS_NO_SPADES,
            rest="C",
        ),
        *("RJ RJ BJ BJ", "AD AD KD KD", Claim.THEY_RUFF_LATER),
    ),
    Theme.PASS_THE_LEAD: (position("RJ 3H", "4H / BJ / 6H"), "3H", "RJ", Claim.PARTNER_LEADS),
    Theme.FEED_PARTNER: (position("KS 4S", "3S / AS / 6S"), "KS", "4S", Claim.WON_ANYWAY),
    Theme.WITHHOLD_POINTS: (position("KS 4S", "AS / 3S / 6S"), "4S", "KS", Claim.LOST_ANYWAY),
    Theme.PLAY_HIGH_ENOUGH: (position("AS 4S", "3S / 10S"), "AS", "4S", Claim.LIKELY_WIN),
    Theme.TAKE_TRICK: (position("AS 4S", "KS / 3S / 10S"), "AS", "4S", Claim.POINTS_ON_TABLE),
    Theme.KEEP_PAIRS: (position("JS JS 4S", "AS"), "4S", "JS", Claim.BREAKS_PAIR),
    Theme.SAVE_WINNERS: (position("AS 4S", "AS / 3S / 6S"), "4S", "AS", Claim.LOST_ANYWAY),
    Theme.DISCARD_TO_VOID: (
        position(
            "4D 3C 4C 6C 7C 8C 9C JC QC AC 3H 4H 6H 7H 8H 9H JH QH KH AH RJ BJ 2S 2D 2C",
            "AS / 3S / 6S",
        ),
        *("4D", "3C", Claim.EMPTIES),
    ),
    Theme.LAST_TRICK: (
        position("RJ QH KH AH", TWENTY_CARDS_EACH, buried="KS KS KD KD KC KC 10C 10C"),
        *("QH", "RJ", Claim.TALON_HOLDS),
    ),
    Theme.POINT_THRESHOLD: (
        position("9D QD", *ATTACKERS_ON_50, declared=(3, "6C")),
        *("QD", "9D QD", Claim.REACHES),
    ),
}


def explained(view, better, worse, limit=None):
    return explain(load_judge(), view, read_cards(better), read_cards(worse), 0, limit or Limit())


def true_claims(view, explanation):
    assert check(load_judge(), view, explanation).falsehoods == []
    return [fact.claim for fact in explanation.facts]


@pytest.mark.parametrize("theme", POSITIONS)
def test_a_textbook_error_gets_its_theme_and_a_true_reason(theme):
    view, better, worse, claim = POSITIONS[theme]
    why = explained(view, better, worse)
    assert why.theme is theme
    assert claim in true_claims(view, why)


def test_every_theme_is_tested():
    assert set(POSITIONS) == set(Theme)


def test_a_reason_names_the_seat_the_suit_and_both_cards():
    view, better, worse, _ = POSITIONS[Theme.MIND_VOIDS]
    ruffed, wins = reason_sentences(explained(view, better, worse), view, plain_english(view.seat))
    assert ruffed.startswith("West has no spades, and takes the trick by a ruff")
    assert ruffed.endswith("if you play AS.")
    assert wins.startswith("With AD, your team wins this trick")


def test_long_follows_are_named_by_the_cards_in_which_they_differ():
    view = position("KS 7S 4S 3S 3S", "QS QS JS JS / 6S 8S 9S 10S / 6S 8S 9S 10S")
    why = explained(view, "7S 4S 3S 3S", "KS 4S 3S 3S")
    assert Claim.POINTS_PLAYED in true_claims(view, why)
    first, *_ = reason_sentences(why, view, plain_english(view.seat))
    assert first == "Playing KS puts 10 points into the trick, while 7S puts in none."


def test_points_that_the_better_play_gives_away_are_owned_up_to():
    view = position("JS JS 5S", "AS / 3S / 6S")
    claims = true_claims(view, explained(view, "5S", "JS"))
    assert (claims[0], claims[-1]) == (Claim.BREAKS_PAIR, Claim.POINTS_SPENT)


def test_a_ruff_that_nothing_can_beat_is_called_sure():
    view = position("RJ 3H", "KS / 10S / 3S")
    assert Claim.SURE_WIN in true_claims(view, explained(view, "3H", "3D"))


def test_a_partners_declaration_is_a_reason_to_pass():
    view = drawing("2S 2S 3S 3H 5D 9C", (3, "2H"))
    assert true_claims(view, explained(view, "", "2S 2S")) == [Claim.PARTNER_CHOSE]


def test_no_cause_is_made_up_for_choices_that_are_as_good_as_alike():
    view = position("4S 3S", "AS / KS / 6S")
    why = explained(view, "4S", "3S")
    assert (why.theme, true_claims(view, why)) == (None, [Claim.NO_SIMPLE_CAUSE])


ATTACKERS_ON_90 = ("10S / AS / 10S / KS", "AD / KD / KD / 10D", "AC / 10C / 10C / KC")


@pytest.mark.parametrize(
    ("view", "cards", "other", "shared"),
    [
        (position("4S 3S", "AS / KS / 6S"), "4S", "3S", Claim.LOST_ANYWAY),
        (position("4S 3S", "6S / AS / 7S"), "4S", "3S", Claim.WON_ANYWAY),
        (position("4H 6H", *ATTACKERS_ON_90), "4H", "6H", Claim.ROUND_WON_EITHER_WAY),
        (position("4H 6H", *ATTACKERS_ON_90, "3H"), "4H", "6H", Claim.ROUND_LOST_EITHER_WAY),
        (drawing(f"2S {LONG_SPADES}"), "2S", "", Claim.TRUMPS_HELD),
    ],
)
def test_equal_choices_are_told_by_what_neither_changes(view, cards, other, shared):
    why = explain_equals(load_judge(), view, read_cards(cards), read_cards(other), 0, Limit())
    assert true_claims(view, why)[:2] == [Claim.ABOUT_EQUAL, shared]


def test_cards_that_cannot_be_played_are_refused():
    with pytest.raises(IllegalActionError):
        explained(position("AS 4S"), "AS AS", "4S")


def test_an_explanation_can_be_cancelled():
    limit = Limit()
    limit.cancel()
    with pytest.raises(CancelledError):
        explained(position("AS 4S"), "AS", "4S", limit)
