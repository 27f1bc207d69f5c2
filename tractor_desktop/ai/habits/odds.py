"""Rough chances of what the other hands hold, supposing that unseen cards lie independently."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate

from tractor_desktop.ai.counting import CardCount
from tractor_desktop.engine.cards import COPIES, HAND_SIZE, TALON_SIZE, Suit
from tractor_desktop.engine.runs import ladder_of, tops
from tractor_desktop.engine.seats import SEATS, Seat
from tractor_desktop.engine.trump import RUNGS
from tractor_desktop.engine.view import SeatView

BELOW_ALL = -1
"""A rung that every card beats."""
SUITS = tuple(Suit)
# Players hardly ever bury trumps.
_BURIED_TRUMP_WEIGHT = 0.05


class Odds:
    """A chance is exactly 0 or 1 only where the count proves it."""

    def __init__(self, view: SeatView, count: CardCount) -> None:
        assert view.trump is not None
        self.trump = view.trump
        self.count = count
        self._higher: dict[tuple[Suit, int], list[int]] = {}
        self._point_cards: dict[Suit, tuple[int, int]] = {}
        self.lengths = lengths = [len(count.unseen(suit)) for suit in SUITS]
        """By suit, how many cards are unseen."""

        # A seat that has run out of some suits holds more of the others.
        in_hand = len(view.hand) if count.recalls_cards else HAND_SIZE
        unseen = sum(lengths)
        sizes = [0 if seat is view.seat else in_hand for seat in SEATS]
        for played in view.trick:
            sizes[played.seat] -= len(played.cards)
        weights = [
            size / max(1, unseen - sum([lengths[suit] for suit in voids]))
            for size, voids in zip(sizes, count.voids, strict=True)
        ]
        talon = 0.0 if view.seat is view.burier else TALON_SIZE / unseen
        self.shares: list[list[float]] = []
        """By suit and seat, the chance that it holds any one unseen card."""
        for suit in SUITS:
            row = [0.0 if suit in v else w for w, v in zip(weights, count.voids, strict=True)]
            total = sum(row) + talon * (_BURIED_TRUMP_WEIGHT if suit is Suit.TRUMPS else 1)
            self.shares.append([weight / total for weight in row] if total else row)

    def higher(self, suit: Suit, pairs: int, rung: int) -> int:
        """Count the unseen singles (0 pairs), pairs or tractors whose top is above a rung."""
        table = self._higher.get((suit, pairs))
        if table is None:
            table = self._higher[suit, pairs] = self._count_from_the_top(suit, pairs)
        return table[RUNGS - 1 - rung]

    def beats(self, seat: Seat, suit: Suit, pairs: int, rung: int) -> float:
        """Return the chance that a seat holds such a component above a rung."""
        share = self.shares[suit][seat]
        if pairs:
            if suit in self.count.pairless[seat]:
                return 0.0
            share **= COPIES * pairs
        return 1 - (1 - share) ** self.higher(suit, pairs, rung)

    def either_beats(self, seats: Sequence[Seat], suit: Suit, rung: int) -> float:
        """Return the chance that any of these seats holds a card above a rung."""
        share = min(1.0, sum([self.shares[suit][seat] for seat in seats]))
        return 1 - (1 - share) ** self.higher(suit, 0, rung)

    def void(self, seat: Seat, suit: Suit) -> float:
        return (1 - self.shares[suit][seat]) ** self.lengths[suit]

    def length(self, seat: Seat, suit: Suit) -> float:
        return self.shares[suit][seat] * self.lengths[suit]

    def point_cards(self, suit: Suit) -> tuple[int, int]:
        """Count a suit's unseen cards of ten points, and of five."""
        counts = self._point_cards.get(suit)
        if counts is None:
            points = [card.points for card in self.count.unseen(suit)]
            counts = self._point_cards[suit] = points.count(10), points.count(5)
        return counts

    def _count_from_the_top(self, suit: Suit, pairs: int) -> list[int]:
        on_rung = [0] * (RUNGS + 1)
        if pairs > 1:
            rungs = list(tops(ladder_of(self.count.unseen(suit), self.trump), pairs))
        else:
            cards = self.count.unseen_pairs(suit) if pairs else self.count.unseen(suit)
            rungs = list(map(self.trump.rung, cards))
        for rung in rungs:
            on_rung[RUNGS - rung] += 1
        return list(accumulate(on_rung))
