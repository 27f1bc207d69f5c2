"""Rebuilds a damaged or missing history from all that is sound in it and in its backups."""

from __future__ import annotations

import logging
import sqlite3
from contextlib import closing, suppress
from dataclasses import replace
from datetime import datetime
from itertools import count
from pathlib import Path

from tractor_desktop.store import backups
from tractor_desktop.store.database import companion, copy_to_memory, rebuilt_file, store_errors
from tractor_desktop.store.examining import examine
from tractor_desktop.store.faults import Restored, StoreError
from tractor_desktop.store.files import require_room
from tractor_desktop.store.layout import table
from tractor_desktop.store.mending import mend_all
from tractor_desktop.store.remains import Remains, read_remains
from tractor_desktop.store.schema import transaction
from tractor_desktop.store.whole_match import add_rows

_MOST_BACKUPS_READ = 4
_logger = logging.getLogger(__name__)


def recover(path: Path) -> Restored:
    """Put a rebuilt history in the file's place. A kill at any point loses nothing."""
    partial = companion(path, ".partial")
    with store_errors():
        path.parent.mkdir(parents=True, exist_ok=True)
        require_room(path.parent, path.stat().st_size if path.exists() else 0)
        memory, restored = rebuild(path)
        for leftover in (partial, companion(partial, "-journal")):
            leftover.unlink(missing_ok=True)
        with closing(memory), closing(sqlite3.connect(partial)) as copy:
            memory.backup(copy)
        examine(partial)
        partial.replace(rebuilt_file(path))
        _logger.warning("The history has been rebuilt: %s", restored)
        set_aside = _set_aside(path)
        rebuilt_file(path).replace(path)
    return replace(restored, set_aside=set_aside)


def rebuild(path: Path, *, only_backups: bool = False) -> tuple[sqlite3.Connection, Restored]:
    """Return the rebuilt history in memory. No file is changed."""
    own = next((each for each in (path, rebuilt_file(path)) if each.exists()), None)
    sources, backup_made = _sources(None if only_backups else own, backups.backups_of(path))
    memory, kept, mended, shortfalls = copy_to_memory(None), 0, 0, []
    with transaction(memory):
        for whole, untouched, shortfall in mend_all(sources):
            if whole is not None:
                whole.insert(memory)
            if shortfall is not None:
                shortfalls.append(shortfall)
            elif untouched and own is not None:
                kept += 1
            else:
                mended += 1
        for source in sources:
            add_rows(memory, source.free_rows)
            for key in source.deleted:
                table("deletions").add(memory, (key,))
    return memory, Restored(None, backup_made, kept, mended, tuple(shortfalls))


def _sources(own: Path | None, saved: list[Path]) -> tuple[list[Remains], datetime | None]:
    """Read the file, then its backups as far as the first that is known to be sound."""
    sources = [read_remains(own)] if own else []
    dates: list[datetime] = []
    for backup in saved:
        has_sound = any(each.checksummed and not each.damaged for each in sources)
        if has_sound or len(dates) == _MOST_BACKUPS_READ:
            break
        with suppress(StoreError):
            remains = read_remains(backup)
            if remains.lists_every_match or not remains.is_empty:
                sources.append(remains)
                dates.append(backups.made(backup))
    return sources, dates[0] if dates else None


def _set_aside(path: Path) -> Path | None:
    """Move the file and its companions to a name that no other has."""
    names = (path.with_name(f"damaged-{number}{path.suffix}") for number in count(1))
    target = next(name for name in names if not any(path.parent.glob(f"{name.name}*")))
    for ending in ("", "-wal", "-shm", "-journal"):
        with suppress(FileNotFoundError):
            companion(path, ending).rename(companion(target, ending))
    return target if target.exists() else None
