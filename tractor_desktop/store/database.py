"""The ways of opening the history's SQLite file."""

from __future__ import annotations

import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from tractor_desktop.store.faults import FAULTS, StoreError, Trouble, trouble_of
from tractor_desktop.store.schema import migrate, version_of

PATIENT_SECONDS = 10.0
_WITHOUT_LOCKS = "win32-none" if sys.platform == "win32" else "unix-none"


def history_file(data_dir: Path) -> Path:
    return data_dir / "history.sqlite3"


def open_to_write(path: Path, wait_seconds: float) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    connection = _connect(path, "mode=rwc", wait_seconds)
    with _closed_on_error(connection):
        version_of(connection)
        connection.execute("PRAGMA journal_mode = WAL")
        # A commit then outlives the program without waiting for the disk.
        connection.execute("PRAGMA synchronous = NORMAL")
        # Recovery reads every page, and must not find what has been undone or deleted.
        connection.execute("PRAGMA secure_delete = ON")
        migrate(connection)
    return connection


def companion(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


def rebuilt_file(path: Path) -> Path:
    """Where a rebuilt history waits while the damaged one is moved aside."""
    return companion(path, ".rebuilt")


def open_to_read(path: Path, wait_seconds: float = PATIENT_SECONDS) -> sqlite3.Connection:
    """Open the file so that not a byte of it can change."""
    try:
        return _checked(_connect(path, "mode=ro", wait_seconds))
    except sqlite3.DatabaseError as error:
        if trouble_of(error) in (Trouble.DAMAGED, Trouble.LOCKED):
            raise
    # The write-ahead log's index cannot be made on a full or read-only disk; keep it in memory.
    if not companion(path, "-wal").exists():
        return _checked(_connect(path, "immutable=1"))
    connection = _connect(path, f"mode=ro&vfs={_WITHOUT_LOCKS}", exclusive=True)
    return _checked(connection)


def open_at_rest(path: Path) -> sqlite3.Connection:
    """Open a backup or another computer's history to read, and leave no file beside it."""
    if companion(path, "-wal").exists():
        return open_to_read(path)
    return _checked(_connect(path, "immutable=1"))


def copy_to_memory(path: Path | None, wait_seconds: float = PATIENT_SECONDS) -> sqlite3.Connection:
    """Return a private, up-to-date copy of the file, or an empty history for None."""
    source = sqlite3.connect(":memory:") if path is None else open_to_read(path, wait_seconds)
    with closing(source):
        return copy_of(source)


def copy_of(source: sqlite3.Connection) -> sqlite3.Connection:
    """Return a copy in memory, which may be handed to another thread."""
    memory = _prepared(sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False))
    with _closed_on_error(memory):
        source.backup(memory)
        migrate(memory)
    return memory


@contextmanager
def store_errors() -> Iterator[None]:
    """Turn whatever SQLite or the system raises into a ``StoreError``."""
    try:
        yield
    except StoreError:
        raise
    except UnicodeDecodeError:
        # SQLite's complaint about a spoilt schema quotes the bytes that spoil it.
        raise StoreError(Trouble.DAMAGED) from None
    except FAULTS as error:
        raise StoreError(trouble_of(error), str(error)) from error


def _connect(
    path: Path, options: str, wait_seconds: float = 0, *, exclusive: bool = False
) -> sqlite3.Connection:
    # SQLite takes no host in a URI, so a Windows share's goes into the path.
    address = path.absolute().as_uri().removeprefix("file:")
    address = address if address.startswith("///") else f"//{address}"
    connection = sqlite3.connect(
        f"file:{address}?{options}", uri=True, timeout=wait_seconds, isolation_level=None
    )
    if exclusive:
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")
    return _prepared(connection)


def _prepared(connection: sqlite3.Connection) -> sqlite3.Connection:
    connection.execute("PRAGMA foreign_keys = ON")
    return connection


def _checked(connection: sqlite3.Connection) -> sqlite3.Connection:
    with _closed_on_error(connection):
        version_of(connection)
    return connection


@contextmanager
def _closed_on_error(connection: sqlite3.Connection) -> Iterator[None]:
    try:
        yield
    except UnicodeDecodeError:
        connection.close()
        raise StoreError(Trouble.DAMAGED) from None
    except BaseException:
        connection.close()
        raise
