"""The themes that a decision gives a chance to get right or wrong, told from the view alone."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from tractor_desktop.ai.coach.facts import Theme
from tractor_desktop.ai.counting import CardCount
from tractor_desktop.engine.cards import Cards, Suit, pairs_in, without
from tractor_desktop.engine.following import Duty
from tractor_desktop.engine.seats import SEATS
from tractor_desktop.engine.tricks import winning_play
from tractor_desktop.engine.view import Phase, SeatView

_LATE_CARDS = 8
"""With so few left, the last trick and the next score are in sight."""
_SHORT_SUIT = 3


def themes_at(view: SeatView) -> tuple[Theme, ...]:
    if view.phase.allows_passing:
        return (Theme.OVERCALL if view.declarations else Theme.DECLARE_LENGTH,)
    if view.phase is Phase.BURYING:
        return Theme.BURY_POINTS, Theme.BURY_KEEP_STRENGTH, Theme.BURY_VOID
    duty = view.duty()
    arises = dict(_leading(view) if duty is None else _following(view, duty))
    is_late = len(view.hand) <= _LATE_CARDS
    arises |= {Theme.SAVE_WINNERS: True, Theme.LAST_TRICK: is_late, Theme.POINT_THRESHOLD: is_late}
    return tuple(theme for theme in Theme if arises.get(theme))


def _leading(view: SeatView) -> Iterator[tuple[Theme, bool]]:
    assert view.trump is not None
    lengths, count = Counter(map(view.trump.suit_of, view.hand)), CardCount(view)
    side_suits, others = lengths.keys() - {Suit.TRUMPS}, set(SEATS) - {view.seat}
    yield Theme.THROW_SAFETY, view.rules.throws and max(lengths.values()) > 1
    yield Theme.MIND_VOIDS, any(count.is_void(seat, suit) for seat in others for suit in side_suits)
    yield Theme.LEAD_PAIRS, bool(pairs_in(view.hand))
    yield Theme.KEEP_PAIRS, bool(pairs_in(view.hand))
    yield Theme.CASH_WINNERS, bool(side_suits)
    yield Theme.DRAW_TRUMPS, bool(side_suits) and Suit.TRUMPS in lengths
    yield Theme.PASS_THE_LEAD, True
    yield Theme.WITHHOLD_POINTS, _differ_in_points(view.hand)


def _following(view: SeatView, duty: Duty) -> Iterator[tuple[Theme, bool]]:
    assert view.trump is not None
    discards = len(duty.suit_cards) < duty.size
    free = without(view.hand, duty.suit_cards) if discards else duty.suit_cards
    lengths = Counter(map(view.trump.suit_of, free))
    is_ours = winning_play(view.trick, view.trump, view.rules).seat is view.seat.partner
    is_open = bool(view.still_to_play)
    is_short = any(n <= _SHORT_SUIT for suit, n in lengths.items() if suit is not Suit.TRUMPS)
    yield Theme.FEED_PARTNER, _differ_in_points(free) and (is_ours or len(view.trick) == 1)
    yield Theme.WITHHOLD_POINTS, _differ_in_points(free) and (is_open or not is_ours)
    yield Theme.PLAY_HIGH_ENOUGH, is_open
    yield Theme.TAKE_TRICK, not is_ours
    yield Theme.KEEP_PAIRS, bool(pairs_in(free))
    yield Theme.DISCARD_TO_VOID, discards and is_short


def _differ_in_points(cards: Cards) -> bool:
    return len({card.points for card in cards}) > 1
