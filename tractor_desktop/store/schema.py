"""Which version of the tables a file has, and how an older file is brought up to date."""

from __future__ import annotations

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache

from tractor_desktop.store.checksums import checksum
from tractor_desktop.store.faults import StoreError, Trouble
from tractor_desktop.store.migrations import APPLICATION_ID, MIGRATIONS

_HIGHEST_EVER = 0xFFFF


@contextmanager
def transaction(connection: sqlite3.Connection, *, writes: bool = True) -> Iterator[None]:
    with connection:
        connection.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
        yield


def latest_version() -> int:
    return len(MIGRATIONS)


def version_of(connection: sqlite3.Connection) -> int:
    """Return the schema version, 0 for an empty file. Raise if it is not ours to use."""
    version, application, objects = connection.execute(
        "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_user_version, pragma_application_id"
    ).fetchone()
    if version > latest_version():
        raise StoreError(Trouble.DAMAGED if _is_misnumbered(connection, version) else Trouble.NEWER)
    if (version or objects) and (version < 1 or application != APPLICATION_ID):
        raise StoreError(Trouble.DAMAGED)
    return int(version)


def has_its_tables(connection: sqlite3.Connection) -> bool:
    """Tell whether the tables are, word for word, those that the file's version promises."""
    return _promised(version_of(connection)) <= _definitions(connection)


def blank(version: int) -> sqlite3.Connection:
    """Return an empty history of this version, in memory."""
    model = sqlite3.connect(":memory:", isolation_level=None)
    migrate(model, version)
    return model


def migrate(connection: sqlite3.Connection, version: int | None = None) -> None:
    version = latest_version() if version is None else version
    if version_of(connection) == version:
        return
    connection.create_function("checksum", -1, lambda table, *values: checksum(table, values))
    connection.create_function("compress", 1, compress)
    with transaction(connection):
        # Asked again under the lock, since another program may have got there first.
        for migration in MIGRATIONS[version_of(connection) : version]:
            for statement in migration:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {version}")


def compress(text: str) -> bytes:
    return zlib.compress(text.encode())


def _is_misnumbered(connection: sqlite3.Connection, claimed: int) -> bool:
    """Every version changes the tables, so known ones under a number one bit off are damage."""
    found = _definitions(connection)
    return claimed > _HIGHEST_EVER or any(
        (claimed ^ version).bit_count() == 1 and found == _promised(version)
        for version in range(1, latest_version() + 1)
    )


@cache
def _promised(version: int) -> frozenset[tuple[str, ...]]:
    with closing(blank(version)) as model:
        return _definitions(model)


def _definitions(connection: sqlite3.Connection) -> frozenset[tuple[str, ...]]:
    return frozenset(connection.execute("SELECT type, name, tbl_name, sql FROM sqlite_master"))
