"""The coach's speech bubble, on the part of the felt where the player has yet to play."""

from __future__ import annotations

from dataclasses import dataclass

from PySide6.QtCore import QObject, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPolygonF

from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.game import Game
from tractor_desktop.ui.look.theme import TextSize, Theme, font
from tractor_desktop.ui.table.hand.pointer import PlayView
from tractor_desktop.ui.table.picture import Place, Zone
from tractor_desktop.ui.table.stage.painting import draw_line_of_text
from tractor_desktop.ui.table.stage.sign_layer import OVER_PLAYS

_WRAPPED = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap
_SIDE, _TOP, _HEADING, _FOOT, _TAIL = 16, 7, 20, 9, 8


@dataclass(frozen=True)
class Bubble:
    heading: str
    text: str
    widest: float
    has_tail: bool

    def size(self, unit: float) -> QSizeF:
        room = QRectF(0, 0, self.widest - 2 * _SIDE * unit, 0)
        words = QFontMetricsF(_font(unit)).boundingRect(room, _WRAPPED, self.text)
        heading = QFontMetricsF(_font(unit, bold=True)).horizontalAdvance(self.heading)
        width = min(max(words.width(), heading) + 2, room.width()) + 2 * _SIDE * unit
        return QSizeF(width, words.height() + (_TOP + _HEADING + _FOOT + _TAIL) * unit)

    def paint(self, painter: QPainter, box: QRectF, theme: Theme, unit: float) -> None:
        body, middle = box.adjusted(0, 0, 0, -_TAIL * unit), box.center().x()
        painter.setBrush(QColor(theme.on_felt))
        painter.drawRoundedRect(body, 10 * unit, 10 * unit)
        if self.has_tail:
            shoulders = (QPointF(middle + way * unit, body.bottom() - 1) for way in (-_TAIL, _TAIL))
            painter.drawPolygon(QPolygonF([*shoulders, QPointF(middle, box.bottom())]))
        inner = body.adjusted(_SIDE * unit, _TOP * unit, -_SIDE * unit, 0)
        heading = QRectF(inner.topLeft(), QSizeF(inner.width(), _HEADING * unit))
        draw_line_of_text(painter, heading, self.heading, _font(unit, bold=True), theme.felt)
        painter.setFont(_font(unit))
        painter.setPen(QColor(theme.on_gold))
        painter.drawText(inner.adjusted(0, heading.height(), 0, 0), _WRAPPED, self.text)


def _font(unit: float, *, bold: bool = False) -> QFont:
    return font(TextSize.BODY, bold=bold, scale=max(unit, 1))


class Speech(QObject):
    """What was said stays up until the selection or the position changes."""

    spoke = Signal()

    def __init__(self, game: Game, view: PlayView) -> None:
        super().__init__(view)
        self._view = view
        self.heading = self.text = ""
        for change in (view.selection.changed, game.advanced, game.jumped):
            change.connect(self.hush)
        view.laid_out.connect(self._put_up)

    def say(self, heading: str, text: str) -> None:
        self.heading, self.text = heading, text
        self._put_up()
        self.spoke.emit()

    def hush(self) -> None:
        self.heading = self.text = ""
        self._view.signs.remove("speech")

    def _put_up(self) -> None:
        if not self.text:
            return
        plan = self._view.layout_plan
        shown = self._view.picture.piles.get(Place(Zone.FRONT, PERSON), ())
        room = plan.speech_room(len(shown))
        # Over the declaring buttons a tail would seem to choose one of them.
        view = self._view.picture.view
        has_tail = view is None or not view.phase.allows_declaring
        bubble = Bubble(self.heading, self.text, room.width(), has_tail)
        spot = QPointF(room.center().x(), room.bottom() - bubble.size(plan.unit).height() / 2)
        self._view.signs.put("speech", bubble, spot, OVER_PLAYS)
