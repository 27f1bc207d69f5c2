"""What a seat can prove about a trick, supposing that it makes a certain play."""

from __future__ import annotations

from tractor_desktop.ai.counting import CardCount
from tractor_desktop.engine.cards import Cards, Suit, points_of, without
from tractor_desktop.engine.leading import forced_lead
from tractor_desktop.engine.scoring import TAKEOVER_POINTS
from tractor_desktop.engine.seats import Seat
from tractor_desktop.engine.tricks import Standing, trick_points
from tractor_desktop.engine.view import SeatView

_ENDGAME_CARDS = 3


class Prospect:
    """A method named ``may_...`` is false only where the count rules the thing out."""

    def __init__(self, view: SeatView, cards: Cards) -> None:
        assert view.trump is not None
        self.view, self.cards, self.trump = view, cards, view.trump
        self.count = CardCount(view)
        self.kept = without(view.hand, cards)
        self.standing = Standing([*(p.cards for p in view.trick), cards], view.trump, view.rules)
        self.suit = self.standing.suit
        self.winner = view.seat.after(self.standing.place - len(view.trick))
        self.points = trick_points(view.trick) + points_of(cards)
        later = view.still_to_play
        self.rivals = [seat for seat in later if seat.team is not view.seat.team]
        """Those of the other team who are still to play."""
        self.partner_is_to_play = view.seat.partner in later

    @property
    def is_top_of_suit(self) -> bool:
        """Whether the team is winning, and could lose the trick only to a ruff."""
        return self.winner.team is self.view.seat.team and not any(
            map(self.may_overtake, self.rivals)
        )

    @property
    def is_sure(self) -> bool:
        return self.is_top_of_suit and not any(map(self.may_ruff, self.rivals))

    @property
    def faces_a_known_void(self) -> bool:
        return any(map(self.is_poised_to_ruff, self.rivals))

    @property
    def reaches_takeover(self) -> bool:
        total = self.view.points
        crosses = total < TAKEOVER_POINTS <= total + self.points
        return crosses and not self.view.is_declarer and self.is_sure

    @property
    def keeps_trump_for_last_trick(self) -> bool:
        """Whether the end is near, points may be buried, and the hand's best trump stays."""
        buried = self.view.buried
        hidden = (card for suit in Suit for card in self.count.unseen(suit))
        if len(self.kept) > _ENDGAME_CARDS or not points_of(buried or hidden):
            return False
        # A hand that must follow a side suit has no say in keeping its trumps.
        follows = self.view.trick and self.trump.cards_in(self.suit, self.view.hand)
        if follows and self.suit is not Suit.TRUMPS:
            return False
        return self._top_trump(self.kept) > self._top_trump(self.cards)

    @property
    def makes_void(self) -> bool:
        """Whether it freely empties a side suit, with trumps left to ruff it."""
        suit_of = self.trump.suit_of
        left = set(map(suit_of, self.kept))
        emptied = set(map(suit_of, self.cards)) - left - ({self.suit} if self.view.trick else set())
        return Suit.TRUMPS in left and any(map(self.count.unseen, emptied))

    def may_fail(self) -> bool:
        """Tell whether a lead could be cut down as a failed throw."""
        holdings = (self.count.could_hold(seat, self.suit) for seat in self.view.still_to_play)
        return forced_lead(self.cards, holdings, self.trump) is not None

    def may_overtake(self, seat: Seat) -> bool:
        return self.standing.beating_height(self.count.could_hold(seat, self.suit)) is not None

    def may_ruff(self, seat: Seat) -> bool:
        if self.suit is Suit.TRUMPS:
            return False
        room = sum(len(self.count.could_hold(seat, s)) for s in Suit if s is not self.suit)
        trumps = self.count.could_hold(seat, Suit.TRUMPS)
        return room >= len(self.view.hand) and self.standing.beating_height(trumps) is not None

    def is_poised_to_ruff(self, seat: Seat) -> bool:
        """Tell whether a seat is known to be out of the suit, and may have the trumps to win."""
        return self.count.is_void(seat, self.suit) and self.may_ruff(seat)

    def _top_trump(self, cards: Cards) -> int:
        return max(map(self.trump.rung, self.trump.cards_in(Suit.TRUMPS, cards)), default=-1)
