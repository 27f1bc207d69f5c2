"""The order of a hand on the table."""

from __future__ import annotations

from dataclasses import dataclass

from tractor_desktop.engine.cards import COPIES, Card, Cards, Suit, pairs_in
from tractor_desktop.engine.trump import Trump

_S, _H, _D, _C = Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS
# Colours alternate from the trump suit on. Their order never changes within a round.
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

    def key(self, card: Card, trump: Trump, held: Cards = ()) -> tuple[int, int, int, int]:
        """Among equals, a pair that is held stands beside the pair that it makes a tractor with."""
        suits = (Suit.TRUMPS, *_SIDE_SUITS[trump.suit])
        group, rung = suits.index(trump.suit_of(card)), trump.rung(card)
        down = 1 if self.high_first else -1
        return (
            group if self.trumps_first else -group,
            -rung * down,
            -_pull(card, trump, held) * down,
            _SIDE_SUITS[None].index(card.suit) if card.rank else 0,
        )


def _pull(card: Card, trump: Trump, held: Cards) -> int:
    """Return 1 for half a pair with a pair of trumps just above it, -1 if just below, else 0."""
    if not trump.is_trump(card) or held.count(card) < COPIES:
        return 0
    rungs = {trump.rung(each) for each in pairs_in(trump.cards_in(Suit.TRUMPS, held))}
    return next((way for way in (1, -1) if trump.rung(card) + way in rungs), 0)
