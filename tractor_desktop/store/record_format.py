"""The JSON shape of a match record, for the reader and the writer alike."""

from __future__ import annotations

from typing import Annotated

from msgspec import Meta, Struct

FORMAT = "tractor-record"
VERSION = 1
WON = "won"
"""Stands for the level of a team that has gone beyond Ace."""

_Seat = Annotated[int, Meta(ge=0, le=3)]
_Name = Annotated[str, Meta(max_length=1000)]
# Far beyond any real value, but short enough to quote in a message.
_Number = Annotated[int, Meta(ge=-(10**15), le=10**15)]
_Cards = Annotated[str, Meta(max_length=10_000)]


class Header(Struct):
    format: object = None
    version: _Number = 0


class PlayerEntry(Struct):
    name: _Name | None
    bot: _Name | None = None


class ActionEntry(Struct, omit_defaults=True):
    seat: _Seat
    declare: _Cards | None = None
    drawn: int | None = None
    bury: _Cards | None = None
    overcall: _Cards | None = None
    play: _Cards | None = None


class ResultEntry(Struct):
    trump: str
    starter: _Seat
    points: _Number
    levels: tuple[str | int, str | int]


class RoundEntry(Struct, omit_defaults=True):
    deck: _Cards
    first_draw: _Seat
    actions: list[ActionEntry]
    result: ResultEntry | None = None
    finished: str | float | None = None
    assisted: bool | None = None
    autoplayed: bool | None = None
    delegated: list[_Number] | None = None
    helped: list[_Number] | None = None


class Document(Struct, omit_defaults=True, kw_only=True):
    format: str
    version: int
    id: _Name | int | None = None
    started: str | float | None = None
    rules: str | dict[str, object]
    players: Annotated[list[PlayerEntry], Meta(min_length=4, max_length=4)]
    rounds: list[RoundEntry]
