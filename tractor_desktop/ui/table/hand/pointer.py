"""The table as the mouse meets it: hovering, clicking, sweeping and dragging."""

from __future__ import annotations

from dataclasses import dataclass, replace

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.table.selection import Held, Selection
from tractor_desktop.engine.cards import Card
from tractor_desktop.store.settings import Settings
from tractor_desktop.ui.look.deck import Deck
from tractor_desktop.ui.table.stage.signs import Target
from tractor_desktop.ui.table.stage.view import TableView

RESPONSE_MS = 110
_REGROUP_MS, _SLIDE_BACK_MS = 220, 260
_STEEPEST_SWEEP = 0.3
"""A stroke that climbs more steeply is on its way to the table, and takes no cards in passing."""
_RISE_TO_DRAG = 20
_INTERRUPTIONS = (QEvent.Type.Hide, QEvent.Type.WindowBlocked, QEvent.Type.WindowDeactivate)
"""After these the button's release goes elsewhere, and a carried card would hang in the air."""


@dataclass
class _Stroke:
    """The left button is down, since it was pressed on a card."""

    held: Held
    before: Selection
    point: QPointF
    level: float
    """The pointer's height when it last moved along the hand."""
    toggles: bool
    has_swept: bool = False


class PlayView(TableView):
    """It draws the selection that it is given, and only asks for another."""

    pressed = Signal(object)
    """Any button went down, on this card of the player's or on None."""
    selected = Signal(Selection)
    dropped = Signal()
    """The selection was let go over the middle of the table."""

    def __init__(self, settings: Settings, deck: Deck) -> None:
        super().__init__(settings, deck)
        self._stroke: _Stroke | None = None

    @property
    def selection(self) -> Selection:
        return self.cards.handling.selection

    def show_selection(self, selection: Selection, unplayable: frozenset[Card]) -> None:
        duration = RESPONSE_MS if selection.staged == self.selection.staged else _REGROUP_MS
        handling = replace(self.cards.handling, selection=selection, unplayable=unplayable)
        self.handle(handling, duration)

    def toggle(self, held: Held) -> None:
        view = self.picture.view
        follows_single = view is not None and bool(view.trick) and len(view.trick[0].cards) == 1
        alone = follows_single and self.picture.turn is PERSON
        self.selected.emit(self.selection.toggled(held, alone=alone))

    def take_pair(self, held: Held) -> None:
        self.selected.emit(self.selection.with_pair(held, self.cards.row))

    def toggle_tractor(self, held: Held) -> None:
        if (trump := self.picture.trump) is not None:
            self.selected.emit(self.selection.with_tractor_toggled(held, self.cards.row, trump))

    def cancel_drag(self) -> bool:
        """Let carried cards slide back, and tell whether there were any."""
        self._stroke = None
        if not self.cards.handling.is_carrying:
            return False
        self.signs.remove("target")
        self.viewport().unsetCursor()
        self.handle(replace(self.cards.handling, is_carrying=False), _SLIDE_BACK_MS)
        return True

    def event(self, event: QEvent, /) -> bool:
        if event.type() in _INTERRUPTIONS and self._stroke is not None:
            self.cancel_drag()
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent, /) -> None:
        if self.cancel_drag():
            return
        point = event.position()
        held = self.cards.card_at(point)
        self.pressed.emit(held)
        if held is None or held not in self.cards.hand:
            if event.button() is Qt.MouseButton.RightButton:
                self.selected.emit(self.selection.cleared())
        elif event.button() is Qt.MouseButton.RightButton:
            self.toggle_tractor(held)
        elif event.button() is Qt.MouseButton.LeftButton:
            extends = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            self._stroke = _Stroke(held, self.selection, point, point.y(), toggles=not extends)
            if extends:
                self.selected.emit(self.selection.with_range(held, self.cards.row))

    def mouseDoubleClickEvent(self, event: QMouseEvent, /) -> None:
        self.mousePressEvent(event)
        stroke = self._stroke
        if stroke is not None and stroke.toggles and stroke.held not in self.selection.staged:
            stroke.toggles = False
            self.take_pair(stroke.held)

    def mouseMoveEvent(self, event: QMouseEvent, /) -> None:
        super().mouseMoveEvent(event)
        point, stroke = event.position(), self._stroke
        # The release may have gone to another program, or the card been played for the player.
        is_down = event.buttons() & Qt.MouseButton.LeftButton
        if stroke is None or not is_down or stroke.held not in self.cards.hand:
            self.cancel_drag()
            self._hover(self.cards.card_at(point))
        elif self.cards.handling.is_carrying:
            self._carry(point)
        elif (point - stroke.point).manhattanLength() >= QApplication.startDragDistance():
            self._sweep_or_lift(stroke, point)

    def mouseReleaseEvent(self, event: QMouseEvent, /) -> None:
        stroke, point = self._stroke, event.position()
        if stroke is None or event.button() is not Qt.MouseButton.LeftButton:
            return
        was_carrying = self.cancel_drag()
        if stroke.held in self.cards.hand:
            if was_carrying and self.layout_plan.drop_zone.contains(point):
                self.dropped.emit()
            elif not was_carrying and stroke.has_swept:
                self._sweep(stroke, point)
            elif not was_carrying and stroke.toggles:
                self.toggle(stroke.held)
        self._hover(self.cards.card_at(point))

    def leaveEvent(self, event: QEvent, /) -> None:
        super().leaveEvent(event)
        self._hover(None)

    def _sweep_or_lift(self, stroke: _Stroke, point: QPointF) -> None:
        step, stroke.point = point - stroke.point, point
        is_on_talon = stroke.held in self.selection.staged
        is_in_hand = point.y() >= self.layout_plan.action_row.bottom()
        if is_in_hand and not is_on_talon and -step.y() <= _STEEPEST_SWEEP * abs(step.x()):
            stroke.level = point.y()
            self._sweep(stroke, point)
        elif is_on_talon or not is_in_hand or stroke.level - point.y() >= _RISE_TO_DRAG:
            assert self.picture.view is not None
            self.selected.emit(self.selection.picked_up(stroke.held, self.picture.view))
            self.cards.carried_to = point
            self.handle(replace(self.cards.handling, is_carrying=True), 0)
            self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
            self._carry(point)

    def _sweep(self, stroke: _Stroke, point: QPointF) -> None:
        under = self.cards.card_at(QPointF(point.x(), self.cards.grip(stroke.held).y()))
        if under is not None and (stroke.has_swept or under != stroke.held):
            stroke.has_swept = True
            self.selected.emit(stroke.before.swept(stroke.held, under, self.cards.row))

    def _carry(self, point: QPointF) -> None:
        self.cards.carried_to = point
        self.cards.follow_pointer()
        zone = self.layout_plan.drop_zone
        self.signs.put("target", Target(zone.size(), lit=zone.contains(point)), zone.center())

    def _hover(self, held: Held | None) -> None:
        if held != self.cards.handling.hovered:
            on_card = Qt.CursorShape.PointingHandCursor
            self.viewport().setCursor(Qt.CursorShape.ArrowCursor if held is None else on_card)
            self.handle(replace(self.cards.handling, hovered=held), RESPONSE_MS)
