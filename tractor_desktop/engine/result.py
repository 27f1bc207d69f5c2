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

    @property
    def next_starter(self) -> Seat:
        held = self.outcome.winners is Role.DECLARERS
        return self.starter.partner if held else self.starter.after()


def settle(score: Score, trump: Trump, starter: Seat, levels: Levels, rules: Rules) -> RoundResult:
    outcome = outcome_of(score.total, rules)
    winners = starter.team if outcome.winners is Role.DECLARERS else starter.team.other
    reached = advance(levels[winners], outcome, rules)
    level = reached or Rank.ACE
    after = (level, levels[1]) if winners is Team.SOUTH_NORTH else (levels[0], level)
    return RoundResult(trump, starter, score, outcome, winners, after, ends_match=reached is None)
