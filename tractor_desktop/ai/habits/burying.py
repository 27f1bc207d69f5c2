"""Burying: keep trumps, winners and pairs, and empty short suits so as to ruff them."""

from __future__ import annotations

from itertools import combinations

from tractor_desktop.ai.habits.odds import Odds
from tractor_desktop.ai.habits.weights import Weights, settled
from tractor_desktop.ai.habits.worth import Worth
from tractor_desktop.ai.lapses import Lapses
from tractor_desktop.engine.cards import TALON_SIZE, Card, Cards, Suit, points_of, without
from tractor_desktop.engine.trump import ABOVE_ACE_RUNG
from tractor_desktop.engine.view import SeatView

# An ordinary starter's trumps, those of the trump rank and the jokers counting twice.
_USUAL_STRENGTH = 17
# What permanent twos add to that.
_TWOS_STRENGTH = 4
_LEAST_POINT_RISK = 0.1
_MOST_VOIDS = 2


def choose_burial(view: SeatView, odds: Odds, weights: Weights) -> Cards:
    worth, trump = Worth(view, odds, weights), odds.trump
    trumps = worth.suits[Suit.TRUMPS]
    strength = sum(1 + (trump.rung(card) >= ABOVE_ACE_RUNG) for card in trumps)
    strength -= _TWOS_STRENGTH * trump.twos_are_trumps
    risk = weights.bury_points - weights.bury_points_strength * (strength - _USUAL_STRENGTH)
    # An opponent who has taken the talon over wins its points with the last trick.
    risk = max(risk, _LEAST_POINT_RISK) if view.is_declarer else risk - weights.bury_for_last_trick
    order = worth.cheapest_first(worth.side_cards, risk) + worth.cheapest_first(trumps, risk)

    def is_winner(card: Card) -> bool:
        higher = odds.higher(trump.suit_of(card), card in worth.paired, trump.rung(card))
        return not higher

    # A suit cut down to its winners is as good as void once they are cashed.
    losers = [
        [card for card in cards if not is_winner(card)]
        for cards in worth.suits[: Suit.TRUMPS]
        if cards
    ]
    void_worth = weights.bury_void * min(1.0, max(strength, 0) / _USUAL_STRENGTH)

    def value(burial: Cards) -> float:
        voids = sum(all(burial.count(c) == cards.count(c) for c in cards) for cards in losers)
        return settled(void_worth * voids - worth.cost(burial) - risk * points_of(burial))

    emptied = (
        tuple(card for cards in suits for card in cards)
        for count in range(_MOST_VOIDS + 1)
        for suits in combinations(losers, count)
    )
    burials = (
        (cards + without(order, cards))[:TALON_SIZE]
        for cards in emptied
        if len(cards) <= TALON_SIZE
    )
    return max(Lapses(view).fewest(list(burials)), key=value)
