"""The teacher's band under the hand: which lesson this is, and what to read or do."""

from __future__ import annotations

import math

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFontMetricsF
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QProgressBar

from tractor_desktop.ui.look.theme import TextSize, current_theme
from tractor_desktop.ui.table.panels.strip import Strip
from tractor_desktop.ui.words.translate import translate

_LINES, _BUTTON_WIDTH = 3, 168


class LessonStrip(Strip):
    continued = Signal()
    skipped = Signal()
    left = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.title = self.label("", TextSize.BODY, bold=True, colour=current_theme().accent)
        self.text = self.label("", TextSize.READING)
        self.text.setWordWrap(True)
        self.text.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.progress = QProgressBar(textVisible=False)
        self.progress.setFixedSize(90, 10)
        self.progress.setAccessibleName(translate("Lessons", "Progress in this lesson"))
        self.onward = self.button(("", self.continued.emit), primary=True)
        self.skip = self.button((translate("Lessons", "Skip"), self.skipped.emit))
        self.skip.setToolTip(translate("Lessons", "Go to the next lesson"))
        self.leave = self.button((translate("Lessons", "Leave"), self.left.emit))
        self.leave.setToolTip(translate("Lessons", "The lessons stay in the View menu"))
        self._lay_out()

    def fit(self, scale: float) -> None:
        # The sizes are fixed, so that the table does not move as the texts change.
        super().fit(scale)
        self.text.setFixedHeight(_LINES * math.ceil(QFontMetricsF(self.text.font()).lineSpacing()))
        self.onward.setFixedSize(round(_BUTTON_WIDTH * scale), round(38 * scale))

    def _lay_out(self) -> None:
        heading, exits = QHBoxLayout(), QHBoxLayout()
        heading.setSpacing(12)
        heading.addWidget(self.title)
        heading.addWidget(self.progress)
        heading.addStretch()
        exits.setSpacing(6)
        for way_out in (self.skip, self.leave):
            way_out.setStyleSheet("padding: 3px 0")
            exits.addWidget(way_out)
        grid = QGridLayout(self)
        grid.setContentsMargins(18, 9, 12, 6)
        grid.setHorizontalSpacing(20)
        grid.setVerticalSpacing(3)
        grid.addLayout(heading, 0, 0)
        grid.addWidget(self.text, 1, 0, 2, 1)
        grid.addWidget(self.onward, 0, 1, 2, 1, Qt.AlignmentFlag.AlignTop)
        grid.addLayout(exits, 2, 1, Qt.AlignmentFlag.AlignBottom)
        grid.setColumnStretch(0, 1)
