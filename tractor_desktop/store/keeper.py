"""Keeps the game's matches on disk, and in memory for as long as the disk refuses them."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from tractor_desktop.store import backups, tables
from tractor_desktop.store.database import (
    companion,
    copy_of,
    copy_to_memory,
    open_to_read,
    open_to_write,
    rebuilt_file,
    store_errors,
)
from tractor_desktop.store.draft import MatchDraft
from tractor_desktop.store.examining import examine, poses_as_read_only
from tractor_desktop.store.faults import NewerHistory, Notice, StoreError, Trouble
from tractor_desktop.store.schema import latest_version, transaction, version_of
from tractor_desktop.store.watch import Watch

_T = TypeVar("_T")

_OPENING_WAIT = 2.0
_PLAYING_WAIT = 0.02
"""Seconds to wait for a lock: enough for an import's commit, and about one frame."""
_EXAMINED_AT_ONCE = 1_000_000
"""A file of more bytes is examined in the background, so that it cannot slow the start."""
_logger = logging.getLogger(__name__)


class Keeper:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.notices: list[Notice] = []
        self.trouble: Trouble | None = None
        self._connection: Connection | None = None
        self._stand_in: Connection | None = None
        """A copy to read from while the file cannot be used."""
        self._waiting: dict[str, MatchDraft] = {}
        self._latest: MatchDraft | None = None
        self._deleted: set[str] = set()
        self._suspect = False
        self._changed = False
        self._watch = Watch(path)
        with suppress(OSError):
            # A game that was killed left its log behind, and made no backup on its way out.
            self._watch.wants_backup = companion(path, "-wal").exists()
        self._attempt(lambda: self._connect(_OPENING_WAIT))

    def waiting(self, key: str) -> MatchDraft | None:
        return self._waiting.get(key)

    def save(self, draft: MatchDraft) -> None:
        key = draft.match.key
        if key in self._deleted:
            return
        self._waiting.pop(key, None)
        self._waiting[key] = self._latest = draft
        ends_round = bool(draft.rounds and draft.rounds[-1].result)
        self._watch.wants_backup |= ends_round
        # Opening the file again takes too long to try on every action; catch_up does that.
        if self._connection is not None:
            self._attempt(self._write_waiting)
        if self.trouble is None and ends_round:
            self._attempt(self._settle)

    def look_for_damage(self) -> None:
        self._watch.wants_check = True

    def catch_up(self) -> None:
        if self._watch.found_damage:
            self._watch.found_damage = False
            self._note(StoreError(Trouble.DAMAGED))
        if self._connection is not None and not self.path.exists():
            self._disconnect()
        if self._connection is None and self.trouble is not Trouble.NEWER:
            self._attempt(lambda: self._connect(_PLAYING_WAIT))
        if self._connection is not None and (self._waiting or self.trouble):
            self._attempt(self._write_waiting)
        if self.trouble is None:
            self._watch.go_on()

    def read(self, query: Callable[[Connection], _T]) -> _T:
        """Run a query on the history as it would be if everything had been saved.

        Damage that it meets is repaired, and it is run again.
        """
        for may_repair in (True, False):
            if self._connection is None or self._waiting:
                break
            try:
                with store_errors(), transaction(self._connection, writes=False):
                    return query(self._connection)
            except StoreError as error:
                if error.trouble in (Trouble.NOT_FOUND, Trouble.BROKEN_MATCH):
                    raise
                self._note(error)
            if may_repair and self.trouble is Trouble.DAMAGED:
                self.catch_up()
        with store_errors(), closing(self._copy()) as memory:
            for draft in self._waiting.values():
                draft.write(memory)
            return query(memory)

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A change that the player asked for: it is made now, or raises ``StoreError``."""
        self.catch_up()
        if self._connection is None or self.trouble:
            raise StoreError(self.trouble or Trouble.DISK)
        try:
            with store_errors(), transaction(self._connection):
                yield self._connection
        except StoreError as error:
            self._watch.wants_check |= error.trouble is Trouble.DAMAGED
            raise
        self._changed = self._watch.wants_backup = True

    def delete(self, key: str) -> None:
        with self.writing() as connection:
            tables.delete_match(connection, key)
        self._deleted.add(key)

    def close(self) -> None:
        needs_backup, self._watch.wants_backup = self._watch.wants_backup, False
        self._watch.wants_check = False
        self._watch.finish()
        self.catch_up()
        self._watch.finish()
        if (needs_backup or self._changed) and self.trouble is None:
            backups.back_up(self.path)
        self._changed = False
        self._disconnect()
        self._drop_stand_in()

    def _attempt(self, step: Callable[[], None]) -> None:
        try:
            with store_errors():
                step()
        except StoreError as error:
            self._note(error)

    def _note(self, error: StoreError) -> None:
        if error.trouble is not self.trouble:
            _logger.warning("The history is not being saved: %s", error)
        self.trouble = error.trouble
        self._suspect |= self.trouble is Trouble.DAMAGED
        if self.trouble is Trouble.NEWER:
            self.notices.append(NewerHistory(self.path))
        if self.trouble is not Trouble.LOCKED:
            self._disconnect()
        elif self._connection is not None:
            self._set_wait(self._connection, 0)

    def _connect(self, wait_seconds: float) -> None:
        try:
            with store_errors():
                self._prepare(wait_seconds)
        except StoreError as error:
            if error.trouble is not Trouble.DAMAGED:
                raise
            self._suspect = True
            self._recover()
        self._suspect = False
        self._connection = open_to_write(self.path, wait_seconds)
        self._set_wait(self._connection, _PLAYING_WAIT)
        rebuilt_file(self.path).unlink(missing_ok=True)

    def _prepare(self, wait_seconds: float) -> None:
        """Bring the file up to date, or raise ``StoreError`` if it is damaged or has gone."""
        if not self.path.exists():
            was_saving = self._latest is not None and self.trouble is None
            if was_saving or backups.had_history(self.path):
                raise StoreError(Trouble.DAMAGED)
            return
        with closing(open_to_read(self.path, wait_seconds)) as connection:
            version = version_of(connection)
        if version == 0 and backups.had_history(self.path):
            raise StoreError(Trouble.DAMAGED)
        if self.trouble in (None, Trouble.READ_ONLY) and poses_as_read_only(self.path):
            raise StoreError(Trouble.DAMAGED)
        if 0 < version < latest_version():
            from tractor_desktop.store.upgrading import upgrade

            upgrade(self.path, wait_seconds)
        elif self._suspect or self.path.stat().st_size <= _EXAMINED_AT_ONCE:
            examine(self.path, wait_seconds)
        else:
            self._watch.wants_check = True

    def _recover(self) -> None:
        from tractor_desktop.store.recovery import recover

        self._watch.start_over()
        self.notices.append(recover(self.path))
        self.trouble = None
        self._drop_stand_in()
        if self._latest is not None and self._latest.match.key not in self._deleted:
            self._waiting.setdefault(self._latest.match.key, self._latest)
        for draft in self._waiting.values():
            draft.mark_unsaved()

    def _write_waiting(self) -> None:
        assert self._connection is not None
        with transaction(self._connection):
            revisions = [draft.write(self._connection) for draft in self._waiting.values()]
        for draft, revision in zip(self._waiting.values(), revisions, strict=True):
            draft.mark_saved(revision)
        self._waiting.clear()
        self._changed = True
        self._drop_stand_in()
        if self.trouble is not None:
            self.trouble = None
            self._set_wait(self._connection, _PLAYING_WAIT)

    def _settle(self) -> None:
        """Move a finished round out of the log, where SQLite would take damage for a torn write."""
        assert self._connection is not None
        self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        self._watch.go_on()

    def _copy(self) -> Connection:
        if self._stand_in is None or self.trouble is Trouble.LOCKED:
            self._drop_stand_in()
            self._stand_in = self._best_copy()
        return copy_of(self._stand_in)

    def _best_copy(self) -> Connection:
        from tractor_desktop.store.recovery import rebuild

        if self.trouble is not Trouble.NEWER:
            with suppress(StoreError), store_errors():
                if examine(self.path, _PLAYING_WAIT):
                    return copy_to_memory(self.path, _PLAYING_WAIT)
            # Reading the file past SQLite would drop the locks of an open connection.
            for only_backups in (self.trouble is Trouble.LOCKED, True):
                with suppress(StoreError), store_errors():
                    return rebuild(self.path, only_backups=only_backups)[0]
        return copy_to_memory(None)

    def _drop_stand_in(self) -> None:
        if self._stand_in is not None:
            self._stand_in.close()
            self._stand_in = None

    def _disconnect(self) -> None:
        if self._connection is not None:
            self._connection.close()
            self._connection = None

    @staticmethod
    def _set_wait(connection: Connection, seconds: float) -> None:
        connection.execute(f"PRAGMA busy_timeout = {round(1000 * seconds)}")
