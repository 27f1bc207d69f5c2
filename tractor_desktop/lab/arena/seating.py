"""Outside bots are slow to start, so each worker keeps its entrants from deal to deal."""

from __future__ import annotations

import atexit
from threading import get_ident

from tractor_desktop.lab.arena.entrants import Entrant, load_entrant

_seated: dict[tuple[int, tuple[str, str], float], tuple[Entrant, Entrant]] = {}


def seated_entrants(players: tuple[str, str], timeout: float) -> tuple[Entrant, Entrant]:
    key = get_ident(), players, timeout
    if key not in _seated:
        a, b = (load_entrant(name, timeout) for name in players)
        _seated[key] = a, b
    return _seated[key]


@atexit.register
def retire_entrants() -> None:
    """Cut short the deals in play, and end every outside bot that this process has started."""
    for entrants in list(_seated.values()):
        for entrant in entrants:
            entrant.retire()
    _seated.clear()
