"""The table with a practice on it."""

from __future__ import annotations

from PySide6.QtCore import Signal

from tractor_desktop.controller.practice import PracticeGame
from tractor_desktop.controller.table.state import TableState
from tractor_desktop.engine.view import Phase
from tractor_desktop.store.settings import Settings
from tractor_desktop.ui.appearance import Appearance
from tractor_desktop.ui.practice.comparison import comparison_sheet
from tractor_desktop.ui.table.overlays import Overlay
from tractor_desktop.ui.table.page import TablePage
from tractor_desktop.ui.table.panels.sheets import Choice
from tractor_desktop.ui.table.panels.strip import titled_strip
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
        aside = translate("Practice", "Nothing here counts, and your match waits as you left it.")
        title = translate("Practice", "Practice")
        strip, (_, self.back) = titled_strip(title, aside, self._choices)
        self.add_strip(strip)
        self.begin()
        if state is None:
            self.model.hold_deal()

    def _start_again(self) -> None:
        self.game.start_again()
        self.model.hold_deal()

    def overlay(self) -> Overlay | None:
        state = self.game.round
        if state is None or state.phase not in (Phase.FINISHED, Phase.VOID):
            return None
        if not self.is_at_rest:
            return None
        real, choices = self.game.real, self._choices
        return Overlay(state, lambda scale, _: comparison_sheet(state, real, choices, scale))
