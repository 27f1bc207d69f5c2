from collections import Counter
from datetime import UTC, datetime, timedelta

import pytest

from tests.support.damage import blot
from tests.support.histories import actions_of, opened, played_match, seating
from tests.support.reviews import quick_review
from tractor_desktop.ai.coach.grades import Grade, Task
from tractor_desktop.ai.coach.moments import moments_of
from tractor_desktop.controller.drill_book import NEW_A_DAY, Drill, DrillBook, Recall
from tractor_desktop.controller.mistakes import keep_mistakes
from tractor_desktop.engine.rules import CLASSIC
from tractor_desktop.engine.seats import Seat
from tractor_desktop.lab.drills import is_usual
from tractor_desktop.store.database import history_file
from tractor_desktop.store.drills import OwnDrill, key_of, read_attempts, read_own_drills
from tractor_desktop.store.importing import Importer
from tractor_desktop.store.parcels import read_parcel
from tractor_desktop.store.positions import read_position
from tractor_desktop.store.shipped_drills import shipped_drills
from tractor_desktop.ui.lessons.strategy import THEMES

NOW = datetime.now(UTC)
DAY = timedelta(days=1, hours=2)


@pytest.fixture
def history(tmp_path):
    with opened(tmp_path / "here") as history:
        yield history


def review_a_round(history, autoplayed=False):
    rounds = played_match()[:1]
    log = history.start_match(rounds[0].rules, seating("Ane"), 1, autoplayed=autoplayed)
    for action in actions_of(rounds):
        log.apply(action)
    keep_mistakes(history, log.key, 1, quick_review(1))


def test_each_clear_mistake_becomes_one_drill_that_is_due_the_next_day(history):
    review_a_round(history)
    review_a_round(history)
    mistakes = {
        each.place + 1
        for each in quick_review(1).decisions
        if each.grade >= Grade.MISTAKE
        and each.task is not Task.DECLARING
        and each.explanation.theme
    }
    book = DrillBook(history)
    assert book.due(NOW) == []
    assert sorted(len(each.round().log) for each in book.due(NOW + DAY)) == sorted(mistakes) != []


def test_the_computers_own_mistakes_are_no_drills(history):
    review_a_round(history, autoplayed=True)
    assert history.read(read_own_drills) == []


def test_a_long_history_adds_only_so_many_a_day(history):
    drills = [OwnDrill(str(n), n, "keep_pairs", "") for n in range(3 * NEW_A_DAY)]
    history.add_rows("drills", drills)
    book = DrillBook(history)
    due = book.due(NOW)
    assert len(due) == NEW_A_DAY
    for drill in due:
        book.record(drill, Recall.AT_ONCE, NOW)
    assert book.due(NOW) == []


def test_a_lesson_passes_over_the_players_own_mistakes(history):
    history.add_rows("drills", [OwnDrill("mine", 0, "keep_pairs", "")])
    book = DrillBook(history)
    assert book.next_drill(NOW, "keep_pairs", frozenset()).key == "mine"
    assert book.next_drill(NOW, "keep_pairs", frozenset(), for_lesson=True).difficulty


def test_a_solved_drill_waits_ever_longer_and_a_missed_one_comes_back_soon(history):
    book = DrillBook(history)
    solved = book.next_drill(NOW, None, frozenset())
    missed = book.next_drill(NOW, None, frozenset({solved.key}))
    assert book.record(missed, Recall.MISSED, NOW) <= NOW + DAY
    first = book.record(solved, Recall.AT_ONCE, NOW)
    assert [each.key for each in DrillBook(history).due(NOW + DAY)][:1] == [missed.key]
    assert book.record(solved, Recall.AT_ONCE, first) - first > first - NOW > DAY


def test_a_repeat_changes_every_suit_and_nothing_else():
    position = shipped_drills()[0].position
    first, *repeats = (Drill("", "", position, 1, count).round() for count in range(10))
    assert first == read_position(position)
    assert len({each.hands for each in repeats}) == len(repeats)
    for each in repeats:
        assert (each.points, each.turn) == (first.points, first.turn)
        for old, new in zip(first.hands[0], each.hands[0], strict=True):
            assert old.rank == new.rank
            assert old.suit != new.suit or not old.rank


def test_drills_and_their_schedule_are_repaired_and_move_to_another_computer(tmp_path):
    def rows(folder):
        with opened(folder) as history:
            return sorted(history.read(read_own_drills)), history.read(read_attempts)

    here, there = tmp_path / "here", tmp_path / "there"
    with opened(here) as history:
        review_a_round(history)
        book = DrillBook(history)
        book.record(book.due(NOW + DAY)[0], Recall.WITH_A_CLUE, NOW + DAY)
    drills, attempts = sound = rows(here)
    for text in (drills[0].position, attempts[0].memory):
        blot(history_file(here), text)
        assert rows(here) == sound
    list(Importer(there).add_all(read_parcel(history_file(here), there), mine=True))
    assert rows(there) == sound


def test_the_shipped_drills_replay_and_cover_the_course():
    drills = shipped_drills()
    assert len({each.position for each in drills}) >= 300
    assert {each.difficulty for each in drills} == {1, 2, 3}
    themes = Counter(each.theme for each in drills)
    assert min(themes[theme] for theme in THEMES) >= 8
    for drill in drills[::6]:
        played = read_position(drill.position)
        *_, last = moments_of(played, Seat.SOUTH)
        assert last.place == len(played.log) - 1
        assert drill.is_usual == is_usual(last.view)


def test_the_first_drill_is_easy_and_like_the_lessons(history):
    first = DrillBook(history).next_drill(NOW, None, frozenset())
    assert (first.difficulty, first.round().rules) == (1, CLASSIC)
    assert first.round().trump.suit is not None


def test_a_retired_drill_never_comes_up_again(history):
    book, theme = DrillBook(history), shipped_drills()[0].theme
    retired = book.next_drill(NOW, theme, frozenset())
    book.retire(retired, NOW)
    others = frozenset(key_of(each.position) for each in shipped_drills()) - {retired.key}
    assert book.next_drill(NOW + DAY, theme, others) is None
