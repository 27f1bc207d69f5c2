"""What given plays or burials are worth: the search's opinion rather than its move."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from tractor_desktop.ai.expert.player import ExpertPlayer
from tractor_desktop.ai.expert.position import faces_of, play_trials
from tractor_desktop.ai.expert.race import run_worlds
from tractor_desktop.ai.player import Limit
from tractor_desktop.engine.cards import Cards
from tractor_desktop.engine.refusals import IllegalActionError
from tractor_desktop.engine.view import SeatView


class Estimate(NamedTuple):
    levels: float
    error: float
    """The standard error."""


class Evaluation(NamedTuple):
    worth: Estimate
    """To the seat's team, the worth of the next deal included."""
    loss: Estimate
    """Against the best of the choices. Both met the same worlds, so this is much the sharper."""


def evaluate(
    player: ExpertPlayer,
    view: SeatView,
    choices: Sequence[Cards],
    worlds: int,
    seed: int,
    limit: Limit | None = None,
) -> list[Evaluation]:
    """Try each choice of the seat in turn on the same worlds, fewer if the limit is reached."""
    for cards in choices:
        if refusal := view.refusal(cards):
            raise IllegalActionError(refusal)
    trials = play_trials(view, player.nets, seed)
    player.start_sampling(trials)
    trials.compare([faces_of(cards) for cards in choices])
    run_worlds(trials, worlds, limit or Limit())
    worths = [Estimate(*trials.mean(place)) for place in range(len(choices))]
    best = worths.index(max(worths))
    return [
        Evaluation(worth, Estimate(*trials.lead_over(best, place)))
        for place, worth in enumerate(worths)
    ]
