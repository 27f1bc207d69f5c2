"""Each sample folder was written by its release, as were the records and the CSV beside it."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.support.damage import (
    PAGE,
    SAMPLES,
    blot,
    contents,
    flip,
    place_of,
    released_folder,
    wipe_page,
    without_backups,
)
from tests.support.histories import exported, opened, tamper
from tractor_desktop.controller.analyses import review_of
from tractor_desktop.store import layout, schema
from tractor_desktop.store.backups import backups_of
from tractor_desktop.store.database import history_file, open_to_write
from tractor_desktop.store.examining import examine
from tractor_desktop.store.importing import Importer
from tractor_desktop.store.parcels import read_parcel
from tractor_desktop.store.record_reader import read_record
from tractor_desktop.store.record_writer import write_record
from tractor_desktop.store.settings import load_settings, unread_names
from tractor_desktop.store.spreadsheets import rounds_csv
from tractor_desktop.store.summaries import count_own_rounds, read_summaries

RELEASES = {"0.9.0": 1, "1.0.0": 2}


def records_of(release):
    lines = (SAMPLES / f"release-{release}" / "records.jsonl").read_bytes().splitlines()
    return list(map(read_record, lines))


def stored_records(folder):
    return [read_record(write_record(record)) for record in exported(folder)]


def old_rows(folder, query):
    with closing(sqlite3.connect(history_file(folder))) as connection:
        return connection.execute(query).fetchall()


@pytest.mark.parametrize("release", RELEASES)
def test_a_released_folder_opens_whole_and_is_backed_up_before_and_after(tmp_path, release):
    with opened(released_folder(release, tmp_path)) as history:
        versions = [examine(backup) for backup in backups_of(history_file(tmp_path))[:2]]
        assert versions == [schema.latest_version(), RELEASES[release]]
        log = history.resume_latest(autoplayed=False)
        assert (log.match.round_number, len(log.match.round.log), log.assisted) == (3, 120, True)
        matches = history.read(read_summaries)
        assert (history.notices, history.unsaved) == ([], None)
        own = [played.we_won for match in (matches[0], matches[-1]) for played in match.rounds]
        assert history.read(count_own_rounds) == (sum(own), 6)
    assert stored_records(tmp_path) == records_of(release)
    written = rounds_csv(matches, [played for match in matches for played in match.rounds])
    released = (SAMPLES / f"release-{release}" / "rounds.csv").read_bytes()
    for ours, theirs in zip(written.splitlines(), released.splitlines(), strict=True):
        assert ours.startswith(theirs)
    assert (load_settings(tmp_path).name, unread_names(tmp_path)) == ("Iñaki", None)


def test_the_reviews_of_1_0_0_are_kept_to_the_letter(tmp_path):
    reviews = json.loads((SAMPLES / "release-1.0.0" / "reviews.json").read_text())
    with opened(released_folder("1.0.0", tmp_path)) as history:
        key = history.resume_latest(autoplayed=False).key
        for number, (figures, judgements) in reviews.items():
            analysis = history.analysis(key, int(number))
            assert analysis == (tuple(figures), judgements, None)
            assert len(review_of(analysis).judgements) == len(json.loads(judgements))


def test_a_version_3_history_opens_whole(tmp_path):
    history_file(tmp_path).write_bytes((SAMPLES / "history-v3.sqlite3").read_bytes())
    with opened(tmp_path) as history:
        assert history.analysis(history.resume_latest(autoplayed=False).key, 2)
        assert (history.notices, history.unsaved) == ([], None)
    assert stored_records(tmp_path) == records_of("1.0.0")


@pytest.mark.parametrize("release", RELEASES)
def test_damage_from_before_the_checksums_is_repaired_and_not_vouched_for(tmp_path, release):
    path = history_file(released_folder(release, tmp_path))
    ((log,),) = old_rows(tmp_path, "SELECT log FROM rounds WHERE match = 1 AND number = 2")
    flip(path, place_of(path, log) + len(log) - 3, bit=1)
    with opened(tmp_path) as history:
        assert [(each.kept, each.mended, each.shortfalls) for each in history.notices] == [
            (3, 1, ())
        ]
    assert stored_records(tmp_path) == records_of(release)


def test_an_old_history_loses_nothing_to_any_one_page(tmp_path):
    pages = (SAMPLES / "release-1.0.0" / "data" / "history.sqlite3").stat().st_size // PAGE
    with opened(released_folder("1.0.0", tmp_path / "sound")):
        sound = contents(tmp_path / "sound")
    for number in range(1, pages + 1):
        folder = released_folder("1.0.0", tmp_path / str(number))
        wipe_page(history_file(folder), number)
        with opened(folder) as history:
            assert all(notice.shortfalls == () for notice in history.notices)
        assert contents(folder) == sound


def test_an_old_historys_deletion_holds_if_its_list_of_matches_can_be_read(tmp_path):
    path = history_file(released_folder("1.0.0", tmp_path))
    backups_of(path)[0].unlink()
    ((deck,),) = old_rows(tmp_path, "SELECT deck FROM rounds WHERE match = 1 AND number = 2")
    blot(path, deck)
    with opened(tmp_path):
        assert stored_records(tmp_path) == records_of("1.0.0")


def test_an_old_history_with_no_backup_keeps_its_sound_rounds(tmp_path):
    without_backups(released_folder("1.0.0", tmp_path))
    tamper(tmp_path, "UPDATE rounds SET log = 'P9' WHERE match = 1 AND number = 2")
    with opened(tmp_path) as history:
        assert [shortfall.rounds_lost for shortfall in history.notices[0].shortfalls] == [1]
        assert [len(match.rounds) for match in history.read(read_summaries)] == [3, 1, 2, 2]


@pytest.fixture
def next_version(monkeypatch):
    tricks = """CREATE TABLE tricks (
        checksum INTEGER NOT NULL, name TEXT NOT NULL PRIMARY KEY, due REAL)"""
    notes = """CREATE TABLE notes (
        checksum INTEGER NOT NULL, match TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
        number INTEGER NOT NULL, note TEXT NOT NULL, PRIMARY KEY (match, number))"""
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, (tricks, notes)))


@pytest.mark.usefixtures("next_version")
def test_a_new_table_is_checked_recovered_and_imported_with_no_more_code(tmp_path):
    def rows(folder):
        with opened(folder) as history:
            tables = (layout.table("tricks"), layout.table("notes"))
            return history.read(lambda each: [list(table.rows(each)) for table in tables])

    here, there = released_folder("1.0.0", tmp_path / "here"), tmp_path / "there"
    with opened(here) as history, closing(open_to_write(history_file(here), 1)) as connection:
        key = history.resume_latest(autoplayed=False).key
        layout.table("tricks").put(connection, ("a ruff", 5))
        layout.table("notes").put(connection, (key, 1, "too bold"))
    expected = [[("a ruff", 5.0)], [(key, 1, "too bold")]]
    for text in ("a ruff", "too bold"):
        blot(history_file(here), text)
        assert rows(here) == expected
    list(Importer(there).add_all(read_parcel(history_file(here), there), mine=True))
    assert rows(there) == expected
