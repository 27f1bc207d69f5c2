"""What each reviewed round adds to the rating, kept apart so that thousands read quickly."""

from __future__ import annotations

from operator import attrgetter
from sqlite3 import Connection
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from tractor_desktop.store import tables
from tractor_desktop.store.layout import table
from tractor_desktop.store.rows import MatchRow, RoundRow


class ErrorCount(msgspec.Struct, array_like=True, frozen=True):
    """Of one theme, or one kind of decision."""

    occasions: int = 0
    errors: int = 0
    cost: float = 0.0
    """In levels."""

    def __add__(self, other: ErrorCount) -> ErrorCount:
        return ErrorCount(
            self.occasions + other.occasions, self.errors + other.errors, self.cost + other.cost
        )


_COUNTS = msgspec.json.Decoder(dict[str, ErrorCount])


class Merit(NamedTuple):
    performance: float
    """In rating points, by the calibration of the judge that reviewed the round."""
    weight: float
    """About 1 for a whole round, and 0 if nothing in it counts."""
    counts: str
    """As JSON, which is read only when it is needed."""

    @staticmethod
    def of(performance: float, weight: float, counts: dict[str, ErrorCount]) -> Merit:
        rounded = {str(name): replace(c, cost=round(c.cost, 2)) for name, c in counts.items()}
        return Merit(performance, weight, msgspec.json.encode(rounded).decode())

    @property
    def error_counts(self) -> dict[str, ErrorCount]:
        try:
            return _COUNTS.decode(self.counts)
        except msgspec.DecodeError:
            return {}


class OwnRound(NamedTuple):
    finished: float
    key: str
    number: int
    merit: Merit | None


def read_merit(connection: Connection, key: str, number: int) -> Merit | None:
    rows = list(table("ratings").rows(connection, tables.ONE_ROUND, key, number))
    return Merit._make(rows[0][2:]) if rows else None


def read_merits(connection: Connection) -> dict[tuple[str, int], Merit]:
    return {row[:2]: Merit._make(row[2:]) for row in table("ratings").rows(connection)}


def has_rated_round(connection: Connection) -> bool:
    """Tell whether any round, whoever played it, has a weight. It reads one row at most."""
    return bool(list(table("ratings").rows(connection, "WHERE weight != 0 LIMIT 1")))


def write_merit(connection: Connection, key: str, number: int, merit: Merit) -> None:
    (stored,) = table("rounds").rows(connection, tables.ONE_ROUND, key, number)
    row = RoundRow(*stored[1:])
    # Version 1.0.0 noted that a round had help, but not where.
    if row.autoplayed or (row.assisted and not (row.helped or row.delegated)):
        merit = merit._replace(weight=0)
    table("ratings").put(connection, (key, number, *merit))


def read_own_rounds(connection: Connection) -> list[OwnRound]:
    """Return the finished rounds that the player played, those of sets included, oldest first."""
    matches = {each.key: each for each in tables.all_matches(connection) if not each.autoplayed}
    foreign = {
        (match.key, row.number)
        for match in matches.values()
        if not match.mine
        for row in tables.read_rounds(connection, match)
        if row.imported
    }
    merits = read_merits(connection)
    rounds = [
        OwnRound(_time(row[2], matches[row[0]]), row[0], row[1], merits.get(row[:2]))
        for row in table("results").rows(connection)
        if row[0] in matches and row[:2] not in foreign
    ]
    return sorted(rounds, key=attrgetter("finished", "key", "number"))


def _time(finished: float | None, match: MatchRow) -> float:
    return match.played if finished is None else finished
