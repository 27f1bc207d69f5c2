"""What one burial gains over another."""

from __future__ import annotations

from collections.abc import Iterator

from tractor_desktop.ai.coach.explaining.contrast import Contrast, Finding
from tractor_desktop.ai.coach.explaining.future import Future
from tractor_desktop.ai.coach.explaining.keeping import pairs_kept, voids_made, winners_kept
from tractor_desktop.ai.coach.explaining.points import doomed_points
from tractor_desktop.ai.coach.facts import Claim, Fact, Theme


def burying_findings(contrast: Contrast) -> Iterator[Finding]:
    _, good, bad = contrast
    yield from pairs_kept(contrast, Theme.BURY_KEEP_STRENGTH)
    yield from winners_kept(contrast, Theme.BURY_KEEP_STRENGTH)
    yield from voids_made(contrast, Theme.BURY_VOID)
    talon_saved = bad.talon_score - good.talon_score
    if good.points < bad.points and bad.talon_score.exceeds(good.talon_score, 0):
        yield Finding(Theme.BURY_POINTS, talon_saved / 2, _risk(bad, good))
    elif good.points > bad.points:
        scored, fate = doomed_points(contrast)
        gain = (good.points - bad.points) * (1 - scored) + talon_saved
        if fate:
            yield Finding(Theme.BURY_POINTS, gain, [*fate, _talon_taken(good)])


def _risk(more: Future, fewer: Future) -> list[Fact]:
    buried = more.fact(Claim.BURIES_POINTS, amount=more.points, other_amount=fewer.points)
    return [buried, _talon_taken(more)]


def _talon_taken(future: Future) -> Fact:
    return future.fact(Claim.TALON_TAKEN, chance=round(1 - future.wins_last, 2))
