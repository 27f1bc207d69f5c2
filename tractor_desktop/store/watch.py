"""Checks and backs up the history beside the game, one job at a time."""

from __future__ import annotations

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Thread

from tractor_desktop.store import backups
from tractor_desktop.store.examining import examine
from tractor_desktop.store.faults import StoreError, Trouble

_LEAST_INTERVAL = 60.0
_BYTES_A_SECOND = 100_000
"""The larger the history, the longer between backups: five minutes at 30 MB."""


class Watch:
    def __init__(self, path: Path) -> None:
        self._path = path
        self.wants_check = False
        self.wants_backup = False
        self.found_damage = False
        self._next_backup = 0.0
        self._thread: Thread | None = None

    def go_on(self) -> None:
        """Start the job that is due, unless one is running."""
        if self._thread is not None and self._thread.is_alive():
            return
        if self.wants_backup and time.monotonic() >= self._next_backup:
            self.wants_backup = False
            self._start(self._back_up)
        elif self.wants_check:
            self.wants_check = False
            self._start(self._check)

    def finish(self) -> None:
        if self._thread is not None:
            self._thread.join()

    def start_over(self) -> None:
        """The file is about to be replaced, and the new one should be backed up at once."""
        self.finish()
        self.wants_backup, self.found_damage, self._next_backup = True, False, 0.0

    def _start(self, job: Callable[[], None]) -> None:
        self._thread = Thread(target=job, name="history")
        self._thread.start()

    def _back_up(self) -> None:
        trouble, interval = backups.back_up(self._path), _LEAST_INTERVAL
        with suppress(OSError):
            interval = max(interval, self._path.stat().st_size / _BYTES_A_SECOND)
        self._next_backup = time.monotonic() + interval
        if trouble is not None:
            self.wants_backup = True
            self.wants_check |= trouble is Trouble.DAMAGED

    def _check(self) -> None:
        try:
            examine(self._path)
        except StoreError as error:
            self.found_damage = error.trouble is Trouble.DAMAGED
            self.wants_check = error.trouble is Trouble.LOCKED
