"""The stored matches as a sortable table."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from tractor_desktop.store.summaries import MatchSummary

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


@dataclass(frozen=True, slots=True)
class Column:
    """The interface supplies the columns, since it is the one that knows the words."""

    title: str
    text: Callable[[MatchSummary], str]
    order: Callable[[MatchSummary], Any]


class MatchListModel(QAbstractTableModel):
    def __init__(self, columns: Sequence[Column], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._columns = columns
        self._matches: list[MatchSummary] = []
        self._sorting = 0, Qt.SortOrder.DescendingOrder

    def set_matches(self, matches: Iterable[MatchSummary]) -> None:
        self.beginResetModel()
        self._matches = self._sorted(matches)
        self.endResetModel()

    def match_at(self, row: int) -> MatchSummary:
        return self._matches[row]

    def row_of(self, key: str | None) -> int | None:
        return next((row for row, match in enumerate(self._matches) if match.key == key), None)

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._matches)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._columns)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole or not index.isValid():
            return None
        return self._columns[index.column()].text(self._matches[index.row()])

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> str | None:
        titled = role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self._columns[section].title if titled else None

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self.layoutAboutToBeChanged.emit()
        held, before = self.persistentIndexList(), self._matches
        self._sorting = column, order
        self._matches = self._sorted(before)
        rows = {match.key: row for row, match in enumerate(self._matches)}
        moved = [self.index(rows[before[index.row()].key], index.column()) for index in held]
        self.changePersistentIndexList(held, moved)
        self.layoutChanged.emit()

    def _sorted(self, matches: Iterable[MatchSummary]) -> list[MatchSummary]:
        column, order = self._sorting
        latest_first = sorted(matches, key=lambda match: match.played, reverse=True)
        descending = order == Qt.SortOrder.DescendingOrder
        return sorted(latest_first, key=self._columns[column].order, reverse=descending)
