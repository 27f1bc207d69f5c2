"""The review's list of moments, and the way from one to the next."""

from __future__ import annotations

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from tractor_desktop.ai.coach.grades import Judgement
from tractor_desktop.controller.review_model import ReviewModel
from tractor_desktop.ui.charts.parts import note, yielding
from tractor_desktop.ui.look.theme import TextSize
from tractor_desktop.ui.review import words
from tractor_desktop.ui.review.decision_list import DecisionList
from tractor_desktop.ui.words.translate import translate


class MomentPicker(QWidget):
    chosen = Signal(int)
    """Carries the decision's place in the log."""

    def __init__(self, model: ReviewModel) -> None:
        super().__init__()
        self._model = model
        self.list_heading = yielding(note(size=TextSize.SMALL))
        self.lists_all = QCheckBox(translate("Review", "All &decisions"))
        self.lists_all.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.lists_all.clicked.connect(lambda checked: model.change(lists_all=checked))
        self.decisions = DecisionList()
        self.decisions.chosen.connect(lambda row: self.chosen.emit(model.listed[row].place))
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(5)
        grid.addWidget(self.list_heading, 0, 0)
        grid.addWidget(self.lists_all, 0, 1)
        grid.addWidget(self.decisions, 1, 0, 1, 2)
        grid.setColumnStretch(0, 1)

    def go_to_neighbour(self, direction: int) -> None:
        if (judgement := self.neighbour(direction)) is not None:
            self.chosen.emit(judgement.place)

    def neighbour(self, direction: int) -> Judgement | None:
        """The next listed decision that has something to teach, in the list's own order."""
        model = self._model
        listed, focus = model.listed[::direction], model.judgement
        if focus is not None and focus in listed:
            listed = listed[listed.index(focus) + 1 :]
        elif model.study.lists_all and model.study.focus is not None:
            place = model.study.focus
            listed = tuple(each for each in listed if (each.place - place) * direction > 0)
        return next((each for each in listed if each.is_faulted or each.is_praised), None)

    def refresh(self) -> None:
        model = self._model
        review, listed = model.review, model.listed
        for part in (self.list_heading, self.decisions):
            part.setVisible(bool(listed))
        self.lists_all.setVisible(bool(review and review.highlights))
        self.lists_all.setChecked(model.study.lists_all)
        is_whole = review is not None and listed == review.decisions
        if review is not None and is_whole and not review.key_moments:
            self.list_heading.setText(translate("Review", "Every decision was fine."))
        elif review is not None and is_whole:
            self.list_heading.setText(words.cost_text(review.loss()))
        else:
            self.list_heading.setText(translate("Review", "The moments that mattered"))
        self.decisions.show_decisions(listed, model.judgement, in_levels=is_whole)
