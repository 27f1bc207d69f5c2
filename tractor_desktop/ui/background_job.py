"""Slow work on files, behind a dialog that shows how far it is and can cancel it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QProgressDialog, QWidget

from tractor_desktop.controller.worker import Worker
from tractor_desktop.ui.words.translate import translate

_QUIET_MS = 400
_REFRESH_MS = 100


@dataclass
class Headway:
    """All that the work and its dialog share."""

    total: int = 0
    """Zero if there is nothing to count."""
    done: int = 0
    cancelled: bool = False


class BackgroundJob(QProgressDialog):
    """The dialog shows only if the work lasts. Work that is cancelled still reports what it did."""

    def __init__(
        self,
        window: QWidget,
        label: str,
        work: Callable[[Headway], None],
        done: Callable[[Headway], None],
        total: int = 0,
    ) -> None:
        super().__init__(label, translate("Records", "Cancel"), 0, total, window)
        self.is_running = True
        self._done, self._headway = done, Headway(total)
        self.setWindowTitle(window.window().windowTitle())
        self.setWindowModality(Qt.WindowModality.NonModal)
        self.setMinimumDuration(_QUIET_MS)
        self.setAutoReset(False)
        self.setValue(0)
        self.canceled.connect(self._ask_to_stop)
        self._refresh = QTimer(self, interval=_REFRESH_MS)
        self._refresh.timeout.connect(self._show_headway)
        self._refresh.start()
        if (application := QApplication.instance()) is not None:
            application.aboutToQuit.connect(self.abandon)
        headway, self._worker = self._headway, Worker(self, "records")
        self._worker.start(lambda _: work(headway), self._finish, self._fail)

    def block_window(self) -> None:
        """Show at once and take the window's input, which also holds its games still."""
        self.setWindowModality(Qt.WindowModality.WindowModal)
        self.show()

    def abandon(self) -> None:
        """Let the file or match in hand be finished, and report nothing."""
        self._ask_to_stop()
        self._end()

    def _ask_to_stop(self) -> None:
        self._headway.cancelled = True
        self._refresh.stop()

    def _show_headway(self) -> None:
        if self._headway.total:
            self.setValue(self._headway.done)

    def _fail(self, error: BaseException) -> None:
        self._ask_to_stop()
        self._finish(error)

    def _finish(self, _: object) -> None:
        self._end()
        self._done(self._headway)

    def _end(self) -> None:
        self.is_running = False
        self._refresh.stop()
        self._worker.shut_down()
        self.reset()
        self.deleteLater()
