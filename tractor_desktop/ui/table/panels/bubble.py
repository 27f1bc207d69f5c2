"""The coach's speech bubble, on the part of the felt where the player has yet to play."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.table.state import Said
from tractor_desktop.ui.card_label import CardLabel
from tractor_desktop.ui.look.deck import Deck
from tractor_desktop.ui.look.theme import TextSize
from tractor_desktop.ui.table.picture import Place, Zone
from tractor_desktop.ui.table.stage.painting import sign_font
from tractor_desktop.ui.table.stage.view import TableView
from tractor_desktop.ui.widgets import button, label

_SIDE, _TOP, _TAIL, _WIDEST = 16, 8, 8, 760


class _Stand(NamedTuple):
    room: QRectF
    """The bubble keeps within its width, and rises from its bottom edge."""
    has_tail: bool = False
    fills: bool = False


class Bubble(QWidget):
    """Plain words stand over the prompt. A question takes the place of the table's buttons."""

    chosen = Signal(int)
    dismissed = Signal()

    def __init__(self, view: TableView, deck: Deck) -> None:
        super().__init__(view.viewport())
        self._view = view
        self.said: Said | None = None
        self.buttons: list[QPushButton] = []
        self.has_tail = False
        self._heading = label(colour=view.theme.felt)
        self._text = CardLabel(deck, view.theme.on_gold, on_dark=False)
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
        if not self.buttons:
            self.dismissed.emit()

    def _lay_out(self) -> None:
        if self.said is None:
            return
        plan, asks = self._view.layout_plan, bool(self.buttons)
        self._grid.setHorizontalSpacing(round(_TOP * plan.unit))
        for each in (self._heading, self._text, *self.buttons):
            bold = each is self._heading or bool(each.property("primary"))
            each.setFont(sign_font(TextSize.BODY, max(plan.unit, 0.93), bold))
        for line in (self._heading, self._text):
            line.setAlignment(Qt.AlignmentFlag.AlignLeft if asks else Qt.AlignmentFlag.AlignHCenter)
        stands = [_Stand(plan.action_row.translated(0, plan.lift))] if asks else self._stands()
        best = min(stands, key=lambda stand: self._covered(self._fit(stand)))
        self.has_tail = best.has_tail
        self.setGeometry(self._fit(best))

    def _stands(self) -> list[_Stand]:
        """Words too long to stand over the prompt take its place, and then the left buttons'."""
        plan, picture, prompt = self._view.layout_plan, self._view.picture, self._view.prompt_box
        shown = picture.piles.get(Place(Zone.FRONT, PERSON), ())
        # Over the declaring buttons a tail would seem to choose one of them.
        has_tail = not (picture.view is not None and picture.view.phase.allows_passing)
        from_the_edge = QRectF(plan.action_row.topLeft(), prompt.bottomRight())
        return [
            _Stand(plan.speech_room(len(shown)), has_tail=has_tail),
            *(_Stand(room, fills=True) for room in (prompt, from_the_edge)),
        ]

    def _fit(self, stand: _Stand) -> QRect:
        unit, room = self._view.layout_plan.unit, stand.room
        side, top = round(_SIDE * unit), round(_TOP * unit)
        self._grid.setContentsMargins(side, top, side, top + round(_TAIL * unit * stand.has_tail))
        lines = self._heading, self._text
        words = max(line.fontMetrics().horizontalAdvance(line.text()) for line in lines) + 4
        choices = sum(each.sizeHint().width() + top for each in self.buttons)
        wanted = room.width() if stand.fills else min(words, _WIDEST * unit) + choices + 2 * side
        width = round(min(wanted, room.width()))
        self._grid.invalidate()
        height = self._grid.totalHeightForWidth(width)
        return QRect(
            round(room.center().x() - width / 2), round(room.bottom()) - height, width, height
        )

    def _covered(self, box: QRect) -> float:
        hidden = (each.intersected(QRectF(box)) for each in self._view.boxes_in_play())
        return sum(each.width() * each.height() for each in hidden)
