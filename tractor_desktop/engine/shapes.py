"""Reading cards of one suit as tractors, pairs and singles.

>>> from tractor_desktop.engine.cards import read_cards
>>> from tractor_desktop.engine.rules import CLASSIC
>>> from tractor_desktop.engine.trump import read_trump
>>> shape_of(read_cards("AS 8S 8S 6S 6S 3S 3S"), read_trump("7C", CLASSIC))
(4, 2, 1)
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from tractor_desktop.engine.cards import COPIES, Card, Cards, pairs_in
from tractor_desktop.engine.runs import Lengths, ladder_of, tops
from tractor_desktop.engine.trump import Trump

Shape = tuple[int, ...]
"""The number of cards in each component, largest first."""


class Kind(Enum):
    SINGLE = auto()
    PAIR = auto()
    TRACTOR = auto()
    THROW = auto()


@dataclass(frozen=True, slots=True)
class Component:
    """A single, a pair or a tractor: its cards from the highest down, and its top rung."""

    cards: Cards
    top: int

    @property
    def pairs(self) -> int:
        return len(self.cards) // COPIES

    def is_beaten_by(self, suit_cards: Sequence[Card], trump: Trump) -> bool:
        """Tell whether a holding in the same suit has a higher component of this shape."""
        if not self.pairs:
            return any(trump.rung(card) > self.top for card in suit_cards)
        return next(tops(ladder_of(suit_cards, trump), self.pairs), self.top) > self.top


def components_of(cards: Sequence[Card], trump: Trump) -> tuple[Component, ...]:
    """Read cards of one suit: longest tractors first, then pairs, then singles; higher first.

    Of several equal pairs, the first in suit order joins the tractor.
    """
    if len(cards) == 1:
        return (Component((cards[0],), trump.rung(cards[0])),)
    paired = pairs_in(cards)
    runs: list[list[Card]] = []
    for card in trump.descending(paired):
        above = next((run for run in runs if trump.rung(run[-1]) == trump.rung(card) + 1), None)
        if above is None:
            runs.append([card])
        else:
            above.append(card)
    groups = [tuple(card for card in run for _ in range(COPIES)) for run in runs]
    groups += [(card,) for card in trump.descending(cards) if card not in paired]
    groups.sort(key=len, reverse=True)
    return tuple(Component(group, trump.rung(group[0])) for group in groups)


def shape_of(cards: Sequence[Card], trump: Trump) -> Shape | None:
    """Return the cards' shape, or None if they are not of one suit."""
    if trump.common_suit(cards) is None:
        return None
    return tuple(len(component.cards) for component in components_of(cards, trump))


def kind_of(cards: Sequence[Card], trump: Trump) -> Kind | None:
    """Name the cards as a lead, or return None if they are not of one suit."""
    shape = shape_of(cards, trump)
    if shape is None:
        return None
    if len(shape) > 1:
        return Kind.THROW
    return {1: Kind.SINGLE, 2: Kind.PAIR}.get(shape[0], Kind.TRACTOR)


def run_lengths(shape: Shape) -> Lengths:
    """Return the length in pairs of each tractor and pair in a shape."""
    return tuple(size // COPIES for size in shape if size >= COPIES)
