"""What one tile of the home page says and does."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class HomeOffer:
    emblem: str
    """The name of a drawing in assets/home."""
    title: str
    detail: str
    take: Callable[[], object]
    progress: tuple[int, int] | None = None
    """How many steps are done, and how many there are."""
