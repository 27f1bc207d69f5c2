"""What the player is told at the end of an import or export."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from tractor_desktop.store.exporting import Abridged, Exported
from tractor_desktop.store.faults import StoreError
from tractor_desktop.store.importing import Arrival, Imported
from tractor_desktop.store.parcels import Parcel
from tractor_desktop.store.record_errors import RecordError
from tractor_desktop.ui.words.records import record_error_text
from tractor_desktop.ui.words.storage import not_written_text, shortfalls_text, trouble_text
from tractor_desktop.ui.words.translate import translate

FileRead = tuple[Path, Parcel | RecordError]

_MOST_FILES_LISTED = 5


class TransferReport(NamedTuple):
    news: list[str]
    warnings: list[str]


def import_report(
    read: Sequence[FileRead], stored: Sequence[Imported], failure: StoreError | None, *, left: int
) -> TransferReport:
    """``left`` is how many matches were not reached, for the failure or for being cancelled."""
    arrivals = Counter(each.arrival for each in stored)
    news = [_arrival_text(kind, arrivals[kind]) for kind in Arrival if arrivals[kind]]
    warnings = []
    if left:
        warnings.append(translate("Records", "Matches not imported: %n", "", left))
    if failure is not None:
        warnings.append(trouble_text(failure.trouble))
    refused = [(path, each) for path, each in read if isinstance(each, RecordError)]
    for path, error in refused[:_MOST_FILES_LISTED]:
        form = translate("Records", "Not imported: {file}\n{reason}")
        warnings.append(form.format(file=path.name, reason=record_error_text(error)))
    if more := len(refused[_MOST_FILES_LISTED:]):
        warnings.append(translate("Records", "%n more file(s) could not be imported.", "", more))
    damaged = [(path, each) for path, each in read if isinstance(each, Parcel) and each.damaged]
    for path, _ in damaged[:_MOST_FILES_LISTED]:
        form = translate("Records", "This file is damaged, so only its sound part was read: {file}")
        warnings.append(form.format(file=path.name))
    warnings += shortfalls_text([each for _, parcel in damaged for each in parcel.shortfalls])
    return TransferReport(news, warnings)


def export_report(
    folder: Path, outcomes: Sequence[Exported | OSError], *, left: int
) -> TransferReport:
    written = sum(isinstance(outcome, Path | Abridged) for outcome in outcomes)
    warnings = []
    if left:
        warnings.append(translate("Records", "Matches not exported: %n", "", left))
    if abridged := sum(isinstance(outcome, Abridged) for outcome in outcomes):
        warnings.append(abridged_text(abridged))
    if broken := sum(isinstance(outcome, StoreError) for outcome in outcomes):
        warnings.append(translate("Records", "%n damaged match(es) left out.", "", broken))
    warnings += [not_written_text(folder, each) for each in outcomes if isinstance(each, OSError)]
    return TransferReport([translate("Records", "%n match(es) exported.", "", written)], warnings)


def abridged_text(count: int) -> str:
    return translate("Records", "%n record(s) had to end before a round that is lost.", "", count)


def _arrival_text(arrival: Arrival, count: int) -> str:
    return {
        Arrival.ADDED: translate("Records", "%n match(es) imported.", "", count),
        Arrival.KNOWN: translate("Records", "%n match(es) already in your history.", "", count),
        Arrival.EXTENDED: translate("Records", "%n match(es) brought up to date.", "", count),
        Arrival.DIVERGED: translate(
            "Records", "%n match(es) kept beside a copy that went differently.", "", count
        ),
    }[arrival]
