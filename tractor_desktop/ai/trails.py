"""Where the cards that a seat has seen can be, once talon overcalls have moved them about.

A shown card, or one that the seat buried, may have gone on through every later burial. The two
copies of such a face are followed together through all the ways that fit what the seat saw.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations_with_replacement, product

from tractor_desktop.engine.cards import COPIES, Card, Cards
from tractor_desktop.engine.seats import SEATS, Seat
from tractor_desktop.engine.view import Phase, SeatView

TALON = len(SEATS)
Places = tuple[int, ...]
"""Who has the copies of a face before the first lead, in order: seats, or ``TALON``."""
Trail = dict[Places, tuple[int, ...]]
"""The possible places, each with the fewest copies that every overcall must then have taken. An
overcall takes only eight cards, which ties the faces together."""


def trails_of(view: SeatView) -> dict[Card, Trail]:
    """Follow each face that the seat has seen shown or handed over. Without overcalls, none."""
    if not view.handovers:
        return {}
    groups = (*(shown.cards for shown in view.declarations), *filter(None, view.handovers))
    faces = dict.fromkeys(card for cards in groups for card in cards)
    return {card: _follow(card, view) for card in faces}


def _follow(card: Card, view: SeatView) -> Trail:
    trail: Trail = dict.fromkeys(combinations_with_replacement(SEATS, COPIES), ())
    handovers = zip(view.buriers, view.handovers, strict=False)
    for shown in view.declarations:
        needed = shown.cards.count(card)
        trail = {at: taken for at, taken in trail.items() if at.count(shown.seat) >= needed}
        if shown.takes_talon:
            giver, cards = next(handovers)
            trail = _handed_on(trail, card, cards, giver, shown.seat)
    if view.phase is Phase.BURYING:
        return trail
    burier = view.buriers[-1]
    return {after: taken for at, taken in trail.items() for after, _ in _moves(at, burier, TALON)}


def _handed_on(trail: Trail, card: Card, seen: Cards | None, giver: Seat, taker: Seat) -> Trail:
    later: Trail = {}
    for at, taken in trail.items():
        for after, moved in _moves(at, giver, taker):
            if seen is None or moved == seen.count(card):
                way = (*taken, moved)
                later[after] = tuple(map(min, way, later.get(after, way)))
    return later


def _moves(places: Places, source: int, target: int) -> Iterator[tuple[Places, int]]:
    """Yield each way for the source to pass on some of its copies, and how many it passes."""
    for after in product(*((at, target) if at == source else (at,) for at in places)):
        yield tuple(sorted(after)), places.count(source) - after.count(source)
