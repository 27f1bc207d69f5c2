"""What an arena's deals add up to."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from math import fsum, sqrt
from statistics import NormalDist, fmean, stdev

from tractor_desktop.lab.arena.deals import DealResult

_Z95 = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True, slots=True)
class Summary:
    """A figure is None when too few deals were scored to give it."""

    deals: int
    """How many were scored. Void ones are left out of every figure but ``void``."""
    edge: float | None
    ci95: float | None
    rounds_won: float | None
    """A's share of the rounds."""
    void: int
    cpu_per_play: tuple[float | None, ...]
    edge_less_luck: float | None = None
    ci95_less_luck: float | None = None


def summarise(results: Iterable[DealResult]) -> Summary:
    ordered = sorted(results, key=lambda result: result.number)
    scored = [result for result in ordered if result.fault is None]
    edges = [fmean(result.scores) for result in scored]
    less_luck = [fmean(result.scores) - result.luck for result in scored]
    wins = [score > 0 for result in scored for score in result.scores]

    def cpu_per_play(side: int) -> float | None:
        plays = sum(result.plays[side] for result in scored)
        return fsum(result.cpu_seconds[side] for result in scored) / plays if plays else None

    return Summary(
        deals=len(scored),
        edge=fmean(edges) if edges else None,
        ci95=_ci95(edges),
        rounds_won=fmean(wins) if wins else None,
        void=len(ordered) - len(scored),
        cpu_per_play=(cpu_per_play(0), cpu_per_play(1)),
        edge_less_luck=fmean(less_luck) if less_luck else None,
        ci95_less_luck=_ci95(less_luck),
    )


def _ci95(edges: list[float]) -> float | None:
    return _Z95 * stdev(edges) / sqrt(len(edges)) if len(edges) > 1 else None
