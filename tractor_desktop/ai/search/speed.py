"""How fast the kernel plays."""

from __future__ import annotations

from tractor_desktop.ai.kernel.native import time_playouts
from tractor_desktop.ai.kernel.rules.rulebooks import rulebook_of
from tractor_desktop.ai.search.weights import shipped_small_nets
from tractor_desktop.engine.cards import Rank
from tractor_desktop.engine.rules import MODERN

_BATCH = 480


def playouts_per_second(seconds: float = 1.0) -> float:
    """Count rounds played from the opening lead to the end, each a new deal, in processor time."""
    book, nets = rulebook_of(MODERN, Rank.SEVEN), shipped_small_nets()
    playouts, spent = 0, 0.0
    while spent < seconds or not spent:
        spent += time_playouts(book, nets, playouts, _BATCH) / 1e9
        playouts += _BATCH
    return playouts / spent
