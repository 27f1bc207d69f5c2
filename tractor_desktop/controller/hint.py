"""A hint: the cards to choose, and the facts that explain them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from tractor_desktop.ai.player import Limit
from tractor_desktop.controller.adviser import advise
from tractor_desktop.engine.cards import Cards
from tractor_desktop.engine.refusals import IllegalActionError
from tractor_desktop.engine.view import SeatView

if TYPE_CHECKING:
    from tractor_desktop.ai.coach.reasons import Reason


@dataclass(frozen=True)
class Hint:
    cards: Cards
    reason: Reason | None = None
    """None in a lesson, where the hint is the task's answer."""


def hint_for(place: int, view: SeatView, seed: int, limit: Limit) -> Hint:
    """Advise after so many actions of the round. It is slow, so it is for a worker's thread."""
    from tractor_desktop.ai.coach.reasons import reason_for

    cards = advise(place, view, seed, limit)
    if refusal := view.answer_refusal(cards):
        raise IllegalActionError(refusal)
    return Hint(cards, reason_for(view, cards))
