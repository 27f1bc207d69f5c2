"""Counting cards: what a seat can prove about the other hands from its own view."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from tractor_desktop.engine.cards import COPIES, FACES, Card, Cards, Suit
from tractor_desktop.engine.seats import SEATS, Seat
from tractor_desktop.engine.tricks import Trick
from tractor_desktop.engine.trump import Trump
from tractor_desktop.engine.view import SeatView


class CardCount:
    """The unseen cards, and the suits and pairs that each seat has shown that it lacks.

    It needs a view whose trumps are made. With ``recalls_cards`` off, the cards of finished
    tricks count as unseen again and only the voids are remembered.
    """

    def __init__(self, view: SeatView, *, recalls_cards: bool = True) -> None:
        assert view.trump is not None
        self._trump = view.trump
        self.recalls_cards = recalls_cards
        self.voids: tuple[set[Suit], ...] = tuple(set() for _ in SEATS)
        """By seat, the suits that it has run out of."""
        self.pairless: tuple[set[Suit], ...] = tuple(set() for _ in SEATS)
        """By seat, the suits in which it has no pair left. Every void is one."""
        tricks = (*view.tricks, view.trick) if view.trick else view.tricks
        for trick in tricks:
            self._note_shortages(trick)

        self._copies = copies = [COPIES] * len(FACES)
        for card in (*view.hand, *(view.buried or ())):
            copies[card.index] -= 1
        for trick in tricks if recalls_cards else (view.trick,):
            for played in trick:
                for card in played.cards:
                    copies[card.index] -= 1
        self._unseen = tuple(
            tuple([card for card in faces for _ in range(copies[card.index])])
            for faces in _faces_by_suit(view.trump)
        )

    def copies(self, card: Card) -> int:
        """Count the unseen copies of a card."""
        return self._copies[card.index]

    def unseen(self, suit: Suit) -> Cards:
        """Return a suit's cards in the other hands or an unseen talon, from the highest down."""
        return self._unseen[suit]

    def unseen_pairs(self, suit: Suit) -> Cards:
        """Return each card of a suit that could still be held as a pair, from the highest down."""
        faces = _faces_by_suit(self._trump)[suit]
        return tuple([card for card in faces if self._copies[card.index] == COPIES])

    def is_void(self, seat: Seat, suit: Suit) -> bool:
        """Tell whether another seat is sure to hold nothing of a suit."""
        return suit in self.voids[seat] or not self._unseen[suit]

    def could_hold(self, seat: Seat, suit: Suit) -> Cards:
        """Return the most that another seat can have of a suit, from the highest down."""
        if suit in self.voids[seat]:
            return ()
        unseen = self._unseen[suit]
        return tuple(dict.fromkeys(unseen)) if suit in self.pairless[seat] else unseen

    def _note_shortages(self, trick: Trick) -> None:
        suit_of = self._trump.suit_of
        lead = trick[0].cards
        suit = suit_of(lead[0])
        pairs_led = _pair_count(lead) if self.recalls_cards else 0
        for played in trick[1:]:
            for card in played.cards:
                if suit_of(card) is not suit:
                    self.voids[played.seat].add(suit)
                    self.pairless[played.seat].add(suit)
                    break
            if pairs_led and _pair_count(played.cards) < pairs_led:
                self.pairless[played.seat].add(suit)


def _pair_count(cards: Sequence[Card]) -> int:
    return len(cards) - len(set(cards))


@cache
def _faces_by_suit(trump: Trump) -> tuple[Cards, ...]:
    return tuple(trump.descending(trump.cards_in(suit, FACES)) for suit in Suit)
