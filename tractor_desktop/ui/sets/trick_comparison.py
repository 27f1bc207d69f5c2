"""Two plays of one deal from the same seat, side by side and trick by trick."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableWidget, QTableWidgetItem

from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.engine.actions import Bury, Declare
from tractor_desktop.engine.cards import HAND_SIZE, Cards
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.tricks import trick_points, winning_play
from tractor_desktop.ui.look.deck import Deck
from tractor_desktop.ui.look.theme import TextSize, current_theme, font
from tractor_desktop.ui.review.tiles import tiles, tiles_size
from tractor_desktop.ui.words.cards import cards_label, play_label
from tractor_desktop.ui.words.numbers import signed
from tractor_desktop.ui.words.translate import translate

_BURIAL_ROW = 1
"""Declarations lie above it, and the tricks below."""


class _Entry(NamedTuple):
    cards: Cards = ()
    caption: str = ""
    words: str = ""
    """All that the cards and the caption show."""
    points: int = 0
    """That the seat's team won in the trick, or below zero lost."""


class TrickComparison(QTableWidget):
    """Where the two choices agree is faded."""

    chosen = Signal(int, int)
    """Carries the trick, which is 0 before the play, and the side."""

    def __init__(self, deck: Deck) -> None:
        super().__init__(0, 2)
        self._deck = deck
        self.setIconSize(tiles_size(HAND_SIZE))
        self.setAccessibleName(translate("Sets", "The cards played from your seat"))
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setShowGrid(False)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.cellClicked.connect(self._choose)

    def show_rounds(self, names: Sequence[str], rounds: Sequence[Round]) -> None:
        rows = list(zip_longest(*map(_entries, rounds), fillvalue=_Entry()))
        self.setRowCount(len(rows))
        self.setHorizontalHeaderLabels(names)
        before = translate("Sets", "Declared"), translate("Sets", "Talon")
        self.setVerticalHeaderLabels([*before, *map(str, range(1, len(rows) - _BURIAL_ROW))])
        self.setRowHidden(_BURIAL_ROW, not any(entry.cards for entry in rows[_BURIAL_ROW]))
        for row, pair in enumerate(rows):
            for side, entry in enumerate(pair):
                self.setItem(row, side, self._item(entry, differs=pair[0].cards != pair[1].cards))

    def mark(self, trick: int, side: int) -> None:
        # Of the two rows before the play, the burial's stays marked if it was clicked.
        is_past_declaring = trick or self.currentRow() == _BURIAL_ROW
        self.setCurrentCell(trick + _BURIAL_ROW if is_past_declaring else 0, side)

    def _choose(self, row: int, side: int) -> None:
        self.chosen.emit(max(0, row - _BURIAL_ROW), side)

    def _item(self, entry: _Entry, *, differs: bool) -> QTableWidgetItem:
        theme, (cards, caption, words, points) = current_theme(), entry
        item = QTableWidgetItem(caption)
        item.setForeground(QColor(theme.muted))
        if points:
            item.setForeground(QColor(theme.us if points > 0 else theme.them))
            item.setFont(font(TextSize.BODY, bold=True))
        if cards:
            item.setIcon(tiles(cards, self._deck, () if differs else cards))
        item.setToolTip(words)
        item.setData(Qt.ItemDataRole.AccessibleTextRole, words)
        return item


def _entries(played: Round) -> list[_Entry]:
    trump = played.trump
    assert trump is not None
    declared, buried = (
        next((a.cards for a in played.log[::-1] if isinstance(a, kind) and a.seat is PERSON), ())
        for kind in (Declare, Bury)
    )
    entries = [_Entry((), "–", translate("Sets", "No declaration")), _Entry()]
    if declared:
        words = translate("Sets", "Declared: {cards}").format(cards=cards_label(declared))
        entries[0] = _Entry(declared, "", words)
    if buried:
        words = translate("Sets", "Buried: {cards}").format(cards=play_label(buried, trump))
        entries[_BURIAL_ROW] = _Entry(trump.descending(buried), "", words)
    for trick in played.tricks:
        cards = trump.descending(next(play.cards for play in trick if play.seat is PERSON))
        is_ours = winning_play(trick, trump, played.rules).seat.team is PERSON.team
        text = cards_label(cards)
        if points := trick_points(trick):
            won, lost = (
                translate("Sets", "{cards} · wins {points}"),
                translate("Sets", "{cards} · loses {points}"),
            )
            text = (won if is_ours else lost).format(cards=text, points=points)
        points *= 1 if is_ours else -1
        entries.append(_Entry(cards, signed(points) if points else "", text, points))
    return entries
