"""Importing and exporting match records from the window."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from threading import Event, Thread

from PySide6.QtCore import QMimeData, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QFileDialog, QProgressDialog, QWidget

from tractor_desktop.store.database import copy_of
from tractor_desktop.store.exporting import export_all, file_name, record_of
from tractor_desktop.store.faults import StoreError
from tractor_desktop.store.history import History
from tractor_desktop.store.importing import Arrival, Imported, Importer
from tractor_desktop.store.record_errors import RecordError
from tractor_desktop.store.record_reader import load_record
from tractor_desktop.store.record_writer import write_record
from tractor_desktop.ui.faults.messages import ask, tell
from tractor_desktop.ui.faults.record_words import record_error_text
from tractor_desktop.ui.faults.saving import file_dialog, save_as
from tractor_desktop.ui.faults.words import not_written_text, trouble_text
from tractor_desktop.ui.words.translate import translate

_MOST_FAILURES_LISTED = 5
_POLL_MS = 30
_QUIET_MS = 400


def dropped_files(dropped: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in dropped.urls() if url.isLocalFile()]


class Records(QObject):
    """Every method returns at once, and tells the player itself how things went."""

    imported = Signal(list)
    """The keys of the stored matches, after an import that found or stored any."""

    def __init__(self, history: History, window: QWidget) -> None:
        super().__init__(window)
        self._history = history
        self._window = window

    def choose_and_import(self) -> None:
        dialog = file_dialog(self._window, translate("Records", "Import matches"))
        dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
        everything = translate("Records", "All files")
        dialog.setNameFilters([f"{_kind()} (*.json)", f"{everything} (*)"])
        dialog.filesSelected.connect(lambda names: self.import_files([Path(n) for n in names]))
        dialog.open()

    def import_files(self, paths: Sequence[Path]) -> None:
        """Ask whose matches they are, then import them."""
        question = translate(
            "Records",
            "Did you play these matches yourself? Only your own count in your statistics.",
        )
        answers = {
            translate("Records", "They are mine"): lambda: self.import_as(paths, mine=True),
            translate("Records", "Someone else's"): lambda: self.import_as(paths, mine=False),
        }
        ask(self._window, translate("Records", "Import matches"), question, answers)

    def import_as(self, paths: Sequence[Path], *, mine: bool) -> None:
        importer = Importer(self._history.data_dir)
        outcomes: list[Imported | RecordError | StoreError] = []

        def work(cancelled: Event) -> None:
            for path in paths:
                try:
                    verified = load_record(path)
                    if cancelled.is_set():
                        return
                    outcomes.append(importer.add(verified, mine=mine))
                except (RecordError, StoreError) as error:
                    outcomes.append(error)

        label = translate("Records", "Checking the records…")
        _Job(self._window, label, work, lambda: self._report_import(paths, outcomes))

    def export_match(self, key: str) -> None:
        title = translate("Records", "Export the match")
        try:
            record = self._history.read(lambda connection: record_of(connection, key))
        except StoreError as error:
            tell(self._window, title, trouble_text(error.trouble))
            return
        save_as(self._window, title, file_name(key, record), _kind(), lambda: write_record(record))

    def export_everything(self) -> None:
        dialog = file_dialog(self._window, translate("Records", "Export all matches"))
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.fileSelected.connect(lambda name: self._export_into(Path(name)))
        dialog.open()

    def _export_into(self, folder: Path) -> None:
        try:
            copy = self._history.read(copy_of)
        except StoreError as error:
            title = translate("Records", "Export all matches")
            tell(self._window, title, trouble_text(error.trouble))
            return
        outcomes: list[Path | StoreError | OSError] = []

        def work(cancelled: Event) -> None:
            try:
                for outcome in export_all(copy, folder):
                    outcomes.append(outcome)
                    if cancelled.is_set():
                        return
            except (OSError, StoreError) as error:
                outcomes.append(error)
            finally:
                copy.close()

        label = translate("Records", "Writing the records…")
        _Job(self._window, label, work, lambda: self._report_export(folder, outcomes))

    def _report_import(
        self, paths: Sequence[Path], outcomes: list[Imported | RecordError | StoreError]
    ) -> None:
        stored = [outcome for outcome in outcomes if isinstance(outcome, Imported)]
        failures = [
            _failure_text(path, outcome)
            for path, outcome in zip(paths, outcomes, strict=False)
            if not isinstance(outcome, Imported)
        ]
        arrivals = [each.arrival for each in stored]
        lines = [_arrival_text(kind, arrivals.count(kind)) for kind in Arrival if kind in arrivals]
        lines += failures[:_MOST_FAILURES_LISTED]
        if more := len(failures[_MOST_FAILURES_LISTED:]):
            lines.append(translate("Records", "%n more file(s) could not be imported.", "", more))
        if lines:
            title = translate("Records", "Import matches")
            tell(self._window, title, "\n\n".join(lines), warning=bool(failures))
        if stored:
            self.imported.emit([each.key for each in stored])

    def _report_export(self, folder: Path, outcomes: list[Path | StoreError | OSError]) -> None:
        written = sum(isinstance(outcome, Path) for outcome in outcomes)
        lines = [translate("Records", "%n match(es) exported.", "", written)]
        if broken := sum(isinstance(outcome, StoreError) for outcome in outcomes):
            lines.append(translate("Records", "%n damaged match(es) left out.", "", broken))
        lines += [not_written_text(folder, each) for each in outcomes if isinstance(each, OSError)]
        title = translate("Records", "Export all matches")
        tell(self._window, title, "\n\n".join(lines), warning=len(lines) > 1)


class _Job(QObject):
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


def _kind() -> str:
    return translate("Records", "Match records")


def _failure_text(path: Path, error: RecordError | StoreError) -> str:
    reason = (
        record_error_text(error) if isinstance(error, RecordError) else trouble_text(error.trouble)
    )
    form = translate("Records", "Not imported: {file}\n{reason}")
    return form.format(file=path.name, reason=reason)


def _arrival_text(arrival: Arrival, count: int) -> str:
    return {
        Arrival.ADDED: translate("Records", "%n match(es) imported.", "", count),
        Arrival.KNOWN: translate("Records", "%n match(es) already in your history.", "", count),
        Arrival.EXTENDED: translate("Records", "%n match(es) brought up to date.", "", count),
        Arrival.DIVERGED: translate(
            "Records", "%n match(es) kept beside a copy that went differently.", "", count
        ),
    }[arrival]
