"""One game to a data folder."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QTemporaryFile, QTimer

_RETRY_MS = 2000


class InstanceLock:
    """Keep it for as long as the game runs."""

    def __init__(self, data_dir: Path) -> None:
        self._data_dir = data_dir
        self._file = QLockFile(str(data_dir / "game.lock"))
        self._file.setStaleLockTime(0)
        # A disk with no room for the lock may have some later.
        self._retry = QTimer(singleShot=True, interval=_RETRY_MS)
        self._retry.timeout.connect(self.acquire)

    def acquire(self) -> bool:
        """Return False only if another game has the folder. A read-only one stops nobody."""
        allowed = self._take()
        if allowed and not self._file.isLocked():
            self._retry.start()
        return allowed

    def release(self) -> None:
        self._retry.stop()
        self._file.unlock()

    def _take(self) -> bool:
        with suppress(OSError):
            self._data_dir.mkdir(parents=True, exist_ok=True)
        if self._try():
            return True
        # Qt goes by the process id in the file, which a kill can leave unwritten and another
        # program can inherit. Removal asks the system instead, and fails while the owner lives.
        if self._file.removeStaleLockFile():
            return self._try()
        return not QTemporaryFile(str(self._data_dir / "probe")).open()

    def _try(self) -> bool:
        return self._file.tryLock(0) or self._file.error() != QLockFile.LockError.LockFailedError
