"""The match's table, at the bottom of the stack."""

from __future__ import annotations

from tractor_desktop.ui.review.place import review_last_round
from tractor_desktop.ui.statistics.place import show_statistics
from tractor_desktop.ui.table.match_page import MatchPage
from tractor_desktop.ui.table.place import TablePlace


class MatchPlace(TablePlace[MatchPage]):
    lasts = True

    def build_table(self) -> MatchPage:
        stack = self.stack
        page = MatchPage(stack.profile, stack.appearance, self.state)
        page.new_match_requested.connect(stack.new_match_requested)
        page.statistics_requested.connect(lambda: self._chart_match())
        page.review_requested.connect(lambda: review_last_round(stack))
        return page

    def _chart_match(self) -> None:
        log = self.stack.profile.game.log
        show_statistics(self.stack, log.key if log else None)
