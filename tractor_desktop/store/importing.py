"""Adds records to the history, each match once. It works beside a running game."""

from __future__ import annotations

import secrets
import time
from contextlib import closing, suppress
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from sqlite3 import Connection

from tractor_desktop.engine.record import MatchRecord
from tractor_desktop.store import tables
from tractor_desktop.store.backups import backups_of
from tractor_desktop.store.database import (
    PATIENT_SECONDS,
    examine,
    history_file,
    open_to_write,
    store_errors,
)
from tractor_desktop.store.draft import new_key
from tractor_desktop.store.exporting import record_of
from tractor_desktop.store.faults import StoreError, Trouble
from tractor_desktop.store.record_reader import VerifiedRecord
from tractor_desktop.store.rows import MatchRow, RoundRow, players_text, rules_text
from tractor_desktop.store.schema import transaction

_SAME_MATCH = """
    SELECT key FROM matches WHERE record_id = :id
    UNION ALL
    SELECT key FROM rounds JOIN matches ON id = match
    WHERE number = 1 AND deck = :deck AND (record_id IS NULL OR :id IS NULL)
    UNION ALL
    SELECT key FROM matches WHERE :deck IS NULL AND :id IS NULL AND record_id IS NULL"""


class Arrival(StrEnum):
    """What became of a record. The value is the English message."""

    ADDED = "imported"
    KNOWN = "already in the history"
    EXTENDED = "imported in place of its own beginning"
    DIVERGED = "imported beside a copy that went differently"


@dataclass(frozen=True, slots=True)
class Imported:
    key: str
    arrival: Arrival


class Importer:
    """It has a connection of its own, so it may run in another thread or another program."""

    def __init__(self, data_dir: Path) -> None:
        self._path = history_file(data_dir)
        self._examined = False

    def add(self, verified: VerifiedRecord, *, mine: bool) -> Imported:
        """Store the whole match, or raise ``StoreError`` and store none of it."""
        rounds = _rounds_of(verified)
        with store_errors(), closing(self._open()) as connection, transaction(connection):
            imported = _merge(connection, verified.record, rounds)
            if mine:
                tables.set_mine(connection, imported.key, True)
        return imported

    def _open(self) -> Connection:
        if not self._examined:
            version = examine(self._path, quick=True) if self._path.exists() else 0
            # Starting afresh here would hide the loss from the game, which can restore it.
            if version == 0 and backups_of(self._path):
                raise StoreError(Trouble.DAMAGED)
            self._examined = True
        return open_to_write(self._path, PATIENT_SECONDS)


def _rounds_of(verified: VerifiedRecord) -> list[RoundRow]:
    rounds = []
    pairs = zip(verified.record.rounds, verified.rounds, strict=True)
    for number, (recorded, played) in enumerate(pairs, start=1):
        finished = recorded.finished.timestamp() if recorded.finished else None
        row = RoundRow.of(number, played, finished)
        rounds.append(
            row._replace(assisted=recorded.assisted, autoplayed=recorded.autoplayed, imported=True)
        )
    return rounds


def _merge(connection: Connection, record: MatchRecord, rounds: list[RoundRow]) -> Imported:
    course, copies = _course(record), _copies(connection, record, rounds)
    for key, stored in copies.items():
        if stored[: len(course)] == course:
            return Imported(key, Arrival.KNOWN)
    beginnings = [key for key, stored in copies.items() if course[: len(stored)] == stored]
    if beginnings:
        key = max(beginnings, key=lambda key: len(copies[key]))
        _extend(connection, key, record, rounds)
        return Imported(key, Arrival.EXTENDED)
    match = MatchRow(
        key=new_key(),
        record_id=record.id,
        rules=rules_text(record.rules),
        players=players_text(record.players),
        seed=secrets.token_hex(8),
        started=record.started.timestamp() if record.started else None,
        autoplayed=bool(rounds) and all(row.autoplayed for row in rounds),
        mine=False,
        played=_last_played(record),
        revision=1,
    )
    tables.insert_match(connection, match, rounds)
    return Imported(match.key, Arrival.DIVERGED if copies else Arrival.ADDED)


def _copies(
    connection: Connection, record: MatchRecord, rounds: list[RoundRow]
) -> dict[str, list[object]]:
    """Find the stored matches that are this one, each with its course."""
    wanted = {"id": record.id, "deck": rounds[0].deck if rounds else None}
    copies = {}
    for (key,) in connection.execute(_SAME_MATCH, wanted).fetchall():
        # A copy that is past reading must not keep a sound one out.
        with suppress(StoreError):
            stored = record_of(connection, key)
            if stored.rules == record.rules:
                copies[key] = _course(stored)
    return copies


def _course(record: MatchRecord) -> list[object]:
    """List the deals and decisions, in a form that ignores the order of a group of cards."""
    course: list[object] = []
    for recorded in record.rounds:
        course.append(recorded.deal)
        for action in recorded.actions:
            cards = sorted(card.index for card in action.decision.cards)
            course.append((type(action.decision), action.decision.seat, cards, action.drawn))
    return course


def _extend(connection: Connection, key: str, record: MatchRecord, rounds: list[RoundRow]) -> None:
    stored = tables.read_rounds(connection, key)
    tail = rounds[sum(row.result is not None for row in stored) :]
    if stored and stored[-1].result is None and stored[-1].assisted:
        tail[0] = tail[0]._replace(assisted=True)
    match = tables.read_match(connection, key)._replace(played=_last_played(record))
    tables.revise_match(connection, match, tail)


def _last_played(record: MatchRecord) -> float:
    known = [record.started, *(recorded.finished for recorded in record.rounds)]
    return max((moment.timestamp() for moment in known if moment), default=time.time())
