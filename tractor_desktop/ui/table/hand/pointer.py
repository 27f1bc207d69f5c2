"""The table as the mouse meets it: hovering, clicking and dragging."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

from tractor_desktop.store.settings import Settings
from tractor_desktop.ui.look.deck import Deck
from tractor_desktop.ui.table.hand.selection import RESPONSE_MS, Selection
from tractor_desktop.ui.table.stage.signs import Target
from tractor_desktop.ui.table.stage.sprite import Sprite
from tractor_desktop.ui.table.stage.view import TableView

_SLIDE_BACK_MS = 260
_INTERRUPTIONS = (QEvent.Type.Hide, QEvent.Type.WindowBlocked, QEvent.Type.WindowDeactivate)
"""After these the button's release goes elsewhere, and a carried card would hang in the air."""


class PlayView(TableView):
    pressed = Signal(object)
    """Any button went down, on this card of the player's or on None."""
    dropped = Signal()
    """The selection was let go over the middle of the table."""

    def __init__(self, settings: Settings, deck: Deck, parent: QWidget | None = None) -> None:
        super().__init__(settings, deck, parent)
        self.selection = Selection(self)
        self._held: Sprite | None = None
        self._held_at = QPointF()
        self._toggles_on_release = False
        self.setMouseTracking(True)

    def cancel_drag(self) -> bool:
        """Let carried cards slide back, and tell whether there were any."""
        carried, self.cards.carried = self.cards.carried, ()
        self._held = None
        self.signs.remove("target")
        self.viewport().unsetCursor()
        self.rearrange(_SLIDE_BACK_MS)
        return bool(carried)

    def event(self, event: QEvent, /) -> bool:
        if event.type() in _INTERRUPTIONS and self._held is not None:
            self.cancel_drag()
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent, /) -> None:
        if self.cancel_drag():
            return
        sprite = self.cards.card_at(event.position())
        self.pressed.emit(sprite)
        if sprite is None or sprite not in self.cards.hand:
            if event.button() is Qt.MouseButton.RightButton:
                self.selection.clear()
        elif event.button() is Qt.MouseButton.RightButton:
            self.selection.toggle_tractor(sprite)
        elif event.button() is Qt.MouseButton.LeftButton:
            self._hold(sprite, event)

    def mouseDoubleClickEvent(self, event: QMouseEvent, /) -> None:
        self.mousePressEvent(event)
        if self._held is not None and self._toggles_on_release and not self._held.staged:
            self._toggles_on_release = False
            self.selection.take_pair(self._held)

    def mouseMoveEvent(self, event: QMouseEvent, /) -> None:
        point = event.position()
        if self._held is not None and not event.buttons() & Qt.MouseButton.LeftButton:
            # The release went elsewhere, to a dialog or another program.
            self.cancel_drag()
        if self._held is None:
            self._hover(self.cards.card_at(point))
            return
        if not self.cards.carried:
            moved = (point - self._held_at).manhattanLength() >= QApplication.startDragDistance()
            if not moved or self._held not in self.cards.hand:
                return
            self.cards.carried = self.selection.pick_up(self._held)
            self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
        self.cards.carried_to = point
        self.cards.follow_pointer()
        zone = self.layout_plan.drop_zone
        self.signs.put("target", Target(zone.size(), lit=zone.contains(point)), zone.center())

    def mouseReleaseEvent(self, event: QMouseEvent, /) -> None:
        held, point = self._held, event.position()
        if held is None or event.button() is not Qt.MouseButton.LeftButton:
            return
        # A card may have been played for the player, or undone, while it was held.
        still_held = held in self.cards.hand
        if not self.cancel_drag():
            if still_held and self._toggles_on_release:
                self.selection.toggle(held)
        elif still_held and self.layout_plan.drop_zone.contains(point):
            self.dropped.emit()
        self._hover(self.cards.card_at(point))

    def leaveEvent(self, event: QEvent, /) -> None:
        self._hover(None)

    def _hold(self, sprite: Sprite, event: QMouseEvent) -> None:
        extends = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        self._held, self._held_at = sprite, event.position()
        self._toggles_on_release = not extends
        if extends:
            self.selection.take_range(sprite)

    def _hover(self, sprite: Sprite | None) -> None:
        if sprite is self.cards.hovered:
            return
        self.cards.hovered = sprite
        on_card = Qt.CursorShape.PointingHandCursor
        self.viewport().setCursor(Qt.CursorShape.ArrowCursor if sprite is None else on_card)
        self.rearrange(RESPONSE_MS)
