import shutil
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.histories import (
    SHORT,
    actions_of,
    exported,
    opened,
    played_match,
    seating,
    store_match,
)
from tractor_desktop.engine.actions import Draw, TakeTalon
from tractor_desktop.engine.refusals import IllegalActionError
from tractor_desktop.engine.replaying import replay
from tractor_desktop.engine.view import Phase
from tractor_desktop.store.database import history_file, open_to_read
from tractor_desktop.store.faults import StoreError, Trouble
from tractor_desktop.store.importing import Importer
from tractor_desktop.store.record_reader import read_record, verify
from tractor_desktop.store.record_writer import write_record
from tractor_desktop.store.summaries import read_summaries

SAMPLES = Path(__file__).parent / "samples"


@pytest.fixture
def history(tmp_path):
    with opened(tmp_path) as history:
        yield history


@pytest.mark.parametrize("actions", [0, 1, 37, 101, 110, 250])
def test_a_match_resumes_at_the_same_card(tmp_path, actions):
    with opened(tmp_path) as history:
        log = store_match(history, played_match(), actions=actions)
    with opened(tmp_path) as history:
        resumed = history.resume_latest(autoplayed=False)
    assert (resumed.key, resumed.match, resumed.players) == (log.key, log.match, seating())


def test_each_action_is_committed_as_it_happens(tmp_path, history):
    log = store_match(history, played_match(), actions=0)
    with closing(open_to_read(history_file(tmp_path))) as other:
        for count, action in enumerate(actions_of(played_match()[:1])):
            log.apply(action)
            assert other.execute("SELECT log FROM rounds").fetchone()[0].count(";") == count
        assert other.execute("SELECT count(*) FROM results").fetchone() == (1,)


@pytest.mark.parametrize("seed", [0, -1, 2**63, -(10**40)])
def test_any_seed_is_kept(history, seed):
    key = history.start_match(SHORT, seating(), seed, autoplayed=False).key
    assert history.resume(key).seed == seed


@pytest.mark.parametrize("name", ["'); DROP TABLE matches; --", "<b>x</b>", "升级 🂡", "a\0b", ""])
def test_a_name_stays_text(history, name):
    key = history.start_match(SHORT, seating(name), 1, autoplayed=False).key
    assert history.stored_match(key).players[0].name == name


def test_half_an_emoji_does_not_stop_the_saving(history):
    log = history.start_match(SHORT, seating("Ane\ud83c"), 1, autoplayed=False)
    assert (history.unsaved, log.players[0].name) == (None, "Ane?")


def test_a_folder_may_have_any_name(tmp_path):
    folder = tmp_path / "#1 & 100%20 ñ"
    with opened(folder) as history:
        store_match(history, played_match(), actions=5)
    assert len(exported(folder)) == 1
    assert list(tmp_path.iterdir()) == [folder]


def test_a_refused_action_changes_nothing(history):
    log = store_match(history, played_match(), actions=20)
    before = log.match
    with pytest.raises(IllegalActionError):
        log.apply(TakeTalon())
    assert log.match == before == history.resume(log.key).match


def test_a_new_match_keeps_the_unfinished_one_resumable(history):
    first = store_match(history, played_match(), actions=150)
    second = store_match(history, played_match(2), actions=3)
    assert history.resume_latest(autoplayed=False).key == second.key
    assert history.resume(first.key).match == first.match
    assert history.resume_latest(autoplayed=False).key == first.key


def test_a_finished_match_is_not_resumed_and_nor_is_an_older_one(history):
    store_match(history, played_match(2), actions=3)
    store_match(history, played_match())
    assert history.resume_latest(autoplayed=False) is None


def test_autoplay_and_the_person_never_get_each_others_match(history):
    persons = store_match(history, played_match(), actions=3)
    assert history.resume_latest(autoplayed=True) is None
    computers = store_match(history, played_match(), actions=3, autoplayed=True)
    assert history.resume_latest(autoplayed=False).key == persons.key
    assert history.resume_latest(autoplayed=True).key == computers.key


def test_every_round_loads_by_itself(history):
    rounds = played_match()
    key = store_match(history, rounds).key
    assert history.stored_match(key).finished_rounds == len(rounds)
    assert tuple(history.load_round(key, n + 1) for n in range(len(rounds))) == rounds
    for missing in ((key, len(rounds) + 1), (key, 0), ("no such key", 1)):
        with pytest.raises(StoreError) as raised:
            history.load_round(*missing)
        assert raised.value.trouble is Trouble.NOT_FOUND


def test_undo_cuts_the_log_and_marks_only_that_round(tmp_path, history):
    first, second = played_match()[:2]
    log = store_match(history, [first])
    log.rewind(120)
    resumed = history.resume(log.key)
    assert (resumed.match.round, resumed.assisted) == (first.rewound(120), True)
    assert history.stored_match(log.key).finished_rounds == 0
    for action in (*first.log[120:], *actions_of([second])):
        resumed.apply(action)
    assert [played.assisted for played in exported(tmp_path)[0].rounds] == [True, False]


def test_a_hint_marks_the_round(history):
    log = store_match(history, played_match(), actions=120)
    assert not log.assisted
    log.mark_assisted()
    assert history.resume(log.key).assisted


def test_a_void_deal_resumes_but_is_left_out_of_the_record(tmp_path, history):
    log = store_match(history, played_match(), actions=1)
    for action in (*[Draw()] * 100, TakeTalon()):
        log.apply(action)
    assert exported(tmp_path)[0].rounds == ()
    log = history.resume(log.key)
    assert log.match.round.phase is Phase.VOID
    for action in actions_of(played_match(2)[:1]):
        log.apply(action)
    assert replay(exported(tmp_path)[0]) == played_match(2)[:1]


def test_a_deleted_match_stays_deleted_even_if_play_goes_on(tmp_path, history):
    kept = store_match(history, played_match(2)[:1])
    log = store_match(history, played_match(), actions=5)
    history.delete(log.key)
    log.apply(Draw())
    history.catch_up()
    assert [record.id for record in exported(tmp_path)] == [kept.key]
    assert history.read(lambda c: c.execute("SELECT count(*) FROM rounds").fetchone()) == (1,)


def test_a_version_1_history_still_opens(tmp_path):
    shutil.copy(SAMPLES / "history-v1.sqlite3", history_file(tmp_path))
    with opened(tmp_path) as history:
        assert (history.notices, history.unsaved) == ([], None)
        assert history.resume_latest(autoplayed=False).match.round_number == 3
        assert [len(match.rounds) for match in history.read(read_summaries)] == [2]
    (record,) = exported(tmp_path)
    assert write_record(record) == (SAMPLES / "record-v1.json").read_bytes()


def test_help_and_delegated_actions_are_kept_by_place_and_travel_in_a_record(tmp_path, history):
    (played,) = played_match()[:1]
    log = store_match(history, [played], actions=1 + 120)
    log.mark_assisted()
    for place in range(120, 126):
        log.apply(played.log[place], delegated=place % 2 == 1)
    log.mark_assisted()
    assert (log.delegated, log.helped) == ({121, 123, 125}, {120, 126})
    log.rewind(124)
    stored = history.stored_round(log.key, 1)
    assert (stored.delegated, stored.helped) == ({121, 123}, {120, 124})
    record = verify(read_record(write_record(exported(tmp_path)[0])))
    key = Importer(tmp_path / "other").add(record, mine=True).key
    with opened(tmp_path / "other") as other:
        arrived = other.resume(key)
    assert (arrived.delegated, arrived.helped, arrived.assisted) == (
        log.delegated,
        log.helped,
        True,
    )
