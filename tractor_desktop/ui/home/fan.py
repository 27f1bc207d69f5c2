"""The home page's picture: the finest tractor there is, held in a fan."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from tractor_desktop.engine.cards import read_cards
from tractor_desktop.ui.look.deck import CARD_ASPECT, CORNER_RADIUS, Deck

_CARDS = "JH JH QH QH KH KH"
_DEGREES_APART = 10.5
_CARD_SHARE = 0.78
"""A card's height, as a share of the fan's."""
_PIVOT = 1.5
"""How far below the top of a card the fan turns, in cards' heights."""
_SHARPNESS = 2
_SHADOW_LAYERS, _SHADOW = 6, QColor(0, 0, 0, 11)
ASPECT = 1.72


class CardFan(QWidget):
    def __init__(self, deck: Deck) -> None:
        super().__init__()
        self._deck = deck
        self._picture = QPixmap()

    def paintEvent(self, event: QPaintEvent, /) -> None:
        ratio = self.devicePixelRatioF()
        if self._picture.size() != self.size() * ratio:
            self._picture = self._drawn(ratio)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)

    def _drawn(self, ratio: float) -> QPixmap:
        picture = QPixmap(self.size() * ratio)
        picture.setDevicePixelRatio(ratio)
        picture.fill(Qt.GlobalColor.transparent)
        cards, height = read_cards(_CARDS), round(self.height() * _CARD_SHARE)
        box = QRectF(-height * CARD_ASPECT / 2, -height * _PIVOT, height * CARD_ASPECT, height)
        with QPainter(picture) as painter:
            hints = QPainter.RenderHint
            painter.setRenderHints(hints.Antialiasing | hints.SmoothPixmapTransform)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(_SHADOW)
            painter.translate(QPointF(self.width() / 2, height * (_PIVOT + 0.04)))
            painter.rotate(-_DEGREES_APART * (len(cards) - 1) / 2)
            for card in cards:
                _paint_shadow(painter, box)
                # A turned card is resampled, which would blur one drawn at its final size.
                face = self._deck.face(card, height, max(ratio, _SHARPNESS))
                painter.drawPixmap(box, face, QRectF(face.rect()))
                painter.rotate(_DEGREES_APART)
        return picture


def _paint_shadow(painter: QPainter, card: QRectF) -> None:
    for layer in range(1, _SHADOW_LAYERS + 1):
        spread = layer * card.height() / 200
        radius = CORNER_RADIUS * card.width() + spread
        painter.drawRoundedRect(card.adjusted(-spread, 0, spread, 2 * spread), radius, radius)
