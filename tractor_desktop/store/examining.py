"""Looks through a whole history for damage."""

from __future__ import annotations

from collections import deque
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection

from tractor_desktop.store import tables
from tractor_desktop.store.database import PATIENT_SECONDS, open_to_read, store_errors
from tractor_desktop.store.faults import StoreError, Trouble
from tractor_desktop.store.layout import tables_of
from tractor_desktop.store.migrations import FIRST_CHECKSUMMED
from tractor_desktop.store.schema import has_its_tables, transaction, version_of

_WRITE_FORMAT, _KNOWN_FORMATS = 18, (b"", b"\0", b"\1", b"\2")


def examine(path: Path, wait_seconds: float = PATIENT_SECONDS) -> int:
    """Return the schema version, or raise ``StoreError`` if the file is damaged or newer."""
    with store_errors(), closing(open_to_read(path, wait_seconds)) as connection:
        return examine_open(connection)


def examine_open(connection: Connection) -> int:
    with store_errors(), transaction(connection, writes=False):
        version = version_of(connection)
        (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
        if verdict != "ok" or not has_its_tables(connection):
            raise StoreError(Trouble.DAMAGED)
        if connection.execute("PRAGMA foreign_key_check").fetchone():
            raise StoreError(Trouble.DAMAGED, "a row belongs to nothing")
        if version >= FIRST_CHECKSUMMED:
            for table in tables_of(version).values():
                deque(table.rows(connection), maxlen=0)
            for key, contents in connection.execute("SELECT key, contents FROM matches"):
                tables.check_contents(connection, key, contents)
        return version


def poses_as_read_only(path: Path) -> bool:
    """One spoilt byte of the header makes SQLite refuse every write, and call the file sound.

    Ask only while this program is not writing to it: on POSIX, closing a file drops its locks.
    """
    with path.open("rb") as file:
        file.seek(_WRITE_FORMAT)
        return file.read(1) not in _KNOWN_FORMATS
