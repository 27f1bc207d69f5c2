"""The whole history in brief, from the player's side. No round is replayed."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from operator import attrgetter
from sqlite3 import Connection
from typing import NamedTuple

from tractor_desktop.engine.record import Participant
from tractor_desktop.engine.rules import CLASSIC, Rules
from tractor_desktop.engine.seats import SEATS, TEAMS, Seat
from tractor_desktop.store import tables
from tractor_desktop.store.analyses import Figures, read_figures
from tractor_desktop.store.faults import StoreError
from tractor_desktop.store.layout import table
from tractor_desktop.store.rows import (
    BEYOND_ACE,
    UNKNOWN_PLAYERS,
    MatchRow,
    ResultRow,
    RoundRow,
    stored_players,
    stored_rules,
)

_MOST_LEVELS = 15.0
"""No round is worth more: the 13 levels of a whole match, with the deal and the win."""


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


def own_matches(connection: Connection) -> list[MatchRow]:
    return [
        match
        for match in tables.ordinary_matches(connection)
        if match.mine and not match.autoplayed
    ]


def count_own_rounds(connection: Connection) -> tuple[int, int]:
    """Return how many were won and how many played. It reads far less than the summaries do."""
    teams = {match.key: our_seat(_setup(match)[1]).team.value for match in own_matches(connection)}
    winners = 2 + ResultRow._fields.index("winners")
    results = table("results").rows(connection)
    wins = [row[winners] == teams[row[0]] for row in results if row[0] in teams]
    return sum(wins), len(wins)


def read_summaries(connection: Connection) -> list[MatchSummary]:
    """Return every match, oldest first."""
    reviews = read_figures(connection)
    summaries = (
        _summary(connection, match, reviews) for match in tables.ordinary_matches(connection)
    )
    return sorted(summaries, key=attrgetter("started"))


def _summary(
    connection: Connection, match: MatchRow, reviews: Mapping[tuple[str, int], Figures]
) -> MatchSummary:
    rules, players = _setup(match)
    finished = [row for row in tables.read_rounds(connection, match) if row.result]
    us = our_seat(players).team.value
    return MatchSummary(
        match.key,
        rules,
        players,
        started=match.played if match.started is None else match.started,
        played=match.played,
        autoplayed=bool(match.autoplayed),
        imported=not match.mine or any(row.imported for row in finished),
        mine=bool(match.mine),
        rounds=tuple(
            _round(row, match, us, time, reviews.get((match.key, row.number)))
            for row, time in zip(finished, _times(match, finished), strict=True)
        ),
    )


def _setup(match: MatchRow) -> tuple[Rules, tuple[Participant, ...]]:
    try:
        return stored_rules(match.rules), stored_players(match.players)
    except StoreError:
        return CLASSIC, UNKNOWN_PLAYERS


def _times(match: MatchRow, finished: Sequence[RoundRow]) -> Iterator[float]:
    """A record need not say when a round ended. It then takes the time of the one before."""
    times = [row.result and row.result.finished for row in finished]
    latest = next((time for time in times if isinstance(time, float)), match.played)
    for time in times:
        latest = time if isinstance(time, float) else latest
        yield latest


def _round(
    row: RoundRow, match: MatchRow, us: int, finished: float, review: Figures | None
) -> RoundSummary:
    result = row.result
    assert result is not None
    before, after = (row.level_0, row.level_1), (result.level_0, result.level_1)
    return RoundSummary(
        match.key,
        row.number,
        finished,
        result.trump,
        result.starter,
        result.starter % len(TEAMS) == us,
        result.winners == us,
        result.tricks,
        result.talon,
        result.penalties,
        before[us],
        before[1 - us],
        after[us],
        after[1 - us],
        bool(row.assisted),
        bool(row.autoplayed),
        bool(row.imported) and not match.mine,
        review and _within_reason(review),
    )


def _within_reason(review: Figures) -> Figures | None:
    """Version 1.0.0 counted levels far beyond the end of the match under a large multiplier.

    Such a result is capped. Such losses say nothing, so their round counts as not reviewed.
    """
    if not abs(review.loss) <= 2 * _MOST_LEVELS:
        return None
    if abs(review.promised) <= _MOST_LEVELS and abs(review.result) <= _MOST_LEVELS:
        return review
    return review._replace(promised=_capped(review.promised), result=_capped(review.result))


def _capped(levels: float) -> float:
    return max(-_MOST_LEVELS, min(levels, _MOST_LEVELS))
