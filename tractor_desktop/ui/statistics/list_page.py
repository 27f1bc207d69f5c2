"""Every stored match, with what can be done to one."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import ceil

from PySide6.QtCore import QModelIndex, Qt, Signal, SignalInstance
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QTableView, QVBoxLayout, QWidget

from tractor_desktop.controller.match_list import Column, MatchListModel
from tractor_desktop.store.rows import BEYOND_ACE
from tractor_desktop.store.statistics import RuleSet
from tractor_desktop.store.summaries import MatchSummary, our_seat
from tractor_desktop.ui.charts.parts import GAP, note
from tractor_desktop.ui.statistics import words
from tractor_desktop.ui.widgets import button
from tractor_desktop.ui.words import numbers
from tractor_desktop.ui.words.game import player_name, rules_name
from tractor_desktop.ui.words.translate import translate

_ROW_HEIGHT = 34
_ROWS_MEASURED = 25
_WIDEST_COLUMN = 220


class ListPage(QWidget):
    match_chosen = Signal(str)
    resume_requested = Signal(str)
    export_requested = Signal(str)
    delete_requested = Signal(str)
    mine_changed = Signal(str, bool)
    import_requested = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.model = MatchListModel(_columns(), self)
        self.table = self._build_table()
        self.empty = note(
            translate(
                "Statistics",
                "No matches yet. Play one, or import the records from another computer.",
            )
        )
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        QVBoxLayout(self.table.viewport()).addWidget(self.empty)
        on = self._on_selected
        self.resume = button(
            translate("Statistics", "Resume"), on(self.resume_requested), primary=True
        )
        self.charts = button(translate("Statistics", "Show charts"), on(self.match_chosen))
        self.export = button(translate("Statistics", "Export…"), on(self.export_requested))
        self.delete = button(translate("Statistics", "Delete…"), on(self.delete_requested))
        self.mine = QCheckBox(translate("Statistics", "I played this match"))
        self.mine.clicked.connect(self._say_whose)
        self.import_ = button(translate("Statistics", "Import…"), self.import_requested.emit)
        self.table.delete_pressed.connect(on(self.delete_requested))
        row = QHBoxLayout()
        for control in (self.resume, self.charts, self.export, self.delete, self.mine):
            row.addWidget(control)
        row.addStretch()
        row.addWidget(self.import_)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(GAP)
        layout.addWidget(self.table, 1)
        layout.addLayout(row)

    def show_history(self, history: Sequence[MatchSummary], shown: str | None) -> None:
        selected, place = self._selected(), self.table.currentIndex().row()
        scrolled = self.table.verticalScrollBar().value()
        self.model.set_matches(history)
        self.empty.setVisible(not history)
        self.table.fit_columns()
        row = self.model.row_of(selected.key if selected else shown)
        self.table.selectRow(min(max(place, 0), len(history) - 1) if row is None else row)
        if selected:
            self.table.verticalScrollBar().setValue(scrolled)
        self._offer_actions()

    def _build_table(self) -> _Table:
        table = _Table(showGrid=False, wordWrap=False)
        table.setTabKeyNavigation(False)
        table.setAccessibleName(translate("Statistics", "All matches"))
        keys = translate(
            "Statistics", "Left and Right choose the column to sort by; Space reverses it."
        )
        table.setAccessibleDescription(keys)
        table.horizontalHeader().setToolTip(keys)
        table.setModel(self.model)
        table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        table.setAlternatingRowColors(True)
        table.verticalHeader().hide()
        table.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)
        header = table.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setResizeContentsPrecision(_ROWS_MEASURED)
        header.setHighlightSections(False)
        header.setStretchLastSection(True)
        header.setSortIndicator(0, Qt.SortOrder.DescendingOrder)
        table.setSortingEnabled(True)
        table.selectionModel().selectionChanged.connect(self._offer_actions)
        table.activated.connect(self._activate)
        return table

    def _selected(self) -> MatchSummary | None:
        rows = self.table.selectionModel().selectedRows()
        return self.model.match_at(rows[0].row()) if rows else None

    def _on_selected(self, signal: SignalInstance) -> Callable[[], None]:
        def emit() -> None:
            if match := self._selected():
                signal.emit(match.key)

        return emit

    def _activate(self, index: QModelIndex) -> None:
        self.match_chosen.emit(self.model.match_at(index.row()).key)

    def _say_whose(self, mine: bool) -> None:
        if match := self._selected():
            self.mine_changed.emit(match.key, mine)

    def _offer_actions(self) -> None:
        match = self._selected()
        for control in (self.charts, self.export, self.delete):
            control.setEnabled(match is not None)
        self.resume.setEnabled(match is not None and match.resumable)
        self.mine.setVisible(match is not None and match.imported and not match.autoplayed)
        self.mine.setChecked(match is not None and match.mine)


class _Table(QTableView):
    """It also sorts from the keyboard, which Qt's headers do not."""

    delete_pressed = Signal()
    _least: Sequence[int] = ()
    _needs: Sequence[int] = ()

    def fit_columns(self) -> None:
        """Give each column what its text needs, and an equal share of what is left."""
        header = self.horizontalHeader()
        columns = range(header.count())
        self._least = [min(self.sizeHintForColumn(c), _WIDEST_COLUMN) for c in columns]
        self._needs = [max(self._least[c], header.sectionSizeHint(c)) for c in columns]
        self._share_width()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        header = self.horizontalHeader()
        column, order = header.sortIndicatorSection(), header.sortIndicatorOrder()
        match event.key():
            case Qt.Key.Key_Left:
                self.sortByColumn((column - 1) % header.count(), order)
            case Qt.Key.Key_Right:
                self.sortByColumn((column + 1) % header.count(), order)
            case Qt.Key.Key_Space:
                self.sortByColumn(column, Qt.SortOrder(1 - order.value))
            case Qt.Key.Key_Delete | Qt.Key.Key_Backspace:
                self.delete_pressed.emit()
            case _:
                super().keyPressEvent(event)

    def _share_width(self) -> None:
        spare = self.viewport().width() - sum(self._needs)
        # A heading keeps room for the sorting arrow, which a narrow window takes back.
        arrow = 2 * self.fontMetrics().height()
        slack = [min(a - b, arrow) for a, b in zip(self._needs, self._least, strict=True)]
        taken = min(1, max(0, -spare) / max(1, sum(slack)))
        for column, need in enumerate(self._needs):
            change = max(0, spare) // len(self._needs) - ceil(taken * slack[column])
            self.setColumnWidth(column, need + change)


def _columns() -> list[Column]:
    def name(match: MatchSummary) -> str:
        seat = our_seat(match.players)
        return player_name(match.players[seat], seat)

    def level_name(level: int) -> str:
        beyond = translate("Statistics", "beyond A", "In place of a team's level")
        return beyond if level == BEYOND_ACE else words.level_text(level)

    def levels(match: MatchSummary) -> str:
        return " – ".join(map(level_name, match.levels))

    def notes(match: MatchSummary) -> str:
        return ", ".join(words.notes_of(match))

    return [
        Column(
            translate("Statistics", "Last played"),
            lambda match: words.when_text(match.played),
            lambda match: match.played,
        ),
        Column(translate("Statistics", "Player"), name, lambda match: name(match).casefold()),
        Column(
            translate("Statistics", "Result"),
            words.outcome_text,
            lambda match: (False, None, True).index(match.won),
        ),
        Column(
            translate("Statistics", "Levels"),
            levels,
            lambda match: match.levels[0] - match.levels[1],
        ),
        Column(
            translate("Statistics", "Rounds"),
            lambda match: numbers.number(len(match.rounds)),
            lambda match: len(match.rounds),
        ),
        Column(
            translate("Statistics", "Difficulty"),
            lambda match: words.difficulty_text(match.difficulty),
            lambda match: words.difficulty_order(match.difficulty),
        ),
        Column(
            translate("Statistics", "Rules"),
            lambda match: rules_name(match.rules),
            lambda match: RuleSet.of(match.rules),
        ),
        Column(translate("Statistics", "Notes"), notes, notes),
    ]
