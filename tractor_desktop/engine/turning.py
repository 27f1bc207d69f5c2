"""The same round with everyone moved round the table."""

from __future__ import annotations

from dataclasses import replace

from tractor_desktop.engine.actions import Decision
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.seats import Seat


def seen_from(seat: Seat, played: Round) -> Round:
    """Turn the table so that this seat is South."""
    if seat is Seat.SOUTH:
        return played
    opening, deal, team = played.opening, played.opening.deal, seat.team
    state = Round.start(
        replace(
            opening,
            levels=(opening.levels[team], opening.levels[team.other]),
            starter=None if opening.starter is None else opening.starter.after(-seat),
            deal=replace(deal, first_draw=deal.first_draw.after(-seat)),
        )
    )
    for action in played.log:
        if isinstance(action, Decision):
            action = replace(action, seat=action.seat.after(-seat))
        state, _ = state.apply(action)
    return state
