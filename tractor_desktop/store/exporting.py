"""Stored matches as records. Nothing is replayed, so a match that no longer would still leaves."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection

from tractor_desktop.engine.actions import Draw, TakeTalon
from tractor_desktop.engine.cards import Rank
from tractor_desktop.engine.record import MatchRecord, RecordedResult, RoundRecord, recorded_actions
from tractor_desktop.engine.rules import Rules
from tractor_desktop.engine.seats import Seat
from tractor_desktop.engine.trump import read_trump
from tractor_desktop.store import rows, tables
from tractor_desktop.store.database import copy_to_memory, history_file, store_errors
from tractor_desktop.store.faults import StoreError
from tractor_desktop.store.record_writer import save_record

RECORD_SUFFIX = ".tractor"
"""The file type that the installers register. A record is read under any name."""


def record_of(connection: Connection, key: str) -> MatchRecord:
    match = tables.read_match(connection, key)
    rules = rows.stored_rules(match.rules)
    with rows.readable("the rounds"):
        stored = tables.read_rounds(connection, key)
        rounds = tuple(_round(row, rules) for row in stored if not _is_void(row))
        started = None if match.started is None else rows.moment(match.started)
    return MatchRecord(rules, rows.stored_players(match.players), rounds, match.record_id, started)


def file_name(key: str, record: MatchRecord, suffix: str = RECORD_SUFFIX) -> str:
    day = f"{record.started:%Y-%m-%d}-" if record.started else ""
    return f"tractor-{day}{key[:12]}{suffix}"


def export_all(
    connection: Connection, out: Path, suffix: str = RECORD_SUFFIX
) -> Iterator[Path | StoreError]:
    """Yield each match's file once it is written, or why its rows are past reading."""
    out.mkdir(parents=True, exist_ok=True)
    with store_errors():
        keys = tables.all_keys(connection)
    for key in keys:
        try:
            with store_errors():
                record = record_of(connection, key)
        except StoreError as error:
            yield error
        else:
            path = out / file_name(key, record, suffix)
            save_record(record, path)
            yield path


def export_history(data_dir: Path, out: Path) -> Iterator[Path | StoreError]:
    """Export every match from a copy of the history, beside a game that may be running."""
    with store_errors():
        path = history_file(data_dir)
        memory = copy_to_memory(path if path.exists() else None)
    with closing(memory):
        # Scripts look for the suffix that the command was released with.
        yield from export_all(memory, out, ".json")


def _is_void(row: rows.RoundRow) -> bool:
    kinds = {type(action) for action in rows.read_log(row.log)} if row.number == 1 else set()
    return kinds == {Draw, TakeTalon}


def _round(row: rows.RoundRow, rules: Rules) -> RoundRecord:
    finished = row.result.finished if row.result else None
    return RoundRecord(
        row.deal,
        recorded_actions(rows.read_log(row.log)),
        _result(row.result, rules) if row.result else None,
        finished=None if finished is None else rows.moment(finished),
        assisted=bool(row.assisted),
        autoplayed=bool(row.autoplayed),
    )


def _result(row: rows.ResultRow, rules: Rules) -> RecordedResult:
    levels = (row.level_0, row.level_1)
    return RecordedResult(
        read_trump(row.trump, rules),
        Seat(row.starter),
        row.tricks + row.talon + row.penalties,
        tuple(None if level == rows.BEYOND_ACE else Rank(level) for level in levels),
    )
