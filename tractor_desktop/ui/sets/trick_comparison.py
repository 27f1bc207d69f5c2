"""Two plays of one deal from the same seat, side by side and trick by trick."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableWidget, QTableWidgetItem

from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.engine.actions import Bury, Declare
from tractor_desktop.engine.cards import Cards
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.tricks import trick_points, winning_play
from tractor_desktop.ui.words.cards import cards_label
from tractor_desktop.ui.words.translate import translate


class TrickComparison(QTableWidget):
    """Row 0 is all that comes before the first trick. Where the two choices differ is bold."""

    chosen = Signal(int, int)
    """Carries the row and the side."""

    def __init__(self) -> None:
        super().__init__(0, 2)
        self.setAccessibleName(translate("Sets", "The cards played from your seat"))
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setShowGrid(False)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.cellClicked.connect(self.chosen)

    def show_rounds(self, names: Sequence[str], rounds: Sequence[Round]) -> None:
        rows = list(zip_longest(*map(_entries, rounds), fillvalue=((), "")))
        self.setRowCount(len(rows))
        self.setHorizontalHeaderLabels(names)
        self.setVerticalHeaderLabels(["", *map(str, range(1, len(rows)))])
        for row, pair in enumerate(rows):
            for side, (_, text) in enumerate(pair):
                item = QTableWidgetItem(text)
                face = self.font()
                face.setBold(pair[0][0] != pair[1][0])
                item.setFont(face)
                self.setItem(row, side, item)


def _entries(played: Round) -> list[tuple[Cards, str]]:
    """Return the seat's cards, and the words for them."""
    trump = played.trump
    assert trump is not None
    before = [a for a in played.log if isinstance(a, Declare | Bury) and a.seat is PERSON]
    lines = [
        (
            translate("Sets", "Buried: {cards}")
            if isinstance(action, Bury)
            else translate("Sets", "Declared: {cards}")
        ).format(cards=cards_label(trump.descending(action.cards)))
        for action in before
    ]
    chosen = tuple(card for action in before for card in trump.descending(action.cards))
    text = "\n".join(lines) or translate("Sets", "No declaration")
    entries = [(chosen, text)]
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
        entries.append((cards, text))
    return entries
