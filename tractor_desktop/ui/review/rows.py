"""A short list of rows to choose from, as the review has two of."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class Rows(QTreeWidget):
    """A click leaves the focus where it is, and Left and Right go on stepping through the round."""

    chosen = Signal(int)

    def __init__(self, name: str, columns: int, stretched: int) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setColumnCount(columns)
        self.setRootIsDecorated(False)
        self.setAllColumnsShowFocus(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.header().setSectionResizeMode(stretched, QHeaderView.ResizeMode.Stretch)
        # Queued, since the answer to a choice may refill the list.
        self.itemClicked.connect(self._choose, Qt.ConnectionType.QueuedConnection)

    def fill(self, items: Sequence[QTreeWidgetItem], most_shown: int) -> None:
        self.clear()
        self.addTopLevelItems(items)
        rows = sum(map(self.sizeHintForRow, range(min(len(items), most_shown))))
        heading = 0 if self.isHeaderHidden() else self.header().sizeHint().height()
        self.setFixedHeight(rows + heading + 2 * self.frameWidth())

    def mark(self, row: int | None) -> None:
        with QSignalBlocker(self):
            item = None if row is None else self.topLevelItem(row)
            if item is None:
                self.clearSelection()
            else:
                self.setCurrentItem(item)

    def keyPressEvent(self, event: QKeyEvent, /) -> None:
        steps: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
        if event.key() in steps:
            self.step(steps[event.key()])
        else:
            event.ignore()

    def step(self, by: int) -> None:
        row = self.currentIndex().row() + by if self.selectedItems() else 0
        if 0 <= row < self.topLevelItemCount():
            self.chosen.emit(row)

    def _choose(self) -> None:
        if self.selectedItems():
            self.chosen.emit(self.currentIndex().row())
