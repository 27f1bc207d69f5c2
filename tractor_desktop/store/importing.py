"""Adds matches to the history, each once. It works beside a running game."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path
from sqlite3 import Connection

from tractor_desktop.engine.record import recorded_actions
from tractor_desktop.engine.rules import Rules
from tractor_desktop.store import backups, rows, tables
from tractor_desktop.store.database import (
    PATIENT_SECONDS,
    history_file,
    open_to_write,
    store_errors,
)
from tractor_desktop.store.draft import new_key
from tractor_desktop.store.examining import examine
from tractor_desktop.store.faults import StoreError, Trouble
from tractor_desktop.store.parcels import Parcel, parcel_of
from tractor_desktop.store.record_reader import VerifiedRecord
from tractor_desktop.store.rows import MatchRow, RoundRow
from tractor_desktop.store.schema import latest_version, transaction
from tractor_desktop.store.upgrading import upgrade
from tractor_desktop.store.whole_match import WholeMatch, add_rows

_SAME_MATCH = """
    SELECT key FROM matches WHERE record_id = :id
    UNION ALL
    SELECT key FROM matches WHERE key = :key
    UNION ALL
    SELECT key FROM rounds JOIN matches ON key = match
    WHERE number = 1 AND deck = :deck AND (record_id IS NULL OR :id IS NULL)
    UNION ALL
    SELECT key FROM matches WHERE :deck IS NULL AND :id IS NULL AND record_id IS NULL"""


class Arrival(StrEnum):
    """What became of a match. The value is the English message."""

    ADDED = "imported"
    KNOWN = "already in the history"
    EXTENDED = "imported in place of its own beginning"
    DIVERGED = "imported beside a copy that went differently"


@dataclass(frozen=True, slots=True)
class Imported:
    key: str
    arrival: Arrival


class Importer:
    """It has a connection of its own, so it may run in another thread or another program.

    Each match is stored whole or, with ``StoreError``, not at all. ``close`` makes a backup.
    """

    def __init__(self, data_dir: Path) -> None:
        self._path = history_file(data_dir)
        self._examined = self._changed = False

    def add(self, verified: VerifiedRecord, *, mine: bool) -> Imported:
        (imported,) = self.add_all(parcel_of(verified), mine=mine)
        return imported

    def add_all(self, parcel: Parcel, *, mine: bool) -> Iterator[Imported]:
        """The player's own history keeps what it says of whose each match is."""
        for whole in parcel.matches:
            with self._writing() as connection:
                imported = _merge(connection, whole if mine else _someone_elses(whole))
                if mine and whole.match.mine:
                    tables.set_mine(connection, imported.key, True)
            yield imported
        if mine and any(parcel.free_rows.values()):
            with self._writing() as connection:
                add_rows(connection, parcel.free_rows)

    def close(self) -> None:
        if self._changed:
            backups.back_up(self._path)
        self._changed = False

    @contextmanager
    def _writing(self) -> Iterator[Connection]:
        with store_errors(), closing(self._open()) as connection:
            before = connection.total_changes
            with transaction(connection):
                yield connection
            self._changed |= connection.total_changes > before

    def _open(self) -> Connection:
        # The game may be putting a rebuilt file in its place just now.
        if not self._examined or not self._path.exists():
            version = examine(self._path) if self._path.exists() else 0
            if version == 0 and backups.had_history(self._path):
                raise StoreError(Trouble.DAMAGED)
            if 0 < version < latest_version():
                upgrade(self._path, PATIENT_SECONDS)
            self._examined = True
        return open_to_write(self._path, PATIENT_SECONDS)


def _someone_elses(whole: WholeMatch) -> WholeMatch:
    rounds = [row._replace(imported=True) for row in whole.rounds]
    return replace(whole, match=whole.match._replace(mine=False), rounds=rounds)


def _merge(connection: Connection, whole: WholeMatch) -> Imported:
    copies, joinings = _copies(connection, whole), []
    for match, stored in copies:
        # A copy that is past reading must not keep a sound one out.
        with suppress(StoreError), rows.readable("the rounds"):
            if (joined := _joined(stored, whole)) is not None:
                length = sum(len(row.log) for row in stored)
                joinings.append((joined == stored, length, match, joined))
    if not joinings:
        return Imported(_insert(connection, whole), Arrival.DIVERGED if copies else Arrival.ADDED)
    known, _, match, joined = max(joinings, key=lambda joining: joining[:2])
    if not known:
        played = max(match.played, whole.match.played)
        revised = match._replace(played=played, revision=match.revision + 1)
        tables.revise_match(connection, revised, joined)
    whole.under(match.key).attach(connection)
    return Imported(match.key, Arrival.KNOWN if known else Arrival.EXTENDED)


def _insert(connection: Connection, whole: WholeMatch) -> str:
    key = whole.match.key
    # Under a deleted match's key, the next recovery would take it for deleted.
    if tables.find_match(connection, key) or tables.was_deleted(connection, key):
        key = new_key()
    replace(whole, match=whole.match._replace(key=key, opened=None)).insert(connection)
    return key


def _copies(connection: Connection, whole: WholeMatch) -> list[tuple[MatchRow, list[RoundRow]]]:
    """Find the stored matches that are this one."""
    deck = whole.rounds[0].deck if whole.rounds else None
    wanted = {"id": whole.match.record_id, "key": whole.match.key, "deck": deck}
    keys = dict.fromkeys(key for (key,) in connection.execute(_SAME_MATCH, wanted))
    matches = (tables.read_match(connection, key) for key in keys)
    return [
        (match, tables.read_rounds(connection, match))
        for match in matches
        if _same_rules(match, whole.match)
    ]


def _same_rules(first: MatchRow, second: MatchRow) -> bool:
    with suppress(StoreError):
        return first.rules == second.rules or (
            rows.stored_rules(first.rules) == rows.stored_rules(second.rules)
        )
    return False


def _joined(stored: Sequence[RoundRow], arriving: WholeMatch) -> list[RoundRow] | None:
    """Take the longer copy of each round, or return None if they went differently."""
    joined = {row.number: row for row in stored}
    rules = rows.stored_rules(arriving.match.rules)
    for row in arriving.rounds:
        ours = joined.get(row.number)
        if ours is None:
            joined[row.number] = row
        elif (ours.deck, ours.log) != (row.deck, row.log):
            old, new = _course(ours, rules), _course(row, rules)
            if old[: len(new)] == new:
                continue
            if new[: len(old)] != old:
                return None
            joined[row.number] = row._replace(assisted=row.assisted or ours.assisted)
    rounds = [row for _, row in sorted(joined.items())]
    return rounds if all(row.result for row in rounds[:-1]) else None


def _course(row: RoundRow, rules: Rules) -> list[object]:
    """List the deal and decisions, in a form that ignores the order of a group of cards."""
    if row.is_void(rules):
        return []
    course: list[object] = [row.deal]
    for action in recorded_actions(rows.read_log(row.log)):
        cards = sorted(card.index for card in action.decision.cards)
        course.append((type(action.decision), action.decision.seat, cards, action.drawn))
    return course
