"""Reasons to declare, and to pass."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from tractor_desktop.ai.coach.reasons.motives import Motive, Reason
from tractor_desktop.engine.cards import HAND_SIZE, PRINTED_SUITS, Cards, Suit
from tractor_desktop.engine.declaring import Declaration
from tractor_desktop.engine.view import SeatView

_WORTH_CALLING_LONG = 3


def declaring_reasons(view: SeatView, cards: Cards) -> Iterator[Reason]:
    lengths, suit = _lengths(view), Declaration(view.seat, cards).suit
    standing = view.declarations[-1] if view.declarations else None
    if view.starter is None and (standing is None or standing.seat.team is not view.seat.team):
        yield Reason(Motive.TAKE_THE_DEAL)
    if standing and standing.suit is not None:
        if suit is None and _surplus(standing.suit, lengths) < 0:
            yield Reason(Motive.CANCEL_SHORT_SUIT)
        if suit is not None and lengths[suit] > lengths[standing.suit]:
            yield Reason(Motive.OVERCALL_LONGER, lengths[suit] - lengths[standing.suit])
    if suit is None:
        return
    reinforces = standing is not None and standing.suit is suit
    if not reinforces and lengths[suit] >= max([_WORTH_CALLING_LONG, *lengths.values()]):
        trumps = sum(card.rank in (None, view.rank) for card in view.hand) + lengths[suit]
        yield Reason(Motive.DECLARE_LONGEST, trumps)
    yield Reason(Motive.SHOW_PAIR if len(cards) > 1 else Motive.DECLARE_FIRST)


def passing_reasons(view: SeatView) -> Iterator[Reason]:
    options, lengths = view.legal_declarations(), _lengths(view)
    if not options:
        yield Reason(Motive.NO_CHOICE)
    offered = [lengths[cards[0].suit] for cards in options if cards[0].rank is not None]
    if view.declarations:
        standing = view.declarations[-1]
        if standing.seat is view.seat.partner and standing.suit is not None:
            yield Reason(Motive.LEAVE_PARTNERS_SUIT)
        if standing.suit is not None and _surplus(standing.suit, lengths) > 0:
            yield Reason(Motive.DECLARED_SUIT_SERVES)
    if offered and max(offered) < max(lengths.values(), default=0):
        yield Reason(Motive.LONGER_SUIT_ELSEWHERE)
    if 2 * len(view.hand) < HAND_SIZE:
        yield Reason(Motive.TOO_EARLY, HAND_SIZE - len(view.hand))


def _lengths(view: SeatView) -> Counter[Suit]:
    """Count by suit the cards that are trumps only if their suit is."""
    return Counter(card.suit for card in view.hand if card.rank not in (None, view.rank))


def _surplus(suit: Suit, lengths: Counter[Suit]) -> float:
    """Return by how much a suit is longer than the hand's average one."""
    return lengths[suit] - lengths.total() / len(PRINTED_SUITS)
