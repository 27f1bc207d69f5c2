"""Results over time: the filters, the headline figures and the charts."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from statistics import fmean

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QScrollArea, QVBoxLayout, QWidget

from tractor_desktop.controller.analyst import Analyst, RoundId
from tractor_desktop.store.ratings import Merit
from tractor_desktop.store.statistics import CountedPlay, by_difficulty, select
from tractor_desktop.store.summaries import MatchSummary, RoundSummary
from tractor_desktop.ui.charts.parts import GAP, Tile, card, scrolling
from tractor_desktop.ui.statistics import breakdown_charts, skill_charts, trend_charts
from tractor_desktop.ui.statistics.backlog_bar import BacklogBar
from tractor_desktop.ui.statistics.chart import Chart
from tractor_desktop.ui.statistics.filters import FilterBar
from tractor_desktop.ui.statistics.words import NOTHING, rate_text, tally_text
from tractor_desktop.ui.widgets import button, label
from tractor_desktop.ui.words import numbers
from tractor_desktop.ui.words.translate import translate

_CHART_HEIGHT = 276
_COLUMNS = 2


class TrendsPage(QWidget):
    round_opened = Signal(str, int)

    def __init__(self, filters: FilterBar, analyst: Analyst) -> None:
        super().__init__()
        self.filters, self._analyst = filters, analyst
        self.rounds: Sequence[RoundSummary] = ()
        self.matches_won = Tile(translate("Statistics", "Matches won"))
        self.rounds_won = Tile(translate("Statistics", "Rounds won"))
        self.net_levels = Tile(translate("Statistics", "Levels a round"))
        self.streak = Tile(translate("Statistics", "Rounds in a row"))
        self.backlog = BacklogBar(analyst)
        titles = {
            "luck": translate("Statistics", "Luck and skill, in levels"),
            "loss-by-kind": translate("Statistics", "Levels lost in 100 decisions of each kind"),
            "round-wins": translate("Statistics", "Round win rate"),
            "match-wins": translate("Statistics", "Match win rate"),
            "difficulties": translate("Statistics", "Wins by difficulty and role"),
            "bands": translate("Statistics", "Points a round"),
        }
        self.charts = {name: Chart(name, title) for name, title in titles.items()}
        self.advice = label()
        self.advice.setWordWrap(True)
        self.admit = button(translate("Statistics", "Show all rounds"), filters.admit_everything)
        self._banner, self._tiles = self._build_banner(), self._build_tiles()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(GAP)
        layout.addWidget(filters)
        layout.addWidget(self._build_scroller(), 1)

    def show_history(
        self, history: Sequence[MatchSummary], merits: Mapping[tuple[str, int], Merit]
    ) -> None:
        self.filters.offer(history)
        wanted = self.filters.chosen()
        selection = select(history, wanted)
        self.rounds = selection.rounds
        self._tiles.setVisible(bool(self.rounds))
        self._banner.setVisible(not self.rounds)
        if self.rounds:
            self._show_figures(selection)
        else:
            self._advise(sum(len(match.rounds) for match in history))
        trend_charts.draw_round_wins(self.charts["round-wins"], selection)
        trend_charts.draw_match_wins(self.charts["match-wins"], selection)
        self._offer_analysis()
        skill_charts.draw_luck_over_time(self.charts["luck"], selection)
        skill_charts.draw_loss_by_task(self.charts["loss-by-kind"], selection, merits)
        groups = by_difficulty(history, wanted)
        breakdown_charts.draw_difficulties(self.charts["difficulties"], selection, groups)
        breakdown_charts.draw_bands(self.charts["bands"], selection)

    def _offer_analysis(self) -> None:
        judge = self._analyst.judge
        reviews = {RoundId(each.key, each.number): each.review for each in self.rounds}
        self.backlog.offer(
            [each for each, review in reviews.items() if review is None],
            [each for each, review in reviews.items() if review and review.judge != judge],
        )

    def _show_figures(self, selection: CountedPlay) -> None:
        for tile, tally in (
            (self.matches_won, selection.match_tally()),
            (self.rounds_won, selection.round_tally()),
        ):
            tile.show_figure(rate_text(tally), tally_text(tally))
        gained, conceded = fmean(selection.levels_gained()), fmean(selection.levels_conceded())
        net = numbers.signed(round(gained - conceded, 2) or 0, 2)
        self.net_levels.show_figure(net, trend_charts.levels_text(gained, conceded))
        streaks = selection.streaks()
        wins = [streak for streak in streaks if streak.won]
        best = trend_charts.streak_text(max(wins, key=lambda s: s.length)) if wins else NOTHING
        self.streak.show_figure(
            trend_charts.streak_text(streaks[-1]),
            translate("Statistics", "Best: {streak}").format(streak=best),
        )

    def _advise(self, hidden: int) -> None:
        self.admit.setVisible(bool(hidden))
        if hidden:
            advice = translate("Statistics", "These filters leave out all of your stored rounds.")
        else:
            advice = translate(
                "Statistics",
                "Finish a round and your results start here: how often you win, in which role, "
                "and whether you are getting better.",
            )
        self.advice.setText(advice)

    def _build_banner(self) -> QWidget:
        banner = card()
        row = QHBoxLayout(banner)
        row.setContentsMargins(16, 14, 14, 14)
        row.addWidget(self.advice, 1)
        row.addWidget(self.admit)
        return banner

    def _build_tiles(self) -> QWidget:
        tiles = QWidget()
        row = QHBoxLayout(tiles)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(GAP)
        for tile in (self.rounds_won, self.matches_won, self.net_levels, self.streak):
            row.addWidget(tile, 1)
        return tiles

    def _build_scroller(self) -> QScrollArea:
        sheet = QWidget()
        grid = QGridLayout(sheet)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(GAP)
        grid.addWidget(self._banner, 0, 0, 1, _COLUMNS)
        grid.addWidget(self._tiles, 0, 0, 1, _COLUMNS)
        grid.addWidget(self.backlog, 1, 0, 1, _COLUMNS)
        for place, chart in enumerate(self.charts.values(), start=2 * _COLUMNS):
            row, column = divmod(place, _COLUMNS)
            chart.setMinimumHeight(_CHART_HEIGHT)
            chart.round_opened.connect(self.round_opened)
            grid.addWidget(chart, row, column)
            grid.setRowStretch(row, 1)
            grid.setColumnStretch(column, 1)
        return scrolling(sheet)
