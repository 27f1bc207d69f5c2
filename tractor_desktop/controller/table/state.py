"""All that the person has done at the table and the game does not yet know of, as one value."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from enum import Enum, auto

from tractor_desktop.controller.hint import Hint
from tractor_desktop.controller.table.foresight import owed_cards
from tractor_desktop.controller.table.selection import Selection
from tractor_desktop.engine import events
from tractor_desktop.engine.cards import Cards
from tractor_desktop.engine.refusals import Refusal
from tractor_desktop.engine.seats import Seat
from tractor_desktop.engine.view import SeatView


class Peek(Enum):
    LAST_TRICK = auto()
    TALON = auto()


@dataclass(frozen=True)
class Refused:
    refusal: Refusal
    cards: Cards


@dataclass(frozen=True)
class Said:
    """Words for the coach's bubble. With choices, the game waits until one is made."""

    heading: str
    text: str
    choices: tuple[str, ...] = ()


@dataclass(frozen=True)
class TableState:
    selection: Selection = field(default_factory=Selection)
    remark: Hint | Refused | Said | None = None
    """It stays until the selection or the position changes."""
    peek: Peek | None = None
    paused: bool = False
    holds_deal: bool = False
    """The deal is stopped for a hint, as its cards are drawn faster than one can be read."""
    prepared_for: SeatView | None = None
    """The turn for which the owed cards were raised, so that they are raised only once."""

    @property
    def question(self) -> Said | None:
        return self.remark if isinstance(self.remark, Said) and self.remark.choices else None

    @property
    def is_interrupted(self) -> bool:
        return self.paused or self.peek is not None

    @property
    def holds_game(self) -> bool:
        return self.is_interrupted or self.holds_deal or self.question is not None

    def selecting(self, selection: Selection) -> TableState:
        return replace(self, selection=selection, remark=self.question)

    def hinting(self, hint: Hint) -> TableState:
        return replace(self, selection=Selection.of(hint.cards), remark=hint, peek=None)

    def peeking(self, peek: Peek) -> TableState:
        """Take a look, or end it if it is the one being taken."""
        return replace(self, peek=None if peek is self.peek else peek, remark=self.question)

    def resumed(self) -> TableState:
        return replace(self, paused=False, peek=None)

    def on_turn(self, view: SeatView) -> TableState:
        """Raise a forced play, or else the cards that every legal play contains."""
        if view == self.prepared_for:
            return self
        selection = self.selection
        if forced := view.forced_play():
            selection = Selection.of(forced)
        elif not selection.cards:
            selection = Selection.of(owed_cards(view))
        return replace(self, selection=selection, prepared_for=view)

    def after(self, event: events.Event, seat: Seat) -> TableState:
        """Follow the first event of a step, as the person in this seat."""
        match event:
            case events.CardDrawn():
                # Cards are drawn faster than a refusal can be read.
                refused = self.remark if isinstance(self.remark, Refused) else None
                return TableState(self.selection, refused)
            case events.RoundStarted():
                return TableState()
            case events.Declared(made) | events.CardsPlayed(made) | events.ThrowFailed(made):
                is_own = made.seat is seat
            case events.TalonOvercalled(shown):
                is_own = shown.seat is seat
            case _:
                is_own = event in (events.Buried(seat), events.Passed(seat))
        return TableState() if is_own else TableState(self.selection)
