"""Tells from a seat's view which throws cannot stand."""

from __future__ import annotations

from collections import Counter
from functools import cached_property
from math import comb

from tractor_desktop.ai.counting import CardCount
from tractor_desktop.engine.cards import TALON_SIZE, Card, Cards, Suit
from tractor_desktop.engine.leading import forced_lead
from tractor_desktop.engine.seats import SEATS, Seat
from tractor_desktop.engine.shapes import components_of
from tractor_desktop.engine.view import SeatView

_FORLORN = 0.02
"""A throw that stands less often than this looks as foolish as one that never does."""


class Throws:
    """Judges the leads of the seat in turn."""

    def __init__(self, view: SeatView) -> None:
        assert view.trump is not None
        self._view, self._trump = view, view.trump

    def cut_down(self, lead: Cards) -> Cards:
        """Return the part that a hopeless throw would be cut down to, and any other lead whole."""
        parts = components_of(lead, self._trump)
        if len(parts) == 1:
            return lead
        suit, lowest = self._trump.suit_of(lead[0]), parts[-1]
        holders = [seat for seat in self._view.still_to_play if not self._count.is_void(seat, suit)]
        if not lowest.pairs and self._chance_all_buried(suit, lowest.top, holders) < _FORLORN:
            return lowest.cards
        holdings = [self._known_holdings[seat] for seat in holders]
        if len(holders) == 1 and self._view.buried:
            holdings = [self._count.unseen(suit)]
        return forced_lead(lead, holdings, self._trump) or lead

    def _chance_all_buried(self, suit: Suit, rung: int, holders: list[Seat]) -> float:
        """Of the unseen cards above a rung, if each is as likely to be in any place open to it."""
        higher = sum(self._trump.rung(card) > rung for card in self._count.unseen(suit))
        buried = 0 if self._view.buried else TALON_SIZE
        places = buried + sum(map(self._view.cards_left, holders))
        return comb(buried, higher) / max(1, comb(places, higher))

    @cached_property
    def _count(self) -> CardCount:
        return CardCount(self._view)

    @cached_property
    def _known_holdings(self) -> dict[Seat, Cards]:
        """The cards that each seat has shown and not played. A burier's may be buried."""
        view = self._view
        held: dict[Seat, Counter[Card]] = {seat: Counter() for seat in SEATS}
        for declaration in view.declarations:
            if declaration.seat not in view.buriers:
                held[declaration.seat] |= Counter(declaration.cards)
        for play in (play for trick in view.tricks for play in trick):
            held[play.seat] |= Counter(play.attempted)
            held[play.seat] -= Counter(play.cards)
        return {seat: tuple(cards.elements()) for seat, cards in held.items()}
