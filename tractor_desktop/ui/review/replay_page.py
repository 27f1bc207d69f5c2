"""Steps or scrubs through a past round on the table."""

from __future__ import annotations

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QAbstractSlider,
    QCheckBox,
    QComboBox,
    QHBoxLayout,
    QSlider,
)

from tractor_desktop.controller.replays import PastMatch
from tractor_desktop.engine.seats import SEATS
from tractor_desktop.store.faults import StoreError
from tractor_desktop.store.settings import Settings
from tractor_desktop.ui.accessibility import announce
from tractor_desktop.ui.faults.words import trouble_text
from tractor_desktop.ui.look.deck import Deck
from tractor_desktop.ui.review.frames import Frame, frames_of
from tractor_desktop.ui.table.cast import Cast
from tractor_desktop.ui.table.pace import Pace
from tractor_desktop.ui.table.picture import Picture
from tractor_desktop.ui.table.scored_page import ScoredPage
from tractor_desktop.ui.table.stage.view import TableView
from tractor_desktop.ui.widgets import button, label
from tractor_desktop.ui.words.translate import translate

_STEP_MS, _RUNNING_MS = 260, 1100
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


class ReplayPage(ScoredPage):
    closed = Signal()

    def __init__(self, match: PastMatch, number: int, settings: Settings, deck: Deck) -> None:
        view = TableView(settings, deck)
        super().__init__(view, deck)
        self.view = view
        self.match = match
        self._frames: list[Frame] = []
        self._shown = 0
        self.view.cast = Cast(match.players)
        self._runner = QTimer(self, interval=Pace.of(settings).scaled(_RUNNING_MS))
        self._runner.timeout.connect(self._run_on)
        self.column.addLayout(self._build_controls(number))
        self.setFocusProxy(self.slider)
        QShortcut(QKeySequence(QKeySequence.StandardKey.Cancel), self, self.closed.emit)
        self._open_round()

    @property
    def round_number(self) -> int:
        return self.rounds.currentIndex() + 1

    def hideEvent(self, event: QHideEvent, /) -> None:
        self._set_running(False)

    def _build_controls(self, number: int) -> QHBoxLayout:
        self.rounds = QComboBox()
        self.rounds.setAccessibleName(translate("Replay", "Round"))
        name = translate("Score", "Round {number}")
        self.rounds.addItems([name.format(number=n + 1) for n in range(self.match.rounds)])
        self.rounds.setCurrentIndex(number - 1)
        self.rounds.currentIndexChanged.connect(self._open_round)
        self.slider = _Timeline(Qt.Orientation.Horizontal)
        self.rounds.activated.connect(lambda: self.slider.setFocus())
        self._trick = label()
        self._trick.setMinimumWidth(84)
        self.slider.setPageStep(len(SEATS))
        self.slider.setAccessibleName(translate("Replay", "Position in the round"))
        self.slider.valueChanged.connect(self._show_frame)
        self.open_hands = QCheckBox(translate("Replay", "Show &all hands"))
        self.open_hands.toggled.connect(self._redraw)
        self.previous = button(
            translate("Replay", "Previous"), lambda: self._step(_Move.SliderSingleStepSub)
        )
        self.next = button(
            translate("Replay", "Next"), lambda: self._step(_Move.SliderSingleStepAdd)
        )
        self.run = button("", lambda: self._set_running(not self._runner.isActive()), primary=True)
        self.run.setMinimumWidth(110)
        close = button(translate("Replay", "Close"), self.closed.emit)
        row = QHBoxLayout()
        row.setContentsMargins(12, 6, 12, 6)
        row.setSpacing(8)
        for widget in (
            self.rounds,
            self.previous,
            self.run,
            self.next,
            self.slider,
            self._trick,
            self.open_hands,
            close,
        ):
            row.addWidget(widget, stretch=widget is self.slider)
        for clicked in (self.previous, self.run, self.next, self.open_hands):
            # The arrow keys keep stepping after a click.
            clicked.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        return row

    def _open_round(self) -> None:
        self._set_running(False)
        self.slider.setValue(0)
        self._redraw()

    def _redraw(self) -> None:
        try:
            played = self.match.load_round(self.round_number)
            self._frames = frames_of(played, self.view.cast, open_hands=self.open_hands.isChecked())
        except StoreError as error:
            self._frames = [Frame(Picture(caption=trouble_text(error.trouble)))]
        self.slider.setMaximum(len(self._frames) - 1)
        self._show_frame(self.slider.value())

    def _show_frame(self, place: int) -> None:
        frame, view = self._frames[place], self.view
        if frame.sweep is not None and place == self._shown + 1:
            view.present(frame.sweep.picture, _STEP_MS, frame.sweep.sweep_to)
        self._shown = place
        view.present(frame.picture, 0 if self.slider.isSliderDown() else _STEP_MS)
        view.set_prompt(frame.picture.caption)
        self.score_bar.show_view(frame.picture.view, view.cast, self.round_number)
        trick = translate("Tricks", "Trick {number}").format(number=frame.trick_number)
        self._trick.setText(trick if frame.picture.trick else "")
        self.previous.setEnabled(place > 0)
        self.next.setEnabled(place < self.slider.maximum())
        announce(view, frame.picture.caption)

    def _step(self, move: QAbstractSlider.SliderAction) -> None:
        self._set_running(False)
        self.slider.triggerAction(move)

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
