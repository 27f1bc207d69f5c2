"""The order of a hand on the table."""

from __future__ import annotations

from dataclasses import dataclass

from tractor_desktop.engine.cards import Card, Suit
from tractor_desktop.engine.trump import Trump

_S, _H, _D, _C = Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS
# Colours alternate from the trump suit on. The order never changes within a round.
_SIDE_SUITS: dict[Suit | None, tuple[Suit, ...]] = {
    _S: (_H, _C, _D),
    _C: (_H, _S, _D),
    _H: (_S, _D, _C),
    _D: (_S, _H, _C),
    None: (_S, _H, _C, _D),
}


@dataclass(frozen=True)
class HandOrder:
    trumps_first: bool = True
    high_first: bool = True

    def key(self, card: Card, trump: Trump) -> tuple[int, int, int]:
        suits = (Suit.TRUMPS, *_SIDE_SUITS[trump.suit])
        group, rung = suits.index(trump.suit_of(card)), trump.rung(card)
        return (
            group if self.trumps_first else -group,
            -rung if self.high_first else rung,
            _SIDE_SUITS[None].index(card.suit) if card.rank else 0,
        )
