"""How fast the kernel plays."""

from __future__ import annotations

from tractor_desktop.ai.kernel.native import repeat_playouts
from tractor_desktop.ai.search.weights import book_of, shipped_nets
from tractor_desktop.engine.cards import Rank
from tractor_desktop.engine.rules import MODERN

_BATCH = 480


def playouts_per_second(seconds: float = 1.0) -> float:
    """Count rounds played from the opening lead to the end, each a new deal, in processor time."""
    book, nets = book_of(MODERN, Rank.SEVEN), shipped_nets()
    playouts, spent = 0, 0.0
    while spent < seconds or not spent:
        spent += repeat_playouts(book, nets, playouts, _BATCH) / 1e9
        playouts += _BATCH
    return playouts / spent
