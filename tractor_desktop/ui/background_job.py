"""Slow work on files, behind a dialog that can cancel it."""

from __future__ import annotations

from collections.abc import Callable
from threading import Event, Thread

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QProgressDialog, QWidget

from tractor_desktop.ui.words.translate import translate

_POLL_MS = 30
_QUIET_MS = 400


class BackgroundJob(QObject):
    """Runs work in a thread that touches no Qt object, so the window may close meanwhile."""

    def __init__(
        self, window: QWidget, label: str, work: Callable[[Event], None], done: Callable[[], None]
    ) -> None:
        super().__init__(window)
        self._done = done
        cancelled = Event()
        self._progress = QProgressDialog(label, translate("Records", "Cancel"), 0, 0, window)
        self._progress.setWindowTitle(window.window().windowTitle())
        self._progress.setWindowModality(Qt.WindowModality.NonModal)
        self._progress.setMinimumDuration(_QUIET_MS)
        self._progress.setValue(0)
        self._progress.canceled.connect(lambda: cancelled.set())
        self._thread = Thread(target=work, args=(cancelled,), name="records", daemon=True)
        self._thread.start()
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)
        self._timer.start()

    def _poll(self) -> None:
        if not self._thread.is_alive():
            self._timer.stop()
            self._progress.reset()
            self._progress.deleteLater()
            self.deleteLater()
            self._done()
