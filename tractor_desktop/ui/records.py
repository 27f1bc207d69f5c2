"""Importing and exporting match records from the window."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile
from pathlib import Path
from threading import Event

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from tractor_desktop.store.database import copy_of
from tractor_desktop.store.exporting import RECORD_SUFFIX, export_all, file_name, record_of
from tractor_desktop.store.faults import StoreError
from tractor_desktop.store.history import History
from tractor_desktop.store.importing import Arrival, Imported, Importer
from tractor_desktop.store.record_errors import RecordError
from tractor_desktop.store.record_reader import VerifiedRecord, load_record
from tractor_desktop.store.record_writer import write_record
from tractor_desktop.ui.background_job import BackgroundJob
from tractor_desktop.ui.file_dialogs import file_dialog, save_as
from tractor_desktop.ui.message_boxes import ask, tell
from tractor_desktop.ui.words.records import record_error_text
from tractor_desktop.ui.words.storage import not_written_text, trouble_text
from tractor_desktop.ui.words.translate import translate

_MOST_FAILURES_LISTED = 5

_Read = tuple[Path, VerifiedRecord | RecordError]
_Outcome = tuple[Path, Imported | RecordError | StoreError]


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
        dialog.setNameFilters([f"{_kind()} (*{RECORD_SUFFIX} *.json)", f"{everything} (*)"])
        dialog.filesSelected.connect(lambda names: self.import_files([Path(n) for n in names]))
        dialog.open()

    def import_files(self, paths: Sequence[Path]) -> None:
        """Read the files and, if any is a record, ask whose matches they are and store them."""
        read: list[_Read] = []

        def work(cancelled: Event) -> None:
            for path in paths:
                try:
                    read.append((path, load_record(path)))
                except RecordError as error:
                    read.append((path, error))
                if cancelled.is_set():
                    read.clear()
                    return

        label = translate("Records", "Checking the records…")
        BackgroundJob(self._window, label, work, lambda: self._ask_whose(read))

    def export_match(self, key: str) -> None:
        title = translate("Records", "Export the match")
        try:
            record = self._history.read(lambda connection: record_of(connection, key))
        except StoreError as error:
            tell(self._window, title, trouble_text(error.trouble))
            return

        def confirm(path: Path) -> None:
            text = translate("Records", "The match was exported to:\n{file}").format(file=path)
            tell(self._window, title, text, warning=False)

        name = file_name(key, record)
        save_as(self._window, title, name, _kind(), lambda: write_record(record), confirm)

    def export_everything(self) -> None:
        dialog = file_dialog(self._window, translate("Records", "Export all matches"))
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.fileSelected.connect(lambda name: self._export_into(Path(name)))
        dialog.open()

    def _ask_whose(self, read: Sequence[_Read]) -> None:
        refused = [(path, each) for path, each in read if isinstance(each, RecordError)]
        if len(refused) == len(read):
            self._report_import(refused)
            return
        question = translate(
            "Records",
            "Did you play these matches yourself? Only your own count in your statistics.",
        )
        answers = {
            translate("Records", "They are mine"): lambda: self._store(read, mine=True),
            translate("Records", "Someone else's"): lambda: self._store(read, mine=False),
        }
        ask(self._window, translate("Records", "Import matches"), question, answers)

    def _store(self, read: Sequence[_Read], *, mine: bool) -> None:
        importer = Importer(self._history.data_dir)
        outcomes: list[_Outcome] = []

        def work(cancelled: Event) -> None:
            for path, each in takewhile(lambda _: not cancelled.is_set(), read):
                try:
                    got = each if isinstance(each, RecordError) else importer.add(each, mine=mine)
                    outcomes.append((path, got))
                except StoreError as error:
                    outcomes.append((path, error))

        label = translate("Records", "Storing the matches…")
        BackgroundJob(self._window, label, work, lambda: self._report_import(outcomes))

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
        BackgroundJob(self._window, label, work, lambda: self._report_export(folder, outcomes))

    def _report_import(self, outcomes: Sequence[_Outcome]) -> None:
        stored = [each for _, each in outcomes if isinstance(each, Imported)]
        failures = [
            _failure_text(path, each) for path, each in outcomes if not isinstance(each, Imported)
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
