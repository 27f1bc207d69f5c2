"""Reasons for a burial."""

from __future__ import annotations

from collections.abc import Iterator

from tractor_desktop.ai.coach.reasons.motives import Motive, Reason
from tractor_desktop.engine.cards import RED_JOKER, Cards, Suit, pairs_in, points_of, without
from tractor_desktop.engine.view import SeatView

_RICH_TALON = 20
"""With so many points buried, they are what a learner would ask about."""


def burying_reasons(view: SeatView, cards: Cards) -> Iterator[Reason]:
    assert view.trump is not None
    kept, points = without(view.hand, cards), points_of(cards)
    suits_buried, suits_kept = (set(map(view.trump.suit_of, part)) for part in (cards, kept))
    if points >= _RICH_TALON and RED_JOKER in kept:
        yield Reason(Motive.BURY_GUARDED_POINTS, points)
    if Suit.TRUMPS in suits_kept and (emptied := suits_buried - suits_kept):
        yield Reason(Motive.BURY_VOID, len(emptied))
    if not points:
        yield Reason(Motive.BURY_NO_POINTS)
    if Suit.TRUMPS not in suits_buried and set(cards).isdisjoint(pairs_in(view.hand)):
        yield Reason(Motive.BURY_LOOSE_CARDS)
    if points and RED_JOKER in kept:
        yield Reason(Motive.BURY_GUARDED_POINTS, points)
