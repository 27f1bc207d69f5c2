"""The cloth that the cards lie on."""

from __future__ import annotations

from functools import cache
from random import Random

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QPainter,
    QPen,
    QPixmap,
    QRadialGradient,
    QTransform,
)

from tractor_desktop.ui.look.theme import ColourTheme
from tractor_desktop.ui.table.stage.painting import translucent

_GRAIN_SIDE = 128
_GRAIN_STRENGTH = 14


def felt_brush(
    size: QSizeF, ratio: float, theme: ColourTheme, inlay: QRectF | None = None
) -> QBrush:
    """Return a brush that paints lit, faintly grained cloth over a table of this size."""
    light = QRadialGradient(QPointF(0.5, 0.42), 0.75)
    light.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    light.setColorAt(0, QColor(theme.felt).lighter(112))
    light.setColorAt(0.55, QColor(theme.felt))
    light.setColorAt(1, QColor(theme.felt_edge))
    cloth = QPixmap((size * ratio).toSize())
    cloth.fill(QColor(theme.felt))
    with QPainter(cloth) as painter:
        painter.fillRect(QRectF(cloth.rect()), light)
        if inlay is not None:
            _paint_inlay(painter, QTransform.fromScale(ratio, ratio).mapRect(inlay), theme)
        painter.fillRect(cloth.rect(), QBrush(_grain()))
    brush = QBrush(cloth)
    brush.setTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
    return brush


def _paint_inlay(painter: QPainter, oval: QRectF, theme: ColourTheme) -> None:
    radius = min(oval.height() / 2, oval.width() / 4)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(translucent(theme.on_felt, 0.035))
    painter.setPen(QPen(translucent(theme.gold, 0.2), max(1, oval.height() / 240)))
    painter.drawRoundedRect(oval, radius, radius)


@cache
def _grain() -> QImage:
    """Fine noise, which also hides the gradient's bands."""
    darkness = bytes(byte % _GRAIN_STRENGTH for byte in Random(0).randbytes(_GRAIN_SIDE**2))
    side = _GRAIN_SIDE
    grain = QImage(darkness, side, side, side, QImage.Format.Format_Alpha8)
    return grain.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
