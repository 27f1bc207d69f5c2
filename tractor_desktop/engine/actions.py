"""Everything that moves a match on. A match is its rules and a list of these."""

from __future__ import annotations

from dataclasses import dataclass

from tractor_desktop.engine.cards import Cards
from tractor_desktop.engine.seats import Seat


@dataclass(frozen=True, slots=True)
class Deal:
    """Start a round. The deck is in draw order, and its last 8 cards are the talon."""

    deck: Cards
    first_draw: Seat


@dataclass(frozen=True, slots=True)
class Draw:
    """The next seat draws the next card."""


@dataclass(frozen=True, slots=True)
class Declare:
    seat: Seat
    cards: Cards


@dataclass(frozen=True, slots=True)
class TakeTalon:
    """End the declaring. If nobody declared, this turns the talon, or voids the deal."""


@dataclass(frozen=True, slots=True)
class Bury:
    seat: Seat
    cards: Cards


@dataclass(frozen=True, slots=True)
class Overcall:
    """Answer a burial: show a stronger pair and take the buried cards, or pass with no cards."""

    seat: Seat
    cards: Cards


@dataclass(frozen=True, slots=True)
class Play:
    """Lead or follow. For a throw these are the cards attempted."""

    seat: Seat
    cards: Cards


Decision = Declare | Bury | Overcall | Play
RoundAction = Draw | TakeTalon | Decision
Action = Deal | RoundAction
