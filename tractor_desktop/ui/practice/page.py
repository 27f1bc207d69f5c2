"""The table with a practice on it."""

from __future__ import annotations

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout

from tractor_desktop.controller.practice import PracticeGame
from tractor_desktop.controller.table.state import TableState
from tractor_desktop.engine.view import Phase
from tractor_desktop.store.settings import Settings
from tractor_desktop.ui.appearance import Appearance
from tractor_desktop.ui.look.theme import TextSize, current_theme
from tractor_desktop.ui.practice.comparison import comparison_sheet
from tractor_desktop.ui.table.overlays import Overlay
from tractor_desktop.ui.table.page import TablePage
from tractor_desktop.ui.table.panels.sheets import Choice
from tractor_desktop.ui.table.panels.strip import Strip
from tractor_desktop.ui.words.translate import translate


class PracticePage(TablePage):
    closed = Signal()
    game: PracticeGame

    def __init__(
        self,
        game: PracticeGame,
        settings: Settings,
        appearance: Appearance,
        state: TableState | None = None,
    ) -> None:
        super().__init__(game, settings, appearance, state)
        self._choices: list[Choice] = [
            (translate("Practice", "Start again"), self._start_again),
            (translate("Practice", "Back to the review"), self.closed.emit),
        ]
        self.add_strip(self._build_strip())
        self.begin()
        if state is None:
            self.model.hold_deal()

    def _start_again(self) -> None:
        self.game.start_again()
        self.model.hold_deal()

    def _build_strip(self) -> Strip:
        strip = Strip()
        aside = translate("Practice", "Nothing here counts, and your match waits as you left it.")
        row = QHBoxLayout(strip)
        row.setContentsMargins(14, 7, 12, 4)
        row.setSpacing(10)
        row.addWidget(strip.label(translate("Practice", "Practice"), TextSize.HEADING, bold=True))
        row.addWidget(strip.label(aside, TextSize.BODY, colour=current_theme().muted), stretch=1)
        self.again, self.back = map(strip.button, self._choices)
        row.addWidget(self.again)
        row.addWidget(self.back)
        return strip

    def overlay(self) -> Overlay | None:
        state = self.game.round
        if state is None or state.phase not in (Phase.FINISHED, Phase.VOID):
            return None
        if not self.is_at_rest:
            return None
        real, choices = self.game.real, self._choices
        return Overlay(state, lambda scale, _: comparison_sheet(state, real, choices, scale))
