"""The computer players by name."""

from __future__ import annotations

from functools import cache

from tractor_desktop.ai.habits.players import BEGINNER, CLUB
from tractor_desktop.ai.player import Player
from tractor_desktop.ai.random_player import RandomPlayer

_PLAIN_PLAYERS: dict[str, Player] = {"random": RandomPlayer(), "beginner": BEGINNER, "club": CLUB}

PLAYER_NAMES = (*_PLAIN_PLAYERS, "expert")
"""Weakest first."""


class PlayerUnavailableError(Exception):
    """No player has this name, or this installation cannot run it."""


def available_players() -> tuple[str, ...]:
    """Return the names that ``load_player`` can load here, weakest first."""
    return tuple(name for name in PLAYER_NAMES if _loads(name))


def load_player(name: str) -> Player:
    if name in _PLAIN_PLAYERS:
        return _PLAIN_PLAYERS[name]
    if name == "expert":
        return _expert()
    raise PlayerUnavailableError(f"{name!r} is not a player; choose {', '.join(PLAYER_NAMES)}")


def _loads(name: str) -> bool:
    try:
        load_player(name)
    except PlayerUnavailableError:
        return False
    return True


@cache
def _expert() -> Player:
    try:
        from tractor_desktop.ai.expert.player import ExpertPlayer
        from tractor_desktop.ai.expert.weights import WeightsError, shipped_nets
    except ImportError as error:
        raise PlayerUnavailableError(
            "'expert' needs the compiled simulator, which this installation lacks"
            f" ({error}); install a C compiler, then install the game again"
        ) from error
    try:
        return ExpertPlayer(shipped_nets())
    except WeightsError as error:
        raise PlayerUnavailableError(f"'expert' cannot play: {error}") from error
