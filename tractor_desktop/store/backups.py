"""Rolling backups of the history, and putting one in the place of a damaged file."""

from __future__ import annotations

import logging
import os
import shutil
import sqlite3
from contextlib import closing, suppress
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from tractor_desktop.store.database import examine, open_to_read
from tractor_desktop.store.faults import FAULTS, Restored

KEPT = 3
_COMPANIONS = ("-wal", "-shm", "-journal")
_logger = logging.getLogger(__name__)


def backups_of(path: Path) -> list[Path]:
    """List the backups, latest first. They are numbered, since clocks can be put back."""
    found = (path.parent / "backups").glob(f"{path.stem}-{'[0-9]' * 6}{path.suffix}")
    return sorted(found, reverse=True)


def back_up(path: Path) -> None:
    """Make a backup if the disk allows. Only a copy that proves sound pushes out an older one."""
    partial = path.parent / "backups" / "partial"
    try:
        partial.parent.mkdir(exist_ok=True)
        partial.unlink(missing_ok=True)
        with closing(open_to_read(path)) as source, closing(sqlite3.connect(partial)) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        examine(partial)
        older = backups_of(path)
        number = int(older[0].stem.rpartition("-")[2]) + 1 if older else 1
        partial.replace(partial.with_name(f"{path.stem}-{number:06}{path.suffix}"))
        for backup in older[KEPT - 1 :]:
            backup.unlink()
    except FAULTS as error:
        _logger.warning("No backup of the history was made: %s", error)
        with suppress(OSError):
            partial.unlink()


def latest_sound_backup(path: Path) -> Path | None:
    for backup in backups_of(path):
        with suppress(*FAULTS):
            if examine(backup):
                return backup
    return None


def restore(path: Path) -> Restored:
    """Move the file aside, under a name that no other has, and put the latest backup there."""
    backup = latest_sound_backup(path)
    if backup is None:
        return Restored(_set_aside(path), None)
    # Copied first: if the disk has no room for it, nothing has been moved.
    partial = path.with_name(f"{path.name}.restoring")
    with backup.open("rb") as source, partial.open("wb") as copy:
        shutil.copyfileobj(source, copy)
        copy.flush()
        os.fsync(copy.fileno())
    set_aside = _set_aside(path)
    partial.replace(path)
    return Restored(set_aside, datetime.fromtimestamp(backup.stat().st_mtime, UTC))


def _set_aside(path: Path) -> Path | None:
    names = (path.with_name(f"damaged-{number}{path.suffix}") for number in count(1))
    target = next(name for name in names if not any(path.parent.glob(f"{name.name}*")))
    for ending in ("", *_COMPANIONS):
        with suppress(FileNotFoundError):
            path.with_name(path.name + ending).rename(target.with_name(target.name + ending))
    return target if target.exists() else None
