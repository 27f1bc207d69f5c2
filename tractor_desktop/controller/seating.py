"""Who sits where, and which computer player stands in when the named one cannot be loaded."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from tractor_desktop.ai.player import Player
from tractor_desktop.ai.roster import PLAYER_NAMES, available_players, load_player
from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.engine.record import Participant
from tractor_desktop.engine.seats import SEATS, Seat
from tractor_desktop.store.settings import Settings

STAND_IN = "club"
STRENGTHS = tuple(name for name in PLAYER_NAMES if name != "random")
"""What a person may choose to play with, weakest first."""


@dataclass(frozen=True)
class Seating:
    computers: dict[Seat, Player]
    missing: frozenset[str]
    """Our own players that were asked for but are not installed."""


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


def seat_computers(players: Sequence[Participant], autoplayer: str | None) -> Seating:
    """Load a player for every seat but the person's, or for all four when autoplaying."""
    if autoplayer is not None:
        return Seating(dict.fromkeys(SEATS, load_player(autoplayer)), frozenset())
    wanted = {seat: players[seat].bot or STAND_IN for seat in SEATS if seat is not PERSON}
    available = available_players()
    computers = {
        seat: load_player(name if name in available else STAND_IN) for seat, name in wanted.items()
    }
    return Seating(computers, frozenset(wanted.values()) & (set(PLAYER_NAMES) - set(available)))
