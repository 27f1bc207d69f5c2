"""A deal as a computer player played it, beside the person's own play of it."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from tractor_desktop.controller.sets.board import OWN, SetBoard
from tractor_desktop.engine.record import Participant
from tractor_desktop.store.settings import Settings
from tractor_desktop.ui.accessibility import announce
from tractor_desktop.ui.charts.parts import note, wrapping
from tractor_desktop.ui.dialogs.forms import chooser
from tractor_desktop.ui.look.deck import Deck
from tractor_desktop.ui.look.theme import TextSize
from tractor_desktop.ui.review.frames import STEP_MS, frames_of
from tractor_desktop.ui.review.study_page import panel_width
from tractor_desktop.ui.review.transport import Transport
from tractor_desktop.ui.sets.trick_comparison import TrickComparison
from tractor_desktop.ui.sets.words import deal_name, entrant_name
from tractor_desktop.ui.table.cast import Cast
from tractor_desktop.ui.table.pace import Pace
from tractor_desktop.ui.table.scored_page import ScoredPage
from tractor_desktop.ui.table.stage.view import TableView
from tractor_desktop.ui.widgets import label
from tractor_desktop.ui.words.translate import translate


class ComparedSpot(NamedTuple):
    deal: int
    rival: str
    shows_rival: bool = True
    frame: int = 0


class ComparisonPage(ScoredPage):
    closed = Signal()

    def __init__(
        self,
        board: SetBoard,
        spot: ComparedSpot,
        players: tuple[Participant, ...],
        settings: Settings,
        deck: Deck,
    ) -> None:
        view = TableView(settings, deck)
        super().__init__(view, deck)
        self.view, self.spot, self._board, self._players = view, spot, board, players
        self.rivals = chooser({name: entrant_name(name) for name in board.rivals}, spot.rival)
        self.rivals.setAccessibleName(translate("Sets", "Compare with"))
        self.tricks, self.transport = TrickComparison(deck), Transport(Pace.of(settings))
        self._panel = QWidget()
        self._lay_out()
        self.rivals.activated.connect(self._change_rival)
        self.tricks.chosen.connect(self._go_to_trick)
        self.transport.slider.valueChanged.connect(self._go_to_frame)
        self.transport.closed.connect(self.closed)
        self.setFocusProxy(self.transport.slider)
        self._list_tricks()
        self._take_side()
        self._go_to_frame(spot.frame)

    def resizeEvent(self, event: QResizeEvent, /) -> None:
        self._panel.setFixedWidth(panel_width(self.width()))
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent, /) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._go_to_trick(self._trick, not self.spot.shows_rival)
        else:
            event.ignore()

    @property
    def _trick(self) -> int:
        return self._frames[self.spot.frame].trick_number

    def _change_rival(self) -> None:
        self.spot = self.spot._replace(rival=self.rivals.currentData())
        self._list_tricks()
        self._go_to_trick(self._trick, 1)
        self.setFocus()

    def _list_tricks(self) -> None:
        both = OWN, self.spot.rival
        rounds = [self._board.rounds[self.spot.deal, player] for player in both]
        self.tricks.show_rounds([*map(entrant_name, both)], rounds)

    def _take_side(self) -> None:
        spot, (south, *others) = self.spot, self._players
        if spot.shows_rival:
            south = replace(south, name=entrant_name(spot.rival), bot=spot.rival)
        self.view.cast = Cast((south, *others))
        played = self._board.rounds[spot.deal, spot.rival if spot.shows_rival else OWN]
        self._frames = frames_of(played, self.view.cast, open_hands=False)

    def _go_to_trick(self, trick: int, side: int) -> None:
        """Show that trick complete."""
        self.transport.stop()
        self.spot = self.spot._replace(shows_rival=bool(side))
        self._take_side()
        shown = [n for n, each in enumerate(self._frames[:-1]) if each.trick_number <= trick]
        self._go_to_frame(max(shown, default=0))

    def _go_to_frame(self, place: int) -> None:
        frame, view = self._frames[place], self.view
        if frame.sweep is not None and place == self.spot.frame + 1:
            view.present(frame.sweep.picture, STEP_MS, frame.sweep.sweep_to)
        self.spot = self.spot._replace(frame=place)
        view.present(frame.picture, 0 if self.transport.slider.isSliderDown() else STEP_MS)
        view.set_prompt(frame.picture.caption)
        self.score_bar.show_view(frame.picture.view, view.cast, self.spot.deal)
        self.transport.show_frames(len(self._frames), place)
        self.tricks.mark(frame.trick_number, self.spot.shows_rival)
        announce(view, frame.picture.caption)

    def _lay_out(self) -> None:
        head, middle = QHBoxLayout(), QHBoxLayout()
        head.addWidget(label(deal_name(self.spot.deal), TextSize.HEADING, bold=True), 1)
        head.addWidget(note(self.rivals.accessibleName()))
        head.addWidget(self.rivals)
        how = translate(
            "Sets",
            "Each figure is the points that your team won or lost in the trick. Click a play to"
            " see it. Up and Down switch between the two rounds.",
        )
        side = QVBoxLayout(self._panel)
        side.setContentsMargins(12, 8, 12, 0)
        side.addLayout(head)
        side.addWidget(self.tricks, 1)
        side.addWidget(wrapping(note(how, TextSize.SMALL)))
        self.column.removeWidget(self.view)
        middle.addWidget(self.view, 1)
        middle.addWidget(self._panel)
        self.column.addLayout(middle, 1)
        self.column.addWidget(self.transport)
