"""Keeps the table's state in step with the game, and turns the person's gestures into moves."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.game import Game, Step
from tractor_desktop.controller.hint import Hint
from tractor_desktop.controller.table.selection import Selection
from tractor_desktop.controller.table.state import Peek, Refused, Said, TableState
from tractor_desktop.engine.cards import TALON_SIZE, Card, Cards
from tractor_desktop.engine.view import Phase, SeatView


class TableModel(QObject):
    """Make it before anything else listens to the game, so that they find the state current."""

    changed = Signal()
    """The person changed the state. What the game changes comes with the game's own signals."""

    def __init__(self, game: Game, state: TableState | None, parent: QObject | None) -> None:
        super().__init__(parent)
        self._game = game
        self.state = state or TableState()
        game.advanced.connect(self._follow)
        game.jumped.connect(self._start_afresh)
        game.hinted.connect(self._show_hint)

    @property
    def selection(self) -> Selection:
        return self.state.selection

    def select(self, selection: Selection) -> None:
        self._become(self.state.selecting(selection))

    def choose(self, cards: Iterable[Card] = ()) -> None:
        self.select(Selection.of(cards))

    def meet_turn(self, view: SeatView) -> None:
        """The table is about to show that it is the person's turn."""
        self.state = self.state.on_turn(view)

    def confirm(self) -> None:
        """Play, bury or declare the selection; with none, pass or let the deal go on."""
        game, cards = self._game, self.selection.cards
        if not game.has_person or game.round is None:
            return
        if game.is_delegated:
            game.delegate(False)
        elif cards or not game.round.phase.allows_declaring:
            self.submit(cards)
        elif self.state.holds_deal:
            self.resume_deal()
        else:
            game.pass_last_call()

    def drop(self) -> None:
        """Play what was dropped. Fewer cards than the talon needs only wait on it."""
        state, count = self._game.round, len(self.selection.cards)
        burying = state is not None and state.phase is Phase.BURYING and state.turn is PERSON
        if burying and count <= TALON_SIZE and (count < TALON_SIZE or self.selection.staged):
            self.select(self.selection.laid_on_talon())
        else:
            self.confirm()

    def submit(self, cards: Cards) -> None:
        if self.state.question is None and (refusal := self._game.submit(cards)):
            self._become(replace(self.state, remark=Refused(refusal, cards)))

    def cancel(self) -> None:
        """Take one step back: from a pause, a peek, a held deal, Play for me or a selection."""
        if self.state.is_interrupted:
            self.resume()
        elif self.state.holds_deal:
            self.resume_deal()
        elif self._game.is_delegated:
            self._game.delegate(False)
        else:
            self.select(self.selection.cleared())

    def delegate(self, delegated: bool) -> None:
        self._become(TableState())
        self._game.delegate(delegated)

    def finish_round(self) -> None:
        self._become(TableState())
        self._game.finish_round()

    def pause(self, paused: bool) -> None:
        self._become(replace(self.state, paused=paused))

    def peek(self, peek: Peek) -> None:
        self._become(self.state.peeking(peek))

    def resume(self) -> bool:
        """Come back from a pause or a peek, and tell whether there was one."""
        was_interrupted = self.state.is_interrupted
        self._become(self.state.resumed())
        return was_interrupted

    def say(self, words: Said | None) -> None:
        self._become(replace(self.state, remark=words))

    def request_hint(self) -> None:
        self._become(replace(self.state, peek=None))
        self.hold_deal()
        self._game.request_hint()

    def hold_deal(self) -> None:
        """Stop the draw, if it is running and the person could declare."""
        if self._game.can_hint and not self._game.awaits_person:
            self._become(replace(self.state, holds_deal=True))

    def resume_deal(self) -> None:
        if self.state.holds_deal:
            self._become(replace(self.state.selecting(Selection()), holds_deal=False))
            self._game.cancel_hint()

    def _become(self, state: TableState) -> None:
        # A move that is refused twice is worth saying twice.
        if state != self.state or state.remark is not self.state.remark:
            self.state = state
            self.changed.emit()

    def _follow(self, step: Step) -> None:
        self.state = self.state.after(step.events[0], PERSON)

    def _start_afresh(self) -> None:
        self.state = TableState()

    def _show_hint(self, hint: Hint) -> None:
        self._become(self.state.hinting(hint))
