"""Why a choice makes sense: one fact that the seat can know, the one that a teacher would give.

A reason describes a choice that something else has judged best. It does not judge it.
"""

from __future__ import annotations

from tractor_desktop.ai.coach.reasons.burying import burying_reasons
from tractor_desktop.ai.coach.reasons.declaring import declaring_reasons, passing_reasons
from tractor_desktop.ai.coach.reasons.following import following_reasons
from tractor_desktop.ai.coach.reasons.leading import leading_reasons
from tractor_desktop.ai.coach.reasons.motives import Motive, Reason
from tractor_desktop.ai.coach.reasons.prospect import Prospect
from tractor_desktop.engine.cards import Cards
from tractor_desktop.engine.view import Phase, SeatView

__all__ = ["Motive", "Reason", "reason_for"]


def reason_for(view: SeatView, cards: Cards) -> Reason:
    """Explain a legal declaration (no cards to pass), burial or play."""
    if view.forced_play():
        return Reason(Motive.NO_CHOICE)
    # Each of these yields the reasons that hold, the most instructive first.
    if view.phase.allows_declaring:
        reasons = declaring_reasons(view, cards) if cards else passing_reasons(view)
    elif view.phase is Phase.BURYING:
        reasons = burying_reasons(view, cards)
    else:
        reasons = (following_reasons if view.trick else leading_reasons)(Prospect(view, cards))
    return next(reasons, Reason(Motive.SCORED_BEST))
