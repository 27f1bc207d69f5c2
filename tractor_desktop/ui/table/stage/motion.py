"""One clock for everything that moves. It stops when nothing does."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from PySide6.QtCore import QAbstractAnimation, QEasingCurve, QObject

Frame = Callable[[float], None]
"""Draws one moment of a movement, given its eased progress. It always ends with exactly 1."""

EASE_OUT = QEasingCurve(QEasingCurve.Type.OutCubic)
EASE_IN_OUT = QEasingCurve(QEasingCurve.Type.InOutCubic)
LINEAR = QEasingCurve(QEasingCurve.Type.Linear)


@dataclass(frozen=True, slots=True)
class _Movement:
    frame: Frame
    start: int
    duration: int
    easing: QEasingCurve


class Animator(QAbstractAnimation):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._movements: dict[Hashable, _Movement] = {}

    @property
    def is_moving(self) -> bool:
        return bool(self._movements)

    def animate(
        self, subject: Hashable, frame: Frame, duration: int, easing: QEasingCurve = EASE_OUT
    ) -> None:
        """Start a movement, in place of any that the subject is making."""
        self._movements.pop(subject, None)
        if duration <= 0:
            frame(1)
            return
        stopped = self.state() is QAbstractAnimation.State.Stopped
        now = 0 if stopped else self.currentTime()
        self._movements[subject] = _Movement(frame, now, duration, easing)
        if stopped:
            self.start()

    def finish(self) -> None:
        """Bring every movement to its end at once."""
        movements, self._movements = self._movements, {}
        self.stop()
        for movement in movements.values():
            movement.frame(1)

    def duration(self) -> int:
        return -1

    def updateCurrentTime(self, now: int, /) -> None:
        for subject, movement in list(self._movements.items()):
            progress = (now - movement.start) / movement.duration
            if progress >= 1:
                del self._movements[subject]
                movement.frame(1)
            else:
                movement.frame(movement.easing.valueForProgress(progress))
        if not self._movements:
            self.stop()
