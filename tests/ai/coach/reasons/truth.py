"""A decision with every hand open. It answers by trying plays, not by the coach's counting."""

from collections import Counter
from dataclasses import replace
from functools import cached_property
from itertools import combinations

from tractor_desktop.engine.cards import (
    FULL_DECK,
    PRINTED_SUITS,
    Suit,
    pairs_in,
    points_of,
    without,
)
from tractor_desktop.engine.seats import SEATS
from tractor_desktop.engine.shapes import kind_of
from tractor_desktop.engine.tricks import trick_points, winning_index


class Truth:
    def __init__(self, state, seat, cards):
        self.state, self.seat, self.cards = state, seat, cards
        self.trump, self.partner = state.trump, seat.partner
        self.hand = state.hands[seat]
        self.kept = without(self.hand, cards)
        self.given = points_of(cards)
        self.points = trick_points(state.trick) + self.given
        self.before = [played.cards for played in state.trick]
        self.table = [*self.before, cards]
        self.later = [seat.after(step) for step in range(1, len(SEATS) - len(self.before))]
        self.rivals = [other for other in self.later if other.team is not seat.team]
        self.standing = state.declarations[-1] if state.declarations else None

    def length(self, suit):
        rank = self.state.opening.rank
        return sum(card.suit is suit and card.rank is not rank for card in self.hand)

    @property
    def lengths(self):
        return [self.length(suit) for suit in PRINTED_SUITS]

    def overcalls(self):
        """Return all that a seat holding every card could show over this declaration."""
        after, _ = self.state.apply(self.state.decision(self.seat, self.cards))
        view = after.view(self.seat.after())
        return replace(view, hand=FULL_DECK).legal_declarations()

    @property
    def suit(self):
        return self.trump.suit_of(self.table[0][0])

    @property
    def kind(self):
        return kind_of(self.cards, self.trump)

    def holding(self, seat, suit=None):
        return self.trump.cards_in(self.suit if suit is None else suit, self.state.hands[seat])

    def suits(self, cards):
        return {self.trump.suit_of(card) for card in cards}

    def top_trump(self, cards):
        return max((self.trump.rung(c) for c in cards if self.trump.is_trump(c)), default=-1)

    def leader_of(self, plays):
        place = winning_index(plays, self.trump, self.state.rules)
        return self.seat.after(place - len(self.before))

    @property
    def winner(self):
        return self.leader_of(self.table)

    @property
    def ruffs(self):
        return self.suit is not Suit.TRUMPS and self.suits(self.cards) == {Suit.TRUMPS}

    @property
    def stands(self):
        after, _ = self.state.apply(self.state.decision(self.seat, self.cards))
        return bool(self.before) or after.trick[0].attempted is None

    def beaters(self, seat, plays=None):
        """Return every play with which a seat could really beat the table."""
        plays = self.table if plays is None else plays
        pool = self.holding(seat) or self.holding(seat, Suit.TRUMPS)
        return [
            play
            for play in set(combinations(pool, len(self.cards)))
            if winning_index([*plays, play], self.trump, self.state.rules) == len(plays)
        ]

    @cached_property
    def threats(self):
        return [play for rival in self.rivals for play in self.beaters(rival)]

    @property
    def only_ruffs_threaten(self):
        ours = self.winner.team is self.seat.team and self.stands
        return ours and all(self.trump.suit_of(play[0]) is not self.suit for play in self.threats)

    @property
    def is_sure(self):
        return self.only_ruffs_threaten and not self.threats

    def higher(self, *, pairs):
        """Count the cards, or pairs, above a lead in the other hands."""
        holdings = [self.holding(seat) for seat in self.later]
        found = [card for cards in holdings for card in (pairs_in(cards) if pairs else cards)]
        return sum(self.trump.rung(card) > self.trump.rung(self.cards[0]) for card in found)

    def legal_follows(self):
        duty = self.state.view(self.seat).duty()
        owed, free = (
            combinations(duty.suit_cards, duty.suit_cards_owed),
            duty.size - duty.suit_cards_owed,
        )
        rest = without(self.hand, duty.suit_cards)
        plays = (first + more for first in owed for more in combinations(rest, free))
        return (play for play in plays if duty.refusal(play) is None)

    @property
    def has_no_choice(self):
        if self.trump is None:
            return not self.state.view(self.seat).legal_declarations()
        if not self.before:
            return len(self.hand) == 1
        return all(Counter(play) == Counter(self.cards) for play in self.legal_follows())
