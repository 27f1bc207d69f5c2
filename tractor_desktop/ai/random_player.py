"""A player that makes any legal move, failed throws included. It exists for tests."""

from __future__ import annotations

from random import Random

from tractor_desktop.ai.player import Limit, Player
from tractor_desktop.engine.cards import TALON_SIZE, Cards
from tractor_desktop.engine.shapes import components_of
from tractor_desktop.engine.view import SeatView

_DECLARE_CHANCE = 0.1
_OVERCALL_CHANCE = 0.8
_THROW_CHANCE = 0.1


class RandomPlayer(Player):
    def declare(self, view: SeatView, seed: int, limit: Limit) -> Cards:
        rng, options = Random(seed), view.legal_declarations()
        chance = _DECLARE_CHANCE if view.phase.allows_declaring else _OVERCALL_CHANCE
        return rng.choice(options) if options and rng.random() < chance else ()

    def bury(self, view: SeatView, seed: int, limit: Limit) -> Cards:
        return tuple(Random(seed).sample(view.hand, TALON_SIZE))

    def play(self, view: SeatView, seed: int, limit: Limit) -> Cards:
        assert view.trump is not None
        rng = Random(seed)
        shuffled = rng.sample(view.hand, len(view.hand))
        if duty := view.duty():
            return duty.complete(shuffled)
        suit_cards = view.trump.cards_in(view.trump.suit_of(shuffled[0]), shuffled)
        if view.rules.throws and rng.random() < _THROW_CHANCE:
            return suit_cards[: rng.randint(1, len(suit_cards))]
        return rng.choice(components_of(suit_cards, view.trump)).cards
