"""Who sits where, and which computer player stands in when the named one cannot be loaded."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from tractor_desktop.ai.player import Limit, Player
from tractor_desktop.ai.roster import (
    PLAYER_NAMES,
    PlayerUnavailableError,
    available_players,
    load_player,
)
from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.engine.cards import Cards
from tractor_desktop.engine.record import Participant
from tractor_desktop.engine.seats import SEATS, Seat
from tractor_desktop.engine.view import SeatView
from tractor_desktop.store.settings import Settings

_FOR_STRANGERS = "club"
"""Takes the seat of a person or another program in an imported match."""
STRENGTHS = tuple(name for name in PLAYER_NAMES if name != "random")
"""What a person may choose to play with, weakest first."""


@dataclass(frozen=True)
class Absence:
    """One of our own players that this installation cannot run."""

    name: str
    stand_in: str
    lacks_kernel: bool
    """If not, its weights file is missing or damaged."""


@dataclass(frozen=True)
class Seated(Player):
    """Is loaded when first needed, so that its weights do not hold up the window of a match."""

    bot: str | None

    @cached_property
    def player(self) -> Player:
        return load_player(_played_by(self.bot))

    def declare(self, view: SeatView, seed: int, limit: Limit) -> Cards:
        return self.player.declare(view, seed, limit)

    def bury(self, view: SeatView, seed: int, limit: Limit) -> Cards:
        return self.player.bury(view, seed, limit)

    def play(self, view: SeatView, seed: int, limit: Limit) -> Cards:
        return self.player.play(view, seed, limit)


def available_strengths() -> tuple[str, ...]:
    available = available_players()
    return tuple(name for name in STRENGTHS if name in available)


def strongest() -> str:
    return available_strengths()[-1]


def participants_for(settings: Settings) -> tuple[Participant, ...]:
    partner = settings.partner if settings.partner in STRENGTHS else strongest()
    opponents = settings.opponents if settings.opponents in STRENGTHS else Settings().opponents
    return tuple(
        Participant(settings.name or seat.name.title())
        if seat is PERSON
        else Participant(seat.name.title(), partner if seat is PERSON.partner else opponents)
        for seat in SEATS
    )


def computers_only(player: str) -> tuple[Participant, ...]:
    return tuple(Participant(seat.name.title(), player) for seat in SEATS)


def seat_computers(players: Sequence[Participant], autoplayer: str | None) -> dict[Seat, Player]:
    """Return a player for every seat but the person's, or for all four when autoplaying."""
    if autoplayer is not None:
        return dict.fromkeys(SEATS, load_player(autoplayer))
    return {seat: Seated(players[seat].bot) for seat in SEATS if seat is not PERSON}


def absences() -> tuple[Absence, ...]:
    found = []
    for name in STRENGTHS:
        try:
            load_player(name)
        except PlayerUnavailableError as error:
            found.append(Absence(name, _played_by(name), isinstance(error.__cause__, ImportError)))
    return tuple(found)


def _played_by(bot: str | None) -> str:
    """Return the strongest available player that is no stronger than the one asked for."""
    if bot not in PLAYER_NAMES:
        return _FOR_STRANGERS
    no_stronger = PLAYER_NAMES[: PLAYER_NAMES.index(bot) + 1]
    return next(name for name in reversed(available_players()) if name in no_stronger)
