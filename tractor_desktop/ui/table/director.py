"""Shows the game's steps beat by beat, and tells the game when the table is ready for more."""

from __future__ import annotations

from collections import deque

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from tractor_desktop.controller.game import Game, Step
from tractor_desktop.ui.table.pace import TOP_SPEED, Pace
from tractor_desktop.ui.table.picture import Picture, picture_of
from tractor_desktop.ui.table.script import Beat, Script
from tractor_desktop.ui.table.stage.view import TableView

_JUMP_MS = 300


class Director(QObject):
    beat_began = Signal(Beat)
    settled = Signal()
    """Every beat has been shown, and the table shows the game as it stands."""

    def __init__(self, game: Game, view: TableView, pace: Pace) -> None:
        super().__init__(view)
        self._game, self._view, self._pace = game, view, pace
        self._queue: deque[Beat] = deque()
        self._holds: set[object] = set()
        self._current = Picture()
        self.is_settled = True
        self._is_detached = False
        self._aside: Picture | None = None
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._next)
        game.advanced.connect(self._stage)
        game.jumped.connect(self.catch_up)

    def hold(self, reason: object, held: bool) -> None:
        """Stop or restart the game. It runs only when no reason holds it."""
        if self._is_detached:
            return
        if held:
            self._holds.add(reason)
            self._game.wait()
        elif reason in self._holds:
            self._holds.remove(reason)
            if not self._timer.isActive():
                self._timer.start(self._pace.scaled(_JUMP_MS))

    def skip(self) -> None:
        """Cut the current beat short."""
        self._view.animator.finish()
        if self._timer.isActive():
            self._timer.start(0)

    def catch_up(self) -> None:
        """Drop whatever is left to show, and go straight to the game as it stands."""
        self._aside = None
        self._queue.clear()
        self._begin(
            Beat(
                picture_of(self._game.round),
                self._pace.scaled(_JUMP_MS),
                self._pace.scaled(_JUMP_MS),
            )
        )

    def look_aside(self, picture: Picture | None) -> None:
        """Show something other than the game, which must be held meanwhile; or the game again."""
        if picture != self._aside:
            self._aside = picture
            self._view.present(picture or self._current, self._pace.scaled(_JUMP_MS))

    def detach(self) -> None:
        """Let go of the game, for another table to take it over."""
        self._is_detached = True
        self._timer.stop()
        self._game.wait()
        self._game.advanced.disconnect(self._stage)
        self._game.jumped.disconnect(self.catch_up)

    def _stage(self, step: Step) -> None:
        # Only the player's own move can arrive while beats are left, and it never waits for them.
        self._aside = None
        if self._queue:
            self._view.present(picture_of(step.before), self._pace.scaled(_JUMP_MS))
        pace = TOP_SPEED if self._game.is_finishing and step.after.result is None else self._pace
        self._queue = deque(Script(step, self._view.cast, pace).beats())
        self._begin(self._queue.popleft())

    def _next(self) -> None:
        if self._holds:
            return
        if self._queue:
            self._begin(self._queue.popleft())
            return
        self._game.proceed()
        if not self._timer.isActive() and not self.is_settled:
            self.is_settled = True
            self._current = picture_of(self._game.round)
            self._present(Beat(self._current, self._pace.scaled(_JUMP_MS)))
            self.settled.emit()

    def _begin(self, beat: Beat) -> None:
        self.is_settled = False
        self._current = beat.picture
        self._timer.start(beat.wait)
        self._present(beat)

    def _present(self, beat: Beat) -> None:
        self._view.present(beat.picture, beat.motion, beat.sweep_to)
        if beat.flourish:
            self._view.flourish(*beat.flourish)
        if beat.fanfare:
            self._view.celebrate(beat.fanfare, beat.wait)
        self.beat_began.emit(beat)
