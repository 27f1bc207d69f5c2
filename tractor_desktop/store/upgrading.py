"""Brings an older history up to date, between two backups."""

from __future__ import annotations

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from tractor_desktop.store import backups, rows
from tractor_desktop.store.database import open_at_rest, open_to_read, open_to_write, store_errors
from tractor_desktop.store.examining import examine
from tractor_desktop.store.faults import StoreError, Trouble
from tractor_desktop.store.files import require_room
from tractor_desktop.store.layout import Values
from tractor_desktop.store.migrations import FIRST_CHECKSUMMED

_MOST_REPLAYED = 200
"""About two seconds' worth."""
_OLD_MATCHES = """SELECT key, record_id, rules, players, seed, started, autoplayed, mine, played,
    revision FROM matches"""
_OLD_ROUNDS = """
    SELECT key, rules, number, rounds.level_0, rounds.level_1, first_draw, deck, assisted,
        rounds.autoplayed, imported, log, trump, starter, tricks, talon, penalties, winners,
        results.level_0, results.level_1
    FROM rounds JOIN matches ON id = match LEFT JOIN results USING (match, number)
    ORDER BY rounds.rowid DESC"""
_ROUND, _RESULT = slice(2, 11), slice(11, None)


def upgrade(path: Path, wait_seconds: float) -> None:
    """Raise ``StoreError``, and leave the file as it was, if it is damaged."""
    with store_errors():
        # The write-ahead log holds the new tables until they replace the old.
        require_room(path.parent, 3 * path.stat().st_size)
        if examine(path, wait_seconds) < FIRST_CHECKSUMMED:
            _check_by_replaying(path, wait_seconds)
        backups.back_up(path)
        migrated = open_to_write(path, wait_seconds)
        with closing(migrated), suppress(sqlite3.OperationalError):
            migrated.execute("VACUUM")
        backups.back_up(path)


def _check_by_replaying(path: Path, wait_seconds: float) -> None:
    """A checksum would vouch for damage that is already there, so look for that first.

    Replaying everything would take too long. Rounds that differ from the oldest backup's go first,
    then those that it lacks. Damage that it shares cannot be repaired, and is left as it is.
    """
    backed_up: dict[Values, int] = {}
    for oldest in backups.backups_of(path)[-1:]:
        with suppress(StoreError), store_errors(), closing(open_at_rest(oldest)) as connection:
            backed_up = {(row[0], row[2]): hash(row) for row in connection.execute(_OLD_ROUNDS)}
    with closing(open_to_read(path, wait_seconds)) as connection:
        matches = [rows.MatchRow(*row) for row in connection.execute(_OLD_MATCHES)]
        stored = connection.execute(_OLD_ROUNDS)
        doubted = [row for row in stored if backed_up.get((row[0], row[2])) != hash(row)]
    doubted.sort(key=lambda row: (row[0], row[2]) not in backed_up)
    if not all(map(rows.makes_sense, matches)) or not all(map(_replays, doubted[:_MOST_REPLAYED])):
        raise StoreError(Trouble.DAMAGED, "a match no longer replays")


def _replays(row: Values) -> bool:
    try:
        result = rows.RoundRow(*row[_ROUND]).replayed(rows.stored_rules(row[1])).result
    except StoreError:
        return False
    return rows.ResultRow.of(result, None)[1:] == row[_RESULT] if result else not any(row[_RESULT])
