"""Fits the rating's scale and spread to players whose strength the arena has measured."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean, linear_regression

from tools.rating.sampling import SPARRING_PARTNER, Duel
from tractor_desktop.ai.coach.rating import MARKS, POINTS_A_LEVEL, Calibration, Evidence

_LEAST_HEADROOM = 20
"""Points. Even play in which the judge finds nothing is not known exactly."""


def strengths_of(duels: Iterable[Duel]) -> dict[str, float]:
    edges: dict[str, list[float]] = {}
    for each in duels:
        edges.setdefault(each.style, []).append(each.edge)
    sparring = MARKS[SPARRING_PARTNER]
    return {**MARKS} | {name: sparring + POINTS_A_LEVEL * fmean(e) for name, e in edges.items()}


def fit(
    rounds: Mapping[str, Sequence[Evidence]],
    strengths: Mapping[str, float],
    judge: str,
    verdicts: str,
) -> Calibration:
    """Each player counts alike. Their share of the stakes lost falls in a line with strength."""
    shares = {name: _share(each) for name, each in rounds.items()}
    fall, at_zero = linear_regression([strengths[name] for name in shares], [*shares.values()])
    flawless, slope = -at_zero / fall, -1 / fall
    stakes = fmean(each.stakes for some in rounds.values() for each in some)
    variances = [slope**2 * _variance(each) / stakes for each in rounds.values()]
    ratings = [flawless - slope * share for share in shares.values()]
    shrinking, widest = linear_regression(ratings, variances)
    ceiling = max(-widest / shrinking, flawless + _LEAST_HEADROOM)
    figures = round(flawless), round(slope), round(stakes, 4), round(ceiling), round(-shrinking, 1)
    return Calibration(judge, verdicts, *figures)


def _share(rounds: Sequence[Evidence]) -> float:
    return sum(each.lost for each in rounds) / sum(each.stakes for each in rounds)


def _variance(rounds: Sequence[Evidence]) -> float:
    """Of the share, in one unit of stakes."""
    share = _share(rounds)
    squares = sum((each.lost - share * each.stakes) ** 2 for each in rounds)
    return squares / (len(rounds) - 1) / fmean(each.stakes for each in rounds)
