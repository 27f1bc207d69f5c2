"""A score bar over a table, as both playing and replaying show it."""

from __future__ import annotations

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from tractor_desktop.ui.look.deck import Deck
from tractor_desktop.ui.look.theme import text_scale
from tractor_desktop.ui.rulebook.sections import Section
from tractor_desktop.ui.table.panels import score_bar, tracker
from tractor_desktop.ui.table.panels.score_bar import ScoreBar
from tractor_desktop.ui.table.panels.score_cells import Explained
from tractor_desktop.ui.table.panels.strip import Strip
from tractor_desktop.ui.table.panels.tips import Tips
from tractor_desktop.ui.table.panels.tracker import Tracker
from tractor_desktop.ui.table.stage.geometry import DESIGN_WIDTH, unit_for
from tractor_desktop.ui.table.stage.view import TableView

_STRIP_GROWTH = 0.8


class ScoredPage(QWidget):
    rule_requested = Signal(Section)

    def __init__(self, view: TableView, deck: Deck, *, tracks_cards: bool = False) -> None:
        super().__init__()
        self.score_bar = ScoreBar(deck)
        self.tracker = Tracker(deck, view.cards.order) if tracks_cards else None
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.setSpacing(0)
        self.column.addWidget(self.score_bar)
        if self.tracker is not None:
            self.column.addWidget(self.tracker)
        self.column.addWidget(view, stretch=1)
        self._strip: Strip | None = None
        self.tips = Tips(self, view, deck)
        self.tips.rule_requested.connect(self.rule_requested)
        for each in filter(None, (*self.score_bar.cells, self.tracker)):
            self._explain(each)

    def add_strip(self, strip: Strip) -> None:
        self._strip = strip
        self.column.addWidget(strip)

    def resizeEvent(self, event: QResizeEvent, /) -> None:
        # Settled here and now, so that the table is not drawn at a size that it will not keep.
        width, height = event.size().width(), event.size().height()
        unit = unit_for(width, height - score_bar.HEIGHT, text_scale())
        across = min(unit, 1.05 * width / DESIGN_WIDTH)
        self.score_bar.fit(max(across, 0.92))
        if self.tracker is not None:
            self.tracker.setFixedHeight(round(tracker.HEIGHT * across))
        if self._strip is not None:
            self._strip.fit(max(unit**_STRIP_GROWTH, min(unit, text_scale())) / text_scale())
        self.column.activate()

    def _explain(self, label: Explained) -> None:
        self.tips.watch(label, lambda: label.explanation)
        label.rule_requested.connect(self.rule_requested)
