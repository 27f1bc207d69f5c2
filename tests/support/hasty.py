"""Rounds of master's first thoughts: sensible play, at little cost."""

from functools import cache

from tractor_desktop.ai.player import Player
from tractor_desktop.ai.roster import load_player
from tractor_desktop.ai.selfplay import play_round
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.rules import MODERN
from tractor_desktop.engine.seats import SEATS
from tractor_desktop.lab.arena.deals import opening_of


class Hasty(Player):
    def decide(self, view, seed, limit=None):
        return next(iter(load_player("master").choices(view)))

    declare = bury = play = decide


@cache
def played(number):
    return play_round(Round.start(opening_of(MODERN, 5, number)), [Hasty()] * len(SEATS), 0)
