"""The finished tricks of the round."""

from __future__ import annotations

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QLayout, QVBoxLayout, QWidget

from tractor_desktop.engine.cards import without
from tractor_desktop.engine.tricks import Played, trick_points, winning_play
from tractor_desktop.engine.trump import Trump
from tractor_desktop.engine.view import SeatView
from tractor_desktop.ui.dialogs.forms import Dialog, note
from tractor_desktop.ui.look.deck import Deck
from tractor_desktop.ui.look.theme import TextSize, current_theme
from tractor_desktop.ui.table.cast import Cast
from tractor_desktop.ui.widgets import CardStrip, label
from tractor_desktop.ui.words.cards import card_names
from tractor_desktop.ui.words.joining import labelled, listed
from tractor_desktop.ui.words.translate import translate

_CARD_HEIGHT = 84


class TrickListDialog(Dialog):
    def __init__(self, view: SeatView, cast: Cast, deck: Deck, parent: QWidget) -> None:
        super().__init__(translate("Tricks", "Tricks of this round"), parent)
        assert view.trump is not None
        self._cast, self._deck = cast, deck
        sheet = QFrame()
        sheet.setProperty("panel", True)
        grid = QGridLayout(sheet)
        grid.setContentsMargins(16, 14, 16, 14)
        grid.setHorizontalSpacing(18)
        grid.setVerticalSpacing(12)
        for row, (number, trick) in enumerate(reversed(list(enumerate(view.tricks, start=1)))):
            title = QVBoxLayout()
            name = label(translate("Tricks", "Trick {number}").format(number=number), bold=True)
            points = note(translate("Table", "%n point(s)", "", trick_points(trick)))
            title.addWidget(name)
            title.addWidget(points)
            title.addStretch()
            grid.addLayout(title, row, 0)
            winner = winning_play(trick, view.trump, view.rules)
            # A screen reader speaks only what takes the focus.
            name.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            plays = [self._spoken(play, wins=play is winner) for play in trick]
            name.setAccessibleName("\n".join([labelled(name.text(), points.text()), *plays]))
            for column, play in enumerate(trick, start=1):
                grid.addLayout(self._cell(play, view.trump, wins=play is winner), row, column)
                grid.setColumnStretch(column, 1)
        grid.setRowStretch(len(view.tricks), 1)
        self.scroller.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.scroller.setAccessibleName(self.windowTitle())
        self.column.addWidget(
            note(
                translate(
                    "Tricks", "The latest trick is at the top, and each starts with its lead."
                )
            )
        )
        self.column.addWidget(sheet)
        self.add_buttons()
        self.wanted = QSize(800, 0)

    def _caption(self, play: Played, *, wins: bool) -> str:
        name = self._cast.name(play.seat)
        return translate("Tricks", "Winner: {name}").format(name=name) if wins else name

    def _spoken(self, play: Played, *, wins: bool) -> str:
        return listed((self._caption(play, wins=wins), card_names(play.cards)))

    def _cell(self, play: Played, trump: Trump, *, wins: bool) -> QLayout:
        theme, caption = current_theme(), self._caption(play, wins=wins)
        cell = QVBoxLayout()
        cell.setSpacing(3)
        title = label(
            caption, TextSize.SMALL, bold=wins, colour=theme.accent if wins else theme.muted
        )
        title.setMinimumWidth(1)
        cell.addWidget(title)
        cell.addWidget(CardStrip(trump.descending(play.cards), self._deck, _CARD_HEIGHT))
        if play.attempted is not None:
            cell.addWidget(note(translate("Tricks", "Taken back from a failed throw:")))
            returned = trump.descending(without(play.attempted, play.cards))
            cell.addWidget(CardStrip(returned, self._deck, _CARD_HEIGHT))
        cell.addStretch()
        return cell
