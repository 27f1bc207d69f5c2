"""The coach's speech bubble, on the part of the felt where the player has yet to play."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.table.state import Said
from tractor_desktop.ui.look.theme import TextSize
from tractor_desktop.ui.table.picture import Place, Zone
from tractor_desktop.ui.table.stage.painting import sign_font
from tractor_desktop.ui.table.stage.view import TableView
from tractor_desktop.ui.widgets import button, label

_SIDE, _TOP, _TAIL, _WIDEST = 16, 8, 8, 760


class Bubble(QWidget):
    """Plain words stand over the prompt. A question takes the place of the table's buttons."""

    chosen = Signal(int)

    def __init__(self, view: TableView) -> None:
        super().__init__(view.viewport())
        self._view = view
        self.said: Said | None = None
        self.buttons: list[QPushButton] = []
        self.has_tail = False
        self._heading = label(colour=view.theme.felt)
        self._text = label(colour=view.theme.on_gold)
        self._grid = QGridLayout(self)
        self._grid.setVerticalSpacing(1)
        self._grid.setColumnStretch(0, 1)
        for row, line in enumerate((self._heading, self._text)):
            line.setWordWrap(True)
            self._grid.addWidget(line, row, 0)
        self.hide()
        view.laid_out.connect(self._lay_out)

    @property
    def text(self) -> str:
        return self.said.text if self.said else ""

    def tell(self, said: Said | None) -> None:
        if said == self.said:
            return
        self.said = said
        for stale in self.buttons:
            stale.hide()
            stale.deleteLater()
        self.buttons = []
        if said is not None:
            self._heading.setText(said.heading)
            self._text.setText(said.text)
            for place, text in enumerate(said.choices):
                made = button(text, partial(self.chosen.emit, place))
                made.setProperty("primary", place == len(said.choices) - 1)
                made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
                self._grid.addWidget(made, 0, 1 + place, 2, 1)
                self.buttons.append(made)
                made.show()
            self._lay_out()
            self.raise_()
        self.setVisible(said is not None)

    def paintEvent(self, event: QPaintEvent, /) -> None:
        unit = self._view.layout_plan.unit
        body = QRectF(self.rect()).adjusted(0, 0, 0, -_TAIL * unit * self.has_tail)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(self._view.theme.on_felt))
            painter.drawRoundedRect(body, 10 * unit, 10 * unit)
            if self.has_tail:
                x, y = body.center().x(), body.bottom() - 1
                shoulders = (QPointF(x + way * unit, y) for way in (-_TAIL, _TAIL))
                painter.drawPolygon(QPolygonF([*shoulders, QPointF(x, self.height())]))

    def mousePressEvent(self, event: QMouseEvent, /) -> None:
        event.accept()

    def _lay_out(self) -> None:
        if self.said is None:
            return
        plan, view = self._view.layout_plan, self._view.picture.view
        unit, asks = plan.unit, bool(self.buttons)
        shown = self._view.picture.piles.get(Place(Zone.FRONT, PERSON), ())
        room = plan.action_row if asks else plan.speech_room(len(shown))
        # Over the declaring buttons a tail would seem to choose one of them.
        self.has_tail = not asks and not (view is not None and view.phase.allows_declaring)
        side, top = round(_SIDE * unit), round(_TOP * unit)
        self._grid.setContentsMargins(side, top, side, top + round(_TAIL * unit * self.has_tail))
        self._grid.setHorizontalSpacing(top)
        lines = self._heading, self._text
        for each in (*lines, *self.buttons):
            bold = each is self._heading or bool(each.property("primary"))
            each.setFont(sign_font(TextSize.BODY, max(unit, 0.93), bold))
        for line in lines:
            line.setAlignment(Qt.AlignmentFlag.AlignLeft if asks else Qt.AlignmentFlag.AlignHCenter)
        words = max(line.fontMetrics().horizontalAdvance(line.text()) for line in lines) + 4
        choices = sum(each.sizeHint().width() + top for each in self.buttons)
        width = round(min(min(words, _WIDEST * unit) + choices + 2 * side, room.width()))
        self._grid.invalidate()
        height = self._grid.totalHeightForWidth(width)
        left = round(room.center().x() - width / 2)
        self.setGeometry(left, round(room.bottom()) - height, width, height)
