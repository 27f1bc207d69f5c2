"""A match with all that belongs to it, on its way from one file to another."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from sqlite3 import Connection, IntegrityError

from tractor_desktop.store import tables
from tractor_desktop.store.layout import StoredTable, Values, table, tables_of
from tractor_desktop.store.rows import MatchRow, RoundRow
from tractor_desktop.store.schema import latest_version

Rows = Mapping[str, Sequence[Values]]
"""By the name of their table."""

_PLAY = ("matches", "rounds", "results", "deletions")


@dataclass(frozen=True, slots=True)
class WholeMatch:
    match: MatchRow
    rounds: Sequence[RoundRow]
    attached: Rows = field(default_factory=dict)
    """Its reviews and the like, each row without the match's key."""

    @staticmethod
    def read(connection: Connection, match: MatchRow) -> WholeMatch:
        attached = {
            each.name: [row[1:] for row in each.rows(connection, "WHERE match = ?", match.key)]
            for each in attached_tables()
        }
        return WholeMatch(match, tables.read_rounds(connection, match), attached)

    def under(self, key: str) -> WholeMatch:
        return replace(self, match=self.match._replace(key=key))

    def insert(self, connection: Connection) -> None:
        tables.insert_match(connection, self.match, self.rounds)
        self.attach(connection)

    def attach(self, connection: Connection) -> None:
        """Give the stored match whichever of these rows it lacks."""
        key = self.match.key
        keyed = {name: [(key, *row) for row in rows] for name, rows in self.attached.items()}
        add_rows(connection, keyed)


def attached_tables() -> list[StoredTable]:
    return [each for each in _other_tables() if each.belongs_to_match]


def free_tables() -> list[StoredTable]:
    """Those that belong to no match."""
    return [each for each in _other_tables() if not each.belongs_to_match]


def add_rows(connection: Connection, rows: Rows) -> None:
    """Leave out a row whose key is taken, or that refers to something that is not there."""
    for name, some in rows.items():
        for row in some:
            with suppress(IntegrityError):
                table(name).add(connection, row)


def _other_tables() -> list[StoredTable]:
    return [each for each in tables_of(latest_version()).values() if each.name not in _PLAY]
