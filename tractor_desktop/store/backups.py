"""Backups of the history that span time: the latest, then some days, then some months."""

from __future__ import annotations

import logging
import re
import sqlite3
from collections.abc import Callable, Hashable, Sequence
from contextlib import closing, suppress
from datetime import UTC, date, datetime
from itertools import chain, zip_longest
from pathlib import Path
from uuid import uuid4

from tractor_desktop.store.database import open_to_read, rebuilt_file, store_errors
from tractor_desktop.store.examining import examine
from tractor_desktop.store.faults import StoreError, Trouble

LATEST, DAYS, MONTHS = 3, 7, 12
MOST_BYTES = 250_000_000
_FEWEST = 2
"""Kept whatever their size."""
_NAME = re.compile(r"history-(?P<number>\d{6,})(-(?P<day>\d{4}-\d\d-\d\d))?\.sqlite3")
_logger = logging.getLogger(__name__)


def backups_of(path: Path) -> list[Path]:
    """List the backups, latest first. They are numbered, since clocks can be put back."""
    found = (each for each in (path.parent / "backups").glob("*") if _NAME.fullmatch(each.name))
    return sorted(found, key=_number, reverse=True)


def had_history(path: Path) -> bool:
    """If so, starting afresh where the file is missing would hide a loss."""
    return rebuilt_file(path).exists() or bool(backups_of(path))


def made(backup: Path) -> datetime:
    return datetime.fromtimestamp(backup.stat().st_mtime, UTC)


def back_up(path: Path) -> Trouble | None:
    """Make a backup, or say why not. Only a copy that proves sound pushes out an older one."""
    folder = path.parent / "backups"
    partial = folder / f"partial-{uuid4().hex}"
    try:
        with store_errors():
            folder.mkdir(exist_ok=True)
            for abandoned in folder.glob("partial*"):
                with suppress(OSError):
                    abandoned.unlink()
            with closing(open_to_read(path)) as source, closing(sqlite3.connect(partial)) as copy:
                source.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
            if not examine(partial):
                raise StoreError(Trouble.DAMAGED, "it is empty")
            older = backups_of(path)
            number = _number(older[0]) + 1 if older else 1
            latest = partial.replace(folder / f"history-{number:06}-{date.today()}.sqlite3")
            for backup in set(older) - _worth_keeping([latest, *older]):
                backup.unlink(missing_ok=True)
    except StoreError as error:
        _logger.warning("No backup of the history was made: %s", error)
        with suppress(OSError):
            partial.unlink()
        return error.trouble
    return None


def _worth_keeping(backups: Sequence[Path]) -> set[Path]:
    """Take from each span in turn, so that a large history still has backups of every age."""
    days = _first_of_each(backups, _day)[:DAYS]
    months = _first_of_each(backups, lambda backup: _day(backup)[:7])[:MONTHS]
    wanted = dict.fromkeys(filter(None, chain(*zip_longest(backups[:LATEST], months, days))))
    kept: set[Path] = set()
    room = MOST_BYTES
    for backup in wanted:
        size = backup.stat().st_size
        if size <= room or len(kept) < _FEWEST:
            kept.add(backup)
            room -= size
    return kept


def _first_of_each(backups: Sequence[Path], period: Callable[[Path], Hashable]) -> list[Path]:
    """Only periods with a backup count, so that a year away from the game costs none."""
    return list({period(backup): backup for backup in backups}.values())


def _number(backup: Path) -> int:
    return int(backup.stem.split("-")[1])


def _day(backup: Path) -> str:
    """The name outlasts a copying of the folder, which the file's own date may not."""
    named = _NAME.fullmatch(backup.name)
    return (named and named["day"]) or f"{made(backup):%Y-%m-%d}"
