"""What an action caused, in the order that it should be shown."""

from __future__ import annotations

from dataclasses import dataclass

from tractor_desktop.engine.cards import Card, Cards
from tractor_desktop.engine.declaring import Declaration
from tractor_desktop.engine.result import RoundResult
from tractor_desktop.engine.seats import Seat
from tractor_desktop.engine.tricks import Played
from tractor_desktop.engine.trump import Trump


@dataclass(frozen=True, slots=True)
class RoundStarted:
    first_draw: Seat


@dataclass(frozen=True, slots=True)
class CardDrawn:
    seat: Seat
    card: Card


@dataclass(frozen=True, slots=True)
class Declared:
    declaration: Declaration


@dataclass(frozen=True, slots=True)
class DealVoided:
    """Nobody declared, and the round is dealt again."""


@dataclass(frozen=True, slots=True)
class TalonTurned:
    cards: Cards


@dataclass(frozen=True, slots=True)
class TalonTaken:
    starter: Seat
    trump: Trump


@dataclass(frozen=True, slots=True)
class Buried:
    seat: Seat


@dataclass(frozen=True, slots=True)
class Passed:
    """A seat has let a burial stand."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class TalonOvercalled:
    """A seat has shown a stronger pair, and taken the buried cards."""

    declaration: Declaration
    trump: Trump


@dataclass(frozen=True, slots=True)
class ThrowFailed:
    played: Played
    penalty: int


@dataclass(frozen=True, slots=True)
class CardsPlayed:
    played: Played


@dataclass(frozen=True, slots=True)
class TrickWon:
    winner: Seat
    points: int


@dataclass(frozen=True, slots=True)
class RoundScored:
    result: RoundResult


Event = (
    RoundStarted
    | CardDrawn
    | Declared
    | DealVoided
    | TalonTurned
    | TalonTaken
    | Buried
    | Passed
    | TalonOvercalled
    | ThrowFailed
    | CardsPlayed
    | TrickWon
    | RoundScored
)
