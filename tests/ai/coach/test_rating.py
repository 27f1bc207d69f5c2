from random import Random
from statistics import fmean

import pytest

from tests.support.careers import performances
from tests.support.histories import played_match
from tests.support.reviews import quick_review, use_few_worlds
from tools.rating.fitting import fit
from tools.rating.sampling import verdicts
from tractor_desktop.ai.coach.grades import Glance
from tractor_desktop.ai.coach.rating import (
    MARKS,
    Evidence,
    Rating,
    calibration,
    evidence_of,
)
from tractor_desktop.ai.coach.reviewer import glances_at
from tractor_desktop.ai.roster import load_judge
from tractor_desktop.engine.seats import Seat


def test_the_calibration_is_of_the_judge_that_ships():
    assert calibration().is_of(load_judge().version)
    assert calibration().verdicts == verdicts(), "The judge has changed: run tools.rating."


def test_the_quick_look_sees_what_the_review_does(monkeypatch):
    reviewed = [each.glance for each in quick_review().decisions]
    use_few_worlds(monkeypatch)
    assert glances_at(load_judge(), played_match()[0], Seat.SOUTH) == reviewed


def test_a_decision_with_nothing_at_stake_changes_nothing():
    tried = [Glance(0.1, 0.15), Glance(0, 0.1), Glance(0, 0.05)]
    assert evidence_of([*tried, *[Glance(0, 0)] * 9]) == evidence_of(tried)


@pytest.mark.parametrize("strength", [700, *MARKS.values()])
@pytest.mark.parametrize("rounds", [3, 20])
def test_the_interval_holds_the_strength_nine_times_in_ten(strength, rounds):
    played = list(performances(150 * rounds, strength, strength))
    ratings = (calibration().rating_of(played[start::150]) for start in range(150))
    assert fmean(each.low <= strength <= each.high for each in ratings) >= 0.9


def test_a_harsher_judge_gives_the_same_ratings_once_it_is_calibrated():
    def rated(harshness):
        rng, rounds = Random(1), {}
        for name, mark in MARKS.items():
            shares = (rng.gammavariate((1600 - mark) / 100, 0.08) for _ in range(2000))
            rounds[name] = [Evidence(harshness * (share + 0.1) - 0.1, 1) for share in shares]
        scale = fit(rounds, MARKS, "master", "")
        return [scale.rating_of(map(scale.performance, each)).points for each in rounds.values()]

    assert rated(1.5) == pytest.approx(rated(1), abs=2)
    assert rated(1) == pytest.approx([*MARKS.values()], abs=25)


@pytest.mark.parametrize(
    ("points", "rounds", "opponents", "fitter"),
    [
        (1380, 50, "club", "expert"),
        (1320, 50, "club", None),
        (1380, 19, "club", None),
        (1200, 50, "master", "club"),
        (700, 50, "club", "beginner"),
        (700, 50, "beginner", None),
        (1700, 50, "master", None),
        (1380, 50, "someone's bot", None),
    ],
)
def test_other_opponents_are_suggested_only_when_it_is_sure(points, rounds, opponents, fitter):
    assert Rating(points, points - 50, points + 50, rounds, rounds).fitter_than(opponents) == fitter


def test_one_ruinous_round_gives_no_rating_below_that_of_random_play():
    rating = calibration().rating_of([calibration().performance(Evidence(lost=1, stakes=0.5))])
    assert 100 == rating.low == rating.points < rating.high
