"""One deal of an arena: a shard that depends on its pairing and its number alone."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from tractor_desktop.ai.player import derive_seed
from tractor_desktop.ai.selfplay import play_to_result
from tractor_desktop.engine.cards import Rank
from tractor_desktop.engine.match import shuffled_deal
from tractor_desktop.engine.result import RoundResult
from tractor_desktop.engine.round import Opening, Round
from tractor_desktop.engine.rules import Rules
from tractor_desktop.engine.seats import SEATS, TEAMS, Team
from tractor_desktop.lab.arena.entrants import TIMEOUT_SECONDS, FaultError
from tractor_desktop.lab.arena.luck import luck_of_draw
from tractor_desktop.lab.arena.seating import seated_entrants

SIDES = "AB"


@dataclass(frozen=True, slots=True)
class Pairing:
    """Who plays whom, and on which deals."""

    players: tuple[str, str]
    rules: Rules
    seed: int
    timeout: float = TIMEOUT_SECONDS


@dataclass(frozen=True, slots=True)
class DealResult:
    number: int
    scores: tuple[int, int] = (0, 0)
    """A's score in each of the two rounds."""
    plays: tuple[int, int] = (0, 0)
    cpu_seconds: tuple[float, float] = (0.0, 0.0)
    fault: str | None = None
    """Why the deal is void, if it is."""
    luck: float = 0.0
    """A's in the draw, in levels a round."""


def opening_of(rules: Rules, seed: int, number: int) -> Opening:
    rng = Random(f"{seed} deal {number}")
    level, deal = rng.choice(tuple(Rank)), shuffled_deal(rng)
    return Opening(rules, (level, level), deal.first_draw, deal)


def score_of(result: RoundResult, team: Team) -> int:
    earned = max(1, result.outcome.levels) * (1 if result.winners is team else -1)
    return earned + result.levels_fallen * (-1 if result.starter.team is team else 1)


def play_deal(
    pairing: Pairing, number: int, watch: Callable[[Round, Team], None] | None = None
) -> DealResult:
    """Play a deal twice, with the teams swapped. ``watch`` is given each round and A's team."""
    a, b = seated_entrants(pairing.players, pairing.timeout)
    for entrant in (a, b):
        entrant.plays, entrant.cpu_seconds = 0, 0.0
    start = Round.start(opening_of(pairing.rules, pairing.seed, number))
    seed = derive_seed(pairing.seed, number)
    rounds: dict[Team, Round] = {}

    def score(team: Team) -> int:
        players = [a if seat.team is team else b for seat in SEATS]
        played = rounds[team] = play_to_result(start, players, seed)
        if watch:
            watch(played, team)
        result = played.result
        assert result is not None
        return score_of(result, team)

    try:
        first, second = map(score, TEAMS)
    except FaultError as fault:
        fault.entrant.rest()
        return DealResult(number, fault=f"player {SIDES[fault.entrant is b]}: {fault}")
    declarers = start.opening.deal.first_draw.team
    luck = luck_of_draw(rounds[declarers.other], rounds[declarers], seed)
    seconds = a.cpu_seconds, b.cpu_seconds
    return DealResult(number, (first, second), (a.plays, b.plays), seconds, luck=round(luck, 3))
