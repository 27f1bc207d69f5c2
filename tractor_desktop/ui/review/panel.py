"""Beside the table: the coach's words on one decision, its alternatives, and three buttons."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLabel,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from tractor_desktop.controller.study_model import StudyModel
from tractor_desktop.ui.accessibility import announce
from tractor_desktop.ui.card_label import CardLabel
from tractor_desktop.ui.charts.parts import note
from tractor_desktop.ui.look.deck import Deck
from tractor_desktop.ui.look.theme import TextSize, current_theme
from tractor_desktop.ui.review import words
from tractor_desktop.ui.review.alternative_list import AlternativeList
from tractor_desktop.ui.review.badges import colour_of
from tractor_desktop.ui.review.commentary import Commentary
from tractor_desktop.ui.review.offers import Offer, Offers
from tractor_desktop.ui.widgets import button, label
from tractor_desktop.ui.words.joining import labelled, sentences

_COMPACT = "QPushButton { padding: 6px 10px } QPushButton:focus { padding: 4px 8px }"


class CoachPanel(QWidget):
    """``above`` scrolls with the coach's words. ``made`` labels the choice that was judged."""

    def __init__(self, model: StudyModel, deck: Deck, above: QWidget, made: str) -> None:
        super().__init__()
        self._model = model
        self._said = Commentary()
        self._offers: dict[QPushButton, Offer] = {}
        self.heading = _wrapped(label(size=TextSize.READING, bold=True))
        theme = current_theme()
        self.figures = CardLabel(deck, theme.muted, on_dark=theme.dark)
        self.reason = CardLabel(deck, theme.text, on_dark=theme.dark)
        self.alternatives = AlternativeList(deck, made)
        self.alternatives.chosen.connect(self._choose_alternative)
        self.footnote = _wrapped(note(size=TextSize.SMALL))
        self.left, self.right, self.main = (self._button(primary=n == 2) for n in range(3))
        self._talk = QScrollArea(widgetResizable=True)
        self._lay_out(above)

    def show_state(self, said: Commentary, offers: Offers) -> None:
        model = self._model
        judgement, moment = model.judgement, model.moment
        self._say(said)
        is_open = model.can_ask and not model.hides_answer and not model.study.inquiry.continuation
        rows = model.study.alternatives(judgement) if judgement and is_open else []
        self.alternatives.setVisible(len(rows) > 1)
        notes = []
        if judgement and moment and len(rows) > 1:
            notes = [
                self.alternatives.key_text(judgement.cards),
                words.likelier_than_best_text(rows),
                words.cancelled_levels_text(moment.view, rows),
            ]
        self.footnote.setText(sentences(*notes))
        self.footnote.setVisible(bool(self.footnote.text()))
        if judgement and moment and rows:
            subject = model.study.subject(judgement)
            self.alternatives.show_alternatives(rows, judgement.cards, subject, moment.view)
        self._offers = dict(zip((self.left, self.right, self.main), offers, strict=True))
        for each, offer in self._offers.items():
            each.setText(offer.text)
            each.setToolTip(offer.tip)
            each.setVisible(bool(offer.text))
            each.setEnabled(offer.take is not None)
            # Unchecked first: a button that stops being checkable is not painted again.
            each.setChecked(False)
            each.setCheckable(offer.is_on)
            each.setChecked(offer.is_on)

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

    def _choose_alternative(self, row: int) -> None:
        self._model.ask_about(self.alternatives.alternatives[row].cards)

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

    def _lay_out(self, above: QWidget) -> None:
        content = QWidget()
        talk = QVBoxLayout(content)
        talk.setContentsMargins(12, 6, 12, 0)
        talk.setSpacing(5)
        talk.addWidget(above)
        talk.addSpacing(4)
        for part in (self.heading, self.figures, self.reason, self.alternatives, self.footnote):
            talk.addWidget(part)
        talk.addStretch(1)
        self._talk.setWidget(content)
        self._talk.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._talk.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        buttons = QHBoxLayout()
        buttons.setSpacing(6)
        for each in (self.left, self.right, self.main):
            buttons.addWidget(each, stretch=each is self.main)
        buttons.setContentsMargins(12, 0, 12, 0)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(6)
        column.addWidget(self._talk, 1)
        column.addLayout(buttons)


def _wrapped(made: QLabel) -> QLabel:
    made.setWordWrap(True)
    return made
