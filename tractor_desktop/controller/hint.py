"""A hint: a choice that the review will not find fault with, and the facts that explain it."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass

from tractor_desktop.ai.coach.explaining.declaring import explain_declaring
from tractor_desktop.ai.coach.facts import Explanation
from tractor_desktop.ai.coach.moments import Moment, in_order
from tractor_desktop.ai.player import Limit
from tractor_desktop.ai.roster import PlayerUnavailableError, load_judge, load_player
from tractor_desktop.controller.seating import strongest
from tractor_desktop.engine.cards import Cards
from tractor_desktop.engine.refusals import IllegalActionError
from tractor_desktop.engine.view import Phase, SeatView


@dataclass(frozen=True)
class Hint:
    cards: Cards
    explanation: Explanation | None = None
    """None without a judge, or if time ran out."""
    is_lessons_answer: bool = False


def hint_for(place: int, view: SeatView, seed: int, limit: Limit) -> Hint:
    """Advise after so many actions of the round. It is slow, so it is for a worker's thread."""
    cards = in_order(load_player(strongest()).decide(view, seed, limit))
    if refusal := view.answer_refusal(cards):
        raise IllegalActionError(refusal)
    if not cards and view.phase is Phase.DRAWING:
        # Waiting to declare is never graded.
        return Hint(cards, explain_declaring(view, cards, view.legal_declarations()[0]))
    with suppress(PlayerUnavailableError):
        return _reviewed(Moment(place, view, cards), limit)
    return Hint(cards)


def _reviewed(moment: Moment, limit: Limit) -> Hint:
    """A judgement repeats exactly, so a choice that is fine now will be fine in the review."""
    judge = load_judge()
    from tractor_desktop.ai.coach.consulting import justify
    from tractor_desktop.ai.coach.judging import CancelledError
    from tractor_desktop.ai.coach.reviewer import Reviewer

    reviewer, tried = Reviewer(judge), set()
    with suppress(CancelledError):
        while moment.cards not in tried:
            tried.add(moment.cards)
            judgement = reviewer.judge(moment, limit)
            if judgement.better is None or not judgement.is_faulted:
                return Hint(moment.cards, justify(reviewer, moment, judgement, limit))
            moment = moment._replace(cards=judgement.better)
    return Hint(moment.cards)
