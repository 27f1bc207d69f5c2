"""What may be led, and what becomes of a throw."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from tractor_desktop.engine.cards import Card, Cards, holds, pairs_in
from tractor_desktop.engine.refusals import Reason, Refusal
from tractor_desktop.engine.rules import Rules, ThrowPenalty
from tractor_desktop.engine.shapes import Component, Kind, components_of, kind_of
from tractor_desktop.engine.trump import Trump

PENALTY_POINTS = 10


def lead_refusal(
    cards: Sequence[Card], hand: Sequence[Card], trump: Trump, rules: Rules
) -> Refusal | None:
    if not cards:
        return Refusal(Reason.EMPTY_LEAD)
    if not holds(hand, cards):
        return Refusal(Reason.NOT_HELD)
    if trump.common_suit(cards) is None:
        return Refusal(Reason.MIXED_SUITS)
    if not rules.throws and kind_of(cards, trump) is Kind.THROW:
        return Refusal(Reason.THROWS_OFF)
    return None


def forced_lead(lead: Sequence[Card], others: Iterable[Cards], trump: Trump) -> Cards | None:
    """Return the component that a failed throw is cut down to, or None if the lead stands."""
    components = components_of(lead, trump)
    if len(components) == 1:
        return None
    suit = trump.suit_of(lead[0])
    holdings = [trump.cards_in(suit, hand) for hand in others]
    beatable = [
        component
        for component in components
        if any(component.is_beaten_by(holding, trump) for holding in holdings)
    ]
    if not beatable:
        return None
    forced = min(beatable, key=lambda part: (len(part.cards), part.top, part.cards[0].suit))
    return _first_reading(forced, lead, trump) if forced.pairs else forced.cards


def throw_penalty(cards_taken_back: int, rules: Rules) -> int:
    if rules.failed_throw_penalty is ThrowPenalty.NONE or not cards_taken_back:
        return 0
    if rules.failed_throw_penalty is ThrowPenalty.FLAT:
        return PENALTY_POINTS
    return PENALTY_POINTS * cards_taken_back


def _first_reading(component: Component, lead: Sequence[Card], trump: Trump) -> Cards:
    """Equal pairs can change places between components, so take the first of each by suit."""
    first = {trump.rung(card): card for card in reversed(trump.descending(pairs_in(lead)))}
    return tuple(first[trump.rung(card)] for card in component.cards)
