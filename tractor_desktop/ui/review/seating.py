"""The players' names when the table is turned to review another seat."""

from __future__ import annotations

from dataclasses import replace

from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.engine.record import Participant
from tractor_desktop.engine.seats import SEATS, Seat
from tractor_desktop.ui.table.cast import Cast


def seat_names(players: tuple[Participant, ...]) -> list[str]:
    return [*map(Cast(players).name, SEATS)]


def cast_from(seat: Seat, players: tuple[Participant, ...]) -> Cast:
    """Everyone keeps the name and the face of their real seat."""
    if seat is PERSON:
        return Cast(players)
    # Named as a computer player would be, since "You" is now someone else.
    names = seat_names(tuple(replace(player, bot=player.bot or "") for player in players))
    named = [replace(player, name=name) for player, name in zip(players, names, strict=True)]
    return Cast((*named[seat:], *named[:seat]), turned=seat)
