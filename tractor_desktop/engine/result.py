"""How a round ended, and what that means for the next."""

from __future__ import annotations

from dataclasses import dataclass

from tractor_desktop.engine.cards import Rank
from tractor_desktop.engine.rules import Rules
from tractor_desktop.engine.scoring import Outcome, Role, Score, advance, outcome_of
from tractor_desktop.engine.seats import Seat, Team
from tractor_desktop.engine.trump import Trump

Levels = tuple[Rank, Rank]
"""Each team's level, indexed by ``Team``."""


@dataclass(frozen=True, slots=True)
class RoundResult:
    trump: Trump
    starter: Seat
    score: Score
    outcome: Outcome
    winners: Team
    levels: Levels
    """After the round. A team that has gone beyond Ace stands at Ace here."""
    ends_match: bool
    fall: Rank | None = None
    """Where a jack drop put the declarers, before the outcome was applied."""

    @property
    def levels_fallen(self) -> int:
        return 0 if self.fall is None else self.trump.rank - self.fall

    @property
    def next_starter(self) -> Seat:
        held = self.outcome.winners is Role.DECLARERS
        return self.starter.partner if held else self.starter.after()


def settle(
    score: Score,
    trump: Trump,
    starter: Seat,
    levels: Levels,
    rules: Rules,
    fall: Rank | None = None,
) -> RoundResult:
    outcome = outcome_of(score.total, rules)
    winners = starter.team if outcome.winners is Role.DECLARERS else starter.team.other
    if fall is not None:
        levels = with_level(levels, starter.team, fall)
    reached = advance(levels[winners], outcome, rules)
    after = with_level(levels, winners, reached or Rank.ACE)
    return RoundResult(trump, starter, score, outcome, winners, after, reached is None, fall)


def with_level(levels: Levels, team: Team, level: Rank) -> Levels:
    return (level, levels[1]) if team is Team.SOUTH_NORTH else (levels[0], level)
