"""A set's results as a grid: a row for each deal, and a column for each who played the seat."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QVBoxLayout

from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.sets.board import OWN, SetBoard, SetScore
from tractor_desktop.controller.sets.daily_set import DEALS, starter_of
from tractor_desktop.ui.charts.parts import note, yielding
from tractor_desktop.ui.look.theme import TextSize, current_theme
from tractor_desktop.ui.sets import words
from tractor_desktop.ui.widgets import button, label
from tractor_desktop.ui.words.joining import labelled
from tractor_desktop.ui.words.numbers import signed
from tractor_desktop.ui.words.translate import translate

_TOTAL = DEALS[-1] + 1
_TALLEST_CELL = 84


class ResultCell(QFrame):
    def __init__(self, *, centred: bool = True) -> None:
        super().__init__()
        self.setObjectName("cell")
        self.setMaximumHeight(_TALLEST_CELL)
        self.figure, self.detail = label(bold=True), note(size=TextSize.SMALL)
        column = QVBoxLayout(self)
        column.setContentsMargins(4, 2, 4, 2)
        column.setSpacing(0)
        column.addStretch()
        for line in (self.figure, self.detail):
            column.addWidget(yielding(line) if centred else line)
            if centred:
                line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        column.addStretch()

    def show_texts(
        self, figure: str, detail: str = "", colour: str = "", *, leads: bool = False
    ) -> None:
        theme = current_theme()
        self.figure.setText(figure)
        self.figure.setStyleSheet(f"color: {colour or theme.text}")
        self.detail.setText(detail)
        self.detail.setVisible(bool(detail))
        ground = theme.tint if leads else "transparent"
        self.setStyleSheet(f"#cell {{ background: {ground}; border-radius: 8px }}")


class SetResults(QFrame):
    """The best result of each row is tinted, unless all are alike."""

    review_requested = Signal(int)
    comparison_requested = Signal(int)

    def __init__(self, board: SetBoard) -> None:
        super().__init__()
        self.setProperty("panel", True)
        self._board, self._players = board, (OWN, *board.rivals)
        rows = (*DEALS, _TOTAL)
        self.heads = {row: ResultCell(centred=False) for row in rows}
        self.cells = {(row, player): ResultCell() for row in rows for player in self._players}
        review, compare = translate("Review", "Review"), translate("Sets", "Compare")
        self.reviews = {d: button(review, partial(self.review_requested.emit, d)) for d in DEALS}
        self.comparisons = {
            d: button(compare, partial(self.comparison_requested.emit, d)) for d in DEALS
        }
        self._lay_out()

    def refresh(self) -> None:
        board = self._board
        for deal in DEALS:
            self.heads[deal].show_texts(words.deal_name(deal), words.role_text(starter_of(deal)))
            self._show_deal(deal)
            self.reviews[deal].setEnabled((deal, OWN) in board.rounds)
            self.comparisons[deal].setEnabled(all(board.result(deal, p) for p in self._players))
        helped = translate("Sets", "You had help") if board.assisted else ""
        self.heads[_TOTAL].show_texts(translate("Sets", "Total"), helped)
        standings = {player: board.standing(player) for player in self._players}
        for player, standing in standings.items():
            figure = detail = ""
            if standing is not None:
                figure = translate("Sets", "%n deal(s) won", "", standing.won)
                detail = translate("Sets", "Levels: {levels}").format(
                    levels=signed(standing.levels)
                )
            self.cells[_TOTAL, player].show_texts(figure, detail, leads=_leads(player, standings))

    def _show_deal(self, deal: int) -> None:
        theme, spoken = current_theme(), []
        results = {player: self._board.result(deal, player) for player in self._players}
        standings = {
            player: SetScore.of([result]) if result else None for player, result in results.items()
        }
        for player, result in results.items():
            cell = self.cells[deal, player]
            if result is None:
                cell.show_texts("…" if results[OWN] else "·", colour=theme.muted)
                continue
            colour = theme.us if result.winners is PERSON.team else theme.them
            outcome = words.outcome_text(result)
            cell.show_texts(
                outcome, words.points_text(result), colour, leads=_leads(player, standings)
            )
            spoken.append(labelled(words.entrant_name(player), outcome))
        for each in (self.reviews[deal], self.comparisons[deal]):
            each.setAccessibleDescription("\n".join((words.deal_name(deal), *spoken)))

    def _lay_out(self) -> None:
        grid = QGridLayout(self)
        grid.setContentsMargins(14, 8, 14, 8)
        grid.setSpacing(3)
        for column, player in enumerate(self._players, start=1):
            name = label(words.entrant_name(player), TextSize.READING, bold=player == OWN)
            name.setAlignment(Qt.AlignmentFlag.AlignCenter)
            grid.addWidget(yielding(name), 0, column)
            grid.setColumnStretch(column, 1)
        for row, head in self.heads.items():
            rule = QFrame()
            rule.setFixedHeight(1)
            rule.setStyleSheet(f"background: {current_theme().border}")
            grid.addWidget(rule, 2 * row - 1, 0, 1, len(self._players) + 2)
            for column, cell in enumerate((head, *(self.cells[row, p] for p in self._players))):
                grid.addWidget(cell, 2 * row, column)
            grid.setRowStretch(2 * row, 1)
        for deal in DEALS:
            ways = QHBoxLayout()
            ways.setContentsMargins(6, 0, 0, 0)
            ways.setSpacing(6)
            ways.addWidget(self.reviews[deal])
            ways.addWidget(self.comparisons[deal])
            grid.addLayout(ways, 2 * deal, len(self._players) + 1)


def _leads(player: str, standings: dict[str, SetScore | None]) -> bool:
    worths = {each.worth for each in standings.values() if each}
    own = standings[player]
    return (
        all(standings.values()) and len(worths) > 1 and own is not None and own.worth == max(worths)
    )
