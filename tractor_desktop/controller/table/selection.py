"""Which of the person's cards are chosen. Selecting never plays."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from tractor_desktop.engine.cards import Card, Cards
from tractor_desktop.engine.shapes import components_of
from tractor_desktop.engine.trump import Trump
from tractor_desktop.engine.view import Phase, SeatView


class Held(NamedTuple):
    """A card in the hand. Of two identical ones, the left is copy 0."""

    card: Card
    copy: int = 0


Row = Sequence[Held]
"""The hand from left to right."""


def row_of(cards: Iterable[Card]) -> list[Held]:
    seen: Counter[Card] = Counter()
    row = []
    for card in cards:
        row.append(Held(card, seen[card]))
        seen[card] += 1
    return row


@dataclass(frozen=True)
class Selection:
    raised: frozenset[Held] = frozenset()
    staged: frozenset[Held] = frozenset()
    """Laid on the talon but not yet buried."""
    anchor: Held | None = None
    """The card last chosen, from which a range starts."""

    @staticmethod
    def of(cards: Iterable[Card]) -> Selection:
        return Selection(frozenset(row_of(cards)))

    def __contains__(self, held: object) -> bool:
        return held in self.raised or held in self.staged

    @property
    def cards(self) -> Cards:
        chosen = (held.card for held in self.raised | self.staged)
        return tuple(sorted(chosen, key=lambda card: card.index))

    def marked(self, group: Iterable[Held], chosen: bool) -> Selection:
        group = frozenset(group)
        if chosen:
            return replace(self, raised=self.raised | (group - self.staged))
        return replace(self, raised=self.raised - group, staged=self.staged - group)

    def toggled(self, held: Held, *, alone: bool = False) -> Selection:
        """Take or drop a card. Taken ``alone``, it replaces the others."""
        base = Selection() if alone and held not in self else self
        return replace(base.marked([held], held not in self), anchor=held)

    def with_pair(self, held: Held, row: Row) -> Selection:
        copies = (each for each in row if each.card is held.card)
        return replace(self.marked(copies, True), anchor=held)

    def with_tractor_toggled(self, held: Held, row: Row, trump: Trump) -> Selection:
        """Take or drop the card's tractor, or failing that its pair or the card alone."""
        card = held.card
        # Of several equal pairs only one can join the tractor, and it should be this one.
        suit_cards = [
            other
            for other in trump.cards_in(trump.suit_of(card), (each.card for each in row))
            if other is card or trump.rung(other) != trump.rung(card)
        ]
        component = next(part for part in components_of(suit_cards, trump) if card in part.cards)
        group = [each for each in row if each.card in component.cards]
        return replace(self.marked(group, not all(each in self for each in group)), anchor=held)

    def with_range(self, held: Held, row: Row) -> Selection:
        """Take every card from the one last chosen to this one."""
        start = self.anchor if self.anchor is not None and self.anchor in row else held
        return self.marked(self._between(start, held, row), True)

    def swept(self, start: Held, end: Held, row: Row) -> Selection:
        """Take the cards that the pointer has passed, or drop them if it began on a chosen one."""
        passed = self._between(start, end, row)
        return replace(self.marked(passed, start not in self), anchor=end)

    def picked_up(self, held: Held, view: SeatView) -> Selection:
        """Raise what a drag from this card carries: the selection too, if the card can join it."""
        base = self if held in self or self._can_take(held.card, view) else Selection()
        return replace(base, raised=base.raised | {held}, staged=base.staged - {held})

    def laid_on_talon(self) -> Selection:
        return Selection(staged=self.raised | self.staged)

    def cleared(self) -> Selection:
        """Let go of the raised cards or, if there are none, of those laid on the talon."""
        return Selection(staged=self.staged) if self.raised else Selection()

    def _between(self, start: Held, end: Held, row: Row) -> list[Held]:
        low, high = sorted((row.index(start), row.index(end)))
        return [each for each in row[low : high + 1] if each not in self.staged]

    def _can_take(self, card: Card, view: SeatView) -> bool:
        if view.trump is None or view.phase is Phase.BURYING:
            return True
        if duty := view.duty():
            return len(self.cards) < duty.size
        return view.trump.common_suit((*self.cards, card)) is not None
