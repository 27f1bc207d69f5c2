import threading

import pytest

from tests.support.histories import (
    played_match,
    rewrite,
    seating,
    store_match,
)
from tests.support.reviews import quick_review, store_review, use_few_worlds
from tests.support.table import pump, wait_until
from tractor_desktop.ai.coach import reviewer
from tractor_desktop.ai.roster import PlayerUnavailableError, load_player
from tractor_desktop.controller import analyst as analyst_module
from tractor_desktop.controller.analyst import RoundId
from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.game import Game
from tractor_desktop.controller.profile import Profile
from tractor_desktop.engine.record import MatchRecord
from tractor_desktop.engine.seats import Seat
from tractor_desktop.engine.turning import seen_from
from tractor_desktop.store.faults import StoreError, Trouble
from tractor_desktop.store.importing import Importer
from tractor_desktop.store.record_reader import verify

ROUNDS = played_match()[:3]


@pytest.fixture
def profile(qtbot, tmp_path, monkeypatch):
    use_few_worlds(monkeypatch)
    profile = Profile(tmp_path)
    profile.change_settings(profile.settings.changed(partner="club"))
    yield profile
    profile.close()


@pytest.fixture
def batches(monkeypatch):
    """The view of each decision that has been judged to its end."""
    views, judge_moment = [], reviewer.judge_moment

    def noting(judge, moment, *rest):
        found = judge_moment(judge, moment, *rest)
        views.append(moment.view)
        return found

    monkeypatch.setattr(reviewer, "judge_moment", noting)
    return views


def thinking(monkeypatch, value):
    monkeypatch.setattr(Game, "is_thinking", value)


def stored(profile, rounds=3):
    key = store_match(profile.history, ROUNDS[:rounds]).key
    return [RoundId(key, number + 1) for number in range(rounds)]


def test_a_round_is_judged_as_it_is_played_and_stored_when_it_ends(profile, batches):
    game, analyst = profile.game, profile.analyst
    log = store_match(profile.history, ROUNDS[:1], actions=len(ROUNDS[0].log) - 14)
    profile.resume(log.key)
    judged_early = []
    while not game.round.result:
        game.proceed()
        pump(0.001)
        if game.awaits_person:
            view = game.round.view(PERSON)
            game.submit(load_player("club").decide(view, 0))
            if game.round.hands[PERSON]:
                wait_until(lambda view=view: view in batches)
                judged_early.append(view)
    wait_until(lambda: profile.history.analysis(log.key, 1))
    assert analyst.review(RoundId(log.key, 1)).judge == analyst.judge
    # They were not judged again after the earlier decisions, which only the review saw.
    assert judged_early
    earliest = batches.index(max(batches, key=lambda view: len(view.hand)))
    assert not set(judged_early) & set(batches[earliest:])


def test_resuming_at_a_summary_analyses_its_round_and_no_other(profile):
    first, second = stored(profile, 2)
    profile.resume(first.key)
    wait_until(lambda: profile.analyst.review(second))
    assert profile.analyst.review(second) == quick_review(2)
    assert profile.analyst.review(first) is None


def test_analysis_waits_while_the_game_thinks(profile, monkeypatch, batches):
    (subject,) = stored(profile, 1)
    thinking(monkeypatch, True)
    profile.analyst.request(subject, ROUNDS[0])
    pump(0.15)
    assert (batches, profile.analyst.progress(subject)) == ([], 0)
    shares = []
    profile.analyst.changed.connect(lambda: shares.append(profile.analyst.progress(subject)))
    thinking(monkeypatch, False)
    wait_until(lambda: profile.analyst.review(subject))
    assert (shares[-2:], shares[:-1]) == ([1, None], sorted(shares[:-1]))


def test_a_cancelled_round_is_not_stored_and_the_next_goes_on(profile, monkeypatch):
    first, second = stored(profile, 2)
    thinking(monkeypatch, True)
    profile.analyst.request(first, ROUNDS[0])
    profile.analyst.request(second, ROUNDS[1])
    profile.analyst.cancel(second)
    thinking(monkeypatch, False)
    wait_until(lambda: profile.analyst.review(first))
    assert (profile.analyst.review(second), profile.analyst.progress(second)) == (None, None)


def test_quitting_ends_the_thread_without_finishing_the_work(profile, monkeypatch):
    subjects = stored(profile)
    thinking(monkeypatch, True)
    profile.analyst.work_through(subjects)
    profile.analyst.shut_down()
    pump()
    assert not [each for each in threading.enumerate() if each.name.startswith("analyst")]
    assert not any(map(profile.analyst.review, subjects))


def test_the_backlog_gives_way_to_a_request_and_passes_over_a_broken_round(profile):
    first, broken, third = subjects = stored(profile)
    rewrite(profile.history.data_dir, "UPDATE rounds SET log = 'P0 RJ;' WHERE number = 2")
    done = []
    profile.analyst.reviewed.connect(done.append)
    profile.analyst.work_through([*subjects, RoundId("deleted", 1)])
    profile.analyst.request(third, ROUNDS[2])
    assert profile.analyst.backlog == (0, 4)
    wait_until(lambda: profile.analyst.backlog is None)
    assert (done, profile.analyst.review(broken)) == ([third, first], None)


def test_an_imported_person_is_judged_in_their_own_seat(profile):
    players = seating()
    record = MatchRecord.of(
        ROUNDS[0].rules, players[1:] + players[:1], [seen_from(Seat.EAST, ROUNDS[0])]
    )
    subject = RoundId(Importer(profile.history.data_dir).add(verify(record), mine=True).key, 1)
    profile.analyst.work_through([subject])
    wait_until(lambda: profile.analyst.review(subject))
    assert profile.analyst.review(subject) == quick_review()


def test_a_full_disk_stops_the_backlog_and_keeps_the_review_in_memory(profile, monkeypatch):
    def refuse(*_arguments):
        raise StoreError(Trouble.FULL)

    subjects, stops = stored(profile), []
    monkeypatch.setattr(profile.history, "save_analysis", refuse)
    profile.analyst.backlog_stopped.connect(stops.append)
    profile.analyst.work_through(subjects)
    wait_until(lambda: stops)
    assert (stops[0].trouble, profile.analyst.backlog) == (Trouble.FULL, None)
    assert list(map(profile.analyst.review, subjects)) == [quick_review(), None, None]


@pytest.mark.parametrize("spoilt", ["[[1]]", "{", '[[0, 1, "x", "2S", 0, 0, null, false]]'])
def test_an_analysis_that_is_past_reading_counts_as_none(profile, spoilt):
    (subject,) = stored(profile, 1)
    assert store_review(profile.history, subject.key) == profile.analyst.review(subject)
    rewrite(profile.history.data_dir, f"UPDATE analyses SET judgements = compress('{spoilt}')")
    assert profile.analyst.review(subject) is None


def test_without_a_judge_nothing_starts_and_stored_reviews_still_show(profile, monkeypatch):
    def missing():
        raise PlayerUnavailableError

    monkeypatch.setattr(analyst_module, "load_judge", missing)
    first, second = stored(profile, 2)
    review = store_review(profile.history, first.key)
    profile.resume(first.key)
    profile.analyst.work_through([second])
    assert (profile.analyst.progress(second), profile.analyst.backlog) == (None, None)
    assert profile.analyst.review(first) == review
