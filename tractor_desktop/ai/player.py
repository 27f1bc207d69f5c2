"""What every computer player is: a function from a seat's view and a seed to cards."""

from __future__ import annotations

import time
from abc import ABC, abstractmethod
from hashlib import blake2b

from tractor_desktop.engine.cards import Cards
from tractor_desktop.engine.view import Phase, SeatView


class Limit:
    """When a thinking player must stop early and answer with the best that it has."""

    def __init__(self, seconds: float | None = None) -> None:
        self._deadline = None if seconds is None else time.monotonic() + seconds
        self._cancelled = False

    def cancel(self) -> None:
        """Safe to call from another thread."""
        self._cancelled = True

    @property
    def reached(self) -> bool:
        return self._cancelled or (self._deadline is not None and time.monotonic() > self._deadline)


class Player(ABC):
    """A player keeps no state: the same view and seed give the same cards."""

    def decide(self, view: SeatView, seed: int, limit: Limit | None = None) -> Cards:
        """Return the cards to declare or overcall with (none to pass), bury or play."""
        limit = limit or Limit()
        if view.phase.allows_passing:
            return self.declare(view, seed, limit)
        if view.phase is Phase.BURYING:
            return self.bury(view, seed, limit)
        return self.play(view, seed, limit)

    @abstractmethod
    def declare(self, view: SeatView, seed: int, limit: Limit) -> Cards: ...

    @abstractmethod
    def bury(self, view: SeatView, seed: int, limit: Limit) -> Cards: ...

    @abstractmethod
    def play(self, view: SeatView, seed: int, limit: Limit) -> Cards: ...


def derive_seed(*parts: object) -> int:
    """Hash anything into a seed from 0 to 2**63 - 1 that gives none of it away."""
    return int.from_bytes(blake2b(repr(parts).encode(), digest_size=8).digest()) >> 1
