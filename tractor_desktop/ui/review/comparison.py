"""One decision: the cards chosen beside the better ones, and why those are better."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from tractor_desktop.ai.coach.grades import Grade, Judgement
from tractor_desktop.ai.coach.reasons import Motive, reason_for
from tractor_desktop.engine.cards import Cards
from tractor_desktop.engine.view import SeatView
from tractor_desktop.ui.charts.parts import note, yielding
from tractor_desktop.ui.look.deck import Deck
from tractor_desktop.ui.look.theme import TextSize
from tractor_desktop.ui.review import words
from tractor_desktop.ui.review.badges import colour_of
from tractor_desktop.ui.widgets import CardStrip, label
from tractor_desktop.ui.words.reasons import reason_text
from tractor_desktop.ui.words.translate import translate

_HEIGHT, _CARD_HEIGHT = 164, 64


class Comparison(QWidget):
    """Its height is fixed, so that the buttons below stay under the pointer."""

    def __init__(self, deck: Deck) -> None:
        super().__init__()
        self._deck = deck
        self._content = QWidget()
        self.setFixedHeight(_HEIGHT)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)

    def show_text(self, text: str) -> None:
        message = note(text)
        message.setWordWrap(True)
        message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._replace(message)

    def show_judgement(self, judgement: Judgement, view: SeatView) -> None:
        content = QWidget()
        grid = QGridLayout(content)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(3)
        grid.setHorizontalSpacing(12)
        colour = None if judgement.forced else colour_of(judgement.grade)
        heading = label(words.judgement_text(judgement), bold=True, colour=colour)
        grid.addWidget(yielding(heading), 0, 0, 1, 2)
        choices = {translate("Review", "Your choice"): judgement.cards}
        if (better := judgement.better) is not None:
            slight = judgement.grade is Grade.FINE
            name = (
                translate("Review", "A shade better") if slight else translate("Review", "Better")
            )
            choices[name] = better
            reason = label(_why(view, better, judgement.cards), TextSize.SMALL)
            reason.setWordWrap(True)
            reason.setAlignment(Qt.AlignmentFlag.AlignTop)
            grid.addWidget(reason, 3, 0, 1, 2)
        for column, (name, cards) in enumerate(choices.items()):
            grid.addWidget(note(name, TextSize.SMALL), 1, column)
            grid.addWidget(self._shown(cards, view), 2, column)
            grid.setColumnStretch(column, 1)
        grid.setRowStretch(3, 1)
        self._replace(content)

    def _shown(self, cards: Cards, view: SeatView) -> QWidget:
        if cards:
            ordered = view.trump.descending(cards) if view.trump else cards
            return CardStrip(ordered, self._deck, _CARD_HEIGHT)
        passing = label(translate("Review", "Not declaring"))
        passing.setFixedHeight(_CARD_HEIGHT)
        return passing

    def _replace(self, content: QWidget) -> None:
        self._content.hide()
        self._content.deleteLater()
        self._content = content
        self._column.addWidget(content)


def _why(view: SeatView, better: Cards, chosen: Cards) -> str:
    """A reason that the chosen cards share does not tell the two apart."""
    reason = reason_for(view, better)
    telling = reason.motive not in (Motive.SCORED_BEST, reason_for(view, chosen).motive)
    return reason_text(reason) if telling else ""
