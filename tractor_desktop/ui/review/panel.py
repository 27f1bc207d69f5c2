"""The review beside the table. It draws the study, and asks the page to go elsewhere."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from tractor_desktop.ai.coach.grades import Judgement
from tractor_desktop.controller.study_model import StudyModel
from tractor_desktop.ui.accessibility import announce
from tractor_desktop.ui.charts.parts import note, yielding
from tractor_desktop.ui.look.deck import Deck
from tractor_desktop.ui.look.theme import TextSize, current_theme
from tractor_desktop.ui.review import words
from tractor_desktop.ui.review.alternative_list import AlternativeList
from tractor_desktop.ui.review.badges import colour_of
from tractor_desktop.ui.review.commentary import Commentary, commentary_on
from tractor_desktop.ui.review.decision_list import DecisionList
from tractor_desktop.ui.review.offers import Offer, offers_of
from tractor_desktop.ui.table.cast import Cast
from tractor_desktop.ui.widgets import button, label
from tractor_desktop.ui.words.joining import labelled, sentences
from tractor_desktop.ui.words.translate import translate

_COMPACT = "QPushButton { padding: 6px 10px } QPushButton:focus { padding: 4px 8px }"


class ReviewPanel(QWidget):
    decision_chosen = Signal(int)
    """Carries its place in the log."""
    practice_requested = Signal(int)

    def __init__(self, model: StudyModel, deck: Deck) -> None:
        super().__init__()
        self._model = model
        self._said = Commentary()
        self._offers: dict[QPushButton, Offer] = {}
        self.list_heading = yielding(note(size=TextSize.SMALL))
        self.lists_all = QCheckBox(translate("Review", "All &decisions"))
        self.lists_all.clicked.connect(lambda checked: model.change(lists_all=checked))
        self.decisions = DecisionList()
        self.decisions.chosen.connect(self._choose_decision)
        self.heading = _wrapped(label(size=TextSize.READING, bold=True))
        self.figures, self.reason = _wrapped(note()), _wrapped(label())
        self.alternatives = AlternativeList(deck)
        self.alternatives.chosen.connect(self._choose_alternative)
        self.left, self.right, self.main = (self._button(primary=n == 2) for n in range(3))
        self._talk = QScrollArea(widgetResizable=True)
        self._lay_out()

    def refresh(self, cast: Cast) -> None:
        model = self._model
        judgement, moment = model.judgement, model.moment
        self._show_list()
        self._say(commentary_on(model, cast))
        is_open = model.can_ask and not model.hides_answer and not model.study.inquiry.continuation
        rows = model.study.alternatives(judgement) if judgement and is_open else []
        self.alternatives.setVisible(len(rows) > 1)
        if judgement and moment and rows:
            subject = model.study.subject(judgement)
            self.alternatives.show_alternatives(rows, judgement.cards, subject, moment.view)
        review_is_possible = model.review is not None or model.analyst.judge is not None
        onward = None if self._neighbour(1) is None else lambda: self.go_to_neighbour(1)
        offers = offers_of(model, self._play_on, onward)
        self._offers = dict(zip((self.left, self.right, self.main), offers, strict=True))
        for each, offer in self._offers.items():
            each.setText(offer.text)
            each.setToolTip(offer.tip)
            each.setEnabled(offer.take is not None)
            each.setCheckable(offer.is_on)
            each.setChecked(offer.is_on)
        for each in (self.left, self.main):
            each.setVisible(review_is_possible)

    def go_to_neighbour(self, direction: int) -> None:
        if (judgement := self._neighbour(direction)) is not None:
            self.decision_chosen.emit(judgement.place)

    def _neighbour(self, direction: int) -> Judgement | None:
        """The next listed decision that has something to teach, in the list's own order."""
        model = self._model
        listed, focus = model.listed[::direction], model.judgement
        if focus is not None and focus in listed:
            listed = listed[listed.index(focus) + 1 :]
        elif model.study.lists_all and model.study.focus is not None:
            place = model.study.focus
            listed = tuple(each for each in listed if (each.place - place) * direction > 0)
        return next((each for each in listed if each.is_faulted or each.is_praised), None)

    def _show_list(self) -> None:
        model = self._model
        review, listed = model.review, model.listed
        for part in (self.list_heading, self.decisions):
            part.setVisible(bool(listed))
        self.lists_all.setVisible(bool(review and review.highlights))
        self.lists_all.setChecked(model.study.lists_all)
        if review is not None and listed == review.decisions:
            self.list_heading.setText(words.cost_text(review.loss()))
        else:
            self.list_heading.setText(translate("Review", "The moments that mattered"))
        self.decisions.show_decisions(listed, model.judgement)

    def _say(self, said: Commentary) -> None:
        for line, text in (
            (self.heading, said.heading),
            (self.figures, said.figures),
            (self.reason, said.reason),
        ):
            line.setText(text)
            line.setVisible(bool(text))
        colour = current_theme().text if said.grade is None else colour_of(said.grade)
        self.heading.setStyleSheet(f"color: {colour}")
        if said != self._said and said.reason and not self._model.study.inquiry.awaited:
            announce(self, labelled(said.heading, sentences(said.figures, said.reason)))
            self._talk.ensureWidgetVisible(self.reason, 0, 0)
        self._said = said

    def _choose_decision(self, row: int) -> None:
        self.decision_chosen.emit(self._model.listed[row].place)

    def _choose_alternative(self, row: int) -> None:
        self._model.ask_about(self.alternatives.alternatives[row].cards)

    def _play_on(self) -> None:
        self.practice_requested.emit(self._model.study.focus)

    def _button(self, *, primary: bool) -> QPushButton:
        def take() -> None:
            action: Callable[[], object] | None = self._offers[made].take
            if action is not None:
                action()

        made = button("", take, primary=primary)
        made.setStyleSheet(_COMPACT)
        # The arrow keys keep stepping through the round after a click.
        made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        return made

    def _lay_out(self) -> None:
        self.lists_all.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        content = QWidget()
        talk = QVBoxLayout(content)
        talk.setContentsMargins(12, 6, 12, 0)
        talk.setSpacing(5)
        talk.addLayout(_row(self.list_heading, self.lists_all, stretches=(1, 0)))
        talk.addWidget(self.decisions)
        talk.addSpacing(4)
        for part in (self.heading, self.figures, self.reason, self.alternatives):
            talk.addWidget(part)
        talk.addStretch()
        self._talk.setWidget(content)
        self._talk.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._talk.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        buttons = _row(self.left, self.right, self.main, stretches=(0, 0, 1))
        buttons.setContentsMargins(12, 0, 12, 0)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(6)
        column.addWidget(self._talk, 1)
        column.addLayout(buttons)


def _wrapped(made: QLabel) -> QLabel:
    made.setWordWrap(True)
    return made


def _row(*widgets: QWidget, stretches: tuple[int, ...]) -> QHBoxLayout:
    row = QHBoxLayout()
    row.setSpacing(6)
    for widget, stretch in zip(widgets, stretches, strict=True):
        row.addWidget(widget, stretch)
    return row
