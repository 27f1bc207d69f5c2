"""The same round with its suits exchanged for one another."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from tractor_desktop.engine.actions import Decision
from tractor_desktop.engine.cards import Cards, Suit, card_of
from tractor_desktop.engine.refusals import IllegalActionError
from tractor_desktop.engine.round import Round


def with_suits(suits: Sequence[Suit], played: Round) -> Round:
    """Let each printed suit become the one in its place here.

    The few rules that rank suits may make that another round. It then comes back as it was.
    """

    def swapped(cards: Cards) -> Cards:
        return tuple(card_of(c.rank, suits[c.suit]) if c.rank else c for c in cards)

    if played.rules.pair_suit_order and not (played.tricks or played.trick):
        # The log might still be legal, but other pairs would overcall.
        return played
    deal = played.opening.deal
    state = Round.start(replace(played.opening, deal=replace(deal, deck=swapped(deal.deck))))
    try:
        for action in played.log:
            if isinstance(action, Decision):
                action = replace(action, cards=swapped(action.cards))
            state, _ = state.apply(action)
    except IllegalActionError:
        return played
    return state if state.hands == (*map(swapped, played.hands),) else played
