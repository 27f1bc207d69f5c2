"""Keeps the game's matches on disk, and in memory for as long as the disk refuses them."""

from __future__ import annotations

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection
from threading import Thread
from typing import TypeVar

from tractor_desktop.store import backups, tables
from tractor_desktop.store.database import (
    copy_to_memory,
    examine,
    open_to_read,
    open_to_write,
    store_errors,
)
from tractor_desktop.store.draft import Draft
from tractor_desktop.store.faults import (
    FAULTS,
    NewerHistory,
    Notice,
    StoreError,
    Trouble,
    trouble_of,
)
from tractor_desktop.store.schema import transaction

_T = TypeVar("_T")

_OPENING_WAIT = 2.0
_PLAYING_WAIT = 0.02
"""Seconds to wait for a lock: enough for an import's commit, and about one frame."""
_BACKUP_INTERVAL = 600.0
_EXAMINED_AT_ONCE = 2_000_000
"""A file of more bytes is examined in the background, so that it cannot slow the start."""
_logger = logging.getLogger(__name__)


class Keeper:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.notices: list[Notice] = []
        self.trouble: Trouble | None = None
        self._connection: Connection | None = None
        self._waiting: dict[str, Draft] = {}
        self._latest: Draft | None = None
        self._deleted: set[str] = set()
        self._needs_backup = False
        self._next_backup = 0.0
        self._background: Thread | None = None
        self._unexamined = False
        self._found_damaged = False
        self._attempt(lambda: self._connect(_OPENING_WAIT))

    def waiting(self, key: str) -> Draft | None:
        return self._waiting.get(key)

    def save(self, draft: Draft) -> None:
        key = draft.match.key
        if key in self._deleted:
            return
        self._waiting.pop(key, None)
        self._waiting[key] = self._latest = draft
        # Opening the file again takes too long to try on every action; catch_up does that.
        if self._connection is not None:
            self._attempt(self._write_waiting)
        if self.trouble is None and draft.rounds and draft.rounds[-1].result:
            self._back_up_if_due()

    def catch_up(self) -> None:
        if self._unexamined:
            self._unexamined = False
            self._in_background(self._look_for_damage)
        if self._found_damaged:
            self._found_damaged = False
            self._note(StoreError(Trouble.DAMAGED))
        if self._connection is not None and not self.path.exists():
            self._disconnect()
        if self._connection is None and self.trouble is not Trouble.NEWER:
            self._attempt(lambda: self._connect(_PLAYING_WAIT))
        if self._connection is not None and (self._waiting or self.trouble):
            self._attempt(self._write_waiting)

    def read(self, query: Callable[[Connection], _T]) -> _T:
        """Run a query on the history as it would be if everything had been saved."""
        if self._connection is not None and not self._waiting:
            try:
                with transaction(self._connection, writes=False):
                    return query(self._connection)
            except StoreError:
                raise
            except FAULTS as error:
                self._note(error)
        with store_errors(), closing(self._best_copy()) as memory:
            for draft in self._waiting.values():
                draft.write(memory)
            return query(memory)

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A change that the player asked for: it is made now, or raises ``StoreError``."""
        self.catch_up()
        if self._connection is None or self.trouble:
            raise StoreError(self.trouble or Trouble.DISK)
        with store_errors(), transaction(self._connection):
            yield self._connection
        self._needs_backup = True

    def delete(self, key: str) -> None:
        with self.writing() as connection:
            tables.delete_match(connection, key)
        self._deleted.add(key)

    def close(self) -> None:
        self.catch_up()
        self._finish_background()
        if self._needs_backup and self.trouble is None:
            backups.back_up(self.path)
        self._needs_backup = False
        self._disconnect()

    def _attempt(self, step: Callable[[], None]) -> None:
        try:
            step()
        except FAULTS as error:
            self._note(error)

    def _note(self, error: Exception) -> None:
        trouble = trouble_of(error)
        if trouble is not self.trouble:
            _logger.warning("The history is not being saved: %s", error)
        self.trouble = trouble
        if trouble is Trouble.NEWER:
            self.notices.append(NewerHistory(self.path))
        if trouble is not Trouble.LOCKED:
            self._disconnect()
        elif self._connection is not None:
            self._set_wait(self._connection, 0)

    def _connect(self, wait_seconds: float) -> None:
        if self._is_lost(wait_seconds):
            self._finish_background()
            self.notices.append(backups.restore(self.path))
            self.trouble = None
            if self._latest is not None and self._latest.match.key not in self._deleted:
                self._waiting.setdefault(self._latest.match.key, self._latest)
        self._connection = open_to_write(self.path, wait_seconds)
        self._set_wait(self._connection, _PLAYING_WAIT)

    def _is_lost(self, wait_seconds: float) -> bool:
        if not self.path.exists():
            return (self._latest is not None and self.trouble is None) or self._has_backups()
        suspect = self.trouble is Trouble.DAMAGED
        try:
            if not suspect and self.path.stat().st_size > _EXAMINED_AT_ONCE:
                open_to_read(self.path, wait_seconds).close()
                self._unexamined = self.trouble is None
                return False
            version = examine(self.path, wait_seconds, quick=not suspect)
        except FAULTS as error:
            if trouble_of(error) is Trouble.DAMAGED:
                return True
            raise
        return version == 0 and self._has_backups()

    def _has_backups(self) -> bool:
        return bool(backups.backups_of(self.path))

    def _write_waiting(self) -> None:
        assert self._connection is not None
        with transaction(self._connection):
            for draft in self._waiting.values():
                draft.write(self._connection)
        for draft in self._waiting.values():
            draft.mark_saved()
        self._waiting.clear()
        self._needs_backup = True
        if self.trouble is not None:
            self.trouble = None
            self._set_wait(self._connection, _PLAYING_WAIT)

    def _best_copy(self) -> Connection:
        if self.trouble is not Trouble.NEWER:
            with suppress(*FAULTS):
                if examine(self.path, _PLAYING_WAIT):
                    return copy_to_memory(self.path, _PLAYING_WAIT)
            with suppress(*FAULTS):
                return copy_to_memory(backups.latest_sound_backup(self.path))
        return copy_to_memory(None)

    def _back_up_if_due(self) -> None:
        if time.monotonic() >= self._next_backup:
            self._next_backup = time.monotonic() + _BACKUP_INTERVAL
            self._in_background(lambda: backups.back_up(self.path))

    def _look_for_damage(self) -> None:
        try:
            examine(self.path)
        except FAULTS as error:
            self._found_damaged = trouble_of(error) is Trouble.DAMAGED

    def _in_background(self, work: Callable[[], None]) -> None:
        self._finish_background()
        self._background = Thread(target=work, name="history")
        self._background.start()

    def _finish_background(self) -> None:
        if self._background is not None:
            self._background.join()

    def _disconnect(self) -> None:
        if self._connection is not None:
            self._connection.close()
            self._connection = None

    @staticmethod
    def _set_wait(connection: Connection, seconds: float) -> None:
        connection.execute(f"PRAGMA busy_timeout = {round(1000 * seconds)}")
