"""The drawn things on the felt that are not cards. Each is a value that can paint itself."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Protocol

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from tractor_desktop.ui.look.theme import ColourTheme, TextSize
from tractor_desktop.ui.table.stage.painting import (
    CENTRED,
    draw_fitted_text,
    draw_line_of_text,
    sign_font,
    translucent,
)


class Sign(Protocol):
    def size(self, unit: float) -> QSizeF: ...

    def paint(self, painter: QPainter, box: QRectF, theme: ColourTheme, unit: float) -> None: ...


@dataclass(frozen=True)
class Chip:
    """A few words in a pill."""

    text: str
    fill: str
    ink: str
    text_size: TextSize = TextSize.SMALL

    def size(self, unit: float) -> QSizeF:
        metrics = QFontMetricsF(self._font(unit))
        height = (self.text_size * 1.35 + 4) * unit
        return QSizeF(metrics.horizontalAdvance(self.text) + height * 0.9, height)

    def paint(self, painter: QPainter, box: QRectF, theme: ColourTheme, unit: float) -> None:
        if not self.text:
            return
        painter.setBrush(QColor(self.fill))
        painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
        draw_line_of_text(painter, box, self.text, self._font(unit), self.ink)

    def _font(self, unit: float) -> QFont:
        return sign_font(self.text_size, unit, True)


@dataclass(frozen=True)
class Boxed:
    """A sign whose size the layout dictates."""

    extent: QSizeF

    def size(self, unit: float) -> QSizeF:
        return self.extent


@dataclass(frozen=True)
class Prompt(Boxed):
    text: str
    ink: str

    def paint(self, painter: QPainter, box: QRectF, theme: ColourTheme, unit: float) -> None:
        flags = CENTRED | Qt.TextFlag.TextWordWrap
        for size in (TextSize.HEADING, TextSize.BODY, TextSize.SMALL):
            painter.setFont(sign_font(size, unit))
            # Raised cards reach into the box, so only the smallest text may fill it.
            if painter.boundingRect(box, flags, self.text).height() <= box.height() - 6 * unit:
                break
        painter.setPen(QColor(self.ink))
        painter.drawText(box, flags, self.text)


@dataclass(frozen=True)
class Target(Boxed):
    """A place to drop cards: outlined while they are carried, lit when they are over it."""

    lit: bool

    def paint(self, painter: QPainter, box: QRectF, theme: ColourTheme, unit: float) -> None:
        colour = theme.gold if self.lit else theme.on_felt
        pen = QPen(translucent(colour, 0.9 if self.lit else 0.35), 2 * unit)
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        pen.setStyle(Qt.PenStyle.SolidLine if self.lit else Qt.PenStyle.DashLine)
        painter.setPen(pen)
        painter.setBrush(translucent(colour, 0.14 if self.lit else 0.04))
        painter.drawRoundedRect(box.adjusted(unit, unit, -unit, -unit), 14 * unit, 14 * unit)


@dataclass(frozen=True)
class Inset(Boxed):
    """A dark panel that sets what lies on it apart from the live table."""

    def paint(self, painter: QPainter, box: QRectF, theme: ColourTheme, unit: float) -> None:
        painter.setPen(QColor(theme.plate_edge))
        painter.setBrush(translucent(theme.plate, 0.85))
        painter.drawRoundedRect(box.adjusted(unit, unit, -unit, -unit), 14 * unit, 14 * unit)


@dataclass(frozen=True)
class Slot(Boxed):
    """An outline that waits for cards, with its name inside."""

    text: str

    def paint(self, painter: QPainter, box: QRectF, theme: ColourTheme, unit: float) -> None:
        Target(self.extent, lit=False).paint(painter, box, theme, unit)
        draw_fitted_text(
            painter, box, self.text, sign_font(TextSize.BODY, unit), theme.on_felt_muted
        )
