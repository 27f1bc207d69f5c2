"""An exception that nothing expected is logged and shown, and the game goes on."""

from __future__ import annotations

import logging
import platform
import sys
import threading
import traceback
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal, qVersion
from PySide6.QtGui import QFontDatabase, QGuiApplication
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QDialogButtonBox,
    QLabel,
    QPlainTextEdit,
    QVBoxLayout,
)

from tractor_desktop import __version__
from tractor_desktop.ui.log_file import LogFile
from tractor_desktop.ui.words.translate import translate

_MOST_REPORTS = 20
_logger = logging.getLogger("tractor_desktop")


class ExceptionReporter(QObject):
    """Between ``install`` and ``remove`` it keeps the log and catches every thread's exceptions."""

    raised = Signal(str)
    """The traceback, in the reporter's own thread."""
    _caught = Signal(str)

    def __init__(self, data_dir: Path, *, show_dialog: bool = True) -> None:
        super().__init__()
        self.dialog: ExceptionDialog | None = None
        self._show_dialog = show_dialog
        self._log = LogFile(data_dir)
        self._reports: list[str] = []
        self._hooks = sys.excepthook, threading.excepthook
        # Queued even within the thread: the exception may have come in the middle of painting.
        self._caught.connect(self._announce, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        _logger.addHandler(self._log)
        sys.excepthook, threading.excepthook = self._hook, self._thread_hook

    def remove(self) -> None:
        sys.excepthook, threading.excepthook = self._hooks
        _logger.removeHandler(self._log)
        self._log.close()

    def report(self, error: BaseException) -> None:
        """Report an exception that was caught, from any thread."""
        text = "".join(traceback.format_exception(error))
        _logger.error("Unexpected exception\n%s", text)
        if sys.stderr is not None:
            print(text, end="", file=sys.stderr)
        self._caught.emit(text)

    def _hook(
        self, _kind: type[BaseException], error: BaseException, _trace: TracebackType | None
    ) -> None:
        if isinstance(error, KeyboardInterrupt):
            QApplication.quit()
        else:
            self.report(error)

    def _thread_hook(self, failure: threading.ExceptHookArgs) -> None:
        if failure.exc_value is not None and not isinstance(failure.exc_value, SystemExit):
            self.report(failure.exc_value)

    def _announce(self, text: str) -> None:
        self.raised.emit(text)
        # A fault that comes back on every frame is shown once.
        if self._show_dialog and text not in self._reports and len(self._reports) < _MOST_REPORTS:
            self._reports.append(text)
            if self.dialog is None or not self.dialog.isVisible():
                self.dialog = ExceptionDialog(self._log.path)
            self.dialog.show_reports(self._reports)


class ExceptionDialog(QDialog):
    def __init__(self, log_path: Path) -> None:
        super().__init__()
        self.setWindowTitle(translate("Faults", "Unexpected error"))
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        explanation = QLabel(
            translate(
                "Faults",
                "Something went wrong in the game. You can keep playing; if it stops responding, "
                "restart it and the match resumes from the last saved move.\n\n"
                "To report the error, copy the details below. They are also in this file: {path}",
            ).format(path=log_path)
        )
        explanation.setTextFormat(Qt.TextFormat.PlainText)
        explanation.setWordWrap(True)
        self._details = QPlainTextEdit(readOnly=True)
        self._details.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self._details.setAccessibleName(translate("Faults", "Details of the error"))
        buttons = QDialogButtonBox()
        role = QDialogButtonBox.ButtonRole
        self.copy_button = buttons.addButton(translate("Faults", "Copy details"), role.ActionRole)
        self.copy_button.clicked.connect(self._copy)
        buttons.addButton(translate("Faults", "Close"), role.RejectRole).setDefault(True)
        buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        for widget in (explanation, self._details, buttons):
            layout.addWidget(widget)
        self.resize(680, 440)

    def show_reports(self, reports: list[str]) -> None:
        versions = f"Tractor {__version__}, Python {platform.python_version()}, Qt {qVersion()}"
        self._details.setPlainText("\n".join((versions, platform.platform(), "", *reports)))
        self.show()

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._details.toPlainText())
        self.copy_button.setText(translate("Faults", "Copied"))
