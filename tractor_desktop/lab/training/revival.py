"""Gives the place of each hidden unit that has stopped firing to half of a busy one."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from tractor_desktop.ai.kernel.native import GUIDE_BLOCKS
from tractor_desktop.lab.training.descent import Floats

_DEAD_BELOW = 0.02
"""Of the mean use of a layer's units."""
_JITTER = 0.25


class _Layer(NamedTuple):
    inward: list[Floats]
    """Views of a net, with a column for each unit."""
    outward: list[Floats]
    """And with a row for each."""


def revive(net: Floats, squared_slopes: Floats, rng: np.random.Generator) -> int:
    """Split units so that the net's answers hardly change. Return how many were dead."""
    revived = 0
    for layer, slopes in zip(_layers(net), _layers(squared_slopes), strict=True):
        pairs = zip(layer.outward, slopes.outward, strict=True)
        use = np.sum([(weights**2).sum(axis=1) * each.sum(axis=1) for weights, each in pairs], 0)
        for dead in np.flatnonzero(use < _DEAD_BELOW * use.mean()):
            busy = use.argmax()
            use[[busy, dead]] = use[busy] / 4
            for weights in layer.inward:
                shared = weights[:, busy].copy()
                jitter = _JITTER * rng.normal(size=len(shared)) * abs(shared).clip(0, shared.std())
                weights[:, busy], weights[:, dead] = shared + jitter, shared - jitter
            for weights in layer.outward:
                weights[[busy, dead]] = weights[busy] / 2
            revived += 1
    return revived


def _layers(net: Floats) -> list[_Layer]:
    block = {name: net[rows] for name, rows in GUIDE_BLOCKS.items()}
    to_context, to_option = block["suits to context"], block["context and suit to option"]
    from_context, from_suit = np.split(to_option, 2)
    to_suit = [block["situation to suit"], block["side suit"], block["trumps"]]
    return [
        _Layer(to_suit, [*np.split(to_context, 3), from_suit]),
        _Layer([to_context, block["situation to context"]], [from_context]),
        _Layer([to_option, block["option"]], [block["output"].T]),
    ]
