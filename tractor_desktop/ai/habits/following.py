"""Following: the cheapest way to lose, the richest way to feed, and each way to win."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from tractor_desktop.ai.habits.contest import Contest
from tractor_desktop.ai.habits.odds import Odds
from tractor_desktop.ai.habits.weights import Weights, settled
from tractor_desktop.ai.habits.worth import Worth
from tractor_desktop.ai.lapses import Lapses
from tractor_desktop.engine.cards import COPIES, Card, Cards, Suit, points_of, without
from tractor_desktop.engine.following import Duty
from tractor_desktop.engine.runs import ladder_of, tops
from tractor_desktop.engine.shapes import Kind, kind_of, run_lengths
from tractor_desktop.engine.tricks import Standing, trick_points
from tractor_desktop.engine.view import SeatView

# What a point costs when the trick is being given up, and when it is being fed.
_WITHHOLDING, _FEEDING = 1.0, -1.0


class Follower:
    def __init__(self, view: SeatView, duty: Duty, odds: Odds, weights: Weights) -> None:
        self._view, self._duty, self._weights = view, duty, weights
        self._trump = odds.trump
        self._worth = Worth(view, odds, weights)
        self._standing = standing = Standing([p.cards for p in view.trick], odds.trump, view.rules)
        self._contest = Contest(view, odds, weights, duty.suit, standing.shape)
        self._partner_wins = view.trick[standing.place].seat is view.seat.partner
        self._partner_is_safe = (
            self._partner_wins and self._contest.holds(standing.best) >= weights.trusted
        )

    def choose(self) -> Cards:
        lapses = Lapses(self._view)
        plays = lapses.fewest(list(dict.fromkeys(map(lapses.mended, self._candidates()))))
        if self._partner_is_safe:
            plays = [play for play in plays if not self._ruffs(play)] or plays
        fewest = min(map(_jokers, plays))
        plays = [play for play in plays if _jokers(play) == fewest or self._earns_joker(play)]
        return plays[0] if len(plays) == 1 else max(plays, key=self._value)

    def _value(self, play: Cards) -> float:
        weights, height = self._weights, self._standing.beating_height(play)
        lead_worth = weights.partner_lead if self._partner_wins else None
        # Wanting the lead is no reason to take a trick from a partner.
        if height and not self._partner_is_safe:
            lead_worth = weights.own_lead + weights.cashable * self._worth.cashable
        points = trick_points(self._view.trick) + points_of(play)
        gain = self._contest.value(height or self._standing.best, points, lead_worth)
        return settled(gain - self._worth.cost(play))

    def _ruffs(self, play: Cards) -> bool:
        height = self._standing.beating_height(play)
        return height is not None and height.ruffs

    def _earns_joker(self, play: Cards) -> bool:
        """A joker must win, and win either points or a lead that the hand can use."""
        if self._standing.beating_height(play) is None:
            return False
        if trick_points(self._view.trick) or points_of(play):
            return True
        rest = kind_of(without(self._view.hand, play), self._trump)
        has_winner = self._worth.cashable > self._weights.side_winner / 2
        return has_winner or rest in (Kind.PAIR, Kind.TRACTOR)

    def _candidates(self) -> Iterator[Cards]:
        duty, suits = self._duty, self._worth.suits
        if duty.size == 1 and duty.suit_cards:
            singles = [(card,) for card in reversed(suits[duty.suit])]
            yield from filter(duty.allows, singles) if duty.must_beat else singles
            return
        for point_cost in (_WITHHOLDING, _FEEDING):
            yield self._cheapest(point_cost)
        if not duty.suit_cards:
            yield from self._shaped(suits[Suit.TRUMPS])
        elif len(self._standing.shape) == 1:
            yield from filter(duty.allows, self._shaped(suits[duty.suit]))

    def _cheapest(self, point_cost: float) -> Cards:
        duty, worth = self._duty, self._worth
        if missing := duty.size - duty.suit_cards_owed:
            side = [card for card in worth.side_cards if card not in duty.suit_cards]
            spare = worth.cheapest_first(side, point_cost)
            if len(spare) < missing:
                # Trumps are thrown away only for want of anything else.
                spare += worth.cheapest_first(worth.suits[Suit.TRUMPS], point_cost)
            return duty.suit_cards + spare[:missing]
        order = worth.cheapest_first(worth.suits[duty.suit], point_cost)
        pairs = [card for card in order if card in worth.paired][: COPIES * duty.pairs_owed]
        preferred = (*pairs, *without(order, pairs))
        if duty.tractors_owed or duty.must_beat:
            return duty.complete(preferred)
        return preferred[: duty.size]

    def _shaped(self, cards: Sequence[Card]) -> Iterator[Cards]:
        """Yield the cheapest play of the lead's shape for each top that these cards offer."""
        size, runs = self._duty.size, run_lengths(self._standing.shape)
        if len(cards) < size:
            return
        if size == 1:
            yield from ((card,) for card in reversed(cards))
            return
        orders = [self._worth.cheapest_first(cards, cost) for cost in (_WITHHOLDING, _FEEDING)]
        heads = self._runs(cards, runs[0]) if runs else [(card,) for card in dict.fromkeys(cards)]
        for head in reversed(heads):
            play = head
            for pairs in runs[1:]:
                fitting = self._runs(without(cards, play), pairs)
                if not fitting:
                    break
                play += min(fitting, key=self._worth.cost)
            else:
                yield from (play + without(order, play)[: size - len(play)] for order in orders)

    def _runs(self, cards: Sequence[Card], pairs: int) -> list[Cards]:
        """Return a run of so many pairs for each top, highest first."""
        on_rung = {self._trump.rung(card): card for card in cards if cards.count(card) == COPIES}
        return [
            tuple(on_rung[top - step] for step in range(pairs) for _ in range(COPIES))
            for top in tops(ladder_of(cards, self._trump), pairs)
        ]


def _jokers(play: Cards) -> int:
    return sum(card.rank is None for card in play)
