"""Small helpers for drawing into pixmaps."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from tractor_desktop.resources import resource_path
from tractor_desktop.ui.look.theme import TextSize, font, text_scale

CENTRED = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_MOST_SHRINKING, _MOST_SQUEEZING = 0.85, 0.78


@contextmanager
def canvas(size: QSizeF, ratio: float) -> Iterator[tuple[QPixmap, QPainter]]:
    """Give a transparent pixmap and a smooth painter on it, with no pen."""
    pixmap = QPixmap(math.ceil(size.width() * ratio), math.ceil(size.height() * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        yield pixmap, painter


def translucent(colour: str, opacity: float) -> QColor:
    faded = QColor(colour)
    faded.setAlphaF(opacity)
    return faded


def sign_font(size: TextSize, unit: float, bold: bool = False) -> QFont:
    """The table's unit has already allowed for the system's text size."""
    return font(size, bold=bold, scale=unit / text_scale())


def draw_drawing(painter: QPainter, name: str, box: QRectF) -> None:
    QSvgRenderer(str(resource_path("assets", name))).render(painter, box)


def draw_fitted_text(
    painter: QPainter,
    box: QRectF,
    text: str,
    lettering: QFont,
    colour: str,
    alignment: Qt.AlignmentFlag = CENTRED,
) -> None:
    """Draw a line a little smaller and narrower if it needs that, before cutting it short."""
    lettering = QFont(lettering)
    share = box.width() / (QFontMetricsF(lettering).horizontalAdvance(text) or 1)
    if share < 1:
        lettering.setPixelSize(math.floor(lettering.pixelSize() * max(share, _MOST_SHRINKING)) or 1)
        share = box.width() / QFontMetricsF(lettering).horizontalAdvance(text)
    squeeze = min(1, max(share, _MOST_SQUEEZING))
    painter.save()
    painter.translate(box.left(), 0)
    painter.scale(squeeze, 1)
    wider = QRectF(0, box.top(), box.width() / squeeze, box.height())
    draw_line_of_text(painter, wider, text, lettering, colour, alignment)
    painter.restore()


def draw_line_of_text(
    painter: QPainter,
    box: QRectF,
    text: str,
    lettering: QFont,
    colour: str,
    alignment: Qt.AlignmentFlag = CENTRED,
) -> None:
    painter.setFont(lettering)
    painter.setPen(QColor(colour))
    fitting = QFontMetricsF(lettering).elidedText(
        text, Qt.TextElideMode.ElideRight, box.width() + 1
    )
    painter.drawText(box, alignment, fitting)
    painter.setPen(Qt.PenStyle.NoPen)
