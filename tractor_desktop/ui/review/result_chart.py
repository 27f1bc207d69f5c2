"""The team's chance of winning after each of the seat's choices, and the real result."""

from __future__ import annotations

from math import ceil

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QVBoxLayout

from tractor_desktop.ai.coach.grades import Grade, Review
from tractor_desktop.ui.charts.canvas import Canvas, Spots
from tractor_desktop.ui.charts.parts import note, yielding
from tractor_desktop.ui.charts.plot import Plot, faded
from tractor_desktop.ui.look.theme import TextSize
from tractor_desktop.ui.review import words
from tractor_desktop.ui.review.badges import SIGNS, colour_of
from tractor_desktop.ui.words import numbers
from tractor_desktop.ui.words.joining import labelled
from tractor_desktop.ui.words.translate import translate

_EMPTY_WIDTH = 20
_MARGIN = 0.16


class ResultChart(QFrame):
    """Spot n is the review's judgement n, and the last spot is the round's result."""

    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.plot = Plot()
        self.setObjectName("expectation")
        self.setStyleSheet(f"#expectation {{ background: {self.plot.theme.surface} }}")
        self.canvas = Canvas(self.plot)
        self.canvas.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.canvas.opened.connect(self.chosen)
        self.heading = yielding(note(size=TextSize.SMALL))
        column = QVBoxLayout(self)
        column.setContentsMargins(10, 4, 6, 0)
        column.setSpacing(0)
        column.addWidget(self.heading)
        column.addWidget(self.canvas, 1)

    def show_review(self, review: Review | None) -> None:
        plot, theme = self.plot, self.plot.theme
        judgements = review.judgements if review else ()
        plot.clear()
        in_levels = review is not None and review.promised_chance is None
        values = self._show_levels(review) if review and in_levels else self._show_chances(review)
        spots = Spots(len(values), lambda spot: _describe(review, spot), int) if review else Spots()
        self.canvas.show_spots(spots, "")
        self.canvas.setAccessibleName(self.heading.text())
        tricks = {float(x): str(each.trick) for x, each in enumerate(judgements, 1) if each.trick}
        plot.x_axis(0.5, (len(values) or _EMPTY_WIDTH) + 0.5, tricks)
        if review is None:
            return
        plot.line("worth", range(1, len(values) + 1), values, theme.accent)
        plot.wash_under("worth", theme.accent)
        plot.dots("result", [len(values)], values[-1:], theme.text)
        for x, (each, value) in enumerate(zip(judgements, values, strict=False), start=1):
            if each.grade is not Grade.FINE:
                if each.chance_lost:
                    best = each.alternatives[0].win_chance
                    plot.line(f"fall {x}", [x, x], [best, value], colour_of(each.grade))
                    plot.dots(f"best {x}", [x], [best], colour_of(each.grade), size=6)
                plot.badge(x, value, SIGNS[each.grade], colour_of(each.grade))

    def mark(self, spot: int | None) -> None:
        self.plot.mark(None if spot is None else spot + 1)

    def _show_chances(self, review: Review | None) -> list[float]:
        self.heading.setText(
            translate("Review", "Your chance of winning the round, trick by trick")
        )
        self.plot.y_axis(-_MARGIN, 1 + _MARGIN, {y: numbers.percent(y) for y in (0, 0.5, 1)})
        if review is None:
            return []
        chosen = (each.chosen for each in review.judgements)
        return [*(each.win_chance for each in chosen if each), float(review.result > 0)]

    def _show_levels(self, review: Review) -> list[float]:
        """For a review from before there were chances."""
        self.heading.setText(
            translate("Review", "Your team's expected result in levels, trick by trick")
        )
        worths = [*(each.worth for each in review.judgements), review.result]
        low, high = min([-0.5, *worths]), max([0.5, *worths])
        step, margin = ceil((high - low) / 3), _MARGIN * (high - low)
        ticks = range(step * ceil((low - margin / 2) / step), int(high + margin / 2) + 1, step)
        self.plot.y_axis(low - margin, high + margin, {y: numbers.signed(y) for y in ticks})
        self.plot.shade(low - margin, 0, faded(self.plot.theme.muted, 0.08))
        return worths


def _describe(review: Review, spot: int) -> list[str]:
    if spot == len(review.judgements):
        won = translate("Review", "Your team won the round")
        return [won if review.result > 0 else translate("Review", "Your team lost the round")]
    judgement = review.judgements[spot]
    lines = [words.moment_name(judgement), words.verdict_name(judgement)]
    if judgement.chosen is not None:
        lines.append(labelled(words.chance_heading(), words.chance(judgement.chosen.win_chance)))
    return lines
