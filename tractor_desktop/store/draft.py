"""A match being played, held whole in memory so that any file can be brought level with it."""

from __future__ import annotations

import time
from dataclasses import dataclass
from sqlite3 import Connection
from uuid import uuid4

from tractor_desktop.store import tables
from tractor_desktop.store.rows import MatchRow, RoundRow


@dataclass(slots=True)
class Draft:
    match: MatchRow
    rounds: list[RoundRow]
    rounds_saved: int
    """How many of the rounds the file has as they are here."""
    newly_opened: bool = True

    def put(self, row: RoundRow) -> None:
        """Make this the last round."""
        self.rounds[row.number - 1 :] = [row]
        self.rounds_saved = min(self.rounds_saved, row.number - 1)
        self.match = self.match._replace(played=time.time())

    def write(self, connection: Connection) -> None:
        """Write what the file lacks. Call ``mark_saved`` once the transaction is committed."""
        if not tables.revise_match(connection, self.match, self.rounds[self.rounds_saved :]):
            self._write_whole(connection)
        elif self.newly_opened:
            tables.mark_opened(connection, self.match.key)

    def mark_saved(self) -> None:
        self.match = self.match._replace(revision=self.match.revision + 1)
        self.rounds_saved = len(self.rounds)
        self.newly_opened = False

    def _write_whole(self, connection: Connection) -> None:
        """The match is new, or the file has a backup's shorter copy or an import's longer one."""
        key = self.match.key
        stored = tables.read_rounds(connection, key)
        if len(stored) <= len(self.rounds) and all(map(_begins, stored, self.rounds)):
            tables.delete_match(connection, key)
        else:
            tables.change_key(connection, key, new_key())
        revised = self.match._replace(revision=self.match.revision + 1)
        tables.insert_match(connection, revised, self.rounds)
        tables.mark_opened(connection, key)


def new_key() -> str:
    return uuid4().hex


def _begins(earlier: RoundRow, later: RoundRow) -> bool:
    return earlier.deck == later.deck and later.log.startswith(earlier.log)
