"""Stored matches as records. Nothing is replayed, so a match that no longer would still leaves."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from tractor_desktop.engine.cards import Rank
from tractor_desktop.engine.record import MatchRecord, RecordedResult, RoundRecord, recorded_actions
from tractor_desktop.engine.rules import Rules
from tractor_desktop.engine.seats import Seat
from tractor_desktop.engine.trump import read_trump
from tractor_desktop.store import rows, tables
from tractor_desktop.store.backups import had_history
from tractor_desktop.store.database import copy_to_memory, history_file, store_errors
from tractor_desktop.store.examining import examine
from tractor_desktop.store.faults import Restored, StoreError, Trouble
from tractor_desktop.store.record_writer import save_record
from tractor_desktop.store.recovery import rebuild

RECORD_SUFFIX = ".tractor"
"""The file type that the installers register. A record is read under any name."""


class Abridged(NamedTuple):
    """The file of a match that lacks a round. A record cannot skip one, so it ends there."""

    path: Path


Exported = Path | Abridged | StoreError


def record_of(connection: Connection, key: str) -> MatchRecord:
    match = tables.read_match(connection, key)
    rules, stored = rows.stored_rules(match.rules), tables.read_rounds(connection, match)
    unbroken = (row for number, row in enumerate(stored, start=1) if row.number == number)
    with rows.readable("the rounds"):
        rounds = tuple(_round(row, rules) for row in unbroken if not row.is_void(rules))
        started = None if match.started is None else rows.moment(match.started)
    return MatchRecord(rules, rows.stored_players(match.players), rounds, match.record_id, started)


def lacks_a_round(connection: Connection, key: str) -> bool:
    stored = tables.read_rounds(connection, tables.read_match(connection, key))
    return bool(stored) and stored[-1].number > len(stored)


def file_name(key: str, record: MatchRecord, suffix: str = RECORD_SUFFIX) -> str:
    day = f"{record.started:%Y-%m-%d}-" if record.started else ""
    return f"tractor-{day}{key[:12]}{suffix}"


def export_all(
    connection: Connection, out: Path, suffix: str = RECORD_SUFFIX
) -> Iterator[Exported]:
    """Yield each match's file once it is written, or why its rows are past reading."""
    out.mkdir(parents=True, exist_ok=True)
    with store_errors():
        keys = tables.all_keys(connection)
    for key in keys:
        try:
            with store_errors():
                record, abridged = record_of(connection, key), lacks_a_round(connection, key)
        except StoreError as error:
            yield error
        else:
            path = out / file_name(key, record, suffix)
            save_record(record, path)
            yield Abridged(path) if abridged else path


def export_history(data_dir: Path, out: Path) -> Iterator[Exported | Restored]:
    """Export every match from a copy of the history, beside a game that may be running.

    A damaged history is rebuilt in memory, and the first thing yielded says how that went.
    """
    memory, restored = _copy(history_file(data_dir))
    with closing(memory):
        if restored is not None:
            yield restored
        # Scripts look for the suffix that the command was released with.
        yield from export_all(memory, out, ".json")


def _copy(path: Path) -> tuple[Connection, Restored | None]:
    with store_errors():
        try:
            if path.exists() and examine(path):
                return copy_to_memory(path), None
            if not had_history(path):
                return copy_to_memory(None), None
        except StoreError as error:
            if error.trouble is not Trouble.DAMAGED:
                raise
        memory, restored = rebuild(path)
        if not tables.all_keys(memory):
            memory.close()
            raise StoreError(Trouble.DAMAGED)
        return memory, restored


def _round(row: rows.RoundRow, rules: Rules) -> RoundRecord:
    finished = row.result.finished if row.result else None
    return RoundRecord(
        row.deal,
        recorded_actions(rows.read_log(row.log)),
        _result(row.result, rules) if row.result else None,
        finished=None if finished is None else rows.moment(finished),
        assisted=bool(row.assisted),
        autoplayed=bool(row.autoplayed),
        delegated=rows.read_places(row.delegated),
        helped=rows.read_places(row.helped),
    )


def _result(row: rows.ResultRow, rules: Rules) -> RecordedResult:
    levels = (row.level_0, row.level_1)
    return RecordedResult(
        read_trump(row.trump, rules),
        Seat(row.starter),
        row.tricks + row.talon + row.penalties,
        tuple(None if level == rows.BEYOND_ACE else Rank(level) for level in levels),
    )
