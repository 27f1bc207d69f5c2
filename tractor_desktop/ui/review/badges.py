"""How a grade looks: a sign as in chess, so that it does not rest on colour alone."""

from __future__ import annotations

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap

from tractor_desktop.ai.coach.grades import Grade
from tractor_desktop.ui.look.theme import TextSize, current_theme, font

BADGE_SIZE = 20
SIGNS = {Grade.FINE: "✓", Grade.INACCURACY: "?!", Grade.MISTAKE: "?", Grade.BLUNDER: "??"}
_SHARPNESS = 3


def colour_of(grade: Grade) -> str:
    theme = current_theme()
    return (theme.accent, theme.us, theme.them, theme.danger)[grade]


def badge(grade: Grade) -> QIcon:
    pixmap = QPixmap(BADGE_SIZE * _SHARPNESS, BADGE_SIZE * _SHARPNESS)
    pixmap.setDevicePixelRatio(_SHARPNESS)
    pixmap.fill(Qt.GlobalColor.transparent)
    box, colour = QRectF(0, 0, BADGE_SIZE, BADGE_SIZE), colour_of(grade)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        theme = current_theme()
        disc, ink = (theme.tint, colour) if grade is Grade.FINE else (colour, theme.surface)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(disc))
        painter.drawEllipse(box)
        painter.setPen(QColor(ink))
        painter.setFont(font(TextSize.SMALL, bold=True))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, SIGNS[grade])
    icon = QIcon(pixmap)
    icon.addPixmap(pixmap, QIcon.Mode.Selected)
    return icon
