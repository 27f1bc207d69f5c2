"""What the history holds of a daily set."""

from __future__ import annotations

from sqlite3 import Connection
from typing import NamedTuple

from tractor_desktop.store import tables
from tractor_desktop.store.layout import table
from tractor_desktop.store.rows import MatchRow, RoundRow


class RivalRound(NamedTuple):
    """A deal as a computer player played it in the person's seat."""

    match: str
    deal: int
    player: str
    position: str


class StoredSet(NamedTuple):
    key: str
    rounds: list[RoundRow]
    rivals: list[RivalRound]

    @property
    def finished(self) -> int:
        return sum(row.result is not None for row in self.rounds)


def read_set(connection: Connection, code: str) -> StoredSet | None:
    """If it was played on two computers, return the copy that got further."""
    matches = map(
        MatchRow._make, table("matches").rows(connection, "WHERE set_code = ? AND mine", code)
    )
    match = max(matches, key=lambda each: each.finished_rounds, default=None)
    if match is None:
        return None
    rivals = table("rival_rounds").rows(connection, "WHERE match = ?", match.key)
    return StoredSet(
        match.key, tables.read_rounds(connection, match), [*map(RivalRound._make, rivals)]
    )
