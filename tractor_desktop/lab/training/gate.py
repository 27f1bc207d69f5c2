"""An arena inside the kernel: two policies play the same deals from both sides, without search.

It plays thousands of deals a second, so it can tell apart nets that differ by 0.01 levels a round.
"""

from __future__ import annotations

import statistics
from concurrent.futures import Executor
from typing import NamedTuple

from tractor_desktop.ai.kernel import native
from tractor_desktop.ai.kernel.native import Guide
from tractor_desktop.ai.player import derive_seed
from tractor_desktop.ai.search.weights import shipped_nets
from tractor_desktop.engine.rules import CLASSIC
from tractor_desktop.engine.scoring import Role, outcome_of
from tractor_desktop.lab.training.books import preset_books


class Edge(NamedTuple):
    levels: float
    margin: float
    """Half the 95% interval."""


def edge_over(
    first: Guide | None, second: Guide | None, deals: int, seed: int, threads: Executor
) -> Edge:
    """Return the first policy's edge as the arena counts it. None stands for the small nets."""
    books = preset_books()

    def play(number: int) -> float:
        book, deal = books[number % len(books)], derive_seed(seed, number)
        attacking = native.duel_total(book, shipped_nets(), second, first, deal)
        defending = native.duel_total(book, shipped_nets(), first, second, deal)
        return (_opponents_score(attacking) - _opponents_score(defending)) / 2

    scores = list(threads.map(play, range(deals)))
    return Edge(statistics.fmean(scores), 1.96 * statistics.stdev(scores) / deals**0.5)


def _opponents_score(total: int) -> int:
    outcome = outcome_of(total, CLASSIC)
    return max(1, outcome.levels) * (1 if outcome.winners is Role.OPPONENTS else -1)
