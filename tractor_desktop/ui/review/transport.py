"""The row of controls that steps, runs or scrubs through a round."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QIcon, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractSlider,
    QCheckBox,
    QComboBox,
    QHBoxLayout,
    QSlider,
    QToolButton,
    QWidget,
)

from tractor_desktop.controller.study import Study
from tractor_desktop.engine.seats import SEATS, Seat
from tractor_desktop.resources import resource_path
from tractor_desktop.ui.look.theme import text_scale
from tractor_desktop.ui.table.pace import Pace
from tractor_desktop.ui.widgets import button, label
from tractor_desktop.ui.words.translate import translate

_RUNNING_MS = 1100
_WIDEST_NAME, _ROOM_FOR_TRICK = 150, 1060
_Move = QAbstractSlider.SliderAction


class _Timeline(QSlider):
    def keyPressEvent(self, event: QKeyEvent, /) -> None:
        """Page Down reads on, as in a document; a plain slider takes it to mean less."""
        if event.key() == Qt.Key.Key_PageDown:
            self.triggerAction(_Move.SliderPageStepAdd)
        elif event.key() == Qt.Key.Key_PageUp:
            self.triggerAction(_Move.SliderPageStepSub)
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            # These are the list of decisions' keys.
            event.ignore()
        else:
            super().keyPressEvent(event)


class Transport(QWidget):
    closed = Signal()

    def __init__(self, pace: Pace) -> None:
        super().__init__()
        self._runner = QTimer(self, interval=pace.scaled(_RUNNING_MS))
        self._runner.timeout.connect(self._run_on)
        self.slider = _Timeline(Qt.Orientation.Horizontal)
        self.slider.setPageStep(len(SEATS))
        self.slider.setAccessibleName(translate("Replay", "Position in the round"))
        self.slider.valueChanged.connect(self._offer_steps)
        self.slider.rangeChanged.connect(self._offer_steps)
        self.setFocusProxy(self.slider)
        self.trick = label()
        self.trick.hide()
        last_trick = translate("Tricks", "Trick {number}").format(number=25)
        self.trick.setMinimumWidth(self.trick.fontMetrics().horizontalAdvance(last_trick) + 2)
        self.previous = self._stepper("left", translate("Replay", "Previous"), -1)
        self.next = self._stepper("right", translate("Replay", "Next"), 1)
        self.run = QToolButton()
        self.run.clicked.connect(lambda: self._set_running(not self._runner.isActive()))
        self.stop()
        close = button(translate("Replay", "Close"), self.closed.emit)
        row = self.row = QHBoxLayout(self)
        row.setContentsMargins(12, 6, 12, 6)
        row.setSpacing(8)
        steppers = self.previous, self.run, self.next
        for widget in (*steppers, self.slider, self.trick, close):
            row.addWidget(widget, stretch=widget is self.slider)
        for clicked in steppers:
            # The arrow keys keep stepping after a click.
            clicked.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_frames(self, count: int, frame: int) -> None:
        with QSignalBlocker(self.slider):
            self.slider.setMaximum(count - 1)
            self.slider.setValue(frame)
        self._offer_steps()

    def stop(self) -> None:
        self._set_running(False)

    def stop_at(self, frame: int) -> None:
        self._set_running(False)
        self.slider.setValue(frame)

    def resizeEvent(self, event: QResizeEvent, /) -> None:
        self.trick.setVisible(self.width() >= _ROOM_FOR_TRICK * text_scale())

    def hideEvent(self, event: QHideEvent, /) -> None:
        self._set_running(False)

    def _stepper(self, arrow: str, name: str, by: int) -> QToolButton:
        made = QToolButton()
        _dress(made, arrow, name)
        made.clicked.connect(lambda: self._step(by))
        return made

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
        name = translate("Replay", "Stop") if running else translate("Replay", "Run")
        _dress(self.run, "stop" if running else "run", name)


class MatchTransport(Transport):
    """It also chooses the round and the seat."""

    turned = Signal(int, Seat)
    deal_requested = Signal()

    def __init__(self, rounds: int, names: Sequence[str], study: Study, pace: Pace) -> None:
        super().__init__(pace)
        self.rounds = QComboBox()
        self.rounds.setAccessibleName(translate("Replay", "Round"))
        name = translate("Score", "Round {number}")
        self.rounds.addItems([name.format(number=n + 1) for n in range(rounds)])
        self.rounds.setCurrentIndex(study.number - 1)
        self.seats = QComboBox()
        self.seats.setAccessibleName(translate("Replay", "Whose play to review"))
        self.seats.setToolTip(self.seats.accessibleName())
        self.seats.addItems(names)
        self.seats.setCurrentIndex(study.seat)
        self.seats.setMaximumWidth(round(_WIDEST_NAME * text_scale()))
        for choices in (self.rounds, self.seats):
            choices.currentIndexChanged.connect(self._turn)
            choices.activated.connect(lambda: self.slider.setFocus())
        self.open_hands = QCheckBox(translate("Replay", "&All hands"))
        self.open_hands.setChecked(study.open_hands)
        self.deal = button(translate("Review", "Replay the deal"), self.deal_requested.emit)
        self.deal.setToolTip(
            translate(
                "Review", "Play the same cards from the start. It does not count in your match."
            )
        )
        for place, choices in enumerate((self.rounds, self.seats)):
            self.row.insertWidget(place, choices)
        for clicked in (self.open_hands, self.deal):
            clicked.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self.row.insertWidget(self.row.count() - 1, clicked)

    def _turn(self) -> None:
        self.stop()
        self.turned.emit(self.rounds.currentIndex() + 1, Seat(self.seats.currentIndex()))


def _dress(control: QToolButton, picture: str, name: str) -> None:
    control.setToolTip(name)
    control.setAccessibleName(name)
    control.setIcon(QIcon(str(resource_path("assets", "controls", f"{picture}.svg"))))
