"""What one burial gains over another."""

from __future__ import annotations

from collections.abc import Iterator

from tractor_desktop.ai.coach.explaining.contrast import OFTEN, Contrast, Finding
from tractor_desktop.ai.coach.explaining.future import Future
from tractor_desktop.ai.coach.explaining.keeping import pairs_kept, voids_made, winners_kept
from tractor_desktop.ai.coach.explaining.points import doomed_points
from tractor_desktop.ai.coach.facts import Claim, Fact, Theme
from tractor_desktop.engine.view import Phase, SeatView


def burying_findings(contrast: Contrast) -> Iterator[Finding]:
    yield from pairs_kept(contrast, Theme.BURY_KEEP_STRENGTH)
    yield from winners_kept(contrast, Theme.BURY_KEEP_STRENGTH)
    yield from voids_made(contrast, Theme.BURY_VOID)
    yield from (_guarding if contrast.view.is_declarer else _staking)(contrast)


def burial_caveat(view: SeatView) -> list[Fact]:
    """The futures play on from the burial, although the verdict allows for talon overcalls."""
    is_offered = view.phase is Phase.BURYING and view.rules.talon_overcall and view.declarations
    return [Fact(Claim.IF_BURIAL_STANDS)] if is_offered else []


def _guarding(contrast: Contrast) -> Iterator[Finding]:
    _, good, bad = contrast
    talon_saved = bad.talon_score - good.talon_score
    if good.points < bad.points and bad.talon_score.exceeds(good.talon_score, 0):
        yield Finding(Theme.BURY_POINTS, talon_saved / 2, _risk(bad, good))
    elif good.points > bad.points:
        scored, fate = doomed_points(contrast)
        gain = (good.points - bad.points) * (1 - scored) + talon_saved
        if fate:
            yield Finding(Theme.BURY_POINTS, gain, [*fate, _talon_taken(good)])


def _staking(contrast: Contrast) -> Iterator[Finding]:
    """An attacker who has taken over the talon wins its points with the last trick, or never."""
    _, good, bad = contrast
    if good.points > bad.points and good.talon_score.exceeds(bad.talon_score, 0):
        if good.wins_last >= OFTEN:
            yield Finding(
                Theme.BURY_POINTS, (good.talon_score - bad.talon_score) / 2, _risk(good, bad)
            )
    elif good.points < bad.points and bad.wins_last < OFTEN:
        yield Finding(Theme.BURY_POINTS, (bad.points - good.points) / 2, _risk(bad, good))


def _risk(more: Future, fewer: Future) -> list[Fact]:
    buried = more.fact(Claim.BURIES_POINTS, amount=more.points, other_amount=fewer.points)
    return [buried, _talon_taken(more)]


def _talon_taken(future: Future) -> Fact:
    chance = 1 - future.wins_last if future.view.is_declarer else future.wins_last
    return future.fact(Claim.TALON_TAKEN, chance=round(chance, 2))
