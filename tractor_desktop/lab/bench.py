"""Performance figures for the engine and each player, in processor time on one core."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import dataclass

from tractor_desktop.ai.player import Limit, Player
from tractor_desktop.ai.random_player import RandomPlayer
from tractor_desktop.ai.roster import available_players, load_player
from tractor_desktop.ai.selfplay import play_round
from tractor_desktop.engine.cards import Cards, read_cards
from tractor_desktop.engine.following import Duty
from tractor_desktop.engine.leading import forced_lead
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.rules import CLASSIC, MODERN
from tractor_desktop.engine.seats import SEATS
from tractor_desktop.engine.tricks import winning_index
from tractor_desktop.engine.trump import read_trump
from tractor_desktop.engine.view import SeatView
from tractor_desktop.lab.arena.deals import opening_of

_SEED = 0
_REPLAYED_ROUNDS = 8
_PAIR = "AS AS"
_LONG_THROW = "AS AS KS KS QS QS 10S 10S 9S 9S 7S 7S 6S 6S 4S 4S JS 8S 5S 3S"
_TRUMPS = "AH AH KH KH QH QH JH JH 10H 10H 9H 9H 8H 8H 7H 7H 6H 6H 5H 5H 4H 4H 3H 3H RJ"


@dataclass(frozen=True, slots=True)
class EngineFigures:
    rounds_per_second: float
    """Replaying finished rounds, every action checked."""
    pair_seconds: float
    """To judge a lead, a follow and the winner."""
    long_throw_seconds: float


@dataclass(frozen=True, slots=True)
class PlayerFigures:
    rounds_per_second: float
    """With the player in all four seats, the engine's time included."""
    cpu_per_play: float
    slowest_decision: float


@dataclass(frozen=True, slots=True)
class BenchFigures:
    engine: EngineFigures
    players: dict[str, PlayerFigures]
    playouts_per_second: float | None
    """None without the compiled simulator."""


class _Stopwatch(Player):
    def __init__(self, player: Player) -> None:
        self._player = player
        self.plays: list[float] = []
        self.others: list[float] = []

    def declare(self, view: SeatView, seed: int, limit: Limit) -> Cards:
        return self._timed(view, seed, self.others)

    def bury(self, view: SeatView, seed: int, limit: Limit) -> Cards:
        return self._timed(view, seed, self.others)

    def play(self, view: SeatView, seed: int, limit: Limit) -> Cards:
        return self._timed(view, seed, self.plays)

    def _timed(self, view: SeatView, seed: int, times: list[float]) -> Cards:
        started = time.process_time()
        cards = self._player.decide(view, seed)
        times.append(time.process_time() - started)
        return cards


def measure(seconds: float) -> BenchFigures:
    """Spend about so long on each figure, and at least one round on each player."""
    players = {name: measure_player(load_player(name), seconds) for name in available_players()}
    return BenchFigures(measure_engine(seconds), players, _playouts_per_second(seconds))


def measure_engine(seconds: float) -> EngineFigures:
    rounds = [_play(RandomPlayer(), number) for number in range(_REPLAYED_ROUNDS)]

    def replay(number: int) -> None:
        finished = rounds[number % len(rounds)]
        finished.rewound(len(finished.log))

    return EngineFigures(
        1 / _seconds_each(replay, seconds),
        _seconds_to_judge(_PAIR, seconds / 2),
        _seconds_to_judge(_LONG_THROW, seconds / 2),
    )


def measure_player(player: Player, seconds: float) -> PlayerFigures:
    watch = _Stopwatch(player)
    rate = 1 / _seconds_each(lambda number: _play(watch, number), seconds)
    return PlayerFigures(rate, sum(watch.plays) / len(watch.plays), max(watch.plays + watch.others))


def _play(player: Player, number: int) -> Round:
    start = Round.start(opening_of(CLASSIC, _SEED, number))
    return play_round(start, [player] * len(SEATS), number)


def _seconds_to_judge(text: str, seconds: float) -> float:
    trump, lead, hand = read_trump("2H", MODERN), read_cards(text), read_cards(_TRUMPS)
    ruff = hand[: len(lead)]

    def judge(_: int) -> None:
        forced_lead(lead, [hand], trump)
        Duty(lead, hand, trump, MODERN).refusal(ruff)
        winning_index([lead, ruff], trump, MODERN)

    return _seconds_each(judge, seconds)


def _playouts_per_second(seconds: float) -> float | None:
    if "expert" not in available_players():
        return None
    from tractor_desktop.ai.search.speed import playouts_per_second

    return playouts_per_second(seconds)


def _seconds_each(work: Callable[[int], object], seconds: float) -> float:
    started, done = time.process_time(), 0
    while (spent := time.process_time() - started) < seconds or not done:
        work(done)
        done += 1
    return spent / done
