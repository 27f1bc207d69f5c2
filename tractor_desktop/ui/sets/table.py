"""The table with a deal of a set on it."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import Signal

from tractor_desktop.controller.profile import Profile
from tractor_desktop.controller.sets.daily_set import DEALS
from tractor_desktop.controller.sets.game import SetGame
from tractor_desktop.controller.table.state import TableState
from tractor_desktop.engine.round import Round
from tractor_desktop.ui.appearance import Appearance
from tractor_desktop.ui.review.verdict import RoundVerdict
from tractor_desktop.ui.sets.words import outcome_text
from tractor_desktop.ui.table.overlays import Overlay
from tractor_desktop.ui.table.page import TablePage
from tractor_desktop.ui.table.panels.sheets import Sheet
from tractor_desktop.ui.table.panels.strip import titled_strip
from tractor_desktop.ui.table.panels.summary import score_sheet
from tractor_desktop.ui.words.translate import translate


class SetTable(TablePage):
    closed = Signal()
    review_requested = Signal(int)
    game: SetGame

    def __init__(
        self, game: SetGame, profile: Profile, appearance: Appearance, state: TableState | None
    ) -> None:
        super().__init__(game, profile.settings, appearance, state)
        assert game.log is not None
        self._analyst, self._key, self._deal = (
            profile.analyst,
            game.log.key,
            game.log.match.round_number,
        )
        title = translate("Sets", "Daily set: deal {number} of {count}")
        aside = translate("Sets", "You can leave at any time, and go on later.")
        strip, (self.leave,) = titled_strip(
            title.format(number=self._deal, count=len(DEALS)),
            aside,
            [(translate("Lessons", "Leave"), self.closed.emit)],
        )
        self.add_strip(strip)
        self.begin()

    def overlay(self) -> Overlay | None:
        state = self.game.round
        if state is not None and state.result is not None and self.is_at_rest:
            return Overlay(state, partial(self._summary, state))
        return None

    def _summary(self, state: Round, scale: float, _climb_ms: int) -> Sheet:
        assert state.result is not None
        sheet = score_sheet(state, outcome_text(state.result), "", self.deck, scale)
        verdict = RoundVerdict(self._analyst, self._key, self._deal, scale)
        verdict.review_requested.connect(lambda: self.review_requested.emit(self._deal))
        sheet.add_gap()
        sheet.column.addWidget(verdict)
        sheet.add_choices(
            [(translate("Sets", "See how the computer players did"), self.closed.emit)]
        )
        return sheet
