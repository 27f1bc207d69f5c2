"""Every import and export that is made from the window."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import closing
from itertools import chain
from pathlib import Path
from sqlite3 import Connection

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from tractor_desktop.store import exporting, tables
from tractor_desktop.store.database import copy_of
from tractor_desktop.store.exporting import RECORD_SUFFIX, Exported
from tractor_desktop.store.faults import StoreError
from tractor_desktop.store.files import write_whole
from tractor_desktop.store.history import History
from tractor_desktop.store.importing import Imported, Importer
from tractor_desktop.store.parcels import Parcel, read_parcel
from tractor_desktop.store.record_errors import RecordError
from tractor_desktop.store.record_writer import write_record
from tractor_desktop.store.spreadsheets import rounds_csv, rounds_xlsx
from tractor_desktop.store.summaries import MatchSummary, RoundSummary
from tractor_desktop.ui.background_job import BackgroundJob, Headway
from tractor_desktop.ui.file_dialogs import choose_target, file_dialog, save_as
from tractor_desktop.ui.message_boxes import ask, tell
from tractor_desktop.ui.transfer_reports import (
    FileRead,
    TransferReport,
    abridged_text,
    export_report,
    import_report,
)
from tractor_desktop.ui.words.storage import not_written_text, trouble_text
from tractor_desktop.ui.words.translate import translate


def dropped_files(dropped: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in dropped.urls() if url.isLocalFile()]


class Records(QObject):
    """The window has one, which outlasts its pages.

    Every method returns at once, and tells the player itself how things went.
    """

    imported = Signal(list)
    """The keys of the stored matches, after an import that found or stored any."""

    def __init__(self, history: History, window: QWidget) -> None:
        super().__init__(window)
        self._history = history
        self._window = window
        self._jobs: list[BackgroundJob] = []
        self._afterwards: Callable[[], object] | None = None

    @property
    def is_busy(self) -> bool:
        return any(job.is_running for job in self._jobs)

    def when_done(self, act: Callable[[], object]) -> None:
        """Act once no job is running, unless one has something to warn of or to ask."""
        if self.is_busy:
            self._afterwards = act
        else:
            act()

    def stop(self) -> None:
        for job in self._jobs:
            if job.is_running:
                job.abandon()

    def choose_and_import(self) -> None:
        dialog = file_dialog(self._window, translate("Records", "Import matches"))
        dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
        known = translate("Records", "Match records and history files")
        everything = translate("Records", "All files")
        dialog.setNameFilters([f"{known} (*{RECORD_SUFFIX} *.json *.sqlite3)", f"{everything} (*)"])
        dialog.filesSelected.connect(lambda names: self.import_files([Path(n) for n in names]))
        dialog.open()

    def import_files(self, paths: Sequence[Path]) -> None:
        """Read the files and, if any holds matches, ask whose they are and store them."""
        read: list[FileRead] = []
        data_dir = self._history.data_dir

        def work(headway: Headway) -> None:
            for path in paths:
                try:
                    read.append((path, read_parcel(path, data_dir, lambda: headway.cancelled)))
                except RecordError as error:
                    read.append((path, error))
                headway.done += 1
                if headway.cancelled:
                    return

        def done(headway: Headway) -> None:
            self._afterwards = None
            if not headway.cancelled:
                self._ask_whose(read)

        label = translate("Records", "Checking the records…")
        self._start(label, work, done, len(paths) if len(paths) > 1 else 0)

    def export_match(self, key: str) -> None:
        title = translate("Records", "Export the match")
        try:
            record = self._history.read(lambda connection: exporting.record_of(connection, key))
            abridged = self._history.read(lambda each: exporting.lacks_a_round(each, key))
        except StoreError as error:
            tell(self._window, title, trouble_text(error.trouble))
            return

        def confirm(path: Path) -> None:
            text = translate("Records", "The match was exported to:\n{file}").format(file=path)
            lines = [text, abridged_text(1)] if abridged else [text]
            tell(self._window, title, "\n\n".join(lines), warning=abridged)

        name, kind = exporting.file_name(key, record), translate("Records", "Match records")
        save_as(self._window, title, name, kind, lambda: write_record(record), confirm)

    def export_everything(self) -> None:
        dialog = file_dialog(self._window, translate("Records", "Export all matches"))
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.fileSelected.connect(lambda name: self._export_into(Path(name)))
        dialog.open()

    def save_rounds(self, matches: Sequence[MatchSummary], rounds: Sequence[RoundSummary]) -> None:
        title = translate("Records", "Save rounds")
        kinds = {
            ".xlsx": translate("Records", "Spreadsheets"),
            ".csv": translate("Records", "Comma-separated text"),
        }
        failures: list[str] = []

        def write(path: Path, headway: Headway) -> None:
            data = (rounds_csv if path.suffix.lower() == ".csv" else rounds_xlsx)(matches, rounds)
            try:
                if not headway.cancelled:
                    write_whole(path, data)
            except OSError as error:
                failures.append(not_written_text(path, error))

        def start(path: Path) -> None:
            self._start(
                translate("Records", "Writing the spreadsheet…"),
                lambda headway: write(path, headway),
                lambda _: self._report(title, TransferReport([], failures)),
            )

        choose_target(self._window, title, "tractor-rounds", kinds, start)

    def _ask_whose(self, read: Sequence[FileRead]) -> None:
        title = translate("Records", "Import matches")
        if not any(isinstance(each, Parcel) for _, each in read):
            self._report(title, import_report(read, [], None, left=0))
            return
        question = translate(
            "Records",
            "Did you play these matches yourself? Only your own count in your statistics.",
        )
        answers = {
            translate("Records", "They are mine"): lambda: self._store(read, mine=True),
            translate("Records", "Someone else's"): lambda: self._store(read, mine=False),
        }
        ask(self._window, title, question, answers)

    def _store(self, read: Sequence[FileRead], *, mine: bool) -> None:
        parcels = [each for _, each in read if isinstance(each, Parcel)]
        importer = Importer(self._history.data_dir)
        stored: list[Imported] = []
        failures: list[StoreError] = []

        def work(headway: Headway) -> None:
            with closing(importer):
                try:
                    arriving = (importer.add_all(parcel, mine=mine) for parcel in parcels)
                    for imported in chain.from_iterable(arriving):
                        stored.append(imported)
                        headway.done += 1
                        if headway.cancelled:
                            return
                except StoreError as error:
                    failures.append(error)

        def done(headway: Headway) -> None:
            if failures:
                self._history.look_for_damage()
            if stored:
                self.imported.emit([each.key for each in stored])
            failure, left = next(iter(failures), None), headway.total - headway.done
            report = import_report(read, stored, failure, left=left)
            self._report(translate("Records", "Import matches"), report)

        total = sum(len(parcel.matches) for parcel in parcels)
        # Play on the table meanwhile would part from a longer copy of its match that is arriving.
        self._start(translate("Records", "Storing the matches…"), work, done, total).block_window()

    def _export_into(self, folder: Path) -> None:
        title = translate("Records", "Export all matches")
        try:
            total, copy = self._history.read(_counted_copy)
        except StoreError as error:
            tell(self._window, title, trouble_text(error.trouble))
            return
        outcomes: list[Exported | OSError] = []

        def work(headway: Headway) -> None:
            with closing(copy):
                try:
                    for outcome in exporting.export_all(copy, folder):
                        outcomes.append(outcome)
                        headway.done += 1
                        if headway.cancelled:
                            return
                except OSError as error:
                    outcomes.append(error)

        def done(headway: Headway) -> None:
            if any(isinstance(outcome, StoreError) for outcome in outcomes):
                self._history.look_for_damage()
            self._report(title, export_report(folder, outcomes, left=total - headway.done))

        self._start(translate("Records", "Writing the records…"), work, done, total)

    def _start(
        self,
        label: str,
        work: Callable[[Headway], None],
        done: Callable[[Headway], None],
        total: int = 0,
    ) -> BackgroundJob:
        running = [job for job in self._jobs if job.is_running]
        self._jobs = [*running, BackgroundJob(self._window, label, work, done, total)]
        return self._jobs[-1]

    def _report(self, title: str, report: TransferReport) -> None:
        if report.warnings:
            self._afterwards = None
        if self._afterwards is not None and not self.is_busy:
            act, self._afterwards = self._afterwards, None
            act()
        elif lines := [*report.news, *report.warnings]:
            tell(self._window, title, "\n\n".join(lines), warning=bool(report.warnings))


def _counted_copy(connection: Connection) -> tuple[int, Connection]:
    return len(tables.ordinary_matches(connection)), copy_of(connection)
