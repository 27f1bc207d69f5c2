from dataclasses import replace
from statistics import fmean

import pytest

from tests.support.careers import WEAKEST, merits, performances
from tests.support.histories import DAY, opened, played_match, record_of_match, rewrite, store_match
from tests.support.reviews import quick_review, store_review
from tractor_desktop.ai.coach.facts import Theme
from tractor_desktop.ai.coach.grades import Grade, Task
from tractor_desktop.controller.analyses import analysis_of
from tractor_desktop.controller.progress import WINDOW, Direction, PlayerProgress, current_rating
from tractor_desktop.store.importing import Importer
from tractor_desktop.store.ratings import ErrorCount, Merit, OwnRound
from tractor_desktop.store.record_reader import verify
from tractor_desktop.ui.words.rating import answer_texts

START = 1_800_000_000


def spread_over(days, some):
    some = list(some)
    times = (START + days * DAY * place / len(some) for place in range(len(some)))
    return PlayerProgress([OwnRound(t, "", 1, each) for t, each in zip(times, some, strict=True)])


@pytest.mark.parametrize(
    ("last", "direction"),
    [(1300, Direction.RISING), (1100, Direction.STEADY), (850, Direction.FALLING)],
)
def test_a_years_trend_is_told_rightly_nine_times_in_ten(last, direction):
    played = (performances(600, 1100, last, seed) for seed in range(40))
    years = (spread_over(365, (Merit(*each, "{}") for each in year)) for year in played)
    assert fmean(year.trend().direction is direction for year in years) >= 0.9


def test_the_trend_looks_back_a_year_and_the_rating_a_window():
    progress = spread_over(730, [Merit(900, 1, "{}")] * 500 + [Merit(1300, 1, "{}")] * 600)
    assert progress.trend().direction is Direction.STEADY
    assert (progress.rating.points, progress.rating.rounds) == (1300, WINDOW)
    assert progress.milestones()[0].rating.points == 900
    assert progress.milestones()[-1].rating == progress.rating


def test_a_rise_that_could_be_chance_is_told_as_that():
    progress = spread_over(30, [Merit(1030, 1, "{}")] * 32 + [Merit(1130, 1, "{}")] * 32)
    answer, grounds = answer_texts(progress)
    assert answer == "It is too early to be sure."
    assert grounds.startswith("Your play is up about 100 points")


def test_a_few_rounds_give_no_trend():
    assert spread_over(9, merits(39, 600, 1500)).trend() is None


def test_themes_rank_by_cost_each_time_and_one_rare_slip_does_not_lead():
    counts = {
        Theme.SAVE_WINNERS: ErrorCount(1000, 20, 4.0),
        Theme.KEEP_PAIRS: ErrorCount(50, 10, 2.0),
        Theme.OVERCALL: ErrorCount(1, 1, 0.2),
        Theme.LAST_TRICK: ErrorCount(80),
    }
    found = spread_over(1, [Merit.of(1000, 1, counts)]).weaknesses()
    assert [each.theme for each in found] == [Theme.KEEP_PAIRS, Theme.OVERCALL, Theme.SAVE_WINNERS]
    assert tuple(e.theme for e in spread_over(9, merits(200, 1100, 1100)).weaknesses()) == WEAKEST


def test_a_reviews_errors_are_counted_by_kind_and_by_theme():
    review = quick_review()
    counts = analysis_of(review).merit.error_counts
    errors = [each for each in review.decisions if each.grade is not Grade.FINE]
    kinds = [counts[task] for task in Task if task in counts]
    assert sum(each.occasions for each in kinds) == len(review.decisions)
    assert sum(each.cost for each in kinds) == pytest.approx(sum(each.loss for each in errors))
    themes = [counts[theme] for theme in Theme if theme in counts]
    assert sum(each.errors for each in themes) == sum(bool(e.explanation.theme) for e in errors) > 0
    assert sum(each.occasions for each in themes) > len(review.decisions)


def test_decisions_made_with_help_do_not_count():
    review = quick_review()
    marked = tuple(
        replace(each, assisted=each.glance is not None and each.glance.loss > 0)
        for each in review.judgements
    )
    whole, rest = analysis_of(review).merit, analysis_of(replace(review, judgements=marked)).merit
    assert rest.performance > whole.performance
    assert rest.weight < whole.weight


def test_only_the_players_own_rounds_by_a_calibrated_judge_count(tmp_path):
    rounds = played_match()[:1]
    friends = Importer(tmp_path).add(verify(record_of_match(2, rounds=1)), mine=False).key
    with opened(tmp_path) as history:
        vaguely_helped = store_match(history, rounds).key
        rewrite(tmp_path, f"UPDATE rounds SET assisted = 1 WHERE match = '{vaguely_helped}'")
        for key in (friends, vaguely_helped, store_match(history, rounds, autoplayed=True).key):
            store_review(history, key)
        own = store_match(history, rounds).key
        store_review(history, own, judge="expert-12345678")
        progress = PlayerProgress.of(history)
        assert (progress.rating, [each.key for each in progress.unreviewed]) == (None, [own])
        store_review(history, own)
        assert PlayerProgress.of(history).rating.rounds == 1
        history.set_mine(friends, True)
        assert PlayerProgress.of(history).rating.rounds == 2
        history.delete(own)
        assert PlayerProgress.of(history).rating.rounds == 1


def test_the_rounds_are_not_read_for_a_rating_until_one_has_been_reviewed(tmp_path, monkeypatch):
    with opened(tmp_path) as history:
        key = store_match(history, played_match()[:1]).key
        with monkeypatch.context() as patch:
            patch.delattr("tractor_desktop.controller.progress.read_own_rounds")
            assert current_rating(history) is None
        store_review(history, key)
        assert current_rating(history) == PlayerProgress.of(history).rating is not None
