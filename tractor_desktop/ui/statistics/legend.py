"""A chart's key, which wraps to the width that it has."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from tractor_desktop.ui.look.theme import TextSize, current_theme, font

_SWATCH, _AFTER_SWATCH, _BETWEEN, _LINE_HEIGHT = 14, 5, 14, 18


class Swatch(Enum):
    LINE = auto()
    DASHES = auto()
    DOT = auto()
    BAR = auto()
    NONE = auto()


class Key(NamedTuple):
    mark: Swatch
    colour: str
    text: str


class Legend(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFont(font(TextSize.SMALL))
        self._keys: Sequence[Key] = ()

    def show_keys(self, keys: Sequence[Key]) -> None:
        self._keys = keys
        self.setAccessibleName(", ".join(key.text for key in keys))
        self._fit()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for key, place in zip(self._keys, self._places(), strict=True):
                _paint_mark(painter, key, QPointF(place.left() + _SWATCH / 2, place.center().y()))
                painter.setPen(QColor(current_theme().muted))
                words = place.adjusted(_indent(key), 0, _BETWEEN, 0)
                painter.drawText(words, Qt.AlignmentFlag.AlignVCenter, key.text)

    def _fit(self) -> None:
        self.setFixedHeight(round(max((p.bottom() for p in self._places()), default=0)))

    def _places(self) -> list[QRectF]:
        places, x, y = [], 0, 0
        for key in self._keys:
            width = _indent(key) + self.fontMetrics().horizontalAdvance(key.text)
            if x and x + width > self.width():
                x, y = 0, y + _LINE_HEIGHT
            places.append(QRectF(x, y, width, _LINE_HEIGHT))
            x += width + _BETWEEN
        return places


def _indent(key: Key) -> int:
    return 0 if key.mark is Swatch.NONE else _SWATCH + _AFTER_SWATCH


def _paint_mark(painter: QPainter, key: Key, middle: QPointF) -> None:
    colour = QColor(key.colour)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    if key.mark is Swatch.DOT:
        painter.drawEllipse(middle, 4.5, 4.5)
    elif key.mark is Swatch.BAR:
        painter.drawRoundedRect(QRectF(middle.x() - 5.5, middle.y() - 5.5, 11, 11), 2, 2)
    elif key.mark is not Swatch.NONE:
        solid = key.mark is Swatch.LINE
        style = Qt.PenStyle.SolidLine if solid else Qt.PenStyle.DashLine
        painter.setPen(QPen(colour, 2.5 if solid else 1.4, style, Qt.PenCapStyle.FlatCap))
        painter.drawLine(QLineF(-_SWATCH / 2, 0, _SWATCH / 2, 0).translated(middle))
