"""Why little depends on which of two plays is made."""

from __future__ import annotations

from tractor_desktop.ai.coach.explaining.contrast import Contrast
from tractor_desktop.ai.coach.explaining.trick import same_winner
from tractor_desktop.ai.coach.facts import Claim, Fact
from tractor_desktop.engine.scoring import TAKEOVER_POINTS

_SETTLED = 0.96
_OF_ONE_PLAY = (Claim.SURE_WIN, Claim.SURE_LOSS)


def what_is_settled(contrast: Contrast) -> list[Fact]:
    trick = [fact for fact in same_winner(contrast) if fact.claim not in _OF_ONE_PLAY]
    return [*_round(contrast), *trick]


def _round(contrast: Contrast) -> list[Fact]:
    view, futures = contrast.view, (contrast.better, contrast.worse)
    taken_over = [future.reaches(TAKEOVER_POINTS) for future in futures]
    ours = [1 - chance if view.is_declarer else float(chance) for chance in taken_over]
    if min(ours) >= _SETTLED:
        return [Fact(Claim.ROUND_WON_EITHER_WAY, chance=round(min(ours), 2))]
    if 1 - max(ours) >= _SETTLED:
        return [Fact(Claim.ROUND_LOST_EITHER_WAY, chance=round(1 - max(ours), 2))]
    return []
