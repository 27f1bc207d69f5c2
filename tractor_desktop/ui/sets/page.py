"""A set's own page: which set it is, how it has gone, and the way to its next deal."""

from __future__ import annotations

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from tractor_desktop.controller.sets.board import SetBoard
from tractor_desktop.controller.sets.daily_set import DailySet
from tractor_desktop.ui.accessibility import announce
from tractor_desktop.ui.charts.parts import wrapping
from tractor_desktop.ui.look.theme import TextSize, text_scale
from tractor_desktop.ui.sets.chooser import SetChooser
from tractor_desktop.ui.sets.results import SetResults
from tractor_desktop.ui.sets.words import verdict_text
from tractor_desktop.ui.widgets import button, label
from tractor_desktop.ui.words.translate import translate

_WIDEST, _TALLEST = 1180, 640


class SetPage(QWidget):
    closed = Signal()
    play_requested = Signal()

    def __init__(self, board: SetBoard) -> None:
        super().__init__()
        self._board = board
        self.chooser, self.results = SetChooser(), SetResults(board)
        self.verdict = wrapping(label())
        self.close_button = button(translate("Replay", "Close"), self.closed.emit)
        self.play = button("", self.play_requested.emit, primary=True)
        self.chooser.chosen.connect(self._choose)
        self.chooser.remarked.connect(self._remark)
        board.changed.connect(self.refresh)
        self._lay_out()
        self.chooser.show_set(board.daily)
        self.refresh()

    def refresh(self) -> None:
        board, deal = self._board, self._board.next_deal
        self.results.refresh()
        self.verdict.setText(verdict_text(board))
        text = translate("Sets", "Play deal {number}")
        if deal == board.begun:
            text = translate("Sets", "Continue deal {number}")
        self.play.setText(text.format(number=deal))
        self.play.setVisible(deal is not None)
        self.setFocusProxy(self.close_button if deal is None else self.play)

    def keyPressEvent(self, event: QKeyEvent, /) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        else:
            super().keyPressEvent(event)

    def _choose(self, daily: DailySet) -> None:
        self.chooser.show_set(daily)
        self._board.turn_to(daily)

    def _remark(self, text: str) -> None:
        self.verdict.setText(text or verdict_text(self._board))
        announce(self, text)

    def _lay_out(self) -> None:
        head, foot, sheet = QHBoxLayout(), QHBoxLayout(), QWidget()
        head.addWidget(label(translate("Sets", "Daily set"), TextSize.TITLE, bold=True), 1)
        head.addWidget(self.chooser)
        foot.setSpacing(10)
        foot.addWidget(self.verdict, 1)
        foot.addWidget(self.close_button)
        foot.addWidget(self.play)
        column = QVBoxLayout(sheet)
        column.setContentsMargins(16, 10, 16, 10)
        column.setSpacing(10)
        column.addLayout(head)
        column.addWidget(self.results, 1)
        column.addLayout(foot)
        sheet.setMaximumSize(round(_WIDEST * text_scale()), round(_TALLEST * text_scale()))
        around = QHBoxLayout(self)
        around.setContentsMargins(0, 0, 0, 0)
        around.addWidget(sheet)
