"""The computer players by name."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from tractor_desktop.ai.player import Player
from tractor_desktop.ai.random_player import RandomPlayer

if TYPE_CHECKING:
    from tractor_desktop.ai.search.player import SearchPlayer

_PLAIN_PLAYERS = ("random", "beginner", "club")
_SEARCHERS = ("expert", "master")

PLAYER_NAMES = (*_PLAIN_PLAYERS, *_SEARCHERS)
"""Weakest first."""


class PlayerUnavailableError(Exception):
    """No player has this name, or this installation cannot run it."""


def available_players() -> tuple[str, ...]:
    """Return the names that ``load_player`` can load here, weakest first."""
    return tuple(name for name in PLAYER_NAMES if _loads(name))


def load_player(name: str) -> Player:
    if name in _PLAIN_PLAYERS:
        return _plain_players()[name]
    if name in _SEARCHERS:
        return _searcher(name)
    raise PlayerUnavailableError(f"{name!r} is not a player; choose {', '.join(PLAYER_NAMES)}")


def load_judge() -> SearchPlayer:
    """Return the strongest player that can say what a choice is worth."""
    return _searcher("master" if _loads("master") else "expert")


@cache
def _plain_players() -> dict[str, Player]:
    from tractor_desktop.ai.habits.players import BEGINNER, CLUB

    return {"random": RandomPlayer(), "beginner": BEGINNER, "club": CLUB}


def _loads(name: str) -> bool:
    try:
        load_player(name)
    except PlayerUnavailableError:
        return False
    return True


@cache
def _searcher(name: str) -> SearchPlayer:
    try:
        from tractor_desktop.ai.search.player import SearchPlayer
        from tractor_desktop.ai.search.settings import EXPERT, MASTER
        from tractor_desktop.ai.search.weights import (
            WeightsError,
            shipped_deep_nets,
            shipped_small_nets,
        )
    except ImportError as error:
        raise PlayerUnavailableError(
            f"{name!r} needs the compiled simulator, which this installation lacks"
            f" ({error}); install a C compiler, then install the game again"
        ) from error
    try:
        if name == "expert":
            return SearchPlayer(name, shipped_small_nets(), EXPERT)
        return SearchPlayer(name, shipped_small_nets(), MASTER, shipped_deep_nets())
    except WeightsError as error:
        raise PlayerUnavailableError(f"{name!r} cannot play: {error}") from error
