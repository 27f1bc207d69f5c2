"""From the opponents' points to levels."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from tractor_desktop.engine.cards import Card, Rank, points_of
from tractor_desktop.engine.rules import JackDrop, Rules, TalonMultiplier
from tractor_desktop.engine.shapes import components_of
from tractor_desktop.engine.trump import Trump

TAKEOVER_POINTS = 80
POINTS_PER_LEVEL = 40
"""Under the presets. A round goes by its rules' ``level_step``."""
OFF_SUIT_JACK_FALL = Rank.SIX


class Role(StrEnum):
    DECLARERS = "declarers"
    OPPONENTS = "opponents"


@dataclass(frozen=True, slots=True)
class Outcome:
    """Who won a round, and the levels that it earned them before ``must_defend``."""

    winners: Role
    levels: int


@dataclass(frozen=True, slots=True)
class Score:
    """The parts of the opponents' total. The multiplier is 0 if they lost the last trick."""

    tricks: int
    buried: int
    multiplier: int
    penalties: int

    @property
    def talon(self) -> int:
        return self.buried * self.multiplier

    @property
    def total(self) -> int:
        return self.tricks + self.talon + self.penalties


def score_of(
    trick_points: int,
    penalty_points: int,
    buried: Sequence[Card],
    last_lead: Sequence[Card],
    trump: Trump,
    rules: Rules,
    *,
    opponents_won_last: bool,
) -> Score:
    multiplier = talon_multiplier(last_lead, trump, rules) if opponents_won_last else 0
    return Score(trick_points, points_of(buried), multiplier, penalty_points)


def talon_multiplier(last_lead: Sequence[Card], trump: Trump, rules: Rules) -> int:
    if rules.talon_multiplier is TalonMultiplier.TWICE_CARDS:
        return 2 * len(last_lead)
    longest = len(components_of(last_lead, trump)[0].cards)
    return 2 * longest if rules.talon_multiplier is TalonMultiplier.TWICE_LONGEST else 1 << longest


def outcome_of(points: int, rules: Rules) -> Outcome:
    if points >= TAKEOVER_POINTS:
        earned = (points - TAKEOVER_POINTS) // rules.level_step
        return Outcome(Role.OPPONENTS, earned + rules.takeover_levels)
    # A shutout is one band beyond the last.
    band = points // rules.level_step if points > 0 else -1
    return Outcome(Role.DECLARERS, TAKEOVER_POINTS // rules.level_step - band)


def jack_fall(winning_cards: Sequence[Card], trump: Trump, rules: Rules) -> Rank | None:
    """Return the level that the declarers fall to if these cards take the last trick from them."""
    suits = {card.suit for card in winning_cards if card.rank is Rank.JACK}
    if rules.jack_drop is JackDrop.NONE or trump.rank is not Rank.JACK or not suits:
        return None
    all_the_way = rules.jack_drop is JackDrop.ANY or trump.suit in suits
    level = max(Rank.TWO if all_the_way else OFF_SUIT_JACK_FALL, rules.start_level)
    return level if level < Rank.JACK else None


def advance(level: Rank, outcome: Outcome, rules: Rules) -> Rank | None:
    """Return the winners' new level, or None if they have gone beyond Ace."""
    if level in rules.must_defend and outcome.winners is Role.OPPONENTS:
        return level
    target = level + outcome.levels
    reached = min((stop for stop in rules.must_defend if level < stop < target), default=target)
    return Rank(reached) if reached <= Rank.ACE else None
