"""Chooses the sheet that lies on the felt, if any: the welcome, the pause or the summary."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from tractor_desktop.controller.game import Game
from tractor_desktop.engine.round import Round
from tractor_desktop.ui.look.deck import Deck
from tractor_desktop.ui.table.panels.sheets import Choice, Sheet, pause_sheet, welcome_sheet
from tractor_desktop.ui.table.panels.summary import summary_sheet
from tractor_desktop.ui.table.stage.view import TableView
from tractor_desktop.ui.words.translate import translate

_CLIMB_MS = 1100
_GROWTH = 0.8
"""Sheets grow more slowly than the table, as text that is read close up."""


class Overlays(QObject):
    quick_match_requested = Signal()
    new_match_requested = Signal()
    rules_requested = Signal()
    statistics_requested = Signal()
    replay_requested = Signal()
    resume_requested = Signal()

    def __init__(self, game: Game, view: TableView, deck: Deck) -> None:
        super().__init__(view)
        self._game, self._view, self._deck = game, view, deck
        self._subject: object = None
        self._charted: Round | None = None
        self._build: Callable[[float, int], Sheet] | None = None
        self.sheet: Sheet | None = None
        self._veil = QWidget(view)
        self._veil.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._veil.setStyleSheet("background: rgba(0, 0, 0, 100)")
        self._veil.hide()
        view.laid_out.connect(self._rebuild)

    def show_welcome(self) -> None:
        choices: list[Choice] = [
            (translate("Welcome", "Read the rules"), self.rules_requested.emit),
            (translate("Welcome", "Set up a match…"), self.new_match_requested.emit),
            (translate("Welcome", "Play now"), self.quick_match_requested.emit),
        ]
        self._show("welcome", lambda scale, _: welcome_sheet(choices, scale))

    def show_pause(self) -> None:
        self._show("pause", lambda scale, _: pause_sheet(self.resume_requested.emit, scale))

    def show_summary(self, state: Round) -> None:
        assert state.result is not None
        onward: list[Choice]
        replay = translate("Summary", "Replay the round"), self.replay_requested.emit
        statistics = translate("Summary", "Statistics"), self.statistics_requested.emit
        if not state.result.ends_match:
            onward = [statistics, (translate("Summary", "Next round"), self._game.deal_next_round)]
        elif state is self._charted:
            onward = [
                statistics,
                (translate("Summary", "New match…"), self.new_match_requested.emit),
            ]
        else:
            onward = [(translate("Summary", "Continue"), lambda: self._chart_match(state))]
        cast, deck, choices = self._view.cast, self._deck, [replay, *onward]
        self._show(
            (state, state is self._charted),
            lambda scale, ms: summary_sheet(state, cast, deck, choices, scale, ms),
        )

    def clear(self) -> None:
        self._show(None, None)

    def _chart_match(self, last_round: Round) -> None:
        """A match ends on its charts, and only then is another offered."""
        self._charted = last_round
        self.statistics_requested.emit()

    def _show(self, subject: object, build: Callable[[float, int], Sheet] | None) -> None:
        if subject != self._subject:
            self._subject, self._build = subject, build
            self._rebuild(self._view.motion(_CLIMB_MS))

    def _rebuild(self, duration: int = 0) -> None:
        if self.sheet is not None:
            # Hiding a focused button would pass the focus on as if Tab had been pressed.
            for choice in self.sheet.buttons:
                choice.clearFocus()
            self.sheet.hide()
            self.sheet.deleteLater()
        scale = self._view.layout_plan.unit**_GROWTH
        self.sheet = self._build(scale, duration) if self._build else None
        self._veil.setVisible(self.sheet is not None and self._game.log is not None)
        if self.sheet is not None:
            self._veil.setGeometry(self._view.rect())
            self._veil.raise_()
            self.sheet.lay_on(self._view)
