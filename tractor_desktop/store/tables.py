"""Reads and writes the rows of one match. The caller holds the transaction."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from sqlite3 import Connection

from tractor_desktop.store.faults import StoreError, Trouble
from tractor_desktop.store.rows import BEGUN_MARKS, MatchRow, ResultRow, RoundRow

MATCH_COLUMNS = ", ".join(MatchRow._fields)
_ROUND_FIELDS = RoundRow._fields[:-1]
MATCH_ID = "(SELECT id FROM matches WHERE key = ?)"


def _insert(table: str, fields: Sequence[str]) -> str:
    marks = ", ?" * len(fields)
    return f"INSERT INTO {table} (match, {', '.join(fields)}) VALUES ({MATCH_ID}{marks})"


_INSERT_MATCH = (
    f"INSERT INTO matches ({MATCH_COLUMNS}) VALUES ({', '.join('?' * len(MatchRow._fields))})"
)
_INSERT_ROUND = _insert("rounds", _ROUND_FIELDS)
_INSERT_RESULT = _insert("results", ("number", *ResultRow._fields))
_SELECT_ROUNDS = f"""
    SELECT {", ".join(f"rounds.{field}" for field in _ROUND_FIELDS)},
        {", ".join(f"results.{field}" for field in ResultRow._fields)}
    FROM rounds LEFT JOIN results USING (match, number)
    WHERE match = {MATCH_ID}"""


def find_match(connection: Connection, key: str) -> MatchRow | None:
    query = f"SELECT {MATCH_COLUMNS} FROM matches WHERE key = ?"
    row = connection.execute(query, (key,)).fetchone()
    return MatchRow(*row) if row else None


def read_match(connection: Connection, key: str) -> MatchRow:
    match = find_match(connection, key)
    if match is None:
        raise StoreError(Trouble.NOT_FOUND)
    return match


def all_keys(connection: Connection) -> list[str]:
    return [key for (key,) in connection.execute("SELECT key FROM matches ORDER BY id")]


def last_opened(connection: Connection, *, autoplayed: bool) -> str | None:
    query = "SELECT key FROM matches WHERE autoplayed = ? AND opened ORDER BY opened DESC LIMIT 1"
    row = connection.execute(query, (autoplayed,)).fetchone()
    return row[0] if row else None


def count_results(connection: Connection, key: str) -> int:
    query = f"SELECT count(*) FROM results WHERE match = {MATCH_ID}"
    return int(connection.execute(query, (key,)).fetchone()[0])


def read_rounds(connection: Connection, key: str, only: int | None = None) -> list[RoundRow]:
    if only is None:
        rows = connection.execute(f"{_SELECT_ROUNDS} ORDER BY number", (key,))
    else:
        rows = connection.execute(f"{_SELECT_ROUNDS} AND number = ?", (key, only))
    split = len(_ROUND_FIELDS)
    return [
        RoundRow._make((*row[:split], None if row[-1] is None else ResultRow(*row[split:])))
        for row in rows
    ]


def insert_match(connection: Connection, match: MatchRow, rounds: Iterable[RoundRow]) -> None:
    connection.execute(_INSERT_MATCH, match)
    _insert_rounds(connection, match.key, rounds)


def revise_match(connection: Connection, match: MatchRow, tail: Sequence[RoundRow]) -> bool:
    """Replace the match's last rounds, unless it is gone or no longer at this revision."""
    revised = connection.execute(
        "UPDATE matches SET played = ?, revision = revision + 1 WHERE key = ? AND revision = ?",
        (match.played, match.key, match.revision),
    )
    if revised.rowcount and tail:
        for table in ("rounds", "results"):
            query = f"DELETE FROM {table} WHERE match = {MATCH_ID} AND number >= ?"
            connection.execute(query, (match.key, tail[0].number))
        _insert_rounds(connection, match.key, tail)
    return bool(revised.rowcount)


def mark_opened(connection: Connection, key: str) -> None:
    """Make this the latest match. A count, unlike the clock, never runs backwards."""
    latest = "SELECT coalesce(max(opened), 0) FROM matches"
    connection.execute(f"UPDATE matches SET opened = 1 + ({latest}) WHERE key = ?", (key,))


def set_mine(connection: Connection, key: str, mine: bool) -> None:
    connection.execute("UPDATE matches SET mine = ? WHERE key = ?", (mine, key))


def change_key(connection: Connection, key: str, new_key: str) -> None:
    connection.execute("UPDATE matches SET key = ? WHERE key = ?", (new_key, key))


def delete_match(connection: Connection, key: str) -> None:
    connection.execute("DELETE FROM matches WHERE key = ?", (key,))


def unplayed_keys(connection: Connection, *, autoplayed: bool) -> list[str]:
    """List the matches of this kind that were dealt here and never got under way."""
    begun = " OR ".join(["instr(log, ?)"] * len(BEGUN_MARKS))
    query = f"""SELECT key FROM matches WHERE autoplayed = ? AND opened AND key = record_id
        AND NOT EXISTS (SELECT 1 FROM rounds WHERE match = id AND ({begun}))"""
    return [key for (key,) in connection.execute(query, (autoplayed, *BEGUN_MARKS))]


def _insert_rounds(connection: Connection, key: str, rounds: Iterable[RoundRow]) -> None:
    for row in rounds:
        connection.execute(_INSERT_ROUND, (key, *row[:-1]))
        if row.result:
            connection.execute(_INSERT_RESULT, (key, row.number, *row.result))
