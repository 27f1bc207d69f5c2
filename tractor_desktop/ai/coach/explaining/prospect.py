"""What a seat can prove about a trick, supposing that it makes a certain play."""

from __future__ import annotations

from functools import cached_property

from tractor_desktop.ai.counting import CardCount
from tractor_desktop.engine.cards import Cards, Suit
from tractor_desktop.engine.leading import forced_lead
from tractor_desktop.engine.seats import Seat
from tractor_desktop.engine.tricks import Standing
from tractor_desktop.engine.view import SeatView


class Prospect:
    """Whatever is named ``may_...`` is false only where the count rules the thing out."""

    def __init__(self, view: SeatView, cards: Cards) -> None:
        assert view.trump is not None
        self._view, self._cards, self._trump = view, cards, view.trump
        self.count = CardCount(view)
        self.standing = Standing([*(p.cards for p in view.trick), cards], view.trump, view.rules)
        self.suit = self.standing.suit
        winner = view.seat.after(self.standing.place - len(view.trick))
        self._is_ours = winner.team is view.seat.team
        self.takes_over = winner is view.seat
        """Whether the play beats all before it."""
        self.rivals = [seat for seat in view.still_to_play if seat.team is not view.seat.team]
        """Those of the other team who are still to play."""

    @property
    def is_top_of_suit(self) -> bool:
        """Whether the play is winning, and only a ruff could beat it."""
        later = self._view.still_to_play
        return self._is_ours and not self.may_fail and not any(map(self._may_overtake, later))

    @property
    def is_sure_win(self) -> bool:
        return self._is_ours and not self.may_fail and not any(map(self._may_win, self.rivals))

    @property
    def is_sure_loss(self) -> bool:
        partner = self._view.seat.partner
        return not self._is_ours and not (
            partner in self._view.still_to_play and self._may_win(partner)
        )

    @property
    def is_ruffed_already(self) -> bool:
        return self.standing.best.ruffs

    @cached_property
    def may_fail(self) -> bool:
        """Whether it is a lead that could be cut down as a failed throw."""
        holdings = (self.count.could_hold(seat, self.suit) for seat in self._view.still_to_play)
        return not self._view.trick and forced_lead(self._cards, holdings, self._trump) is not None

    def _may_win(self, seat: Seat) -> bool:
        return self._may_overtake(seat) or self._may_ruff(seat)

    def _may_overtake(self, seat: Seat) -> bool:
        return self.standing.beating_height(self.count.could_hold(seat, self.suit)) is not None

    def _may_ruff(self, seat: Seat) -> bool:
        if self.suit is Suit.TRUMPS:
            return False
        room = sum(len(self.count.could_hold(seat, s)) for s in Suit if s is not self.suit)
        trumps = self.count.could_hold(seat, Suit.TRUMPS)
        return room >= len(self._view.hand) and self.standing.beating_height(trumps) is not None
