"""How a grade looks: a sign as in chess, so that it does not rest on colour alone."""

from __future__ import annotations

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap

from tractor_desktop.ai.coach.grades import Grade, Judgement
from tractor_desktop.ui.look.theme import TextSize, current_theme, font

BADGE_SIZE = 20
SIGNS = {Grade.FINE: "✓", Grade.INACCURACY: "?!", Grade.MISTAKE: "?", Grade.BLUNDER: "??"}
_PRAISE, _WASTE = "!", "–"
_SHARPNESS = 3


def colour_of(grade: Grade) -> str:
    return current_theme().grades[grade]


def badge_of(judgement: Judgement) -> QIcon:
    """A hard decision that was right has a sign of its own, and so have wasted points."""
    if judgement.is_praised:
        return _badge(_PRAISE, current_theme().accent, current_theme().surface)
    if judgement.wasted_points:
        return _badge(_WASTE, current_theme().muted, current_theme().surface)
    return badge(judgement.grade)


def badge(grade: Grade) -> QIcon:
    theme, colour = current_theme(), colour_of(grade)
    disc, ink = (theme.tint, colour) if grade is Grade.FINE else (colour, theme.surface)
    return _badge(SIGNS[grade], disc, ink)


def _badge(sign: str, disc: str, ink: str) -> QIcon:
    pixmap = QPixmap(BADGE_SIZE * _SHARPNESS, BADGE_SIZE * _SHARPNESS)
    pixmap.setDevicePixelRatio(_SHARPNESS)
    pixmap.fill(Qt.GlobalColor.transparent)
    box = QRectF(0, 0, BADGE_SIZE, BADGE_SIZE)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(disc))
        painter.drawEllipse(box)
        painter.setPen(QColor(ink))
        painter.setFont(font(TextSize.SMALL, bold=True))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, sign)
    icon = QIcon(pixmap)
    icon.addPixmap(pixmap, QIcon.Mode.Selected)
    return icon
