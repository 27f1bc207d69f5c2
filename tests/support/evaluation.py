"""What a searching player makes of given choices."""

from typing import NamedTuple

from tractor_desktop.ai.player import Limit
from tractor_desktop.ai.search.evaluation import Comparison, Estimate


class Evaluation(NamedTuple):
    worth: float
    loss: Estimate
    """Against the best of the choices."""


def evaluate(player, view, choices, worlds, seed):
    comparison = Comparison(player, view, choices, seed)
    comparison.run_to(worlds, Limit())
    worths = [comparison.forecast(cards).worth for cards in choices]
    best = choices[worths.index(max(worths))]
    return [Evaluation(w, comparison.lead(best, c)) for w, c in zip(worths, choices, strict=True)]
