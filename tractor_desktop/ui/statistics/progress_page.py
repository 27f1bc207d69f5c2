"""The first page, which answers "Am I getting better?" and says what to work on."""

from __future__ import annotations

from collections.abc import Container

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QVBoxLayout, QWidget

from tractor_desktop.ai.coach.facts import Theme
from tractor_desktop.ai.coach.rating import MARKS, Rating
from tractor_desktop.controller.analyst import Analyst, RoundId
from tractor_desktop.controller.progress import PlayerProgress
from tractor_desktop.ui.charts.parts import GAP, card, note, scrolling, wrapping
from tractor_desktop.ui.look.theme import TextSize, current_theme, text_scale
from tractor_desktop.ui.statistics.backlog_bar import BacklogBar
from tractor_desktop.ui.statistics.chart import Chart
from tractor_desktop.ui.statistics.rating_chart import draw_rating
from tractor_desktop.ui.statistics.weakness_card import WeaknessCard
from tractor_desktop.ui.widgets import button, label
from tractor_desktop.ui.words.game import strength_name
from tractor_desktop.ui.words.rating import answer_texts, band_text, points_text, range_text
from tractor_desktop.ui.words.translate import translate

_CHART_HEIGHT = 210
_ROOMY_FROM = 540
"""The page's height at which the themes go beneath the chart."""


class ProgressPage(QWidget):
    practice_requested = Signal(str)
    round_opened = Signal(str, int)
    opponents_chosen = Signal(str)

    def __init__(self, analyst: Analyst) -> None:
        super().__init__()
        self._suggested, self._progress = "", PlayerProgress()
        self._drilled: Container[str] = ()
        accent = current_theme().accent
        self.figure = label(size=TextSize.DISPLAY, scale=1.2, bold=True, colour=accent)
        self._standing = QWidget()
        self.band = label(bold=True)
        self.answer = wrapping(label(size=TextSize.TITLE, bold=True))
        self.grounds = wrapping(label())
        self.range = note(size=TextSize.SMALL)
        self.advice = note(size=TextSize.SMALL)
        self.switch = button("", lambda: self.opponents_chosen.emit(self._suggested), primary=True)
        self.backlog = BacklogBar(analyst)
        self.chart = Chart("rating", translate("Progress", "Your rating"))
        self.chart.setMinimumHeight(round(_CHART_HEIGHT * text_scale()))
        self.weaknesses = WeaknessCard()
        self.weaknesses.chosen.connect(self._work_on)
        self._below = below = QBoxLayout(QBoxLayout.Direction.LeftToRight)
        below.addWidget(self.chart, 5)
        below.addWidget(self.weaknesses, 3)
        sheet = QWidget()
        column = QVBoxLayout(sheet)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(GAP)
        column.addWidget(self._build_heading())
        column.addWidget(self.backlog)
        column.addLayout(below, 1)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(scrolling(sheet))

    def show_progress(
        self, progress: PlayerProgress, opponents: str, drilled: Container[str]
    ) -> None:
        """``drilled`` are the themes that have drills. Declaring has none."""
        self._progress, self._drilled, rating = progress, drilled, progress.rating
        self._standing.setVisible(rating is not None)
        if rating is not None:
            self.figure.setText(points_text(rating.points))
            self.band.setText(band_text(rating))
            self.range.setText(range_text(rating))
        answer, grounds = answer_texts(progress)
        self.answer.setText(answer)
        self.grounds.setText(grounds)
        self._suggest(rating, opponents)
        self.backlog.offer([RoundId(each.key, each.number) for each in progress.unreviewed])
        draw_rating(self.chart, progress.milestones())
        self.weaknesses.show_weaknesses(progress.weaknesses(), drilled)

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_roomy, direction = self.height() >= _ROOMY_FROM * text_scale(), QBoxLayout.Direction
        self._below.setDirection(direction.TopToBottom if is_roomy else direction.LeftToRight)
        self._below.setStretch(1, 0 if is_roomy else 3)
        self.weaknesses.lay_out(across=is_roomy)

    def _work_on(self, theme: str) -> None:
        if theme in self._drilled:
            self.practice_requested.emit(theme)
        else:
            played = self._progress.last_error(Theme(theme))
            self.round_opened.emit(played.key, played.number)

    def _suggest(self, rating: Rating | None, opponents: str) -> None:
        self._suggested = (rating and rating.fitter_than(opponents)) or ""
        for widget in (self.advice, self.switch):
            widget.setVisible(bool(self._suggested))
        if not self._suggested:
            return
        if MARKS[self._suggested] > MARKS[opponents]:
            self.advice.setText(translate("Progress", "You are ready for stronger opponents."))
        else:
            self.advice.setText(translate("Progress", "Gentler opponents would suit you for now."))
        form = translate("Progress", "New match: {opponents}")
        self.switch.setText(form.format(opponents=strength_name(self._suggested)))

    def _build_heading(self) -> QWidget:
        heading = card()
        row = QHBoxLayout(heading)
        row.setContentsMargins(18, 8, 14, 8)
        row.setSpacing(GAP)
        standing = QHBoxLayout(self._standing)
        standing.setContentsMargins(0, 0, GAP, 0)
        standing.setSpacing(GAP)
        standing.addWidget(self.figure)
        standing.addLayout(_centred(self.band, self.range))
        row.addWidget(self._standing)
        row.addLayout(_centred(self.answer, self.grounds), 1)
        suggestion = _centred(self.advice, self.switch)
        suggestion.setSpacing(4)
        self.advice.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        row.addLayout(suggestion)
        return heading


def _centred(*widgets: QWidget) -> QVBoxLayout:
    column = QVBoxLayout()
    column.setSpacing(0)
    column.addStretch()
    for widget in widgets:
        column.addWidget(widget)
    column.addStretch()
    return column
