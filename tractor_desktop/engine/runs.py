"""Fitting tractors into a holding, by counting its pairs on each rung.

Working on counts, with the answers cached, keeps a 20-card throw as cheap as a pair.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache

from tractor_desktop.engine.cards import Card, pairs_in
from tractor_desktop.engine.trump import RUNGS, Trump

Ladder = tuple[int, ...]
"""How many pairs stand on each rung. Only equal cards can put several on one."""
Lengths = tuple[int, ...]
"""Lengths of runs in pairs, longest first."""

SHORTEST_TRACTOR = 2
_CACHED = 4096


def ladder_of(cards: Iterable[Card], trump: Trump) -> Ladder:
    """Count the pairs among cards of one suit."""
    counts = [0] * RUNGS
    for card in pairs_in(cards):
        counts[trump.rung(card)] += 1
    return tuple(counts)


def tops(ladder: Ladder, length: int) -> Iterator[int]:
    """Yield the top rung of every run of this many pairs, highest first."""
    for top in range(RUNGS - 1, length - 2, -1):
        if ladder[top] and all(ladder[top - length + 1 : top]):
            yield top


def less_run(ladder: Ladder, top: int, length: int) -> Ladder:
    return tuple(count - (top - length < rung <= top) for rung, count in enumerate(ladder))


def less_one(lengths: Lengths, length: int) -> Lengths:
    place = lengths.index(length)
    return lengths[:place] + lengths[place + 1 :]


@lru_cache(_CACHED)
def fits(ladder: Ladder, lengths: Lengths) -> bool:
    """Tell whether the pairs can be cut into runs of all these lengths."""
    if not lengths or lengths[0] < SHORTEST_TRACTOR:
        return sum(ladder) >= len(lengths)
    return sum(ladder) >= sum(lengths) and any(
        fits(less_run(ladder, top, lengths[0]), lengths[1:]) for top in tops(ladder, lengths[0])
    )


@lru_cache(_CACHED)
def leftovers(ladder: Ladder, lengths: Lengths) -> frozenset[Ladder]:
    """Return what may be left once runs of these lengths are taken out."""
    if not lengths:
        return frozenset({ladder})
    return frozenset().union(
        *(
            leftovers(less_run(ladder, top, lengths[0]), lengths[1:])
            for top in tops(ladder, lengths[0])
        )
    )


@lru_cache(_CACHED)
def best_filling(ladder: Ladder, room: Lengths) -> Lengths:
    """Return the runs that fill the led tractors best: the longest, then the next longest."""
    for length in range(max(room, default=0), SHORTEST_TRACTOR - 1, -1):
        fillings = [
            best_filling(less_run(ladder, top, length), _shrunk(room, space, length))
            for top in tops(ladder, length)
            for space in set(room)
            if space >= length
        ]
        if fillings:
            return (length, *max(fillings))
    return ()


def _shrunk(room: Lengths, space: int, length: int) -> Lengths:
    return tuple(sorted((*less_one(room, space), space - length), reverse=True))
