"""Words that name cards, with each suit's sign in the deck's own ink."""

from __future__ import annotations

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QLabel

from tractor_desktop.engine.cards import Suit
from tractor_desktop.ui.look.deck import Deck
from tractor_desktop.ui.look.theme import TextSize, font
from tractor_desktop.ui.words.cards import SUIT_SYMBOLS

_LIGHTNESS_ON_DARK = 0.72


class CardLabel(QLabel):
    """It takes and gives plain text. Black suits keep the colour of the words."""

    def __init__(self, deck: Deck, colour: str, *, on_dark: bool) -> None:
        super().__init__(textFormat=Qt.TextFormat.RichText, wordWrap=True)
        self.setFont(font(TextSize.BODY))
        self.setStyleSheet(f"color: {colour}")
        self._plain = ""
        self._markup = {ord("\n"): "<br>"}
        for suit, sign in SUIT_SYMBOLS.items():
            ink = QColor(deck.suit_colour(suit))
            if on_dark:
                ink.setHslF(ink.hslHueF(), ink.hslSaturationF(), _LIGHTNESS_ON_DARK)
            if deck.suit_colour(suit) != deck.suit_colour(Suit.SPADES):
                self._markup[ord(sign)] = f'<span style="color: {ink.name()}">{sign}</span>'

    def text(self) -> str:
        return self._plain

    def setText(self, text: str, /) -> None:
        self._plain = text
        super().setText(escape(text).translate(self._markup))
