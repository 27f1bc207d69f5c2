"""Which of the person's moves are real decisions."""

from __future__ import annotations

from tractor_desktop.ai.player import derive_seed
from tractor_desktop.engine.actions import Bury, Overcall, Play
from tractor_desktop.engine.match import Match
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.seats import Seat

PERSON = Seat.SOUTH


def undo_points(past: Round, state: Round, *, skip_forced: bool) -> list[int]:
    """Return the places in a round's log since ``past`` where the person had a choice."""
    points = []
    for action in state.log[len(past.log) :]:
        if isinstance(action, Bury | Overcall | Play) and action.seat is PERSON:
            view = past.view(PERSON)
            if not (view.must_pass or (skip_forced and view.forced_play())):
                points.append(len(past.log))
        past, _ = past.apply(action)
    return points


def decision_seed(match_seed: int, match: Match, seat: Seat) -> int:
    assert match.round is not None
    return derive_seed(match_seed, match.round_number, len(match.round.log), seat.value)
