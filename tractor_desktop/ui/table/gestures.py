"""What a click, Enter and Esc mean, which depends on what the table is showing."""

from __future__ import annotations

import math
import time

from PySide6.QtCore import QObject, Signal

from tractor_desktop.controller.game import Game
from tractor_desktop.controller.table.model import TableModel
from tractor_desktop.controller.table.selection import Held
from tractor_desktop.controller.table.state import Peek
from tractor_desktop.ui.table.chances import Chances
from tractor_desktop.ui.table.commands import TableCommands
from tractor_desktop.ui.table.director import Director
from tractor_desktop.ui.table.hand.keyboard import HandControl
from tractor_desktop.ui.table.hand.pointer import PlayView
from tractor_desktop.ui.table.overlays import Overlays
from tractor_desktop.ui.table.panels.action_row import ActionRow

_TAPPING_SECONDS = 0.7


class Gestures(QObject):
    answered = Signal(int)
    """A key chose this answer to the question in the bubble."""

    def __init__(
        self,
        hand: HandControl,
        view: PlayView,
        game: Game,
        model: TableModel,
        director: Director,
        overlays: Overlays,
    ) -> None:
        super().__init__(view)
        self._hand, self._view, self._game, self._model = hand, view, game, model
        self._director, self._overlays = director, overlays
        self._hurried_at = -math.inf

    @property
    def is_hurrying(self) -> bool:
        return time.monotonic() - self._hurried_at < _TAPPING_SECONDS

    def listen(self, buttons: ActionRow, commands: TableCommands) -> None:
        view, model = self._view, self._model
        view.pressed.connect(self._press)
        view.selected.connect(model.select)
        view.dropped.connect(model.drop)
        self._hand.cancelled.connect(self._cancel)
        buttons.confirmed.connect(self._confirm)
        buttons.declare_bar.chosen.connect(model.submit)
        commands.undo.triggered.connect(self._game.undo)
        commands.hint.triggered.connect(model.request_hint)
        commands.pause.triggered.connect(lambda: model.pause(not model.state.paused))
        commands.play_for_me.triggered.connect(lambda: model.delegate(not self._game.is_delegated))
        commands.finish.triggered.connect(model.finish_round)
        commands.last_trick.triggered.connect(lambda: model.peek(Peek.LAST_TRICK))
        commands.talon.triggered.connect(lambda: model.peek(Peek.TALON))
        for suit, action in commands.declare.items():
            action.triggered.connect(buttons.declare_bar.buttons[suit].click)

    def enter(self, chances: Chances) -> None:
        """Enter hurries the table, and that must not run on into a pass or the next round."""
        state, sheet = self._model.state, self._overlays.sheet
        is_tapping_on = self.is_hurrying and (chances.may_pass or sheet is not None)
        if self._model.resume():
            return
        if state.question is not None:
            if not self.is_hurrying:
                self.answered.emit(-1)
        elif sheet is not None and not is_tapping_on:
            sheet.buttons[-1].click()
        elif state.selection.cards or state.holds_deal or (chances.answer and not is_tapping_on):
            self._confirm()
        else:
            self._hurried_at = time.monotonic()
            self._director.skip()

    def _press(self, held: Held | None) -> None:
        if self._overlays.sheet is None:
            self._hand.setFocus()
        if not self._model.resume() and held is None:
            self._model.resume_deal()
            self._director.skip()

    def _confirm(self) -> None:
        if not self._model.resume():
            self._view.cancel_drag()
            self._model.confirm()

    def _cancel(self) -> None:
        state = self._model.state
        if state.question is not None and not state.is_interrupted:
            self.answered.emit(0)
        elif not self._view.cancel_drag():
            self._model.cancel()
