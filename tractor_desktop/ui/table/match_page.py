"""The table with the match on it, and the summary after each round."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tractor_desktop.controller.profile import Profile
from tractor_desktop.controller.table.state import TableState
from tractor_desktop.engine.round import Round
from tractor_desktop.ui.appearance import Appearance
from tractor_desktop.ui.review.tutor import Tutor
from tractor_desktop.ui.table.overlays import Overlay
from tractor_desktop.ui.table.page import TablePage
from tractor_desktop.ui.table.panels.sheets import Choice, Sheet
from tractor_desktop.ui.table.panels.summary import summary_sheet
from tractor_desktop.ui.words.translate import translate


class MatchPage(TablePage):
    new_match_requested = Signal()
    statistics_requested = Signal()
    review_requested = Signal()

    def __init__(
        self, profile: Profile, appearance: Appearance, state: TableState | None = None
    ) -> None:
        super().__init__(profile.game, profile.settings, appearance, state)
        self._profile = profile
        self._charted: Round | None = None
        self.tutor = Tutor(self, profile)
        self.begin()

    def retire(self) -> None:
        self.tutor.shut_down()
        super().retire()

    def overlay(self) -> Overlay | None:
        state = self.game.round
        if state is not None and state.result is not None and self.is_at_rest:
            return Overlay((state, state is self._charted), partial(self._summary, state))
        return None

    def _summary(self, state: Round, scale: float, climb_ms: int) -> Sheet:
        sheet = summary_sheet(state, self.view.cast, self.deck, scale, climb_ms)
        if self.game.has_person:
            sheet.add_gap()
            sheet.column.addWidget(self._verdict(scale))
        sheet.add_choices(self._ways_on(state))
        return sheet

    def _verdict(self, scale: float) -> QWidget:
        from tractor_desktop.ui.review.verdict import RoundVerdict

        log = self._profile.game.log
        assert log is not None
        verdict = RoundVerdict(self._profile.analyst, log.key, log.match.round_number, scale)
        verdict.review_requested.connect(self.review_requested)
        return verdict

    def _ways_on(self, state: Round) -> list[Choice]:
        assert state.result is not None
        statistics = translate("Summary", "Statistics"), self.statistics_requested.emit
        if not state.result.ends_match:
            deal = self._profile.game.deal_next_round
            return [statistics, (translate("Summary", "Next round"), deal)]
        if state is self._charted:
            return [statistics, (translate("Summary", "New match…"), self.new_match_requested.emit)]
        return [(translate("Summary", "Continue"), partial(self._chart_match, state))]

    def _chart_match(self, last_round: Round) -> None:
        """A match ends on its charts, and only then is another offered."""
        self._charted = last_round
        self.statistics_requested.emit()
