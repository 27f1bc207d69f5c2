"""A short moment for a win: a banner, and confetti that bursts from behind it."""

from __future__ import annotations

import math
from dataclasses import dataclass
from random import Random

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen, QTransform
from PySide6.QtWidgets import QGraphicsRectItem, QGraphicsScene

from tractor_desktop.ui.look.theme import ColourTheme, TextSize
from tractor_desktop.ui.table.stage.card_art import star
from tractor_desktop.ui.table.stage.motion import Frame
from tractor_desktop.ui.table.stage.painting import draw_line_of_text, sign_font

_PIECES_A_STAR = 22


@dataclass(frozen=True)
class Fanfare:
    text: str
    stars: int
    """One for a round, two for a level and three for a match."""

    def size(self, unit: float) -> QSizeF:
        words = QFontMetricsF(sign_font(TextSize.DISPLAY, unit, True)).horizontalAdvance(self.text)
        return QSizeF(words + 80 * unit, 116 * unit)

    def paint(self, painter: QPainter, box: QRectF, theme: ColourTheme, unit: float) -> None:
        band = box.adjusted(2 * unit, 32 * unit, -2 * unit, -2 * unit)
        painter.setPen(QPen(QColor(theme.gold), 3 * unit))
        painter.setBrush(QColor(theme.plate))
        painter.drawRoundedRect(band, 18 * unit, 18 * unit)
        painter.setPen(QPen(QColor(theme.plate), 2.5 * unit))
        painter.setBrush(QColor(theme.gold))
        for place in range(self.stars):
            x = box.center().x() + (place - (self.stars - 1) / 2) * 52 * unit
            painter.drawPolygon(star(QPointF(x, 30 * unit), 27 * unit))
        words = band.adjusted(0, 12 * unit, 0, 0)
        draw_line_of_text(
            painter, words, self.text, sign_font(TextSize.DISPLAY, unit, True), theme.gold
        )


def confetti(
    scene: QGraphicsScene, origin: QPointF, stars: int, theme: ColourTheme, unit: float, z: float
) -> Frame:
    """Return the frames of a burst, the last of which clears it away."""
    chance, reach = Random(stars), scene.sceneRect().size()
    colours = theme.gold, theme.us_on_felt, theme.on_felt, theme.danger_on_felt
    pieces = []
    for count in range(stars * _PIECES_A_STAR):
        piece = QGraphicsRectItem(QRectF(-6 * unit, -3.5 * unit, 12 * unit, 7 * unit))
        piece.setPen(Qt.PenStyle.NoPen)
        piece.setBrush(QColor(colours[count % len(colours)]))
        piece.setZValue(z)
        piece.setPos(origin)
        scene.addItem(piece)
        aim = (
            chance.uniform(-0.42, 0.42) * reach.width(),
            chance.uniform(-0.6, 0.1) * reach.height(),
        )
        pieces.append((piece, QPointF(*aim), chance.uniform(-900, 900)))

    def frame(progress: float) -> None:
        flown = 1 - (1 - progress) ** 4
        fallen = origin + QPointF(0, 0.55 * reach.height() * progress**2)
        size = min(1, 6 * (1 - progress))
        for piece, aim, spin in pieces:
            if progress >= 1:
                scene.removeItem(piece)
                continue
            piece.setPos(fallen + aim * flown)
            flutter = math.cos(spin * progress / 60) * size
            piece.setTransform(QTransform().rotate(spin * progress).scale(size, flutter))

    return frame
