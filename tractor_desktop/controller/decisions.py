"""Which of the person's moves are real decisions."""

from __future__ import annotations

from tractor_desktop.engine.actions import Bury, Play
from tractor_desktop.engine.cards import Cards
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.seats import Seat
from tractor_desktop.engine.view import Phase, SeatView

PERSON = Seat.SOUTH


def forced_play(view: SeatView) -> Cards | None:
    """Return the seat's only legal play, or None if it has a choice."""
    if view.phase is not Phase.PLAYING:
        return None
    if duty := view.duty():
        return duty.forced()
    return view.hand if len(view.hand) == 1 else None


def undo_points(past: Round, state: Round, *, skip_forced: bool) -> list[int]:
    """Return the places in a round's log since ``past`` where the person had a choice."""
    points = []
    for action in state.log[len(past.log) :]:
        is_persons = isinstance(action, Bury | Play) and action.seat is PERSON
        if is_persons and not (skip_forced and forced_play(past.view(PERSON))):
            points.append(len(past.log))
        past, _ = past.apply(action)
    return points
