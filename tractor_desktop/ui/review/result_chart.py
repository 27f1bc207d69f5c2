"""The result that the team could expect after each of the seat's choices, and the real one."""

from __future__ import annotations

from math import ceil

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QVBoxLayout

from tractor_desktop.ai.coach.grades import Grade, Review
from tractor_desktop.ui.charts.canvas import Canvas, Spots
from tractor_desktop.ui.charts.parts import note, yielding
from tractor_desktop.ui.charts.plot import Plot, faded
from tractor_desktop.ui.look.theme import TextSize
from tractor_desktop.ui.review import words
from tractor_desktop.ui.review.badges import SIGNS, colour_of
from tractor_desktop.ui.words import numbers
from tractor_desktop.ui.words.translate import translate

_EMPTY_WIDTH = 20


class ResultChart(QFrame):
    """Spot n is the review's judgement n, and the last spot is the round's result."""

    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.plot = Plot()
        self.setObjectName("expectation")
        self.setStyleSheet(f"#expectation {{ background: {self.plot.theme.surface} }}")
        title = translate("Review", "Your team's expected result in levels, trick by trick")
        self.canvas = Canvas(self.plot)
        self.canvas.setAccessibleName(title)
        self.canvas.opened.connect(self.chosen)
        heading = yielding(note(title, TextSize.SMALL))
        heading.setToolTip(words.units_text())
        column = QVBoxLayout(self)
        column.setContentsMargins(10, 4, 6, 0)
        column.setSpacing(0)
        column.addWidget(heading)
        column.addWidget(self.canvas, 1)

    def show_review(self, review: Review | None) -> None:
        plot, theme = self.plot, self.plot.theme
        judgements = review.judgements if review else ()
        worths = [*(each.worth for each in judgements), review.result] if review else []
        plot.clear()
        spots = Spots(len(worths), lambda spot: _describe(review, spot), int) if review else Spots()
        self.canvas.show_spots(spots, "")
        tricks = {float(x): str(each.trick) for x, each in enumerate(judgements, 1) if each.trick}
        plot.x_axis(0.5, (len(worths) or _EMPTY_WIDTH) + 0.5, tricks)
        low, high = min([-0.5, *worths]), max([0.5, *worths])
        step, margin = ceil((high - low) / 3), 0.16 * (high - low)
        ticks = range(step * ceil((low - margin / 2) / step), int(high + margin / 2) + 1, step)
        plot.y_axis(low - margin, high + margin, {tick: numbers.signed(tick) for tick in ticks})
        if review is None:
            return
        plot.shade(low - margin, 0, faded(theme.muted, 0.08))
        plot.line("worth", range(1, len(worths) + 1), worths, theme.accent)
        plot.wash_under("worth", theme.accent)
        plot.dots("result", [len(worths)], worths[-1:], theme.text)
        for x, each in enumerate(judgements, start=1):
            if each.grade is not Grade.FINE:
                plot.badge(x, each.worth, SIGNS[each.grade], colour_of(each.grade))

    def mark(self, spot: int | None) -> None:
        self.plot.mark(None if spot is None else spot + 1)


def _describe(review: Review, spot: int) -> list[str]:
    if spot == len(review.judgements):
        result = translate("Review", "Result: {levels}")
        return [result.format(levels=numbers.signed(review.result, 1))]
    judgement = review.judgements[spot]
    expected = translate("Review", "Expected result: {levels}")
    return [
        words.moment_name(judgement),
        words.judgement_text(judgement),
        expected.format(levels=numbers.signed(judgement.worth, 1)),
    ]
