"""A review's key moments, or all its decisions, each with its grade and its cost."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QTreeWidgetItem

from tractor_desktop.ai.coach.grades import Judgement
from tractor_desktop.ui.review import words
from tractor_desktop.ui.review.badges import BADGE_SIZE, badge_of
from tractor_desktop.ui.review.rows import RIGHT, Rows
from tractor_desktop.ui.words import numbers
from tractor_desktop.ui.words.translate import translate

_MOMENT, _GRADE, _COST = _COLUMNS = range(3)
_ROWS_SHOWN = 4


class DecisionList(Rows):
    def __init__(self) -> None:
        super().__init__(translate("Review", "Your decisions"), len(_COLUMNS), stretched=_GRADE)
        self._listed: Sequence[Judgement] | None = None
        self.setHeaderHidden(True)
        self.setIconSize(QSize(BADGE_SIZE, BADGE_SIZE))

    def show_decisions(
        self, listed: Sequence[Judgement], focus: Judgement | None, *, in_levels: bool
    ) -> None:
        if listed != self._listed:
            self._listed = listed
            self.fill([_row(each, in_levels) for each in listed], _ROWS_SHOWN)
        self.mark(listed.index(focus) if focus is not None and focus in listed else None)


def _row(judgement: Judgement, in_levels: bool) -> QTreeWidgetItem:
    if in_levels:
        cost, meaning = words.loss_figure(judgement.loss), words.loss_heading()
    else:
        cost = numbers.percent(-judgement.chance_lost / 100) if judgement.chance_lost else ""
        meaning = words.chance_heading()
        if judgement.is_faulted and judgement.alternatives and not cost:
            cost = translate(
                "Review", "Margin", "An error that left the chance of winning as it was"
            )
            meaning = words.margin_text()
    item = QTreeWidgetItem([words.moment_name(judgement), words.verdict_name(judgement), cost])
    item.setIcon(_GRADE, badge_of(judgement))
    item.setToolTip(_COST, meaning)
    item.setTextAlignment(_COST, RIGHT)
    return item
