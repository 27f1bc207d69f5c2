"""All that can be read of a history file: sound or damaged, and of any version."""

from __future__ import annotations

import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from tractor_desktop.store.carving import Cell, cells_of, values_of
from tractor_desktop.store.checksums import checksum
from tractor_desktop.store.database import copy_of, open_at_rest, store_errors
from tractor_desktop.store.examining import examine_open
from tractor_desktop.store.faults import StoreError, Trouble
from tractor_desktop.store.layout import StoredTable, Values, tables_of
from tractor_desktop.store.migrations import FIRST_CHECKSUMMED
from tractor_desktop.store.schema import blank, latest_version, migrate, transaction
from tractor_desktop.store.whole_match import Rows, free_tables

_MOST_CORRECTED, _CORRECTED_SIZES = 4, range(32, 4097)
"""Trying every bit of a record takes up to a second."""
_NAMELESS_MATCHES = """
    INSERT INTO matches (id, key, rules, players, seed, autoplayed, mine, played, revision)
    SELECT DISTINCT match, lower(hex(randomblob(16))), '', '', '', 0, 0, 0, 0
    FROM (SELECT DISTINCT match FROM rounds WHERE match NOT IN (SELECT id FROM matches))"""

_Found = tuple[StoredTable, Values]


@dataclass(frozen=True)
class Remains:
    matches: dict[str, dict[str, list[Values]]]
    """Each match's rows by table, without its key. The row in ``matches`` may be missing."""
    free_rows: Rows
    deleted: frozenset[str]
    checksummed: bool
    """Without checksums, a row that can be read may still be wrong."""
    damaged: bool
    lists_every_match: bool
    """If so, a match that it lacks was deleted."""

    @property
    def is_empty(self) -> bool:
        return not (self.matches or self.deleted or any(self.free_rows.values()))


def read_remains(path: Path) -> Remains:
    """Raise ``StoreError`` if the file is newer or cannot be opened. It is never changed."""
    try:
        with store_errors(), closing(open_at_rest(path)) as connection:
            version = examine_open(connection)
            with closing(copy_of(connection)) as memory:
                return _gathered(memory, version, damaged=False, lists_every_match=version > 0)
    except StoreError as error:
        if error.trouble is not Trouble.DAMAGED:
            raise
    with store_errors():
        version, found = _carved(path)
        with closing(_assembled(version, found)) as memory:
            keys = {key for (key,) in memory.execute("SELECT key FROM matches")}
            complete = version < FIRST_CHECKSUMMED and _listed_keys(path) == keys
            return _gathered(memory, version, damaged=True, lists_every_match=complete)


def _gathered(
    memory: sqlite3.Connection, version: int, *, damaged: bool, lists_every_match: bool
) -> Remains:
    matches: dict[str, dict[str, list[Values]]] = defaultdict(dict)
    tables = tables_of(latest_version())
    for table in tables.values():
        if table.name == "matches" or table.belongs_to_match:
            for row in table.rows(memory, "ORDER BY rowid"):
                matches[row[0]].setdefault(table.name, []).append(row[1:])
    return Remains(
        dict(matches),
        {table.name: list(table.rows(memory)) for table in free_tables()},
        frozenset(key for (key,) in tables["deletions"].rows(memory)),
        checksummed=version >= FIRST_CHECKSUMMED,
        damaged=damaged,
        lists_every_match=lists_every_match,
    )


def _carved(path: Path) -> tuple[int, list[_Found]]:
    """The header may be wrong, so the version is the one whose tables take the most records."""
    cells = sorted(cells_of(path), key=lambda cell: cell.rowid or 0)
    records = [(cell.rowid, values_of(cell.record)) for cell in cells]
    readings = {
        version: [_row(version, *record) for record in records]
        for version in range(latest_version(), 0, -1)
    }
    version = max(readings, key=lambda version: sum(map(bool, readings[version])))
    found = list(filter(None, readings[version]))
    if version >= FIRST_CHECKSUMMED:
        read = zip(cells, records, readings[version], strict=True)
        spoilt = (cell for cell, (_, values), row in read if not row and not _is_schema(values))
        found[:0] = _corrected(version, spoilt)
    return version, found


def _is_schema(values: Values | None) -> bool:
    return values is not None and values[:1] in (("table",), ("index",))


def _row(version: int, rowid: int | None, values: Values | None) -> _Found | None:
    """Find the table that takes these values. They come back with their checksum, if any."""
    if not values:
        return None
    for table in tables_of(version).values():
        if version >= FIRST_CHECKSUMMED:
            row = table.fitted(values[1:])
            if row and checksum(table.name, row) == values[0]:
                return table, (values[0], *row)
        elif row := table.fitted((rowid, *values[1:]) if values[0] is None else values):
            return table, row
    return None


def _corrected(version: int, spoilt: Iterable[Cell]) -> Iterator[_Found]:
    """A CRC-32 tells which single bit has flipped: the one whose return makes the row pass."""
    candidates = (cell for cell in spoilt if cell.rowid and len(cell.record) in _CORRECTED_SIZES)
    for cell in islice(candidates, _MOST_CORRECTED):
        rows = (_row(version, cell.rowid, values_of(each)) for each in _one_bit_from(cell.record))
        yield from islice(filter(None, rows), 1)


def _one_bit_from(record: bytes) -> Iterator[bytes]:
    for place, byte in enumerate(record):
        for bit in range(8):
            yield record[:place] + bytes([byte ^ 1 << bit]) + record[place + 1 :]


def _assembled(version: int, found: Sequence[_Found]) -> sqlite3.Connection:
    """Put the rows into the tables that they came from, and bring those up to date."""
    memory = blank(version)
    with transaction(memory):
        for table, row in found:
            marks = ", ".join("?" * len(row))
            # A spoilt number may be NaN, which SQLite takes for a missing value.
            with suppress(sqlite3.IntegrityError):
                memory.execute(f"INSERT OR REPLACE INTO {table.name} VALUES ({marks})", row)
        if version < FIRST_CHECKSUMMED:
            memory.execute(_NAMELESS_MATCHES)
    migrate(memory)
    return memory


def _listed_keys(path: Path) -> set[str] | None:
    """Older versions noted no deletion, but their list of matches may have been spared."""
    with suppress(StoreError), store_errors(), closing(open_at_rest(path)) as connection:
        if connection.execute("PRAGMA integrity_check(matches)").fetchone() == ("ok",):
            return {key for (key,) in connection.execute("SELECT key FROM matches")}
    return None
