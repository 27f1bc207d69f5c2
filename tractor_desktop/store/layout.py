"""The tables as the schema declares them. A row is summed as it is written, and checked as read."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import cache, cached_property
from sqlite3 import Connection
from typing import Any, NamedTuple

from tractor_desktop.store.checksums import checksum
from tractor_desktop.store.faults import StoreError, Trouble
from tractor_desktop.store.schema import blank, latest_version

Values = tuple[Any, ...]
"""A row without its checksum."""

_KINDS = {"INTEGER": int, "REAL": float, "TEXT": str, "BLOB": bytes}


class StoredColumn(NamedTuple):
    name: str
    kind: type
    required: bool
    is_key: bool


@dataclass(frozen=True)
class StoredTable:
    name: str
    columns: tuple[StoredColumn, ...]
    """All but the checksum."""

    @property
    def belongs_to_match(self) -> bool:
        return self.columns[0].name == "match"

    @property
    def belongs_to_round(self) -> bool:
        return [column.name for column in self.columns[:2]] == ["match", "number"]

    def rows(self, connection: Connection, clause: str = "", *given: object) -> Iterator[Values]:
        """Yield the rows that the clause picks, or raise ``StoreError`` at a damaged one."""
        name = self.name
        for row in connection.execute(f"SELECT * FROM {name} {clause}", given):
            values = row[1:]
            if row[0] != checksum(name, values):
                raise StoreError(Trouble.DAMAGED, f"a row of {name} fails its checksum")
            yield values

    def put(self, connection: Connection, values: Sequence[object]) -> int:
        """Add the row, or change the one with its key. Return its checksum."""
        row = self._summed(values)
        connection.execute(self._upsert, row)
        return int(row[0])

    def add(self, connection: Connection, values: Sequence[object]) -> bool:
        """Add the row, unless one has its key."""
        statement = f"{self._insert} ON CONFLICT DO NOTHING"
        return bool(connection.execute(statement, self._summed(values)).rowcount)

    def checksum_of(self, values: Sequence[object]) -> int:
        return int(self._summed(values)[0])

    def fitted(self, values: Sequence[object]) -> Values | None:
        """Return values from a file's page as a query would, or None if they are no row here."""
        if len(values) != len(self.columns):
            return None
        row = []
        for value, column in zip(values, self.columns, strict=True):
            if column.kind is float and isinstance(value, int):
                row.append(float(value))
            elif isinstance(value, column.kind) or (value is None and not column.required):
                row.append(value)  # type: ignore[arg-type]
            else:
                return None
        return tuple(row)

    def _summed(self, values: Sequence[Any]) -> Values:
        stored = [_as_stored(*pair) for pair in zip(values, self.columns, strict=True)]
        return checksum(self.name, stored), *stored

    @cached_property
    def _insert(self) -> str:
        return f"INSERT INTO {self.name} VALUES (?{', ?' * len(self.columns)})"

    @cached_property
    def _upsert(self) -> str:
        keys = ", ".join(column.name for column in self.columns if column.is_key)
        others = ["checksum", *(column.name for column in self.columns if not column.is_key)]
        changes = ", ".join(f"{name} = excluded.{name}" for name in others)
        return f"{self._insert} ON CONFLICT ({keys}) DO UPDATE SET {changes}"


def table(name: str) -> StoredTable:
    return tables_of(latest_version())[name]


@cache
def tables_of(version: int) -> Mapping[str, StoredTable]:
    """In the order of their making, so a table comes after those that it refers to."""
    with closing(blank(version)) as model:
        names = model.execute("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY rowid")
        return {name: StoredTable(name, _columns(model, name)) for (name,) in names.fetchall()}


def _columns(model: Connection, name: str) -> tuple[StoredColumn, ...]:
    return tuple(
        StoredColumn(column, _KINDS[kind], bool(required), bool(key))
        for _, column, kind, required, _, key in model.execute(f"PRAGMA table_info({name})")
        if column != "checksum"
    )


def _as_stored(value: Any, column: StoredColumn) -> object:
    """The checksum must be of what comes back: no flag or enumeration, and no negative zero."""
    if value is None:
        return None
    return float(value) + 0.0 if column.kind is float else column.kind(value)
