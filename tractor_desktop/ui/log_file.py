"""The game's log file."""

from __future__ import annotations

import logging
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

_MAX_BYTES = 500_000


class LogFile(RotatingFileHandler):
    """It is made when there is something to say, and a disk that refuses it stops nothing."""

    def __init__(self, data_dir: Path) -> None:
        self.path = data_dir / "tractor.log"
        super().__init__(
            self.path,
            maxBytes=_MAX_BYTES,
            backupCount=1,
            encoding="utf-8",
            errors="backslashreplace",
            delay=True,
        )
        self.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))

    def handleError(self, record: logging.LogRecord) -> None:
        """The player is already being warned about the disk."""

    def close(self) -> None:
        with suppress(OSError):
            super().close()
