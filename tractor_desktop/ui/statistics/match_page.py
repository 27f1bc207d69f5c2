"""One match: how it stands or ended, and its charts."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from tractor_desktop.store.statistics import WinCount
from tractor_desktop.store.summaries import MatchSummary, RoundSummary
from tractor_desktop.ui.charts.parts import GAP, note, scrolling, yielding
from tractor_desktop.ui.look.theme import TextSize
from tractor_desktop.ui.statistics import words
from tractor_desktop.ui.statistics.chart import Chart
from tractor_desktop.ui.statistics.match_charts import draw_levels, draw_scores
from tractor_desktop.ui.statistics.skill_charts import draw_luck_of_match
from tractor_desktop.ui.widgets import button, label
from tractor_desktop.ui.words.game import rules_name
from tractor_desktop.ui.words.translate import translate

_CHART_HEIGHT, _LUCK_HEIGHT = 290, 220


class MatchChartsPage(QWidget):
    round_opened = Signal(str, int)
    resume_requested = Signal(str)
    match_chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._history: Sequence[MatchSummary] = ()
        self._place = 0
        self.rounds: Sequence[RoundSummary] = ()
        self.headline = yielding(label(size=TextSize.TITLE, bold=True))
        self.facts = yielding(note())
        self.resume = button(
            translate("Statistics", "Resume"),
            lambda: self.resume_requested.emit(self._history[self._place].key),
            primary=True,
        )
        self.earlier = button(translate("Statistics", "Earlier match"), lambda: self._step(-1))
        self.later = button(translate("Statistics", "Later match"), lambda: self._step(1))
        self.levels = Chart("levels", translate("Statistics", "Level progress"))
        self.scores = Chart("scores", translate("Statistics", "Score history"))
        self.luck = Chart("luck", translate("Statistics", "Luck and skill, in levels"))
        self._charts = (self.levels, self.scores, self.luck)
        heading = QVBoxLayout()
        heading.setSpacing(0)
        heading.addWidget(self.headline)
        heading.addWidget(self.facts)
        top = QHBoxLayout()
        top.addLayout(heading, 1)
        for control in (self.resume, self.earlier, self.later):
            top.addWidget(control)
        sheet = QWidget()
        grid = QGridLayout(sheet)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(GAP)
        for column, chart in enumerate((self.levels, self.scores)):
            chart.setMinimumHeight(_CHART_HEIGHT)
            grid.addWidget(chart, 0, column)
            grid.setColumnStretch(column, 1)
        self.luck.setMinimumHeight(_LUCK_HEIGHT)
        grid.addWidget(self.luck, 1, 0, 1, 2)
        self._grid = grid
        for chart in self._charts:
            chart.round_opened.connect(self.round_opened)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(GAP)
        layout.addLayout(top)
        layout.addWidget(scrolling(sheet), 1)

    def show_history(self, history: Sequence[MatchSummary], shown: str | None) -> None:
        """Show the match with the key ``shown``, or else the latest."""
        places = {match.key: place for place, match in enumerate(history)}
        self._history, self._place = history, places.get(shown or "", len(history) - 1)
        match = history[self._place] if history else None
        self.rounds = match.rounds if match else ()
        self.headline.setText(_headline(match))
        self.facts.setText(_facts(match))
        self.resume.setVisible(match is not None and match.resumable)
        for control, room in (
            (self.earlier, self._place),
            (self.later, len(history) - 1 - self._place),
        ):
            control.setVisible(len(history) > 1)
            control.setEnabled(room > 0)
        draw_levels(self.levels, self.rounds)
        draw_scores(self.scores, self.rounds)
        draw_luck_of_match(self.luck, self.rounds)
        is_reviewed = any(played.review for played in self.rounds)
        self.luck.setVisible(is_reviewed)
        self._grid.setRowStretch(0, 3)
        self._grid.setRowStretch(1, 2 * is_reviewed)
        for chart in self._charts:
            chart.dated = match.started if match else None

    def _step(self, by: int) -> None:
        self.match_chosen.emit(self._history[self._place + by].key)


def _headline(match: MatchSummary | None) -> str:
    if match is None:
        return translate("Statistics", "No matches yet")
    ours, theirs = map(words.level_text, match.levels)
    if match.won is None:
        form = translate("Statistics", "Us {ours}, them {theirs}", "The two teams' levels")
        return form.format(ours=ours, theirs=theirs)
    if match.won:
        return translate("Statistics", "Match won in %n round(s)", "", len(match.rounds))
    return translate("Statistics", "Match lost in %n round(s)", "", len(match.rounds))


def _facts(match: MatchSummary | None) -> str:
    if match is None:
        return translate("Statistics", "Every match that you play is saved and charted here.")
    facts = [words.when_text(match.started), words.difficulty_text(match.difficulty)]
    facts += [rules_name(match.rules), *words.notes_of(match)]
    if match.rounds:
        tally = words.tally_text(WinCount.of(played.we_won for played in match.rounds))
        facts.insert(0, translate("Statistics", "Rounds won: {tally}").format(tally=tally))
    return "  ·  ".join(facts)
