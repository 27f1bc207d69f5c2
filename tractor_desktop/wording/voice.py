"""What the sentences need of a language, and plain English for where there is no translator."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple, Protocol

from tractor_desktop.engine.cards import Cards, write_cards
from tractor_desktop.engine.seats import Seat


class Translate(Protocol):
    def __call__(self, context: str, text: str, note: str = "", count: int = -1, /) -> str: ...


class Voice(NamedTuple):
    translate: Translate
    cards: Callable[[Cards], str]
    seat: Callable[[Seat], str]


def plain_english(south: Seat) -> Voice:
    """Speak of a table that was turned to put this seat South, by the seats' own names."""
    return Voice(_untranslated, write_cards, lambda seat: south.after(seat).name.title())


def _untranslated(_context: str, text: str, _note: str = "", count: int = -1, /) -> str:
    return text.replace("%n", str(count)).replace("(s)", "" if count == 1 else "s")
