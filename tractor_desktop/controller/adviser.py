"""Chooses a hint that the review will not find fault with."""

from __future__ import annotations

from contextlib import suppress

from tractor_desktop.ai.coach.moments import Moment, in_order
from tractor_desktop.ai.player import Limit
from tractor_desktop.ai.roster import PlayerUnavailableError, load_judge, load_player
from tractor_desktop.controller.seating import strongest
from tractor_desktop.engine.cards import Cards
from tractor_desktop.engine.view import Phase, SeatView


def advise(place: int, view: SeatView, seed: int, limit: Limit) -> Cards:
    """Return the strongest player's choice after so many actions, as the review would mend it."""
    cards = load_player(strongest()).decide(view, seed, limit)
    # Waiting to declare is never graded.
    if cards or view.phase is not Phase.DRAWING:
        with suppress(PlayerUnavailableError):
            return _reviewed(Moment(place, view, in_order(cards)), limit)
    return cards


def _reviewed(moment: Moment, limit: Limit) -> Cards:
    """A judgement repeats exactly, so a choice that loses nothing now will lose nothing later."""
    judge = load_judge()
    from tractor_desktop.ai.coach.judging import CancelledError
    from tractor_desktop.ai.coach.reviewer import Reviewer

    reviewer, tried = Reviewer(judge), set()
    with suppress(CancelledError):
        while moment.cards not in tried:
            tried.add(moment.cards)
            if (better := reviewer.judge(moment, limit).better) is not None:
                moment = moment._replace(cards=better)
    return moment.cards
