"""Chooses, among the differences between two choices, the one that accounts for most."""

from __future__ import annotations

from collections.abc import Iterator
from operator import attrgetter

from tractor_desktop.ai.coach.explaining.burying import burying_findings
from tractor_desktop.ai.coach.explaining.contrast import FAINT, Contrast, Finding, Future
from tractor_desktop.ai.coach.explaining.declaring import explain_declaring
from tractor_desktop.ai.coach.explaining.ending import ending_findings
from tractor_desktop.ai.coach.explaining.following import following_findings
from tractor_desktop.ai.coach.explaining.keeping import keeping_findings
from tractor_desktop.ai.coach.explaining.leading import leading_findings
from tractor_desktop.ai.coach.facts import Claim, Explanation, Fact
from tractor_desktop.ai.coach.judging import CancelledError
from tractor_desktop.ai.player import Limit
from tractor_desktop.ai.search.lines import Rehearsal
from tractor_desktop.ai.search.player import SearchPlayer
from tractor_desktop.engine.cards import Cards
from tractor_desktop.engine.view import Phase, SeatView

WORLDS = 400
"""Enough for a chance to be told in tenths."""


def explain(
    judge: SearchPlayer, view: SeatView, better: Cards, worse: Cards, seed: int, limit: Limit
) -> Explanation:
    """Say why one legal choice beats another. That it does is the judge's word."""
    if view.phase.allows_declaring:
        return explain_declaring(view, better, worse)
    contrast = _rehearse(Rehearsal(judge, view, seed), view, better, worse, limit)
    found = max(_findings(contrast), key=attrgetter("weight"), default=None)
    if found is None or found.weight < FAINT:
        return Explanation(better, worse, None, (Fact(Claim.NO_SIMPLE_CAUSE),))
    return Explanation(better, worse, found.theme, tuple(found.facts))


def _rehearse(
    rehearsal: Rehearsal, view: SeatView, better: Cards, worse: Cards, limit: Limit
) -> Contrast:
    good, bad = [], []
    for _ in range(WORLDS):
        if limit.reached:
            raise CancelledError
        rehearsal.sample_world()
        good.append(rehearsal.play_on(better))
        bad.append(rehearsal.play_on(worse))
    return Contrast(view, Future(view, better, good, True), Future(view, worse, bad, False))


def _findings(contrast: Contrast) -> Iterator[Finding]:
    view = contrast.view
    if view.phase is Phase.BURYING:
        yield from burying_findings(contrast)
    else:
        yield from (following_findings if view.trick else leading_findings)(contrast)
        yield from keeping_findings(contrast)
    yield from ending_findings(contrast)
