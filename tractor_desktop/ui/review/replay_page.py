"""A past round on the table, with its review beside it."""

from __future__ import annotations

from bisect import bisect_left
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QGridLayout

from tractor_desktop.controller.analyst import Analyst, RoundId
from tractor_desktop.controller.replays import PastMatch
from tractor_desktop.engine.round import Round
from tractor_desktop.store.faults import StoreError
from tractor_desktop.store.settings import Settings
from tractor_desktop.ui.accessibility import announce
from tractor_desktop.ui.look.deck import Deck
from tractor_desktop.ui.review.frames import Frame, frames_of
from tractor_desktop.ui.review.panel import ReviewPanel
from tractor_desktop.ui.review.transport import Transport
from tractor_desktop.ui.table.cast import Cast
from tractor_desktop.ui.table.pace import Pace
from tractor_desktop.ui.table.picture import Picture
from tractor_desktop.ui.table.scored_page import ScoredPage
from tractor_desktop.ui.table.stage.view import TableView
from tractor_desktop.ui.words.storage import trouble_text
from tractor_desktop.ui.words.translate import translate

_STEP_MS = 260
_NARROWEST_PANEL, _WIDEST_PANEL, _PANEL_SHARE = 332, 420, 0.26
_TALLEST_CHART, _CHART_SHARE = 220, 0.195


class ReplayState(NamedTuple):
    frame: int
    open_hands: bool


class ReplayPage(ScoredPage):
    closed = Signal()
    practice_requested = Signal(Round, int)
    """Carries the round as it was played, and how many of its actions to keep."""

    def __init__(
        self,
        match: PastMatch,
        number: int,
        settings: Settings,
        deck: Deck,
        analyst: Analyst,
        state: ReplayState | None = None,
    ) -> None:
        view = TableView(settings, deck)
        super().__init__(view, deck)
        self.view, self.match = view, match
        self.view.cast = Cast(match.players)
        self._played: Round | None = None
        self._frames: list[Frame] = []
        self._shown = 0
        self.panel = ReviewPanel(analyst, deck)
        self.panel.position_chosen.connect(self._go_to)
        self.panel.practice_requested.connect(self.practice_requested)
        self.transport = Transport(match.rounds, number, Pace.of(settings))
        self.transport.rounds.currentIndexChanged.connect(self._open_round)
        self.transport.slider.valueChanged.connect(self._show_frame)
        self.transport.open_hands.toggled.connect(self._redraw)
        self.transport.closed.connect(self.closed)
        self._lay_out()
        self.setFocusProxy(self.transport.slider)
        QShortcut(QKeySequence(QKeySequence.StandardKey.Cancel), self, self.closed.emit)
        self._open_round()
        if state is not None:
            self.transport.open_hands.setChecked(state.open_hands)
            self.transport.stop_at(state.frame)

    @property
    def round_number(self) -> int:
        return self.transport.rounds.currentIndex() + 1

    @property
    def state(self) -> ReplayState:
        return ReplayState(self.transport.slider.value(), self.transport.open_hands.isChecked())

    def resizeEvent(self, event: QResizeEvent, /) -> None:
        width = min(round(_PANEL_SHARE * self.width()), _WIDEST_PANEL)
        self.panel.setFixedWidth(max(width, _NARROWEST_PANEL, self.panel.minimumSizeHint().width()))
        self.panel.chart.setFixedHeight(min(round(_CHART_SHARE * self.height()), _TALLEST_CHART))
        super().resizeEvent(event)

    def _lay_out(self) -> None:
        self.column.removeWidget(self.view)
        grid = QGridLayout()
        grid.setSpacing(0)
        grid.addWidget(self.view, 0, 0)
        grid.addWidget(self.panel.chart, 1, 0)
        grid.addWidget(self.panel, 0, 1, 2, 1)
        self.column.addLayout(grid, 1)
        self.column.addWidget(self.transport)

    def _open_round(self) -> None:
        self.transport.stop_at(0)
        try:
            self._played = self.match.load_round(self.round_number)
        except StoreError as error:
            self._played = None
            self._frames = [Frame(Picture(caption=trouble_text(error.trouble)), 0)]
        self.panel.show_round(RoundId(self.match.key, self.round_number), self._played)
        self._redraw()

    def _redraw(self) -> None:
        if self._played is not None:
            open_hands = self.transport.open_hands.isChecked()
            self._frames = frames_of(self._played, self.view.cast, open_hands=open_hands)
        self.transport.slider.setMaximum(len(self._frames) - 1)
        self._show_frame(self.transport.slider.value())

    def _go_to(self, position: int) -> None:
        self.transport.stop_at(bisect_left(self._frames, position, key=lambda each: each.position))

    def _show_frame(self, place: int) -> None:
        frame, view = self._frames[place], self.view
        if frame.sweep is not None and place == self._shown + 1:
            view.present(frame.sweep.picture, _STEP_MS, frame.sweep.sweep_to)
        self._shown = place
        view.present(frame.picture, 0 if self.transport.slider.isSliderDown() else _STEP_MS)
        view.set_prompt(frame.picture.caption)
        self.score_bar.show_view(frame.picture.view, view.cast, self.round_number)
        trick = translate("Tricks", "Trick {number}").format(number=frame.trick_number)
        self.transport.trick.setText(trick if frame.picture.trick else "")
        self.panel.show_position(frame.position)
        announce(view, frame.picture.caption)
