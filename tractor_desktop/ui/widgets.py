"""Labels, buttons and rows of cards, for every screen."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from tractor_desktop.engine.cards import Cards
from tractor_desktop.ui.look.deck import CARD_ASPECT, INDEX_STRIP, Deck
from tractor_desktop.ui.look.theme import TextSize, font
from tractor_desktop.ui.words.cards import card_names

_STRIP = INDEX_STRIP + 0.04


def label(
    text: str = "",
    size: TextSize = TextSize.BODY,
    *,
    scale: float = 1.0,
    bold: bool = False,
    colour: str | None = None,
) -> QLabel:
    """Make a label whose text is never read as markup."""
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setFont(font(size, bold=bold, scale=scale))
    if colour is not None:
        made.setStyleSheet(f"color: {colour}")
    return made


def button(text: str, on_click: Callable[[], object], *, primary: bool = False) -> QPushButton:
    made = QPushButton(text)
    made.setProperty("primary", primary)
    made.setAutoDefault(True)
    made.clicked.connect(lambda: on_click())
    return made


def set_primary(widget: QPushButton, primary: bool) -> None:
    if widget.property("primary") != primary:
        widget.setProperty("primary", primary)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


class CardStrip(QWidget):
    """Overlapping cards, for looking at only."""

    def __init__(self, cards: Cards, deck: Deck, height: int) -> None:
        super().__init__()
        self._cards, self._deck = cards, deck
        self._card_width = height * CARD_ASPECT
        self.setFixedHeight(height)
        self.setMinimumWidth(min(self.sizeHint().width(), round(self._card_width * 2)))
        self.setAccessibleName(card_names(cards))

    def sizeHint(self) -> QSize:
        width = self._card_width * (1 + _STRIP * (len(self._cards) - 1))
        return QSize(round(width) + 1, self.height())

    def paintEvent(self, event: QPaintEvent, /) -> None:
        room = (self.width() - self._card_width) / max(len(self._cards) - 1, 1)
        strip = min(_STRIP * self._card_width, room)
        with QPainter(self) as painter:
            for place, card in enumerate(self._cards):
                face = self._deck.face(card, self.height(), self.devicePixelRatioF())
                painter.drawPixmap(QPointF(round(place * strip), 0), face)
