"""The truth checker on a sample of real choices, and on lies that it must catch."""

import pytest

from tests.ai.coach.truth.certainties import CONDITIONS
from tests.ai.coach.truth.checker import check
from tests.ai.coach.truth.outcomes import Outcome
from tests.ai.coach.truth.sentences import IN_BURYING, IN_DECLARING, IN_PLAY
from tests.support.histories import played_match
from tests.support.reviews import quick_review
from tests.support.seat_views import position, random_round
from tests.support.worlds import turns_of
from tractor_desktop.ai.coach.facts import Claim, Explanation, Fact
from tractor_desktop.ai.coach.moments import moments_of
from tractor_desktop.ai.coach.reviewer import Reviewer
from tractor_desktop.ai.player import Limit
from tractor_desktop.ai.roster import load_judge
from tractor_desktop.ai.search.position import faces_of
from tractor_desktop.engine.cards import Suit, read_cards
from tractor_desktop.engine.seats import Seat

ACE, FOUR = read_cards("AS"), read_cards("4S")


def test_the_reasons_for_a_rounds_errors_are_true():
    played, judge, told = played_match()[0], load_judge(), []
    for moment, each in zip(moments_of(played, Seat.SOUTH), quick_review().judgements, strict=True):
        if each.grade:
            why = Reviewer(judge).explain(moment, each.better, each.cards, Limit())
            assert check(judge, moment.view, why, played.rewound(moment.place)).falsehoods == []
            told.append(why.theme)
    assert any(told)


@pytest.mark.parametrize(
    "lie",
    [
        Fact(Claim.SURE_WIN),
        Fact(Claim.LOST_ANYWAY),
        Fact(Claim.LIKELY_WIN, chance=0.6),
        Fact(Claim.TRICK_ODDS, of_better=False, chance=0.0, other_chance=0.0),
        Fact(Claim.POINTS_ON_TABLE, amount=5),
        Fact(Claim.RUFFED_BY_VOID, seat=Seat.WEST, suit=Suit.SPADES, chance=0.02),
        Fact(Claim.BREAKS_PAIR, cards=ACE * 2),
        Fact(Claim.TALON_UNSEEN),
        Fact(Claim.ABOUT_EQUAL),
        Fact(Claim.ROUND_WON_EITHER_WAY, chance=1.0),
        Fact(Claim.ROUND_LOST_EITHER_WAY, chance=1.0),
    ],
    ids=lambda lie: lie.claim,
)
def test_a_false_statement_is_caught(lie):
    view, truth = position("AS 4S", "3S / 10S"), Fact(Claim.POINTS_ON_TABLE, amount=10)
    (caught,) = check(load_judge(), view, Explanation(ACE, FOUR, None, (truth, lie))).falsehoods
    assert lie.claim in caught


def test_every_claim_has_a_condition_and_a_sentence_to_check():
    assert set(CONDITIONS) == {*IN_PLAY, *IN_BURYING, *IN_DECLARING} == set(Claim)


@pytest.mark.parametrize("seed", range(6))
def test_the_checkers_quick_scoring_agrees_with_the_engine(seed):
    played, _ = random_round(seed)
    turns = turns_of(played)
    for start in range(0, len(turns), 13):
        state, cards = turns[start]
        plays = [faces_of(attempted) for _, attempted in turns[start:]]
        outcome = Outcome(state.view(state.turn), [*state.hands, state.buried], cards, plays)
        assert outcome.total == played.points
