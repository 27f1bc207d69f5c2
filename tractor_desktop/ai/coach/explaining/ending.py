"""What a choice gains at the end of the round: the last trick, or a score that matters."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from tractor_desktop.ai.coach.explaining.contrast import FAINT, Contrast, Finding
from tractor_desktop.ai.coach.facts import Claim, Fact, Theme
from tractor_desktop.engine.cards import TOTAL_POINTS, points_of
from tractor_desktop.engine.scoring import outcome_of
from tractor_desktop.engine.view import Phase

_POINT_STEP = 5


def ending_findings(contrast: Contrast) -> Iterator[Finding]:
    yield from _last_trick(contrast)
    yield from _thresholds(contrast)


def _last_trick(contrast: Contrast) -> Iterator[Finding]:
    view, good, bad = contrast
    if view.phase is Phase.BURYING:
        return
    gain = (good.talon_score - bad.talon_score) * (-1 if view.is_declarer else 1)
    if odds := contrast.odds(Claim.LAST_TRICK, good.wins_last, bad.wins_last):
        if view.buried is None:
            stake = Fact(Claim.TALON_UNSEEN)
        else:
            stake = Fact(Claim.TALON_HOLDS, amount=points_of(view.buried))
        yield Finding(Theme.LAST_TRICK, gain, [*odds, stake])


def _thresholds(contrast: Contrast) -> Iterator[Finding]:
    view, good, bad = contrast
    helps, hinders = (bad, good) if view.is_declarer else (good, bad)
    for total in range(max(view.points, 0) + _POINT_STEP, TOTAL_POINTS + 1, _POINT_STEP):
        if outcome_of(total, view.rules) == outcome_of(total - _POINT_STEP, view.rules):
            continue
        more, fewer = helps.reaches(total), hinders.reaches(total)
        for odds in contrast.odds(Claim.REACHES, more, fewer, amount=total):
            so_far = Fact(Claim.ATTACKERS_HAVE, amount=view.points)
            facts = [so_far, replace(odds, of_better=helps is good)]
            # Nearly every error moves some score's chance, so that alone explains little.
            yield Finding(Theme.POINT_THRESHOLD, FAINT + more - fewer, facts)
