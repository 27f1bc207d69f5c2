"""A score bar over a table, as both playing and replaying show it."""

from __future__ import annotations

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from tractor_desktop.ui.look.deck import Deck
from tractor_desktop.ui.table.panels.score_bar import ScoreBar
from tractor_desktop.ui.table.panels.strip import Strip
from tractor_desktop.ui.table.stage.view import TableView

_STRIP_GROWTH = 0.8


class ScoredPage(QWidget):
    def __init__(self, view: TableView, deck: Deck) -> None:
        super().__init__()
        self.score_bar = ScoreBar(deck)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.setSpacing(0)
        self.column.addWidget(self.score_bar)
        self.column.addWidget(view, stretch=1)
        self._strip: Strip | None = None

    def add_strip(self, strip: Strip) -> None:
        self._strip = strip
        self.column.addWidget(strip)

    def resizeEvent(self, event: QResizeEvent, /) -> None:
        # Settled here and now, so that the table is not drawn at a size that it will not keep.
        self.score_bar.fit(event.size())
        if self._strip is not None:
            self._strip.fit(self.score_bar.unit**_STRIP_GROWTH)
        self.column.activate()
