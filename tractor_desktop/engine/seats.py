"""Seats and teams."""

from __future__ import annotations

from enum import IntEnum


class Team(IntEnum):
    SOUTH_NORTH = 0
    EAST_WEST = 1

    @property
    def other(self) -> Team:
        return Team(1 - self)


class Seat(IntEnum):
    """The seats in order of play, which is counter-clockwise."""

    SOUTH = 0
    EAST = 1
    NORTH = 2
    WEST = 3

    def after(self, steps: int = 1) -> Seat:
        return SEATS[(self + steps) % len(SEATS)]

    @property
    def partner(self) -> Seat:
        return self.after(2)

    @property
    def team(self) -> Team:
        return TEAMS[self % len(TEAMS)]


SEATS = tuple(Seat)
TEAMS = tuple(Team)
