"""The whole history in brief, from the player's side. No round is replayed."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from sqlite3 import Connection
from typing import Any, NamedTuple

from tractor_desktop.engine.record import Participant
from tractor_desktop.engine.rules import CLASSIC, Rules
from tractor_desktop.engine.seats import SEATS, TEAMS, Seat
from tractor_desktop.store.analyses import FIGURE_COLUMNS, Figures
from tractor_desktop.store.faults import StoreError
from tractor_desktop.store.rows import BEYOND_ACE, MatchRow, stored_players, stored_rules
from tractor_desktop.store.tables import MATCH_COLUMNS

_RESULTS = f"""
    SELECT match, number, finished, trump, starter, tricks, talon, penalties, winners,
        rounds.level_0, rounds.level_1, results.level_0, results.level_1,
        assisted, autoplayed, imported, {FIGURE_COLUMNS}
    FROM results JOIN rounds USING (match, number) LEFT JOIN analyses USING (match, number)
    ORDER BY match, number"""
_IMPORTED, _FIGURES = 15, 16
_MATCHES = f"SELECT id, {MATCH_COLUMNS} FROM matches ORDER BY coalesce(started, played), id"
_UNKNOWN_PLAYERS = (Participant("?", "?"),) * len(SEATS)


class RoundSummary(NamedTuple):
    """A finished round. A level is a rank's number, or ``BEYOND_ACE``."""

    key: str
    number: int
    finished: float
    trump: str
    starter: int
    we_declared: bool
    we_won: bool
    tricks: int
    talon: int
    penalties: int
    ours_before: int
    theirs_before: int
    ours: int
    theirs: int
    assisted: bool
    autoplayed: bool
    someone_elses: bool
    review: Figures | None

    @property
    def points(self) -> int:
        return self.tricks + self.talon + self.penalties


@dataclass(frozen=True, slots=True)
class MatchSummary:
    key: str
    rules: Rules
    players: tuple[Participant, ...]
    started: float
    played: float
    autoplayed: bool
    imported: bool
    mine: bool
    rounds: tuple[RoundSummary, ...]

    @property
    def difficulty(self) -> str | None:
        """The other team's computer player, or None if they were people."""
        return self.players[our_seat(self.players).after()].bot

    @property
    def levels(self) -> tuple[int, int]:
        """Ours and theirs."""
        if not self.rounds:
            return self.rules.start_level, self.rules.start_level
        return self.rounds[-1].ours, self.rounds[-1].theirs

    @property
    def won(self) -> bool | None:
        """None until the match is over."""
        return self.levels[0] == BEYOND_ACE if BEYOND_ACE in self.levels else None

    @property
    def resumable(self) -> bool:
        return self.won is None and not self.autoplayed and our_seat(self.players) is Seat.SOUTH


def our_seat(players: tuple[Participant, ...]) -> Seat:
    """South, unless a record from another program seats its person elsewhere."""
    return next((seat for seat in SEATS if players[seat].bot is None), Seat.SOUTH)


def read_summaries(connection: Connection) -> list[MatchSummary]:
    """Return every match, oldest first."""
    results = defaultdict(list)
    for row in connection.execute(_RESULTS):
        results[row[0]].append(row)
    summaries = []
    for match_id, *fields in connection.execute(_MATCHES):
        match = MatchRow(*fields)
        try:
            rules, players = stored_rules(match.rules), stored_players(match.players)
        except StoreError:
            rules, players = CLASSIC, _UNKNOWN_PLAYERS
        us = our_seat(players).team.value
        summaries.append(
            MatchSummary(
                match.key,
                rules,
                players,
                started=match.played if match.started is None else match.started,
                played=match.played,
                autoplayed=bool(match.autoplayed),
                imported=not match.mine or any(row[_IMPORTED] for row in results[match_id]),
                mine=bool(match.mine),
                rounds=tuple(_round(row, match, us) for row in results[match_id]),
            )
        )
    return summaries


def _round(row: tuple[Any, ...], match: MatchRow, us: int) -> RoundSummary:
    _, number, finished, trump, starter, tricks, talon, penalties, winners = row[:9]
    before, after, (assisted, autoplayed, imported) = row[9:11], row[11:13], row[13:_FIGURES]
    return RoundSummary(
        match.key,
        number,
        match.played if finished is None else finished,
        trump,
        starter,
        starter % len(TEAMS) == us,
        winners == us,
        tricks,
        talon,
        penalties,
        before[us],
        before[1 - us],
        after[us],
        after[1 - us],
        bool(assisted),
        bool(autoplayed),
        bool(imported) and not match.mine,
        None if row[_FIGURES] is None else Figures(*row[_FIGURES:]),
    )
