"""What given choices are worth: the search's opinion rather than its move."""

from __future__ import annotations

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from tractor_desktop.ai.kernel.native import PlayTrials
from tractor_desktop.ai.player import Limit
from tractor_desktop.ai.search.player import SearchPlayer
from tractor_desktop.ai.search.position import faces_of
from tractor_desktop.ai.search.race import run_worlds
from tractor_desktop.engine.cards import Cards
from tractor_desktop.engine.refusals import IllegalActionError
from tractor_desktop.engine.view import SeatView

_BURIALS_TRIED = 16


class Estimate(NamedTuple):
    levels: float
    error: float
    """The standard error."""


class Evaluation(NamedTuple):
    worth: Estimate
    """To the seat's team, the worth of the next deal included."""
    loss: Estimate
    """Against the best of the choices. Both met the same worlds, so this is much the sharper."""
    work: int
    """Spent on all the choices together, as ``Effort`` counts it."""


def evaluate(
    player: SearchPlayer,
    view: SeatView,
    choices: Sequence[Cards],
    worlds: int,
    seed: int,
    limit: Limit | None = None,
) -> list[Evaluation]:
    """Try each of the seat's choices on the same worlds, fewer if the limit is reached.

    While declaring, no cards stand for a pass.
    """
    for cards in choices:
        if (cards or not view.phase.allows_declaring) and (refusal := view.refusal(cards)):
            raise IllegalActionError(refusal)
    trials = player.trials(view, seed)
    player.start_sampling(trials)
    trials.compare([faces_of(cards) for cards in choices])
    run_worlds(trials, worlds, limit or Limit())
    worths = [Estimate(*trials.mean(place)) for place in range(len(choices))]
    best = worths.index(max(worths))
    return [
        Evaluation(worth, Estimate(*trials.lead_over(best, place)), trials.work)
        for place, worth in enumerate(worths)
    ]


def worth_of_deal(player: SearchPlayer, starter: SeatView, hands: Sequence[Cards]) -> float:
    """Return what the real deal is worth to the declarers, with all four seats playing well.

    The view is the starter's as it is about to bury, and the hands are the four seats' then.
    """
    trials = player.trials(starter, 0)
    assert isinstance(trials, PlayTrials)
    burials = [faces for faces, _ in trials.suggestions(_BURIALS_TRIED)]
    trials.fix_world([*map(faces_of, hands), []])
    trials.keep_world()
    trials.compare(burials)
    run_worlds(trials, 1, Limit())
    return fmean(trials.mean(place)[0] for place in range(len(burials)))
