"""Cards as the table draws them: a face with its shadow and marks baked into one pixmap."""

from __future__ import annotations

import math
from enum import Flag, auto
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QPolygonF, QTransform

from tractor_desktop.engine.cards import Card
from tractor_desktop.ui.look.deck import CARD_ASPECT, CORNER_RADIUS, INDEX_STRIP, Deck
from tractor_desktop.ui.look.theme import ColourTheme
from tractor_desktop.ui.table.stage.geometry import TILE_ASPECT
from tractor_desktop.ui.table.stage.painting import canvas, translucent

_CACHED_PIXMAPS = 64
_INDEX_DEPTH = 0.42
_SHADOW_LAYERS = 11
_SHADOW_REACH = 0.05
_VEIL, _PAPER = "#141c1a", "#fffdf7"
_STAR_FILL, _STAR_EDGE, _FRESH_FILL = "#e9ac14", "#8a5d00", "#1a73d9"


class Mark(Flag):
    NONE = 0
    TRUMP = auto()
    FRESH = auto()
    DIMMED = auto()
    SELECTED = auto()
    WINNING = auto()
    NOTED = auto()
    FOCUS = auto()
    TILE = auto()


class CardArt:
    def __init__(self, deck: Deck, theme: ColourTheme, ratio: float) -> None:
        self.ratio = ratio
        self._deck, self._theme = deck, theme
        self.pixmap = lru_cache(_CACHED_PIXMAPS)(self._render)
        self._shadow = lru_cache(8)(self._render_shadow)

    def _frame(self, height: int) -> QRectF:
        """Return the card's place in its pixmap, on whole device pixels so that it stays sharp."""
        margin = math.ceil(height * _SHADOW_REACH * 1.4 * self.ratio) / self.ratio
        return QRectF(margin, margin, height * CARD_ASPECT, height)

    def _render_shadow(self, height: int) -> QPixmap:
        frame = self._frame(height)
        size = QSizeF(frame.right() + frame.left(), frame.bottom() + frame.top())
        with canvas(size, self.ratio) as (pixmap, painter):
            painter.setBrush(QColor(0, 0, 0, 6))
            for layer in range(1, _SHADOW_LAYERS + 1):
                spread = height * _SHADOW_REACH * (layer / _SHADOW_LAYERS) ** 1.5
                spot = frame.adjusted(-spread, -spread / 2, spread, spread * 1.4)
                radius = frame.width() * CORNER_RADIUS + spread
                painter.drawRoundedRect(spot, radius, radius)
        return pixmap

    def _render(self, card: Card | None, height: int, marks: Mark) -> QPixmap:
        if Mark.TILE in marks:
            return self._render_tile(card, height, marks)
        frame, deck, theme = self._frame(height), self._deck, self._theme
        face = (
            deck.back(height, self.ratio) if card is None else deck.face(card, height, self.ratio)
        )
        shadow = self._shadow(height)
        radius = frame.width() * CORNER_RADIUS
        with canvas(shadow.deviceIndependentSize(), self.ratio) as (pixmap, painter):
            painter.drawPixmap(0, 0, shadow)
            painter.drawPixmap(frame.topLeft(), face)
            _paint_badges(painter, frame, marks)
            if Mark.DIMMED in marks:
                painter.setBrush(translucent(_VEIL, 0.22))
                painter.drawRoundedRect(frame, radius, radius)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for wanted, colour, width in (
                (Mark.WINNING | Mark.SELECTED, theme.gold, 0.03),
                (Mark.NOTED, _FRESH_FILL, 0.045),
                (Mark.FOCUS, theme.focus, 0.056),
                (Mark.FOCUS, _FRESH_FILL, 0.026),
            ):
                if marks & wanted:
                    painter.setPen(QPen(QColor(colour), height * width))
                    painter.drawRoundedRect(frame, radius, radius)
        return pixmap

    def _render_tile(self, card: Card | None, height: int, marks: Mark) -> QPixmap:
        """Cut the index from a larger card. A trump stands on a gold foot."""
        tile, deck = QRectF(0, 0, height * TILE_ASPECT, height), self._deck
        whole, radius = round(height / _INDEX_DEPTH), height * 0.1
        with canvas(tile.size(), self.ratio) as (pixmap, painter):
            painter.setBrush(QColor(_PAPER))
            painter.drawRoundedRect(tile, radius, radius)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
            if card is not None:
                face, width = deck.face(card, whole, self.ratio), whole * CARD_ASPECT
                index = QRectF(0.035 * width, 0.025 * whole, 0.222 * width, 0.92 * height)
                corner = QPointF((tile.width() - index.width()) / 2, 0.02 * height)
                source = QTransform.fromScale(self.ratio, self.ratio).mapRect(index).toRect()
                painter.drawPixmap(corner.toPoint(), face, source)
            if Mark.TRUMP in marks:
                painter.fillRect(tile.adjusted(0, 0.9 * height, 0, 0), QColor(_STAR_FILL))
            if Mark.DIMMED in marks:
                painter.fillRect(tile, translucent(_VEIL, 0.22))
            if Mark.NOTED in marks:
                painter.setBrush(translucent(_FRESH_FILL, 0.14))
                painter.setPen(QPen(QColor(_FRESH_FILL), height * 0.12))
                painter.drawRoundedRect(tile, radius, radius)
        return pixmap


def _paint_badges(painter: QPainter, frame: QRectF, marks: Mark) -> None:
    """Badges go under the index, the only part of a card that shows in a hand."""
    strip = frame.width() * INDEX_STRIP
    x, size = frame.left() + strip * 0.52, strip * 0.3
    if Mark.TRUMP in marks:
        centre = QPointF(x, frame.top() + frame.height() * 0.72)
        # A pale disc keeps the star clear of a court card's robes.
        painter.setBrush(QColor(_PAPER))
        painter.drawEllipse(centre, size * 1.25, size * 1.25)
        painter.setBrush(QColor(_STAR_FILL))
        painter.setPen(QPen(QColor(_STAR_EDGE), size / 9))
        painter.drawPolygon(star(centre, size))
    if Mark.FRESH in marks:
        centre = QPointF(x, frame.top() + frame.height() * 0.58)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(_FRESH_FILL))
        painter.drawEllipse(centre, size, size)
        painter.setPen(QPen(QColor("white"), size / 3))
        for arm in (QPointF(size * 0.42, 0), QPointF(0, size * 0.42)):
            painter.drawLine(centre - arm, centre + arm)
    painter.setPen(Qt.PenStyle.NoPen)


def star(centre: QPointF, radius: float) -> QPolygonF:
    corners = ((math.pi * n / 5, radius * (0.46 if n % 2 else 1)) for n in range(10))
    return QPolygonF([centre + QPointF(math.sin(a) * r, -math.cos(a) * r) for a, r in corners])
