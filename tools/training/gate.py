"""An arena inside the kernel: two policies play the same deals from both sides, without search.

It plays thousands of deals a second, so it can tell apart nets that differ by 0.01 levels a round.
"""

from __future__ import annotations

import statistics
from concurrent.futures import Executor
from functools import partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from tools.training.rulebooks import GATE_RULES, rulebooks_of
from tools.training.teams import holds_deep_nets, team_of
from tractor_desktop.ai.kernel.native import duel_total
from tractor_desktop.ai.player import derive_seed
from tractor_desktop.engine.rules import CLASSIC, Rules
from tractor_desktop.engine.scoring import Role, outcome_of

_DEALS_A_SHARD = 2500


class Edge(NamedTuple):
    levels: float
    margin: float
    """Half the 95% interval."""

    def __str__(self) -> str:
        return f"{self.levels:+.3f} ± {self.margin:.3f}"


def edge_over(
    first: Path,
    second: Path,
    deals: int,
    seed: int,
    executor: Executor,
    rule_sets: tuple[Rules, ...] = GATE_RULES,
) -> Edge:
    """Return the first file's edge in levels a round, as the arena counts it under ``classic``."""
    shards = (range(deals)[start:][:_DEALS_A_SHARD] for start in range(0, deals, _DEALS_A_SHARD))
    scores = list(chain(*executor.map(partial(_play, first, second, rule_sets, seed), shards)))
    return Edge(statistics.fmean(scores), 1.96 * statistics.stdev(scores) / deals**0.5)


def _play(
    first: Path, second: Path, rule_sets: tuple[Rules, ...], seed: int, deals: range
) -> list[float]:
    ours, theirs = (team_of(path, holds_deep_nets(path)) for path in (first, second))
    rulebooks, scores = rulebooks_of(*rule_sets), []
    for number in deals:
        rulebook, deal = rulebooks[number % len(rulebooks)], derive_seed(seed, number)
        attacking = duel_total(rulebook, theirs, ours, deal)
        defending = duel_total(rulebook, ours, theirs, deal)
        scores.append((_opponents_score(attacking) - _opponents_score(defending)) / 2)
    return scores


def _opponents_score(total: int) -> int:
    outcome = outcome_of(total, CLASSIC)
    return max(1, outcome.levels) * (1 if outcome.winners is Role.OPPONENTS else -1)
