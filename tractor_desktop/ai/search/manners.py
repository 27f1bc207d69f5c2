"""Rules out plays that no partner would forgive, however well a few playouts happen to go."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from tractor_desktop.ai.counting import CardCount
from tractor_desktop.ai.kernel.rules.tables import ACE_RUNG
from tractor_desktop.engine.cards import (
    COPIES,
    PRINTED_SUITS,
    Cards,
    Suit,
    holds,
    points_of,
)
from tractor_desktop.engine.runs import SHORTEST_TRACTOR
from tractor_desktop.engine.shapes import Component, components_of
from tractor_desktop.engine.tricks import trick_points, winning_index
from tractor_desktop.engine.view import SeatView

FREE_FROM_CARDS = 7
"""In the fight for the last trick anything may be right, and the search sees far enough to tell."""
_SAFE_UNSEEN = 6
"""With so many cards of a suit still out, a rival who has not shown a void is unlikely to ruff."""
_TRUMPS_FOR_A_RUFF = 4
"""With so many unseen for each card of a long lead, a void rival may well hold enough of them."""


class _FollowFacts(NamedTuple):
    cards: Cards
    height: int
    """0 if it loses; otherwise the higher, the likelier it is to hold."""
    ruffs: bool
    trumps: int
    points: int
    jokers: int
    high_cards: int
    pairs_used: int


def forgivable(view: SeatView, plays: Sequence[Cards]) -> list[Cards]:
    """Return those of the legal plays that are worth searching. One is always left."""
    if len(plays) == 1 or len(view.hand) <= FREE_FROM_CARDS:
        return list(plays)
    manners = _Manners(view)
    return manners.follows(plays) if view.trick else manners.leads(plays)


class _Manners:
    def __init__(self, view: SeatView) -> None:
        assert view.trump is not None
        self._view, self._trump = view, view.trump
        self._count = CardCount(view)

    def leads(self, plays: Sequence[Cards]) -> list[Cards]:
        """A pair or a throw that cannot fail is led whole, and before anything but a tractor."""
        sure = [play for play in plays if len(play) > 1 and self._is_sure(play, rivals=(1, 3))]
        whole = [a for a in sure if not any(len(b) > len(a) and holds(b, a) for b in sure)]
        return [
            play
            for play in plays
            if not whole
            or any(holds(play, cards) for cards in whole)
            or (play not in sure and self._parts(play)[0].pairs >= SHORTEST_TRACTOR)
        ]

    def follows(self, plays: Sequence[Cards]) -> list[Cards]:
        follows = [self._describe(play) for play in plays]
        if any(follow.trumps for follow in follows) and self._partner_is_sure():
            follows = [follow for follow in follows if not follow.ruffs] or follows
            follows = [follow for follow in follows if not _trumps_needlessly(follow, follows)]
        if self._faces_a_void():
            follows = [follow for follow in follows if not _feeds_needlessly(follow, follows)]
        follows = [follow for follow in follows if not self._wastes_a_joker(follow, follows)]
        return [follow.cards for follow in follows if not _splits_needlessly(follow, follows)]

    def _describe(self, play: Cards) -> _FollowFacts:
        view, trump = self._view, self._trump
        table = [played.cards for played in view.trick]
        rungs = [trump.rung(card) for card in play]
        wins = winning_index([*table, play], trump, view.rules) == len(table)
        return _FollowFacts(
            play,
            height=wins * (1 if len(table) == 3 else 1 + max(rungs)),
            ruffs=wins and trump.is_trump(play[0]) and not trump.is_trump(table[0][0]),
            trumps=sum(map(trump.is_trump, play)),
            points=points_of(play),
            jokers=sum(card.rank is None for card in play),
            high_cards=sum(rung >= ACE_RUNG for rung in rungs),
            pairs_used=sum(view.hand.count(card) == COPIES for card in set(play)),
        )

    def _partner_is_sure(self) -> bool:
        view = self._view
        table = [played.cards for played in view.trick]
        winner = winning_index(table, self._trump, view.rules)
        if winner != len(table) - 2:
            return False
        return len(table) == 3 or self._is_sure(table[0], rivals=(1,))

    def _faces_a_void(self) -> bool:
        """Tell whether the next rival lacks the suit and may ruff, and the partner may not."""
        view, trump = self._view, self._trump
        lead, rival = view.trick[0].cards, view.seat.after()
        suit = trump.suit_of(lead[0])
        is_void = self._count.is_void
        if len(view.trick) == 3 or suit is Suit.TRUMPS:
            return False
        if len(lead) > 2 and len(self._count.unseen(Suit.TRUMPS)) < _TRUMPS_FOR_A_RUFF * len(lead):
            return False
        if len(view.trick) == 1 and is_void(view.seat.partner, suit):
            return False
        return is_void(rival, suit) and not is_void(rival, Suit.TRUMPS)

    def _wastes_a_joker(self, follow: _FollowFacts, others: Sequence[_FollowFacts]) -> bool:
        if not any(o.jokers < follow.jokers and o.points <= follow.points for o in others):
            return False
        if not follow.height:
            return True
        return not (trick_points(self._view.trick) or follow.points or self._can_cash())

    def _can_cash(self) -> bool:
        holdings = (self._trump.cards_in(suit, self._view.hand) for suit in PRINTED_SUITS)
        parts = (part for cards in holdings if cards for part in self._parts(cards))
        return any(part.pairs >= SHORTEST_TRACTOR or self._is_master(part) for part in parts)

    def _is_sure(self, lead: Cards, rivals: Sequence[int]) -> bool:
        """Tell whether nothing in its side suit beats a lead, and these seats should not ruff."""
        suit = self._trump.suit_of(lead[0])
        return (
            suit is not Suit.TRUMPS
            and len(self._count.unseen(suit)) >= _SAFE_UNSEEN
            and not any(self._count.is_void(self._view.seat.after(step), suit) for step in rivals)
            and all(map(self._is_master, self._parts(lead)))
        )

    def _is_master(self, part: Component) -> bool:
        unseen = self._count.unseen(self._trump.suit_of(part.cards[0]))
        return not part.is_beaten_by(unseen, self._trump)

    def _parts(self, cards: Cards) -> tuple[Component, ...]:
        return components_of(cards, self._trump)


def _trumps_needlessly(follow: _FollowFacts, others: Sequence[_FollowFacts]) -> bool:
    return any(other.trumps < follow.trumps and other.points >= follow.points for other in others)


def _feeds_needlessly(follow: _FollowFacts, others: Sequence[_FollowFacts]) -> bool:
    return not follow.ruffs and any(
        other.points < follow.points
        and not other.ruffs
        and other.trumps <= follow.trumps
        and other.pairs_used <= follow.pairs_used
        and other.high_cards <= follow.high_cards
        for other in others
    )


def _splits_needlessly(follow: _FollowFacts, others: Sequence[_FollowFacts]) -> bool:
    return any(
        other.pairs_used < follow.pairs_used
        and other.points == follow.points
        and other.trumps <= follow.trumps
        and bool(other.height) == bool(follow.height)
        and other.height >= follow.height
        and other.high_cards <= follow.high_cards
        for other in others
    )
