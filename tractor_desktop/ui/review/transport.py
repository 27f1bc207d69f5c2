"""The row of controls that steps, runs or scrubs through a round."""

from __future__ import annotations

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QAbstractSlider, QCheckBox, QComboBox, QHBoxLayout, QSlider, QWidget

from tractor_desktop.engine.seats import SEATS
from tractor_desktop.ui.table.pace import Pace
from tractor_desktop.ui.widgets import button, label
from tractor_desktop.ui.words.translate import translate

_RUNNING_MS = 1100
_Move = QAbstractSlider.SliderAction


class _Timeline(QSlider):
    def keyPressEvent(self, event: QKeyEvent, /) -> None:
        """Page Down reads on, as in a document; a plain slider takes it to mean less."""
        if event.key() == Qt.Key.Key_PageDown:
            self.triggerAction(_Move.SliderPageStepAdd)
        elif event.key() == Qt.Key.Key_PageUp:
            self.triggerAction(_Move.SliderPageStepSub)
        else:
            super().keyPressEvent(event)


class Transport(QWidget):
    closed = Signal()

    def __init__(self, rounds: int, number: int, pace: Pace) -> None:
        super().__init__()
        self._runner = QTimer(self, interval=pace.scaled(_RUNNING_MS))
        self._runner.timeout.connect(self._run_on)
        self.rounds = QComboBox()
        self.rounds.setAccessibleName(translate("Replay", "Round"))
        name = translate("Score", "Round {number}")
        self.rounds.addItems([name.format(number=n + 1) for n in range(rounds)])
        self.rounds.setCurrentIndex(number - 1)
        self.slider = _Timeline(Qt.Orientation.Horizontal)
        self.slider.setPageStep(len(SEATS))
        self.slider.setAccessibleName(translate("Replay", "Position in the round"))
        self.slider.valueChanged.connect(self._offer_steps)
        self.slider.rangeChanged.connect(self._offer_steps)
        self.rounds.activated.connect(lambda: self.slider.setFocus())
        self.setFocusProxy(self.slider)
        self.trick = label()
        self.trick.setMinimumWidth(84)
        self.open_hands = QCheckBox(translate("Replay", "Show &all hands"))
        self.previous = button(translate("Replay", "Previous"), lambda: self._step(-1))
        self.next = button(translate("Replay", "Next"), lambda: self._step(1))
        self.run = button("", lambda: self._set_running(not self._runner.isActive()))
        self.run.setMinimumWidth(110)
        close = button(translate("Replay", "Close"), self.closed.emit)
        row = QHBoxLayout(self)
        row.setContentsMargins(12, 6, 12, 6)
        row.setSpacing(8)
        steppers = self.previous, self.run, self.next
        for widget in (self.rounds, *steppers, self.slider, self.trick, self.open_hands, close):
            row.addWidget(widget, stretch=widget is self.slider)
        for clicked in (*steppers, self.open_hands):
            # The arrow keys keep stepping after a click.
            clicked.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def stop_at(self, frame: int) -> None:
        self._set_running(False)
        self.slider.setValue(frame)

    def hideEvent(self, event: QHideEvent, /) -> None:
        self._set_running(False)

    def _offer_steps(self) -> None:
        self.previous.setEnabled(self.slider.value() > 0)
        self.next.setEnabled(self.slider.value() < self.slider.maximum())

    def _step(self, by: int) -> None:
        self.stop_at(self.slider.value() + by)

    def _run_on(self) -> None:
        self.slider.triggerAction(_Move.SliderSingleStepAdd)
        self._set_running(self.slider.value() < self.slider.maximum())

    def _set_running(self, running: bool) -> None:
        if not running:
            self._runner.stop()
        elif not self._runner.isActive():
            self._runner.start()
            self.slider.setValue((self.slider.value() + 1) % (self.slider.maximum() + 1))
        self.run.setText(translate("Replay", "Stop") if running else translate("Replay", "Run"))
