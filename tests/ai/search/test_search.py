"""Hearts and twos are trumps throughout."""

import sys
import threading
from collections import Counter

import pytest

from tests.support.evaluation import evaluate
from tests.support.seat_views import burying, drawing, position
from tractor_desktop.ai.player import Limit
from tractor_desktop.ai.roster import load_player
from tractor_desktop.ai.search.manners import forgivable
from tractor_desktop.ai.search.position import faces_of, play_trials
from tractor_desktop.ai.search.race import Effort, Entry, race
from tractor_desktop.ai.search.worth import DEAL_WORTH, worth_of
from tractor_desktop.engine.cards import Rank, read_cards
from tractor_desktop.engine.refusals import IllegalActionError
from tractor_desktop.engine.rules import CLASSIC, MODERN
from tractor_desktop.engine.seats import Team

EXPERT = load_player("expert")
# Last to play to 25 points, which the ace wins.
RICH_TRICK = position("AS 3S 8S 4H 7H 9H", "10S / 5S / KS")
ACE, THREE, EIGHT = map(read_cards, ("AS", "3S", "8S"))
TO_BURY = burying(
    "RJ BJ 2H 2H 2S AH KH QH 9H 8H 8H 4H AS AS KS QS JS JS 9S 7S 6S AD QD QD 9D 8D 6D 4D 3D"
    " 9C 7C 4C 3C"
)


class Countdown(Limit):
    """Is reached once it has been asked so many times."""

    def __init__(self, times):
        super().__init__()
        self.left = times

    @property
    def reached(self):
        self.left -= 1
        return self.left < 0


def trials_of(view, *choices):
    trials = play_trials(view, EXPERT.small, 1)
    EXPERT.start_sampling(trials)
    trials.compare([faces_of(cards) for cards in choices])
    return trials


def entries(*priors):
    return [Entry(prior) for prior in priors]


def test_a_clear_lead_overrules_the_prior_and_ends_the_race_early():
    trials = trials_of(RICH_TRICK, THREE, ACE)
    assert race(trials, entries(0, -0.05), Effort(10**6, 50, 0.001), Limit()) == 1
    assert trials.worlds < 200


def test_the_prior_decides_within_the_noise():
    for priors in ([0, -0.1], [-0.1, 0]):
        trials = trials_of(RICH_TRICK, THREE, EIGHT)
        assert race(trials, entries(*priors), Effort(5000, 100, 0.001), Limit()) == priors.index(0)


def test_the_prior_keeps_its_share_however_many_worlds_are_tried():
    for most_trust, winner in ((1, 1), (0.01, 0)):
        effort = Effort(10**6, 50, 0.001, most_trust)
        assert race(trials_of(RICH_TRICK, THREE, ACE), entries(0, -0.05), effort, Limit()) == winner


def test_a_handicap_must_be_outrun_however_sure_the_worlds_are():
    lead = evaluate(EXPERT, RICH_TRICK, [THREE, ACE], 500, seed=1)[0].loss.levels
    for handicap, winner in ((lead / 2, 1), (2 * lead, 0)):
        trials, field = trials_of(RICH_TRICK, THREE, ACE), [Entry(0), Entry(0, handicap)]
        assert race(trials, field, Effort(10**6, 1, 0.0001), Limit()) == winner


def test_a_tie_is_given_up_sooner_the_dearer_its_work_counts():
    def worlds(fair_work):
        trials = trials_of(RICH_TRICK, ACE, ACE)
        race(trials, entries(0, 0), Effort(10**7, 1, 0.001, fair_work=fair_work), Limit())
        return trials.worlds

    assert worlds(100) < worlds(0) < worlds(10**7)


def test_the_work_is_bounded():
    trials = trials_of(RICH_TRICK, THREE, EIGHT)
    race(trials, entries(0, 0), Effort(20_000, 1, 0), Limit())
    assert 20_000 <= trials.work < 25_000


def test_little_is_done_between_two_looks_at_the_limit():
    trials = trials_of(RICH_TRICK, THREE, EIGHT)
    race(trials, entries(0, 0), Effort(10**9, 1, 0), Countdown(10))
    assert 0 < trials.work < 10 * 5000


@pytest.mark.parametrize("view", [RICH_TRICK, TO_BURY, position("AS"), drawing("2H 5H 9H")])
def test_a_cancelled_decision_is_still_legal(view):
    limit = Limit()
    limit.cancel()
    cards = EXPERT.decide(view, 1, limit)
    assert view.refusal(cards) is None or (view.phase.allows_declaring and not cards)


def test_other_threads_run_while_worlds_are_tried():
    trials = trials_of(RICH_TRICK, THREE, EIGHT)
    worker = threading.Thread(target=trials.run, args=(3000, 10**9))
    interval, seen = sys.getswitchinterval(), set()
    sys.setswitchinterval(1e-4)
    try:
        worker.start()
        while worker.is_alive():
            seen.add(trials.worlds)
    finally:
        sys.setswitchinterval(interval)
    assert seen - {0, 3000}


def test_buries_to_make_a_void_and_keeps_its_winners():
    buried = Counter(EXPERT.decide(TO_BURY, 1))
    assert buried >= Counter(read_cards("9C 7C 4C 3C"))
    assert not any(TO_BURY.trump.is_trump(card) or card.rank is Rank.ACE for card in buried)


def test_declares_its_long_suit_rather_than_its_short_one():
    hand = "2H 2S AH KH QH JH 9H 9H 8H 6H 4H 3H 3C 7C 9D 4D"
    assert EXPERT.decide(drawing(hand), 1) == read_cards("2H")


def test_given_plays_are_evaluated_on_the_same_worlds():
    low, ace, again = evaluate(EXPERT, RICH_TRICK, [THREE, ACE, ACE], worlds=200, seed=1)
    assert ace == again
    assert ace.loss == (0, 0)
    assert low.loss.levels == pytest.approx(ace.worth - low.worth)
    assert low.loss.levels > 3 * low.loss.error > 0


def test_an_illegal_play_is_not_evaluated():
    with pytest.raises(IllegalActionError):
        evaluate(EXPERT, RICH_TRICK, [ACE, read_cards("4H")], worlds=10, seed=1)


@pytest.mark.parametrize(
    ("hand", "trick", "offered", "kept"),
    [
        ("3H 4H 6H 7H 8H 9H", "4S / AS / 6S", "3H, 3C", "3C"),
        ("3H 4H 6H 7H 8H 9H", "9S / 5S", "3H, 3C", "3H, 3C"),
        ("RJ 3H 6H 8H 3S 7S 9S", "2S", "RJ, 3H", "3H"),
        ("RJ 3H 6H 8H AS 7S 9S", "2S", "RJ, 3H", "RJ, 3H"),
        ("BJ KH 3S 7S 9S JS", "RJ", "BJ, KH", "BJ, KH"),
        ("3S 3S 9S 4H 7H 9H", "AS", "3S, 9S", "9S"),
        ("3S 3S AS 4H 7H 9H", "AS", "3S, AS", "3S, AS"),
        # Keeping a pair is no reason to give up a trump.
        ("3H 4H 6H 7H 8H 9H", "AS AS", "3C 3C, 3C 3H", "3C 3C, 3C 3H"),
    ],
)
def test_manners_rule_out_only_the_unforgivable(hand, trick, offered, kept):
    plays = [read_cards(cards) for cards in offered.split(",")]
    view = position(hand, trick)
    assert forgivable(view, plays) == list(map(read_cards, kept.split(",")))


@pytest.mark.parametrize(
    ("rules", "level", "total", "levels"),
    [
        (CLASSIC, Rank.TWO, 0, 3 + DEAL_WORTH),
        (CLASSIC, Rank.TWO, 75, 1 + DEAL_WORTH),
        (CLASSIC, Rank.TWO, 80, -DEAL_WORTH),
        (CLASSIC, Rank.TWO, 120, -1 - DEAL_WORTH),
        # Two of the three levels are lost to the ace that must be defended.
        (MODERN, Rank.KING, 0, 2 + DEAL_WORTH),
        (CLASSIC, Rank.ACE, 75, 2 + DEAL_WORTH),
    ],
)
def test_a_round_is_worth_its_levels_and_the_next_deal(rules, level, total, levels):
    declarers, opponents = (worth_of(total, rules, (level, level), t, Team(0)) for t in Team)
    assert declarers == pytest.approx(levels, abs=0.1)
    assert opponents == -declarers
