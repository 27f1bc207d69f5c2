"""A play drawn small: just the corner of each card, with its rank and suit."""

from __future__ import annotations

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QIcon, QPainter, QPen, QPixmap, QTransform

from tractor_desktop.engine.cards import Cards
from tractor_desktop.ui.look.deck import CARD_ASPECT, INDEX_STRIP, Deck
from tractor_desktop.ui.look.theme import current_theme

_CARD_HEIGHT = 78
_TILE = QSize(round(_CARD_HEIGHT * CARD_ASPECT * INDEX_STRIP) + 2, 32)
_GAP, _WIDEST = 1, 6
_SHARPNESS = 3
_VEIL = QColor(255, 255, 255, 175)


def tiles_size(cards: int) -> QSize:
    return QSize(min(max(cards, 1), _WIDEST) * (_TILE.width() + _GAP) + 1, _TILE.height() + 2)


def tiles(cards: Cards, deck: Deck, faded: Cards = ()) -> QIcon:
    """A long play is squeezed."""
    size, left_faded = tiles_size(len(cards)), list(faded)
    tile = QRectF(0, 0, _TILE.width() - 1, _TILE.height())
    pixmap = QPixmap(size * _SHARPNESS)
    pixmap.setDevicePixelRatio(_SHARPNESS)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(current_theme().outline), 0.7))
        painter.translate(1, 1)
        painter.scale(min(1, _WIDEST / max(len(cards), 1)), 1)
        for card in cards:
            face = deck.face(card, _CARD_HEIGHT * _SHARPNESS, 1)
            brush = QBrush(face)
            brush.setTransform(QTransform.fromScale(1 / _SHARPNESS, 1 / _SHARPNESS))
            painter.setBrush(brush)
            painter.drawRoundedRect(tile, 3, 3)
            if card in left_faded:
                left_faded.remove(card)
                painter.setBrush(_VEIL)
                painter.drawRoundedRect(tile, 3, 3)
            painter.translate(_TILE.width() + _GAP, 0)
    icon = QIcon(pixmap)
    # Qt would tint the cards of a selected row.
    icon.addPixmap(pixmap, QIcon.Mode.Selected)
    return icon
