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


class _Entry(NamedTuple):
    cards: Cards = ()
    words: str = ""
    points: int | None = None
    """That the seat's team won in the trick, or below zero lost. None before the first."""


class TrickComparison(QTableWidget):
    """Row 0 is all that comes before the first trick. Where the two choices agree is faded."""

    chosen = Signal(int, int)
    """Carries the row and the side."""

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
        self.cellClicked.connect(self.chosen)

    def show_rounds(self, names: Sequence[str], rounds: Sequence[Round]) -> None:
        rows = list(zip_longest(*map(_entries, rounds), fillvalue=_Entry()))
        self.setRowCount(len(rows))
        self.setHorizontalHeaderLabels(names)
        self.setVerticalHeaderLabels(["", *map(str, range(1, len(rows)))])
        for row, pair in enumerate(rows):
            for side, entry in enumerate(pair):
                self.setItem(row, side, self._item(entry, differs=pair[0].cards != pair[1].cards))

    def _item(self, entry: _Entry, *, differs: bool) -> QTableWidgetItem:
        theme, (cards, words, points) = current_theme(), entry
        if points is None:
            item = QTableWidgetItem(words)
            item.setForeground(QColor(theme.text if differs else theme.muted))
            return item
        item = QTableWidgetItem(signed(points) if points else "")
        item.setForeground(QColor(theme.us if points > 0 else theme.them))
        item.setFont(font(TextSize.BODY, bold=True))
        item.setIcon(tiles(cards, self._deck, len(cards), () if differs else cards))
        item.setToolTip(words)
        item.setData(Qt.ItemDataRole.AccessibleTextRole, words)
        return item


def _entries(played: Round) -> list[_Entry]:
    trump = played.trump
    assert trump is not None
    before = [a for a in played.log if isinstance(a, Declare | Bury) and a.seat is PERSON]
    lines = [
        (
            translate("Sets", "Buried: {cards}")
            if isinstance(action, Bury)
            else translate("Sets", "Declared: {cards}")
        ).format(cards=play_label(action.cards, trump))
        for action in before
    ]
    chosen = tuple(card for action in before for card in trump.descending(action.cards))
    text = "\n".join(lines) or translate("Sets", "No declaration")
    entries = [_Entry(chosen, text)]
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
        entries.append(_Entry(cards, text, points if is_ours else -points))
    return entries
