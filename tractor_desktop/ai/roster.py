"""The computer players by name."""

from __future__ import annotations

from tractor_desktop.ai.player import Player
from tractor_desktop.ai.random_player import RandomPlayer

PLAYER_NAMES = ("random",)
"""Weakest first."""


class PlayerUnavailableError(Exception):
    """No player has this name, or this installation cannot run it."""


def available_players() -> tuple[str, ...]:
    """Return the names that ``load_player`` can load here, weakest first."""
    return PLAYER_NAMES


def load_player(name: str) -> Player:
    if name == "random":
        return RandomPlayer()
    raise PlayerUnavailableError(f"{name!r} is not a player; choose {', '.join(PLAYER_NAMES)}")
