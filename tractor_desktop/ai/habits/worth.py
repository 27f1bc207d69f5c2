"""What the cards in a hand are worth keeping, and so what a play costs."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property

from tractor_desktop.ai.habits.odds import BELOW_ALL, SUITS, Odds
from tractor_desktop.ai.habits.weights import Weights, settled
from tractor_desktop.engine.cards import (
    COPIES,
    PRINTED_SUITS,
    TALON_SIZE,
    Card,
    Cards,
    Rank,
    Suit,
    card_of,
    points_of,
    without,
)
from tractor_desktop.engine.scoring import jack_fall
from tractor_desktop.engine.view import SeatView

# How much of a winner's worth is left for each unseen card, or pair, above it.
_PER_HIGHER_TRUMP = 0.65
_PER_HIGHER_CARD = 0.4
_PER_HIGHER_PAIR = 0.8
# The talon starts to count when this many cards are left, and counts in full at the end.
_ENDGAME_CARDS = 12
# Winning the last trick takes twice the talon from one team and gives it to the other.
_TALON_SWING = 4


class Worth:
    def __init__(self, view: SeatView, odds: Odds, weights: Weights) -> None:
        self._view, self._odds, self._weights = view, odds, weights
        self._trump = trump = odds.trump
        self._rivals = view.seat.after(1), view.seat.after(3)
        self._cards: dict[Card, float] = {}
        self.suits: list[list[Card]] = [[] for _ in SUITS]
        """The hand by suit, from the highest down."""
        for card in sorted(view.hand, key=lambda card: (-trump.rung(card), card.index)):
            self.suits[trump.suit_of(card)].append(card)
        self.paired = {card for card in view.hand if view.hand.count(card) == COPIES}
        jacks = (card_of(Rank.JACK, suit) for suit in PRINTED_SUITS)
        self._falls = {
            jack: Rank.JACK - level
            for jack in jacks
            if (level := jack_fall([jack], trump, view.rules))
        }
        """The levels that each jack would take from the declarers by winning the last trick."""

    @property
    def side_cards(self) -> list[Card]:
        return [card for cards in self.suits[: Suit.TRUMPS] for card in cards]

    def of_card(self, card: Card) -> float:
        """Return the worth of one copy, leaving aside any pair that it is in."""
        worth = self._cards.get(card)
        if worth is None:
            worth = self._cards[card] = self._weigh(card)
        return worth

    def of_pair(self, card: Card) -> float:
        """Return what two copies are worth beyond two singles."""
        weights, suit, rung = self._weights, self._trump.suit_of(card), self._trump.rung(card)
        winning = _PER_HIGHER_PAIR ** self._odds.higher(suit, 1, rung)
        if suit is Suit.TRUMPS:
            worth = weights.trump_pair + weights.trump_pair_winner * winning
            worth += weights.trump_pair_points * card.points
        else:
            worth = weights.side_pair + weights.side_pair_winner * winning
        for other in self.suits[suit]:
            if other in self.paired and abs(self._trump.rung(other) - rung) == 1:
                return worth + weights.tractor
        return worth

    def cost(self, play: Sequence[Card]) -> float:
        """Return what the hand loses with these cards."""
        cost = sum(map(self.of_card, play))
        for card in dict.fromkeys(play):
            if card in self.paired:
                cost += self.of_pair(card)
        trumps = self.suits[Suit.TRUMPS]
        if trumps and trumps[0] in play and len(self._view.hand) < _ENDGAME_CARDS:
            cost += self._guard_cost(play)
        if self._falls and not self._view.is_declarer and len(play) < len(self._view.hand):
            hand = self._view.hand
            cost += self._weights.jack_kept * (self._fall(hand) - self._fall(without(hand, play)))
        return cost

    def cheapest_first(self, cards: Iterable[Card], point_cost: float) -> Cards:
        """Order cards by what parting with each alone costs, each of its points costing so much."""
        return tuple(sorted(cards, key=lambda c: settled(self.cost((c,)) + point_cost * c.points)))

    def _unruffed(self, suit: Suit) -> float:
        """Return the chance that neither rival can ruff a single of a side suit."""
        odds, chance = self._odds, 1.0
        for rival in self._rivals:
            chance *= 1 - odds.void(rival, suit) * odds.beats(rival, Suit.TRUMPS, 0, BELOW_ALL)
        return chance

    @cached_property
    def talon_stake(self) -> float:
        """What winning the last trick with a single is worth, against losing it."""
        if self._view.buried is not None:
            points = float(points_of(self._view.buried))
        else:
            unseen = [card for suit in SUITS for card in self._odds.count.unseen(suit)]
            points = self._weights.unseen_talon * TALON_SIZE * points_of(unseen) / len(unseen)
        stake = self._weights.last_trick * _TALON_SWING * points
        if self._falls and self._view.is_declarer:
            stake += self._weights.jack_guard * self._fall(
                filter(self._odds.count.copies, self._falls)
            )
        return stake

    @cached_property
    def cashable(self) -> float:
        """The worth of the side-suit winners that the hand could lead."""
        total = 0.0
        for suit in SUITS[: Suit.TRUMPS]:
            winners = sum(
                not self._odds.higher(suit, card in self.paired, self._trump.rung(card))
                for card in self.suits[suit]
            )
            if winners:
                total += winners * self._unruffed(suit) * self._weights.side_winner
        return total

    def _fall(self, cards: Iterable[Card]) -> int:
        return max((self._falls.get(card, 0) for card in cards), default=0)

    def _guard(self, card: Card) -> float:
        """Return the chance that a trump kept to the end wins the last trick."""
        return 1 - self._odds.either_beats(self._rivals, Suit.TRUMPS, self._trump.rung(card))

    def _guard_cost(self, play: Sequence[Card]) -> float:
        trumps = self.suits[Suit.TRUMPS]
        kept = next((card for card in trumps if trumps.count(card) > play.count(card)), None)
        lost = self._guard(trumps[0]) - (self._guard(kept) if kept else 0.0)
        return self.talon_stake * lost * min(1.0, 1.25 - len(self._view.hand) / _ENDGAME_CARDS)

    def _weigh(self, card: Card) -> float:
        weights, suit, rung = self._weights, self._trump.suit_of(card), self._trump.rung(card)
        higher, height = self._odds.higher(suit, 0, rung), rung / self._trump.rungs
        if suit is Suit.TRUMPS:
            return (
                weights.trump
                + weights.trump_height * height * height
                + weights.trump_winner * _PER_HIGHER_TRUMP**higher
                + weights.trump_points * card.points
            )
        worth = weights.side_height * height + weights.side_points * card.points
        if higher < 4:
            worth += weights.side_winner * _PER_HIGHER_CARD**higher * self._unruffed(suit)
        if self.suits[Suit.TRUMPS]:
            worth -= weights.shortness / len(self.suits[suit])
        return worth
