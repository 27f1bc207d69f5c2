"""What a play gains at the end of the round: the last trick, or a score that matters."""

from __future__ import annotations

from collections.abc import Iterator

from tractor_desktop.ai.coach.explaining.contrast import FAINT, OFTEN, Contrast, Finding, odds
from tractor_desktop.ai.coach.explaining.future import Mean
from tractor_desktop.ai.coach.facts import Claim, Fact, Theme
from tractor_desktop.engine.cards import FACES, TOTAL_POINTS, points_of
from tractor_desktop.engine.scoring import jack_fall, outcome_of
from tractor_desktop.engine.view import Phase

_POINT_STEP = 5
_CHANCE_POINTS = 10
"""Roughly what being sure of a threshold is worth, to weigh it with other themes."""


def ending_findings(contrast: Contrast) -> Iterator[Finding]:
    yield from _last_trick(contrast)
    yield from _jack_drop(contrast)
    yield from _threshold(contrast)


def consequence(contrast: Contrast) -> list[Fact]:
    """Name the score whose chance the play moves most. Nearly every error moves one."""
    view, good, bad = contrast
    helps, hinders = (bad, good) if view.is_declarer else (good, bad)
    totals = range(max(view.points, 0) + _POINT_STEP, TOTAL_POINTS + 1, _POINT_STEP)
    moved = [
        fact
        for total in (totals if view.phase is Phase.PLAYING else ())
        if outcome_of(total, view.rules) != outcome_of(total - _POINT_STEP, view.rules)
        for fact in odds(
            Claim.REACHES, helps, helps.reaches(total), hinders.reaches(total), amount=total
        )
    ]
    if not moved:
        return []
    most = max(moved, key=lambda fact: fact.chance - fact.other_chance)
    return [Fact(Claim.ATTACKERS_HAVE, amount=view.points), most]


def _last_trick(contrast: Contrast) -> Iterator[Finding]:
    view, good, bad = contrast
    gain = (good.talon_score - bad.talon_score) * (-1 if view.is_declarer else 1)
    if chances := odds(Claim.LAST_TRICK, good, good.wins_last, bad.wins_last):
        if view.buried is None:
            stake = Fact(Claim.TALON_UNSEEN)
        else:
            stake = Fact(Claim.TALON_HOLDS, amount=points_of(view.buried))
        yield Finding(Theme.LAST_TRICK, gain, [*chances, stake])


def _jack_drop(contrast: Contrast) -> Iterator[Finding]:
    view, good, bad = contrast
    if jack_fall(FACES, good.trump, view.rules) is None:
        return
    more, less = (bad, good) if view.is_declarer else (good, bad)
    often, seldom = (Mean([*map(bool, side.levels_fallen.values)]) for side in (more, less))
    if chances := odds(Claim.JACK_DROPS, more, often, seldom):
        levels = more.levels_fallen - less.levels_fallen
        yield Finding(Theme.LAST_TRICK, levels * view.rules.level_step, chances)


def _threshold(contrast: Contrast) -> Iterator[Finding]:
    """The score is the cause if this trick can reach it, or if the play gains no points at all."""
    _, good, bad = contrast
    if facts := consequence(contrast):
        total, shift = facts[-1].amount, facts[-1].chance - facts[-1].other_chance
        is_near = any(each.now(lambda trick: trick.total >= total) >= OFTEN for each in (good, bad))
        gains_nothing = contrast.gain_in_all <= 0
        if is_near or gains_nothing:
            weight = FAINT + shift * is_near * (_CHANCE_POINTS if gains_nothing else 1)
            yield Finding(Theme.POINT_THRESHOLD, weight, facts)
