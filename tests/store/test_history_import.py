import sqlite3
from contextlib import closing

import pytest

from tests.support.damage import blot, contents, released_folder, wipe_page, without_backups
from tests.support.histories import actions_of, exported, opened, played_match, store_match, tamper
from tractor_desktop.engine.replaying import replay
from tractor_desktop.store.backups import backups_of
from tractor_desktop.store.database import history_file
from tractor_desktop.store.importing import Arrival, Importer
from tractor_desktop.store.parcels import read_parcel
from tractor_desktop.store.record_errors import Problem, RecordError
from tractor_desktop.store.record_reader import verify
from tractor_desktop.store.rows import RoundRow
from tractor_desktop.store.summaries import read_summaries

ROUNDS = played_match()[:3]


def add(path, data_dir, *, mine=True):
    with closing(Importer(data_dir)) as importer:
        return [each.arrival for each in importer.add_all(read_parcel(path, data_dir), mine=mine)]


@pytest.mark.parametrize("upgraded", [False, True])
def test_moving_to_a_new_computer_keeps_everything_and_changes_no_file(tmp_path, upgraded):
    old, new = released_folder("1.0.0", tmp_path / "old"), tmp_path / "new"
    if upgraded:
        with opened(old):
            pass
        for leftover in old.glob("history.sqlite3-*"):
            leftover.unlink()
    before = {path: path.read_bytes() for path in old.glob("*.*")}
    assert add(history_file(old), new) == [Arrival.ADDED] * 4
    assert add(history_file(old), new) == [Arrival.KNOWN] * 4
    assert {path: path.read_bytes() for path in old.glob("*.*")} == before
    assert contents(new) == contents(old)


def test_another_players_history_stays_out_of_the_results_until_it_is_claimed(tmp_path):
    def own_rounds():
        with opened(tmp_path / "new") as history:
            return sum(not r.someone_elses for m in history.read(read_summaries) for r in m.rounds)

    old = history_file(released_folder("1.0.0", tmp_path / "old"))
    add(old, tmp_path / "new", mine=False)
    assert own_rounds() == 0
    add(old, tmp_path / "new")
    assert own_rounds() == 7


def test_play_on_another_computer_extends_the_match_here(tmp_path):
    here, there = tmp_path / "here", tmp_path / "there"
    with opened(here) as history:
        key = store_match(history, ROUNDS, actions=120).key
    add(history_file(here), there)
    with opened(there) as history:
        log = history.resume(key)
        for action in actions_of(ROUNDS)[120:]:
            log.apply(action)
    assert add(history_file(there), here) == [Arrival.EXTENDED]
    assert contents(here) == contents(there)


def test_a_deleted_match_can_be_brought_back_from_a_backup_for_good(tmp_path):
    with opened(tmp_path) as history:
        key = store_match(history, ROUNDS).key
    backup = backups_of(history_file(tmp_path))[0].rename(tmp_path / "kept.db")
    with opened(tmp_path) as history:
        history.delete(key)
    assert add(backup, tmp_path) == [Arrival.ADDED]
    wipe_page(history_file(tmp_path), 1)
    with opened(tmp_path):
        assert [replay(record) for record in exported(tmp_path)] == [ROUNDS]


def test_a_record_fills_the_gap_in_a_match_past_repair(tmp_path):
    with opened(tmp_path) as history:
        store_match(history, ROUNDS)
    (record,) = exported(tmp_path)
    without_backups(tmp_path)
    blot(history_file(tmp_path), RoundRow.of(2, ROUNDS[1]).deck)
    with opened(tmp_path) as history:
        assert add(history.notices[0].set_aside, tmp_path) == [Arrival.KNOWN]
        assert Importer(tmp_path).add(verify(record), mine=True).arrival is Arrival.EXTENDED
    assert [replay(record) for record in exported(tmp_path)] == [ROUNDS]


def foreign_database(folder):
    history_file(folder).unlink()
    with closing(sqlite3.connect(history_file(folder))) as other, other:
        other.execute("CREATE TABLE recipes AS SELECT 'soup', 2")


@pytest.mark.parametrize(
    ("spoil", "problem"),
    [
        (lambda folder: tamper(folder, "PRAGMA user_version = 99"), Problem.NEWER_HISTORY),
        (lambda folder: history_file(folder).write_bytes(b""), Problem.NO_MATCHES),
        (lambda folder: history_file(folder).write_bytes(b"\r" * 9999), Problem.NO_MATCHES),
        (lambda folder: history_file(folder).unlink(), Problem.UNREADABLE),
        (foreign_database, Problem.NO_MATCHES),
    ],
)
def test_a_file_with_nothing_to_import_is_refused_with_its_cause(tmp_path, spoil, problem):
    spoil(released_folder("1.0.0", tmp_path))
    with pytest.raises(RecordError) as raised:
        read_parcel(history_file(tmp_path), tmp_path / "new")
    assert raised.value.problem is problem
