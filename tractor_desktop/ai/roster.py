"""The computer players by name."""

from __future__ import annotations

from tractor_desktop.ai.habits.players import BEGINNER, CLUB
from tractor_desktop.ai.player import Player
from tractor_desktop.ai.random_player import RandomPlayer

_PLAYERS: dict[str, Player] = {"random": RandomPlayer(), "beginner": BEGINNER, "club": CLUB}

PLAYER_NAMES = tuple(_PLAYERS)
"""Weakest first."""


class PlayerUnavailableError(Exception):
    """No player has this name, or this installation cannot run it."""


def available_players() -> tuple[str, ...]:
    """Return the names that ``load_player`` can load here, weakest first."""
    return PLAYER_NAMES


def load_player(name: str) -> Player:
    if name in _PLAYERS:
        return _PLAYERS[name]
    raise PlayerUnavailableError(f"{name!r} is not a player; choose {', '.join(PLAYER_NAMES)}")
