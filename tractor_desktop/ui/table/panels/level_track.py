"""Both teams on the road from 2 to beyond Ace, with the winners moving up it."""

from __future__ import annotations

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.engine.cards import Rank
from tractor_desktop.engine.result import Levels, RoundResult
from tractor_desktop.engine.scoring import Role
from tractor_desktop.engine.seats import Team
from tractor_desktop.store.rows import BEYOND_ACE
from tractor_desktop.ui.look.theme import TextSize, current_theme, font
from tractor_desktop.ui.table.explanations import must_defend
from tractor_desktop.ui.table.stage.card_art import star
from tractor_desktop.ui.table.stage.painting import LEFT, draw_drawing, draw_line_of_text
from tractor_desktop.ui.table.stage.seat_signs import role_drawing
from tractor_desktop.ui.words.game import team_name
from tractor_desktop.ui.words.translate import translate

_LANE = 30


class LevelTrack(QWidget):
    def __init__(
        self,
        before: Levels,
        result: RoundResult,
        stops: frozenset[Rank],
        scale: float,
        duration: int,
    ) -> None:
        super().__init__()
        self._before, self._stops, self._scale = before, stops, scale
        self.setToolTip(must_defend(stops))
        self._after = [int(level) for level in result.levels]
        if result.ends_match:
            self._after[result.winners] = BEYOND_ACE
        self.setFixedHeight(round(2 * _LANE * scale))
        us = PERSON.team
        name = translate("Summary", "Our level: {us}. Their level: {them}.")
        self.setAccessibleName(
            name.format(us=result.levels[us].text, them=result.levels[us.other].text)
        )
        self._climb = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=duration)
        self._climb.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self._climb.valueChanged.connect(self._moved)
        self._climb.start()

    def paintEvent(self, event: QPaintEvent, /) -> None:
        theme = current_theme()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_lane(painter, PERSON.team, 0.5, theme.us)
            self._paint_lane(painter, PERSON.team.other, 1.5, theme.them)

    def _moved(self) -> None:
        self.update()

    def _paint_lane(self, painter: QPainter, team: Team, lane: float, colour: str) -> None:
        theme, scale = current_theme(), self._scale
        y, radius = lane * _LANE * scale, 12.5 * scale
        first, last = 62 * scale + radius, self.width() - radius - 1

        def spot(level: float) -> QPointF:
            return QPointF(first + (last - first) * (level - Rank.TWO) / len(Rank), y)

        def around(point: QPointF) -> QRectF:
            return QRectF(point.x() - radius, y - radius, 2 * radius, 2 * radius)

        bold = font(TextSize.BODY, bold=True, scale=scale)
        name_box = QRectF(0, y - radius, first - radius, 2 * radius)
        draw_line_of_text(painter, name_box, team_name(team), bold, colour, LEFT)
        start = self._before[team]
        level = start + (self._after[team] - start) * self._climb.currentValue()
        trail = QColor(colour)
        trail.setAlphaF(0.22)
        painter.setPen(QPen(trail, 2 * radius, c=Qt.PenCapStyle.RoundCap))
        painter.drawLine(spot(start), spot(level))
        for rank in Rank:
            small = font(TextSize.SMALL, scale=scale)
            if rank in self._stops:
                painter.setOpacity(0.4)
                draw_drawing(painter, role_drawing(Role.DECLARERS), around(spot(rank)))
                painter.setOpacity(1)
            ink = theme.text if rank in self._stops else theme.muted
            draw_line_of_text(painter, around(spot(rank)), rank.text, small, ink)
        painter.setBrush(QColor(theme.outline))
        painter.drawPolygon(star(spot(BEYOND_ACE), radius * 0.6))
        painter.setBrush(QColor(colour))
        painter.drawEllipse(around(spot(level)))
        if round(level) == BEYOND_ACE:
            painter.setBrush(QColor(theme.surface))
            painter.drawPolygon(star(spot(level), radius * 0.7))
        else:
            text = Rank(round(level)).text
            draw_line_of_text(painter, around(spot(level)), text, bold, theme.surface)
