"""Declaring: name a suit that is running long, and leave a partner's choice alone."""

from __future__ import annotations

from tractor_desktop.ai.habits.weights import Weights
from tractor_desktop.engine.cards import COPIES, FULL_DECK, Cards, Rank, Suit
from tractor_desktop.engine.view import Phase, SeatView

# How much longer than a partner's suit one's own must be, beyond what overcalls a rival.
_PARTNER_RESPECT = 3.0
# At the last call a slightly short suit still beats leaving the choice to others.
_LAST_CALL_ALLOWANCE = 1.5


def choose_declaration(view: SeatView, weights: Weights) -> Cards:
    """Return the cards to show, or none to pass."""
    options = view.legal_declarations()
    if weights.saves_pairs and _waits_for_talon(view):
        options = tuple(cards for cards in options if view.hand.count(cards[0]) < COPIES)
    suited = [cards for cards in options if cards[0].rank is not None]
    # Of a single and its pair this takes the pair, which is harder to overcall.
    best = max(suited, key=lambda cards: (_edge(view, cards[0].suit), len(cards)), default=())
    if not view.declarations:
        needed = weights.declare_edge - _LAST_CALL_ALLOWANCE * (view.phase is Phase.LAST_CALL)
        # In round one, declaring also wins the deal.
        return (
            best if best and (view.starter is None or _edge(view, best[0].suit) >= needed) else ()
        )

    standing = view.declarations[-1]
    if standing.suit is None:
        return ()
    held = _edge(view, standing.suit)
    if standing.seat is view.seat:
        pair = standing.cards * COPIES
        return pair if pair in options and (held >= 0 or view.starter is None) else ()
    is_partners = standing.seat is view.seat.partner
    if best and view.starter is None and not is_partners:
        return best
    needed = weights.overcall_edge + _PARTNER_RESPECT * is_partners
    if best and _edge(view, best[0].suit) - held >= needed:
        return best
    jokers = [cards for cards in options if cards[0].rank is None]
    if jokers and not is_partners and view.phase is Phase.LAST_CALL:
        return jokers[-1] if -held >= weights.no_trump_edge else ()
    return ()


def choose_overcall(view: SeatView, weights: Weights) -> Cards:
    """Return the pair to take the buried cards with, or none to pass."""
    best = max(view.legal_declarations(), key=lambda pair: _edge(view, pair[0].suit), default=())
    if not best:
        return ()
    standing = view.declarations[-1]
    is_partners = view.burier is view.seat.partner
    needed = weights.talon_partner_edge if is_partners else weights.talon_edge
    return best if _edge(view, best[0].suit) - _edge(view, standing.cards[0].suit) >= needed else ()


def _waits_for_talon(view: SeatView) -> bool:
    """The starter has the talon anyway, and in round one declaring wins it."""
    return view.rules.talon_overcall and view.starter not in (None, view.seat)


def _edge(view: SeatView, suit: Suit) -> float:
    """Return how many more cards of a suit the hand has than an average one of its size."""
    if suit is Suit.TRUMPS:
        return 0.0
    always_trumps = {view.rank, Rank.TWO} if view.rules.permanent_twos else {view.rank}
    length = sum(card.suit is suit and card.rank not in always_trumps for card in view.hand)
    share = COPIES * (len(Rank) - len(always_trumps)) / len(FULL_DECK)
    return length - share * len(view.hand)
