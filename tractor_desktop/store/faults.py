"""What can go wrong with what is stored, as reason codes that the interface words."""

from __future__ import annotations

import errno
import sqlite3
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from pathlib import Path


class Trouble(StrEnum):
    """Why the history cannot be read or written. The value is the English message."""

    FULL = "the disk is full"
    READ_ONLY = "the data folder cannot be written to"
    LOCKED = "another program is holding the history"
    DISK = "the disk reported an error"
    DAMAGED = "the history is damaged; start the game to repair it"
    NEWER = "the history was saved by a newer version of the game"
    NOT_FOUND = "the history has no such match or round"
    BROKEN_MATCH = "the stored match no longer replays"


class StoreError(Exception):
    def __init__(self, trouble: Trouble, detail: str = "") -> None:
        super().__init__(f"{trouble.value} ({detail})" if detail else trouble.value)
        self.trouble = trouble


@dataclass(frozen=True, slots=True)
class Shortfall:
    """A match past repair. With no round lost, it may lack its latest moves or its players."""

    played: float | None
    rounds_lost: int


@dataclass(frozen=True, slots=True)
class Restored:
    """The history was damaged or missing, and was rebuilt from what could be read."""

    set_aside: Path | None
    backup_made: datetime | None
    """The date of the latest backup that could be read."""
    kept: int = 0
    """How many matches were whole in the damaged file."""
    mended: int = 0
    """How many more were made whole, from a backup or from their own moves."""
    shortfalls: tuple[Shortfall, ...] = ()


@dataclass(frozen=True, slots=True)
class NewerHistory:
    path: Path


@dataclass(frozen=True, slots=True)
class NotResumed:
    """The latest match no longer replays. It stays in the list of matches."""


@dataclass(frozen=True, slots=True)
class UnreadSettings:
    """Settings that have gone back to their defaults. No names at all means the whole file."""

    names: tuple[str, ...]
    copy: Path


@dataclass(frozen=True, slots=True)
class UnopenedSettings:
    """The defaults are in use until the file can be opened. It is not replaced meanwhile."""

    path: Path


Notice = Restored | NewerHistory | NotResumed | UnreadSettings | UnopenedSettings

_SQLITE_TROUBLES = {
    sqlite3.SQLITE_FULL: Trouble.FULL,
    sqlite3.SQLITE_READONLY: Trouble.READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: Trouble.READ_ONLY,
    sqlite3.SQLITE_PERM: Trouble.READ_ONLY,
    sqlite3.SQLITE_BUSY: Trouble.LOCKED,
    sqlite3.SQLITE_LOCKED: Trouble.LOCKED,
    sqlite3.SQLITE_PROTOCOL: Trouble.LOCKED,
    sqlite3.SQLITE_CORRUPT: Trouble.DAMAGED,
    sqlite3.SQLITE_NOTADB: Trouble.DAMAGED,
    # The queries are fixed, so "no such column" and the like mean that the file is wrong.
    sqlite3.SQLITE_ERROR: Trouble.DAMAGED,
    sqlite3.SQLITE_TOOBIG: Trouble.DAMAGED,
}
_SYSTEM_TROUBLES = {
    errno.ENOSPC: Trouble.FULL,
    errno.EDQUOT: Trouble.FULL,
    errno.EACCES: Trouble.READ_ONLY,
    errno.EPERM: Trouble.READ_ONLY,
    errno.EROFS: Trouble.READ_ONLY,
    errno.EEXIST: Trouble.READ_ONLY,
    errno.ENOTDIR: Trouble.READ_ONLY,
}
_PRIMARY_CODE = 0xFF

FAULTS = (StoreError, sqlite3.DatabaseError, OSError)


def trouble_of(error: Exception) -> Trouble:
    if isinstance(error, StoreError):
        return error.trouble
    if isinstance(error, OSError):
        return _SYSTEM_TROUBLES.get(error.errno or 0, Trouble.DISK)
    code = getattr(error, "sqlite_errorcode", 0)
    if not code and isinstance(error, sqlite3.OperationalError):
        # Python's own complaint, about a stored text that is not UTF-8.
        return Trouble.DAMAGED
    if code == sqlite3.SQLITE_IOERR_SHMSIZE:
        return Trouble.FULL
    return _SQLITE_TROUBLES.get(code & _PRIMARY_CODE, Trouble.DISK)
