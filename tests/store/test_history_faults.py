import shutil
import sqlite3
import time
from contextlib import closing
from random import Random

import pytest

from tests.support.disk_faults import needs_posix, no_room, public_folder, read_only
from tests.support.histories import (
    actions_of,
    exported,
    opened,
    played_match,
    rewrite,
    store_match,
    tamper,
)
from tractor_desktop.engine.replaying import IllegalRecordError, replay
from tractor_desktop.store import keeper
from tractor_desktop.store.backups import back_up, backups_of
from tractor_desktop.store.database import history_file
from tractor_desktop.store.faults import NewerHistory, NotResumed, Restored, StoreError, Trouble
from tractor_desktop.store.history import History
from tractor_desktop.store.summaries import read_summaries

PAGE = 4096
ROUNDS = played_match()[:3]
ACTIONS = actions_of(ROUNDS)
BEGUN = 150

DAMAGE = {
    "garbage": lambda data: Random(1).randbytes(len(data)),
    "header": lambda data: bytes(100) + data[100:],
    "truncated": lambda data: data[: len(data) // 2],
    "emptied": lambda data: b"",
    "one page": lambda data: data[:-PAGE] + b"\xff" * PAGE,
    "schema text": lambda data: data.replace(b"CREATE TABLE rounds", b"CREATE T\xffBLE rounds"),
    "column name": lambda data: data.replace(b"penalties INTEGER", b"penaltiez INTEGER"),
}


def begin(data_dir):
    with opened(data_dir) as history:
        return store_match(history, ROUNDS, actions=BEGUN)


def play_on(log):
    for action in ACTIONS[BEGUN:]:
        log.apply(action)


def damage(data_dir, kind="garbage"):
    path = history_file(data_dir)
    damaged = DAMAGE[kind](path.read_bytes())
    path.write_bytes(damaged)
    return damaged


def saved_rounds(data_dir):
    return [replay(record) for record in exported(data_dir)]


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_history_is_set_aside_and_the_backup_restored(tmp_path, kind):
    log = begin(tmp_path)
    damaged = damage(tmp_path, kind)
    with opened(tmp_path) as history:
        (notice,) = history.take_notices()
        assert notice.set_aside.read_bytes() == damaged
        assert abs(notice.backup_made.timestamp() - time.time()) < 600
        assert history.resume_latest(autoplayed=False).match == log.match
        assert (history.unsaved, history.notices) == (None, [])


@pytest.mark.parametrize("kind", [kind for kind in DAMAGE if kind != "emptied"])
def test_a_large_history_is_examined_once_the_game_has_started(tmp_path, monkeypatch, kind):
    monkeypatch.setattr(keeper, "_EXAMINED_AT_ONCE", 0)
    with opened(tmp_path) as history:
        store_match(history, played_match())
    log = begin(tmp_path)
    damage(tmp_path, kind)
    with opened(tmp_path) as history:
        assert history.resume_latest(autoplayed=False).match == log.match
        deadline = time.monotonic() + 20
        while not history.notices:
            assert time.monotonic() < deadline
            history.catch_up()
            time.sleep(0.01)
        assert history.notices[0].set_aside.exists()
    assert saved_rounds(tmp_path) == [played_match(), (log.match.round,)]


def test_one_damaged_file_never_overwrites_another(tmp_path):
    begin(tmp_path)
    damaged = []
    for kind in ("garbage", "header"):
        damaged.append(damage(tmp_path, kind))
        begin(tmp_path)
    assert [path.read_bytes() for path in sorted(tmp_path.glob("damaged-*.sqlite3"))] == damaged


def test_a_damaged_backup_is_passed_over(tmp_path):
    for _ in range(3):
        begin(tmp_path)
    backups_of(history_file(tmp_path))[0].write_bytes(b"spoilt")
    damage(tmp_path)
    with opened(tmp_path) as history:
        assert len(history.read(read_summaries)) == 2


def test_a_damaged_history_never_pushes_out_a_sound_backup(tmp_path):
    begin(tmp_path)
    before = backups_of(history_file(tmp_path))
    damage(tmp_path, "one page")
    back_up(history_file(tmp_path))
    assert list((tmp_path / "backups").iterdir()) == before


def test_a_finished_round_is_backed_up_without_waiting_for_the_exit(tmp_path):
    with opened(tmp_path) as history:
        store_match(history, ROUNDS[:1])
        deadline = time.monotonic() + 20
        while not backups_of(history_file(tmp_path)):
            assert time.monotonic() < deadline
            time.sleep(0.01)


def test_without_a_backup_a_new_history_starts(tmp_path):
    history_file(tmp_path).write_text("not a database, though long enough to look like one" * 9)
    with opened(tmp_path) as history:
        assert history.notices == [Restored(tmp_path / "damaged-1.sqlite3", None)]
        store_match(history, ROUNDS)
    assert saved_rounds(tmp_path) == [ROUNDS]


def test_another_programs_database_is_set_aside_whole(tmp_path):
    tamper(tmp_path, "CREATE TABLE recipes (name)")
    theirs = history_file(tmp_path).read_bytes()
    with opened(tmp_path) as history:
        assert history.notices[0].set_aside.read_bytes() == theirs


@needs_posix
@pytest.mark.parametrize(
    "lose", [lambda path: path.unlink(), lambda path: shutil.rmtree(path.parent)]
)
def test_a_history_removed_during_play_comes_back_with_the_match(tmp_path, lose):
    folder = tmp_path / "data"
    begin(folder)
    with opened(folder) as history:
        log = history.resume_latest(autoplayed=False)
        lose(history_file(folder))
        history.catch_up()
        play_on(log)
        assert [notice.set_aside for notice in history.notices] == [None]
        assert saved_rounds(folder) == [ROUNDS]


def test_damage_during_play_loses_nothing_of_the_match(tmp_path):
    begin(tmp_path)
    with opened(tmp_path) as history:
        log = history.resume_latest(autoplayed=False)
        tamper(tmp_path, "DROP TABLE results")
        play_on(log)
        assert history.unsaved is Trouble.DAMAGED
        assert history.load_round(log.key, 2) == ROUNDS[1]
        history.catch_up()
        assert history.unsaved is None
        assert history.notices[0].set_aside.exists()
        assert saved_rounds(tmp_path) == [ROUNDS]


def test_a_newer_history_is_left_untouched_and_play_goes_on(tmp_path):
    begin(tmp_path)
    tamper(tmp_path, "PRAGMA user_version = 99")
    path = history_file(tmp_path)
    before = path.read_bytes(), backups_of(path)
    with opened(tmp_path) as history:
        assert history.resume_latest(autoplayed=False) is None
        log = store_match(history, ROUNDS)
        history.catch_up()
        assert (history.notices, history.unsaved) == ([NewerHistory(path)], Trouble.NEWER)
        assert history.load_round(log.key, 3) == ROUNDS[2]
    assert (path.read_bytes(), backups_of(path)) == before


def test_a_full_disk_is_named_and_saving_catches_up(tmp_path):
    with opened(tmp_path) as history:
        tamper(tmp_path, "VACUUM")
        history.read(lambda connection: connection.execute("PRAGMA max_page_count = 1"))
        store_match(history, played_match())
        assert history.unsaved is Trouble.FULL
        history.catch_up()
        assert history.unsaved is None
        assert saved_rounds(tmp_path) == [played_match()]


@needs_posix
def test_while_every_write_fails_the_whole_history_can_still_be_read(tmp_path):
    begin(tmp_path)
    with opened(tmp_path) as history:
        log = history.resume_latest(autoplayed=False)
        with no_room():
            play_on(log)
            second = store_match(history, ROUNDS[:1])
            history.catch_up()
            assert history.unsaved is not None
            assert [len(match.rounds) for match in history.read(read_summaries)] == [3, 1]
            with pytest.raises(StoreError):
                history.delete(second.key)
        history.catch_up()
        assert history.unsaved is None
        assert saved_rounds(tmp_path) == [ROUNDS, ROUNDS[:1]]
        assert history.resume_latest(autoplayed=False).key == second.key


@needs_posix
@pytest.mark.parametrize("left_by_a_kill", [(), ("-wal",), ("-wal", "-shm")])
def test_a_read_only_folder_resumes_plays_on_and_catches_up(tmp_path, left_by_a_kill):
    with public_folder() as folder:
        with opened(tmp_path if left_by_a_kill else folder) as history:
            before = store_match(history, ROUNDS, actions=BEGUN).match
            for ending in ("", *left_by_a_kill) if left_by_a_kill else ():
                shutil.copy(f"{history_file(tmp_path)}{ending}", folder)
        with read_only(folder):
            history = History.open(folder)
            log = history.resume_latest(autoplayed=False)
            assert log.match == before
            play_on(log)
            history.catch_up()
            assert (history.unsaved, history.notices) == (Trouble.READ_ONLY, [])
        history.catch_up()
        assert history.unsaved is None
        assert saved_rounds(folder) == [ROUNDS]
        history.close()


def test_a_folder_that_cannot_be_made_stops_nothing(tmp_path):
    (tmp_path / "file").touch()
    with opened(tmp_path / "file" / "data") as history:
        log = store_match(history, ROUNDS)
        assert history.unsaved is Trouble.READ_ONLY
        assert history.stored_match(log.key).finished_rounds == len(ROUNDS)
        (tmp_path / "file").unlink()
    assert saved_rounds(tmp_path / "file" / "data") == [ROUNDS]


def test_another_programs_lock_delays_the_saving_and_not_the_game(tmp_path):
    with opened(tmp_path) as history, closing(sqlite3.connect(history_file(tmp_path))) as other:
        log = store_match(history, ROUNDS, actions=BEGUN)
        other.execute("BEGIN IMMEDIATE")
        play_on(log)
        assert history.unsaved is Trouble.LOCKED
        assert history.stored_match(log.key).finished_rounds == len(ROUNDS)
        other.rollback()
        history.catch_up()
        assert (history.unsaved, saved_rounds(tmp_path)) == (None, [ROUNDS])


def test_a_log_that_no_longer_replays_stays_listed_and_exportable(tmp_path):
    key = begin(tmp_path).key
    rewrite(tmp_path, "UPDATE rounds SET log = log || 'P0 RJ BJ 2S 3H;'")
    with opened(tmp_path) as history:
        assert history.resume_latest(autoplayed=False) is None
        assert history.notices == [NotResumed()]
        assert [match.key for match in history.read(read_summaries)] == [key]
        with pytest.raises(StoreError, match=r"no longer replays \(round 1"):
            history.resume(key)
    with pytest.raises(IllegalRecordError):
        replay(exported(tmp_path)[0])


@pytest.mark.parametrize(
    "spoil",
    [
        "rounds SET log = CAST(x'ff00' AS TEXT)",
        "rounds SET deck = '2S'",
        "rounds SET level_0 = 77",
        "matches SET rules = '{'",
        "matches SET players = '[1]'",
        "matches SET seed = 'seed'",
        "rounds SET assisted = 5",
    ],
)
def test_a_spoilt_row_is_repaired_before_it_is_used(tmp_path, monkeypatch, spoil):
    monkeypatch.setattr(keeper, "_EXAMINED_AT_ONCE", 0)
    log = begin(tmp_path)
    tamper(tmp_path, f"UPDATE {spoil}")
    with opened(tmp_path) as history:
        resumed = history.resume_latest(autoplayed=False)
        assert (resumed.match, resumed.seed, resumed.assisted) == (log.match, log.seed, False)
        assert [(notice.mended, notice.shortfalls) for notice in history.notices] == [(1, ())]
