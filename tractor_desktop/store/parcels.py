"""What a file offers to import: a record's one match, or all that can be read of a history."""

from __future__ import annotations

import secrets
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path

from tractor_desktop.store.carving import MAGIC
from tractor_desktop.store.database import history_file
from tractor_desktop.store.draft import new_key
from tractor_desktop.store.faults import Shortfall, StoreError, Trouble
from tractor_desktop.store.mending import mend_all
from tractor_desktop.store.record_errors import MAX_HISTORY_MEGABYTES, Problem, RecordError
from tractor_desktop.store.record_reader import VerifiedRecord, load_record
from tractor_desktop.store.remains import read_remains
from tractor_desktop.store.rows import MatchRow, RoundRow, players_text, rules_text, write_places
from tractor_desktop.store.whole_match import Rows, WholeMatch


@dataclass(frozen=True, slots=True)
class Parcel:
    matches: Sequence[WholeMatch]
    free_rows: Rows = field(default_factory=dict)
    is_history: bool = False
    damaged: bool = False
    shortfalls: Sequence[Shortfall] = ()


def read_parcel(path: Path, data_dir: Path, cancelled: Callable[[], bool] = bool) -> Parcel:
    """Read a file for the history in this folder, or raise ``RecordError``."""
    with suppress(OSError):
        # Reading it past SQLite would also drop the running game's locks on it.
        if path.samefile(history_file(data_dir)):
            raise RecordError(Problem.OWN_HISTORY)
    try:
        with path.open("rb") as file:
            is_history = file.read(len(MAGIC)) == MAGIC or path.suffix.lower() == ".sqlite3"
        if is_history and path.stat().st_size > MAX_HISTORY_MEGABYTES << 20:
            raise RecordError(Problem.HISTORY_TOO_LARGE)
    except OSError as error:
        raise RecordError(Problem.UNREADABLE, error.strerror or error, cause=error) from None
    return _of_history(path, cancelled) if is_history else parcel_of(load_record(path))


def parcel_of(verified: VerifiedRecord) -> Parcel:
    record, rounds = verified.record, []
    pairs = zip(record.rounds, verified.rounds, strict=True)
    for number, (recorded, played) in enumerate(pairs, start=1):
        finished = recorded.finished.timestamp() if recorded.finished else None
        rounds.append(
            RoundRow.of(number, played, finished)._replace(
                assisted=recorded.assisted or bool(recorded.delegated or recorded.helped),
                autoplayed=recorded.autoplayed,
                imported=True,
                delegated=write_places(recorded.delegated & set(range(len(played.log)))),
                helped=write_places(recorded.helped & set(range(len(played.log) + 1))),
            )
        )
    times = [record.started, *(recorded.finished for recorded in record.rounds)]
    match = MatchRow(
        key=new_key(),
        record_id=record.id,
        rules=rules_text(record.rules),
        players=players_text(record.players),
        seed=secrets.token_hex(8),
        started=record.started.timestamp() if record.started else None,
        autoplayed=bool(rounds) and all(row.autoplayed for row in rounds),
        mine=True,
        played=max((moment.timestamp() for moment in times if moment), default=time.time()),
        revision=1,
    )
    return Parcel([WholeMatch(match, rounds)])


def _of_history(path: Path, cancelled: Callable[[], bool]) -> Parcel:
    try:
        remains = read_remains(path)
    except StoreError as error:
        if error.trouble is Trouble.NEWER:
            raise RecordError(Problem.NEWER_HISTORY) from None
        raise RecordError(Problem.UNREADABLE, error) from None
    mended = list(takewhile(lambda _: not cancelled(), mend_all([remains])))
    matches = [each.whole for each in mended if each.whole]
    if not matches and not any(remains.free_rows.values()):
        raise RecordError(Problem.NO_MATCHES)
    shortfalls = [each.shortfall for each in mended if each.shortfall]
    damaged = remains.damaged or bool(shortfalls)
    return Parcel(matches, remains.free_rows, True, damaged, shortfalls)
