"""The computer players by name."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from tractor_desktop.ai.habits.players import BEGINNER, CLUB
from tractor_desktop.ai.player import Player
from tractor_desktop.ai.random_player import RandomPlayer

if TYPE_CHECKING:
    from tractor_desktop.ai.search.player import SearchPlayer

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


def load_judge() -> SearchPlayer:
    """Return the strongest player that can say what a choice is worth."""
    return _expert()


def _loads(name: str) -> bool:
    try:
        load_player(name)
    except PlayerUnavailableError:
        return False
    return True


@cache
def _expert() -> SearchPlayer:
    try:
        from tractor_desktop.ai.search.player import SearchPlayer
        from tractor_desktop.ai.search.weights import WeightsError, shipped_nets
    except ImportError as error:
        raise PlayerUnavailableError(
            "'expert' needs the compiled simulator, which this installation lacks"
            f" ({error}); install a C compiler, then install the game again"
        ) from error
    try:
        return SearchPlayer("expert", shipped_nets())
    except WeightsError as error:
        raise PlayerUnavailableError(f"'expert' cannot play: {error}") from error
