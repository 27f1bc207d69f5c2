"""What the opponents' final total is worth to a team, in levels."""

from __future__ import annotations

from functools import lru_cache

from tractor_desktop.ai.kernel.native import TOTALS_LISTED
from tractor_desktop.engine.cards import HAND_SIZE, Rank
from tractor_desktop.engine.result import Levels, RoundResult
from tractor_desktop.engine.rules import Rules
from tractor_desktop.engine.scoring import TAKEOVER_POINTS, Role, advance, outcome_of
from tractor_desktop.engine.seats import TEAMS, Team
from tractor_desktop.engine.view import SeatView

DEAL_WORTH = 0.5
"""Of being the declarers in the next round, against neither side being so."""
_MATCH_WORTH = 1.0
# Levels lost to a must-defend level or to the end of the match still count for this much, and
# every point for a little, so that a player never looks as if it had stopped trying.
_WASTED_LEVEL_WORTH = 0.5
_POINT_WORTH = 0.001
_CARDS_PER_BLURRED_STEP = 4
_LIKELY_TOTALS = (20, 160)
"""A clear win for the declarers, and one for the opponents."""


def worth_table(rules: Rules, levels: Levels, team: Team, cards_left: int) -> list[list[float]]:
    """List the worth of each total, for each team as the declarers.

    With many cards left the thresholds are blurred. One playout is then a rough guess anyway, and
    blurring spares the search much of its noise.
    """
    reach = cards_left // _CARDS_PER_BLURRED_STEP
    return [_blurred(rules, levels, team, declarers, reach) for declarers in TEAMS]


def chance_table(view: SeatView, sharp_from_cards: int) -> list[list[float]]:
    """List likewise the chance that the seat's team wins the round, blurred alike."""
    cards_left = HAND_SIZE if view.trump is None else min(len(view.hand), HAND_SIZE)
    is_sharp = cards_left <= sharp_from_cards or view.points >= TAKEOVER_POINTS
    taken = [float(total >= TAKEOVER_POINTS) for total in TOTALS_LISTED]
    attacking = _smoothed(taken, 0 if is_sharp else cards_left // _CARDS_PER_BLURRED_STEP)
    defending = [1 - chance for chance in attacking]
    return [defending if declarers is view.seat.team else attacking for declarers in TEAMS]


def does_score_matter(view: SeatView) -> bool:
    """Tell whether a likely result would end the match, or stop at a level to be defended."""
    for total in _LIKELY_TOTALS:
        outcome = outcome_of(total, view.rules)
        for level in view.levels:
            if advance(level, outcome, view.rules) != level + outcome.levels:
                return True
    return False


def within_the_match(worth: float, levels: Levels, team: Team) -> float:
    """No team can gain or lose more than ends the match."""
    ours, theirs = (Rank.ACE + 1 - levels[each] for each in (team, team.other))
    bonus = DEAL_WORTH + _MATCH_WORTH
    return min(max(worth, -theirs - bonus), ours + bonus)


def worth_of_result(result: RoundResult, rules: Rules, levels: Levels, team: Team) -> float:
    """A jack drop counts its levels on top of what the total is worth, as in the kernel."""
    declarers = result.starter.team
    fall = result.levels_fallen * (-1 if declarers is team else 1)
    return worth_of(result.score.total, rules, levels, team, declarers) + fall


def worth_of(total: int, rules: Rules, levels: Levels, team: Team, declarers: Team) -> float:
    outcome = outcome_of(total, rules)
    winners = declarers if outcome.winners is Role.DECLARERS else declarers.other
    reached = advance(levels[winners], outcome, rules)
    climbed = (Rank.ACE + 1 if reached is None else reached) - levels[winners]
    worth = climbed + _WASTED_LEVEL_WORTH * (outcome.levels - climbed) + DEAL_WORTH
    if reached is None:
        worth += _MATCH_WORTH
    margin = _POINT_WORTH * (total - TAKEOVER_POINTS)
    return (worth if winners is team else -worth) + (-margin if declarers is team else margin)


@lru_cache(64)
def _blurred(rules: Rules, levels: Levels, team: Team, declarers: Team, reach: int) -> list[float]:
    if not reach:
        return [worth_of(total, rules, levels, team, declarers) for total in TOTALS_LISTED]
    return _smoothed(_blurred(rules, levels, team, declarers, 0), reach)


def _smoothed(sharp: list[float], reach: int) -> list[float]:
    padded = [sharp[0]] * reach + sharp + [sharp[-1]] * reach
    width = 2 * reach + 1
    return [sum(padded[start : start + width]) / width for start in range(len(sharp))]
