"""What came of a choice in one deal, worked out from the cards played by the engine's rules."""

from functools import cached_property
from typing import NamedTuple

from tractor_desktop.ai.search.position import cards_of
from tractor_desktop.engine.cards import Suit, points_of, without
from tractor_desktop.engine.leading import forced_lead, throw_penalty
from tractor_desktop.engine.scoring import jack_fall, talon_multiplier
from tractor_desktop.engine.seats import SEATS, Seat
from tractor_desktop.engine.tricks import winning_index
from tractor_desktop.engine.view import Phase


class Finished(NamedTuple):
    plays: dict
    """By seat, the leader first."""
    suit: Suit
    winner: Seat
    points: int
    ruffed: bool
    taken_back: int
    """The cards that a failed throw returned to the hand."""


class Outcome:
    """Several times quicker than ``Round.apply``, to which a test holds it."""

    def __init__(self, view, deal, choice, plays):
        self.view, self._plays = view, plays
        self._hands, self._buried = list(deal[: len(SEATS)]), deal[-1]
        if view.phase is Phase.BURYING:
            self._hands[view.seat], self._buried = without(view.hand, choice), choice
        self._unplayed = self._play()

    @cached_property
    def now(self):
        """The trick of the choice, or after a burial the first."""
        return next(self._unplayed)

    @cached_property
    def tricks(self):
        return [self.now, *self._unplayed]

    @property
    def later(self):
        return self.tricks[self.view.phase is Phase.PLAYING :]

    @cached_property
    def total(self):
        view, defenders = self.view, self.view.starter.team
        total = view.points
        for trick in self.tricks:
            penalty = throw_penalty(trick.taken_back, view.rules)
            total += penalty if next(iter(trick.plays)).team is defenders else -penalty
            total += 0 if trick.winner.team is defenders else trick.points
        return total + self.talon_score

    @property
    def talon_score(self):
        view, last = self.view, self.tricks[-1]
        if last.winner.team is view.starter.team:
            return 0
        lead = next(iter(last.plays.values()))
        return points_of(self._buried) * talon_multiplier(lead, view.trump, view.rules)

    @property
    def drops_declarers(self):
        view, last = self.view, self.tricks[-1]
        fall = jack_fall(last.plays[last.winner], view.trump, view.rules)
        return last.winner.team is not view.starter.team and fall is not None

    def is_ours(self, trick):
        return trick.winner.team is self.view.seat.team

    def _play(self):
        view, trump, hands = self.view, self.view.trump, self._hands
        table = {played.seat: played.cards for played in view.trick}
        turn, taken_back = view.seat if view.phase is Phase.PLAYING else view.starter, 0
        for attempted in map(cards_of, self._plays):
            cards = attempted
            if not table:
                others = (hands[seat] for seat in SEATS if seat is not turn)
                cards = forced_lead(attempted, others, trump) or attempted
                taken_back = len(attempted) - len(cards)
            table[turn], hands[turn] = cards, without(hands[turn], cards)
            turn = turn.after()
            if len(table) == len(SEATS):
                plays = list(table.values())
                turn = list(table)[winning_index(plays, trump, view.rules)]
                suit = trump.suit_of(plays[0][0])
                ruffed = trump.suit_of(table[turn][0]) is not suit
                yield Finished(table, suit, turn, sum(map(points_of, plays)), ruffed, taken_back)
                table = {}
