"""The players whose decisions are sampled: the game's own, and three that err in other ways."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from random import Random

from tractor_desktop.ai.player import Limit, Player
from tractor_desktop.ai.random_player import RandomPlayer
from tractor_desktop.ai.roster import load_judge, load_player
from tractor_desktop.engine.cards import Cards
from tractor_desktop.engine.view import SeatView
from tractor_desktop.lab.arena.entrants import load_entrant

STYLES = ("careless", "erratic", "wavering")


@dataclass(frozen=True)
class _Hasty(Player):
    """It never searches, and takes any of the judge's first few impressions."""

    among: int

    def declare(self, view: SeatView, seed: int, limit: Limit) -> Cards:
        return next(iter(load_judge().choices(view)))

    def play(self, view: SeatView, seed: int, limit: Limit) -> Cards:
        return Random(seed).choice(list(load_judge().choices(view))[: self.among])

    bury = play


@dataclass(frozen=True)
class _Lapsing(Player):
    """Sound but for lapses, as people are, where a weak program is always wrong in one way."""

    sound: Player
    lapses: float

    def declare(self, view: SeatView, seed: int, limit: Limit) -> Cards:
        return self.sound.decide(view, seed, limit)

    bury = declare

    def play(self, view: SeatView, seed: int, limit: Limit) -> Cards:
        lapses = Random(f"lapse {seed}").random() < self.lapses
        return (RandomPlayer() if lapses else self.sound).decide(view, seed, limit)


@cache
def load_subject(name: str) -> Player:
    """Any name but a style's is an entrant of the arena."""
    match name:
        case "careless":
            return _Lapsing(load_player("club"), 0.3)
        case "erratic":
            return _Lapsing(_Hasty(among=1), 0.15)
        case "wavering":
            return _Hasty(among=2)
    return load_entrant(name)
