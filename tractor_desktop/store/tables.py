"""Reads and writes the rows of one match. The caller holds the transaction.

Whatever is read has passed its checksum, and a match's rounds have passed the match's.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from sqlite3 import Connection

from tractor_desktop.store.faults import StoreError, Trouble
from tractor_desktop.store.layout import Values, table
from tractor_desktop.store.rows import BEGUN_MARKS, MatchRow, ResultRow, RoundRow

ONE_ROUND = "WHERE match = ? AND number = ?"
_TALLY = """SELECT coalesce(sum(checksum), 0), coalesce(sum(finished), 0) FROM (
    SELECT checksum, 0 AS finished FROM rounds WHERE match = :key AND number >= :first
    UNION ALL SELECT checksum, 1 FROM results WHERE match = :key AND number >= :first)"""


def all_matches(connection: Connection) -> list[MatchRow]:
    return list(map(MatchRow._make, table("matches").rows(connection, "ORDER BY rowid")))


def ordinary_matches(connection: Connection) -> list[MatchRow]:
    """Leave out the daily sets."""
    return [match for match in all_matches(connection) if match.set_code is None]


def all_keys(connection: Connection) -> list[str]:
    """Of the matches that have a record."""
    return [match.key for match in ordinary_matches(connection)]


def find_match(connection: Connection, key: str) -> MatchRow | None:
    found = list(table("matches").rows(connection, "WHERE key = ?", key))
    if not found and list(table("matches").rows(connection, "NOT INDEXED WHERE key = ?", key)):
        raise StoreError(Trouble.DAMAGED, "the index hides a match")
    return MatchRow._make(found[0]) if found else None


def read_match(connection: Connection, key: str) -> MatchRow:
    match = find_match(connection, key)
    if match is None:
        raise StoreError(Trouble.NOT_FOUND)
    return match


def last_opened(connection: Connection, *, autoplayed: bool) -> str | None:
    matches = (match for match in ordinary_matches(connection) if match.autoplayed == autoplayed)
    keys = {match.opened: match.key for match in matches if match.opened}
    return keys[max(keys)] if keys else None


def read_rounds(connection: Connection, match: MatchRow) -> list[RoundRow]:
    """A match that was past repair may lack some numbers."""
    clause = "WHERE match = ? ORDER BY number"
    results = {
        row[1]: ResultRow._make(row[2:])
        for row in table("results").rows(connection, clause, match.key)
    }
    rounds = [
        RoundRow._make((*row[1:], results.get(row[1])))
        for row in table("rounds").rows(connection, clause, match.key)
    ]
    check_contents(connection, match.key, match.contents)
    return rounds


def check_contents(connection: Connection, key: str, contents: int) -> None:
    if _tally(connection, key)[0] != contents:
        raise StoreError(Trouble.DAMAGED, "a match fails its checksum")


def contents_of(key: str, rounds: Iterable[RoundRow]) -> int:
    return sum(
        table("rounds").checksum_of((key, *row[:-1]))
        + (table("results").checksum_of(_result(key, row)) if row.result else 0)
        for row in rounds
    )


def insert_match(connection: Connection, match: MatchRow, rounds: Sequence[RoundRow]) -> None:
    empty = match._replace(finished_rounds=0, contents=0)
    if not table("matches").add(connection, empty):
        raise StoreError(Trouble.DAMAGED, "two matches have one key")
    revise_match(connection, empty, rounds)


def revise_match(connection: Connection, match: MatchRow, tail: Sequence[RoundRow]) -> None:
    """Store a changed row of the match, with these as its last rounds.

    A round whose result stays the same keeps its review.
    """
    if tail:
        before = _tally(connection, match.key, tail[0].number)
        _put_rounds(connection, match.key, tail)
        after = _tally(connection, match.key, tail[0].number)
        # By the difference, so that an earlier round's going missing is never made to look right.
        match = match._replace(
            contents=match.contents + after[0] - before[0],
            finished_rounds=match.finished_rounds + after[1] - before[1],
        )
    table("matches").put(connection, match)


def next_opening(connection: Connection) -> int:
    """Count up to mark the latest match. A count, unlike the clock, never runs backwards."""
    return 1 + max((match.opened or 0 for match in all_matches(connection)), default=0)


def set_mine(connection: Connection, key: str, mine: bool) -> None:
    if (match := find_match(connection, key)) and match.mine != mine:
        revise_match(connection, match._replace(mine=mine), ())


def remove_match(connection: Connection, key: str) -> None:
    connection.execute("DELETE FROM matches WHERE key = ?", (key,))


def delete_match(connection: Connection, key: str) -> None:
    """Remove it and note that, so that no backup brings it back."""
    remove_match(connection, key)
    table("deletions").add(connection, (key,))


def was_deleted(connection: Connection, key: str) -> bool:
    return bool(list(table("deletions").rows(connection, "WHERE key = ?", key)))


def unplayed_keys(connection: Connection, *, autoplayed: bool) -> list[str]:
    """List the matches of this kind that were dealt here and never got under way."""
    return [
        match.key
        for match in all_matches(connection)
        if match.autoplayed == autoplayed and match.opened and match.key == match.record_id
        if not match.finished_rounds and not any(map(_is_begun, read_rounds(connection, match)))
    ]


def _is_begun(row: RoundRow) -> bool:
    return row.number > 1 or any(mark in row.log for mark in BEGUN_MARKS)


def _tally(connection: Connection, key: str, first: int = 0) -> tuple[int, int]:
    """Sum the checksums, and count the results, from this round on."""
    total, finished = connection.execute(_TALLY, {"key": key, "first": first}).fetchone()
    return total, finished


def _put_rounds(connection: Connection, key: str, rounds: Iterable[RoundRow]) -> None:
    results = table("results")
    for row in rounds:
        table("rounds").put(connection, (key, *row[:-1]))
        connection.execute(
            "DELETE FROM results WHERE match = ? AND number = ? AND checksum IS NOT ?",
            (key, row.number, row.result and results.checksum_of(_result(key, row))),
        )
        if row.result:
            results.put(connection, _result(key, row))


def _result(key: str, row: RoundRow) -> Values:
    return key, row.number, *(row.result or ())
