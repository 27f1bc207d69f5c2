"""What the coach says under the house rules. The truth checker tests every reason."""

from dataclasses import replace

import pytest

from tests.ai.coach.truth.checker import check
from tests.support.positions import SOUTH_IS_ASKED, TALON
from tests.support.rounds import after, dealt, rigged_deal
from tests.support.seat_views import drawing
from tractor_desktop.ai.coach.explaining.explainer import explain
from tractor_desktop.ai.coach.facts import Claim
from tractor_desktop.ai.coach.grades import Task
from tractor_desktop.ai.coach.moments import in_order, moments_of
from tractor_desktop.ai.coach.reviewer import Reviewer
from tractor_desktop.ai.player import Limit
from tractor_desktop.ai.roster import load_judge, load_player
from tractor_desktop.ai.selfplay import play_round
from tractor_desktop.controller.replays import steps_from
from tractor_desktop.engine.actions import Bury, Declare, Overcall, TakeTalon
from tractor_desktop.engine.cards import Rank, read_cards, without
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.rules import CHAODIPI, read_rules
from tractor_desktop.engine.seats import Seat
from tractor_desktop.lab.arena.deals import opening_of

SOUTH, EAST, NORTH, WEST = Seat
CLUB = load_player("club")
PAIR = read_cards("2C 2C")
ASKED = after(dealt(SOUTH_IS_ASKED[0], rules=CHAODIPI), *SOUTH_IS_ASKED[-3:])
ATTACKER_BURIES = after(ASKED, Overcall(SOUTH, PAIR))


def claims(view, better, worse):
    better, worse = (read_cards(c) if isinstance(c, str) else c for c in (better, worse))
    explanation = explain(load_judge(), view, in_order(better), in_order(worse), 0, Limit())
    assert check(load_judge(), view, explanation).falsehoods == []
    return [fact.claim for fact in explanation.facts]


@pytest.mark.parametrize(
    ("card", "claim"),
    [("2D", Claim.NO_SIMPLE_CAUSE), ("2H", Claim.PAIR_OUTRANKS), ("2S", Claim.SHOWS_PAIR)],
)
def test_a_pair_is_only_as_safe_as_its_suit_ranks(card, claim):
    view = drawing(f"{card} {card} 5C", seat=0, rules=CHAODIPI)
    assert claims(view, f"{card} {card}", card) == [claim]


def test_a_pair_is_kept_back_only_where_it_could_take_the_talon():
    hand = "2H 2H 5H 6H 9H KH"
    assert claims(drawing(hand, rules=CHAODIPI), "", "2H 2H") == [Claim.SAVES_PAIR]
    assert Claim.SAVES_PAIR not in claims(drawing(hand, seat=0, rules=CHAODIPI), "", "2H 2H")


def test_an_overcall_is_explained_by_the_trumps_and_by_whose_burial_it_undoes():
    view = ASKED.view(SOUTH)
    assert claims(view, PAIR, "")[-1] in (Claim.TAKES_TALON, Claim.SPOILS_BURIAL)
    partners = after(
        dealt(SOUTH_IS_ASKED[0], rules=CHAODIPI),
        *(Declare(NORTH, read_cards("2S")), TakeTalon(), Bury(NORTH, read_cards(TALON))),
        Overcall(WEST, ()),
    )
    lengths = [Claim.TRUMPS_HELD] * 2
    assert claims(partners.view(SOUTH), "", PAIR) == [*lengths, Claim.PARTNER_BURIED]


def test_an_attacker_with_the_top_trumps_is_told_to_bury_points():
    hand = "2C 2C RJ RJ BJ BJ AC AC KC QC QC JC 9C 8C 7C 6C AS AS 3H 4H 6H 7H 10D 10D KD"
    state = after(
        dealt(rigged_deal(hand, west="2H", talon="KD 5D 5D 3S 4S 6S 7S 8S"), rules=CHAODIPI),
        *(Declare(WEST, read_cards("2H")), TakeTalon()),
        *(Bury(WEST, read_cards("KD 5D 5D 3S 4S 6S 7S 8S")), Overcall(SOUTH, PAIR)),
    )
    said = claims(state.view(SOUTH), "KD KD 10D 10D 5D 5D 3H 4H", "3S 4S 6S 7S 8S 6H 3H 4H")
    assert said[:2] == [Claim.BURIES_POINTS, Claim.TALON_TAKEN]
    assert said[-1] is Claim.IF_BURIAL_STANDS


def test_a_continuation_lets_the_burial_stand_and_plays_to_the_end():
    burials = map(read_cards, (TALON, "3S 4S 3H 4H 3D 4D 6D 6H"))
    found = Reviewer(load_judge()).continuation(ATTACKER_BURIES, *burials)
    for choices in (found.better, found.worse):
        assert list(steps_from(found.start, choices))[-1].after.result is not None


def test_an_answer_to_a_burial_is_judged_only_if_it_was_a_choice():
    played = play_round(after(ASKED, Overcall(SOUTH, ())), [CLUB] * 4, 0)
    early = {seat: [m for m in moments_of(played, seat) if not m.trick] for seat in (SOUTH, EAST)}
    assert [(m.task, m.cards) for m in early[SOUTH]] == [(Task.DECLARING, ())] * 2
    assert early[EAST] == []
    judgement = Reviewer(load_judge()).judge(early[SOUTH][-1])
    assert judgement.better == PAIR


def last_two_cards(rules):
    """Yield each view of an attacker who is to choose between the top jack and a plain card."""
    for number in range(60):
        start = Round.start(replace(opening_of(rules, 0, number), levels=(Rank.JACK,) * 2))
        played = play_round(start, [CLUB] * 4, 0)
        for state in map(played.rewound, range(len(played.log) - 8, len(played.log) - 4)):
            view = state.view(state.turn)
            jacks = tuple(card for card in view.hand if card.rank is Rank.JACK)
            if len(view.hand) == 2 and len(jacks) == 1 and not view.is_declarer:
                other = without(view.hand, jacks)
                if not view.refusal(jacks) and not view.refusal(other):
                    yield view, other, jacks


def test_keeping_a_jack_for_the_last_trick_is_explained_by_the_drop():
    cases = last_two_cards(read_rules("modern,jack_drop=any"))
    assert any(Claim.JACK_DROPS in claims(*case) for case in cases)
