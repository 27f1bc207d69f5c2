"""Slow work on files, behind a dialog that can cancel it."""

from __future__ import annotations

from collections.abc import Callable
from threading import Event

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QProgressDialog, QWidget

from tractor_desktop.controller.worker import Worker
from tractor_desktop.ui.words.translate import translate

_QUIET_MS = 400


class BackgroundJob(QProgressDialog):
    """The dialog shows only if the work lasts. Work that is cancelled still reports what it did."""

    def __init__(
        self, window: QWidget, label: str, work: Callable[[Event], None], done: Callable[[], None]
    ) -> None:
        super().__init__(label, translate("Records", "Cancel"), 0, 0, window)
        self._done, self._cancelled = done, Event()
        self.setWindowTitle(window.window().windowTitle())
        self.setWindowModality(Qt.WindowModality.NonModal)
        self.setMinimumDuration(_QUIET_MS)
        self.setValue(0)
        self.canceled.connect(self._ask_to_stop)
        if (application := QApplication.instance()) is not None:
            application.aboutToQuit.connect(self._abandon)
        cancelled, self._worker = self._cancelled, Worker(self, "records")
        self._worker.start(lambda _: work(cancelled), self._finish, self._finish)

    def _ask_to_stop(self) -> None:
        self._cancelled.set()

    def _abandon(self) -> None:
        self._ask_to_stop()
        self._worker.shut_down()

    def _finish(self, _: object) -> None:
        self._worker.shut_down()
        self.reset()
        self.deleteLater()
        self._done()
