"""A match being played, held whole in memory so that any file can be brought level with it."""

from __future__ import annotations

import time
from dataclasses import dataclass
from sqlite3 import Connection
from uuid import uuid4

from tractor_desktop.store import tables
from tractor_desktop.store.rows import MatchRow, RoundRow
from tractor_desktop.store.whole_match import WholeMatch


@dataclass(slots=True)
class MatchDraft:
    match: MatchRow
    rounds: list[RoundRow]
    rounds_saved: int
    """How many of the rounds the file has as they are here."""
    newly_opened: bool = True

    def put(self, row: RoundRow) -> None:
        """Make this the last round."""
        place = len(self.rounds) - (bool(self.rounds) and self.rounds[-1].number == row.number)
        self.rounds[place:] = [row]
        self.rounds_saved = min(self.rounds_saved, place)
        self.match = self.match._replace(played=time.time())

    def write(self, connection: Connection) -> int:
        """Write what the file lacks. Pass the answer to ``mark_saved`` once it is committed."""
        stored = tables.find_match(connection, self.match.key)
        in_step = stored is not None and stored.revision == self.match.revision
        if stored is not None and self._is_behind(connection, stored):
            other = WholeMatch.read(connection, stored).under(new_key())
            tables.remove_match(connection, stored.key)
            other.insert(connection)
            stored = None
        match = stored or self.match
        match = match._replace(
            played=self.match.played, revision=max(match.revision, self.match.revision) + 1
        )
        if self.newly_opened or not in_step:
            match = match._replace(opened=tables.next_opening(connection))
        if stored is None:
            tables.insert_match(connection, match, self.rounds)
        else:
            tables.revise_match(connection, match, self.rounds[self.rounds_saved * in_step :])
        return match.revision

    def mark_saved(self, revision: int) -> None:
        self.match = self.match._replace(revision=revision)
        self.rounds_saved = len(self.rounds)
        self.newly_opened = False

    def mark_unsaved(self) -> None:
        """The file has been replaced, and may lack any of it."""
        self.rounds_saved = 0

    def _is_behind(self, connection: Connection, stored: MatchRow) -> bool:
        """Tell whether another writer, such as an import, has stored play that this lacks."""
        if stored.revision == self.match.revision:
            return False
        ours = {row.number: row for row in self.rounds}
        theirs = tables.read_rounds(connection, stored)
        if stored.revision < self.match.revision:
            # A backup's copy. What it has of this one's rounds may have been undone since.
            return any(row.number not in ours for row in theirs)
        return not all(row.number in ours and _begins(row, ours[row.number]) for row in theirs)


def new_key() -> str:
    return uuid4().hex


def _begins(earlier: RoundRow, later: RoundRow) -> bool:
    return earlier.deck == later.deck and later.log.startswith(earlier.log)
