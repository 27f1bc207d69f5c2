"""How the player is handling their cards, and the marks that each card on the table wears."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from tractor_desktop.controller.table.selection import Held, Selection, row_of
from tractor_desktop.engine.cards import Card
from tractor_desktop.ui.table.picture import OWN_HAND, Picture, Place, Zone
from tractor_desktop.ui.table.stage.card_art import Mark


@dataclass(frozen=True)
class Handling:
    selection: Selection = field(default_factory=Selection)
    unplayable: frozenset[Card] = frozenset()
    hovered: Held | None = None
    focused: Held | None = None
    is_carrying: bool = False
    """The raised cards follow the pointer."""


def marks_of(
    cards: Sequence[Card], place: Place, picture: Picture, handling: Handling
) -> list[Mark]:
    """Mark a pile of cards that lie face up, in the order that they lie in."""
    own, trump = place == OWN_HAND, picture.trump
    handling = handling if own else Handling()
    dimmed, noted = (row_of(each.get(place, ())) for each in (picture.dimmed, picture.marked))
    fresh = row_of(picture.fresh if own else ())
    wins = place.zone is Zone.FRONT and place.seat is picture.winner
    marks = []
    for held in row_of(cards):
        dim = held in dimmed or held.card in handling.unplayable
        mark = Mark.NONE
        for flag, applies in (
            (Mark.TRUMP, trump is not None and trump.is_trump(held.card)),
            (Mark.FRESH, held in fresh),
            (Mark.DIMMED, dim),
            (Mark.SELECTED, held in handling.selection.raised),
            (Mark.WINNING, wins and not dim),
            (Mark.NOTED, held in noted),
            (Mark.FOCUS, held == handling.focused),
        ):
            if applies:
                mark |= flag
        marks.append(mark)
    return marks
