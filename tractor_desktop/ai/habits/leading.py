"""Leading: every pair and tractor, the likeliest singles, and throws that cannot fail."""

from __future__ import annotations

from collections.abc import Iterator

from tractor_desktop.ai.habits.contest import Contest
from tractor_desktop.ai.habits.odds import SUITS, Odds
from tractor_desktop.ai.habits.weights import Weights, settled
from tractor_desktop.ai.habits.worth import Worth
from tractor_desktop.ai.lapses import Lapses
from tractor_desktop.engine.cards import Cards, Suit, points_of
from tractor_desktop.engine.scoring import talon_multiplier
from tractor_desktop.engine.shapes import Component, Shape, components_of
from tractor_desktop.engine.tricks import Height
from tractor_desktop.engine.view import SeatView

Lead = tuple[Component, ...]


class Leader:
    def __init__(self, view: SeatView, odds: Odds, weights: Weights) -> None:
        self._view, self._odds, self._weights = view, odds, weights
        self._worth = Worth(view, odds, weights)
        self._others = view.still_to_play
        self._contests: dict[tuple[Suit, Shape], Contest] = {}

    def choose(self) -> Cards:
        leads = [(suit, lead) for suit in SUITS for lead in self._candidates(suit)]
        if self._worth.side_cards:
            # A lone joker is kept for a trick that has points in it.
            leads = [(suit, lead) for suit, lead in leads if not _is_bare_joker(lead)]
        sound = Lapses(self._view).fewest([_cards_of(lead) for _, lead in leads])
        leads = [(suit, lead) for suit, lead in leads if _cards_of(lead) in sound]
        _, best = max(leads, key=lambda candidate: self._value(*candidate))
        return _cards_of(best)

    def _candidates(self, suit: Suit) -> Iterator[Lead]:
        cards = self._worth.suits[suit]
        if not cards:
            return
        parts = components_of(cards, self._odds.trump)
        sure = tuple(part for part in parts if self._is_unbeatable(suit, part))
        if sure:
            yield sure if self._view.rules.throws else sure[:1]
            if suit is not Suit.TRUMPS:
                # A side suit's winners go first, and together, which makes them harder to ruff.
                parts = tuple(part for part in parts if part.pairs > sure[0].pairs)
        singles = [part for part in parts if not part.pairs]
        plain = [part for part in singles if not part.cards[0].points]
        rich = [part for part in singles if part.cards[0].points]
        yield from ((part,) for part in parts if part.pairs)
        yield from ((part,) for part in dict.fromkeys(plain[:1] + plain[-1:] + rich[:1]))

    def _is_unbeatable(self, suit: Suit, part: Component) -> bool:
        return not any(self._odds.beats(seat, suit, part.pairs, part.top) for seat in self._others)

    def _value(self, suit: Suit, lead: Lead) -> float:
        view, weights, worth = self._view, self._weights, self._worth
        cards, height = _cards_of(lead), Height(False, lead[0].top)
        contest = self._contest(suit, tuple(len(part.cards) for part in lead))
        holds = contest.holds(height)
        pairs = sum(part.pairs for part in lead)
        cost = worth.cost(cards)
        value = contest.value(height, points_of(cards), weights.own_lead) - cost
        if suit is Suit.TRUMPS:
            rivals = self._others[::2]
            surplus = len(worth.suits[suit]) - max(self._odds.length(seat, suit) for seat in rivals)
            value += weights.lead_long_trumps * surplus * len(cards)
            value += (weights.lead_trump_pair + weights.lead_trump_pair_winner * holds) * pairs
        else:
            # Winning a trick is what side cards were being kept for.
            value += holds * (cost + weights.lead_winner * len(cards) + weights.lead_pair * pairs)
        if len(cards) == len(view.hand):
            times = talon_multiplier(cards, self._odds.trump, view.rules) / 2
            value += worth.talon_stake * (
                1 + times * (holds - 1) if view.is_declarer else times * holds
            )
        return settled(value)

    def _contest(self, suit: Suit, shape: Shape) -> Contest:
        if (suit, shape) not in self._contests:
            self._contests[suit, shape] = Contest(
                self._view, self._odds, self._weights, suit, shape
            )
        return self._contests[suit, shape]


def _cards_of(lead: Lead) -> Cards:
    return tuple([card for part in lead for card in part.cards])


def _is_bare_joker(lead: Lead) -> bool:
    return not lead[0].pairs and lead[0].cards[0].rank is None
