"""The hand as the keyboard and screen readers meet it."""

from __future__ import annotations

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLabel

from tractor_desktop.controller.table.selection import Held
from tractor_desktop.ui.accessibility import let_speak
from tractor_desktop.ui.table.hand.pointer import RESPONSE_MS, PlayView
from tractor_desktop.ui.words.cards import card_name
from tractor_desktop.ui.words.joining import listed
from tractor_desktop.ui.words.translate import translate

Key = Qt.Key


class HandControl(QLabel):
    """An unseen control that holds the focus. The focus ring is drawn on the card itself.

    Screen readers cannot see the scene, so the table speaks through this, and only when it has
    something to say. A list of the cards would move their focus at every draw and play.
    """

    confirmed = Signal()
    cancelled = Signal()
    reached = Signal(str)
    """A key moved to a card or chose it, and this describes the card as it now is."""
    position_requested = Signal()
    hand_requested = Signal()

    def __init__(self, view: PlayView) -> None:
        super().__init__(view.viewport())
        self._view = view
        self._place = 0
        self._shows_focus = False
        self._unplayable = view.cards.handling.unplayable
        self.setAccessibleName(translate("Hand", "Your hand"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        let_speak(self)
        self.setGeometry(0, 0, 1, 1)
        view.pressed.connect(self._yield_to_pointer)

    def follow_hand(self) -> None:
        """When a turn begins on a card that cannot be played, move to the first that can."""
        cards, was_free = self._view.cards, not self._unplayable
        self._unplayable = cards.handling.unplayable
        playable = [n for n, held in enumerate(cards.row) if held.card not in self._unplayable]
        is_stranded = was_free and self._unplayable and playable and self._place not in playable
        self._move_to(playable[0] if is_stranded else self._place)

    def keyPressEvent(self, event: QKeyEvent, /) -> None:
        if event.key() in (Key.Key_Return, Key.Key_Enter):
            # A key held down must not play the next trick too.
            if not event.isAutoRepeat():
                self.confirmed.emit()
        elif event.key() == Key.Key_Escape:
            self.cancelled.emit()
        elif event.key() == Key.Key_S:
            is_shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            (self.hand_requested if is_shifted else self.position_requested).emit()
        elif self._view.cards.hand and (self._navigate(event) or self._choose(event)):
            self.reached.emit(self._name(self._view.cards.row[self._place]))
        else:
            event.ignore()

    def focusInEvent(self, event: QFocusEvent, /) -> None:
        super().focusInEvent(event)
        reasons = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        self._shows_focus |= event.reason() in reasons
        self._move_to(self._place)

    def focusOutEvent(self, event: QFocusEvent, /) -> None:
        super().focusOutEvent(event)
        self._move_to(self._place)

    def _navigate(self, event: QKeyEvent) -> bool:
        row, here = self._view.cards.row, self._place
        step = 1 if self._shows_focus else 0
        places: dict[int, int] = {
            Key.Key_Left: (here - step) % len(row),
            Key.Key_Right: (here + step) % len(row),
            Key.Key_Home: 0,
            Key.Key_End: len(row) - 1,
            Key.Key_PageUp: max((at for at in self._suit_starts() if at < here), default=0),
            Key.Key_PageDown: min((at for at in self._suit_starts() if at > here), default=here),
        }
        if event.key() not in places:
            return False
        self._shows_focus = True
        self._move_to(places[event.key()])
        if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            low, high = sorted((here, self._place))
            if not (event.key() in (Key.Key_Left, Key.Key_Right) and high - low > 1):
                self._view.selected.emit(self._view.selection.marked(row[low : high + 1], True))
        return True

    def _choose(self, event: QKeyEvent) -> bool:
        view = self._view
        held = view.cards.row[self._place]
        match event.key():
            case Key.Key_Space:
                view.toggle(held)
            case Key.Key_Up | Key.Key_Down:
                view.selected.emit(view.selection.marked([held], event.key() == Key.Key_Up))
            case Key.Key_P:
                view.take_pair(held)
            case Key.Key_T:
                view.toggle_tractor(held)
            case _:
                return False
        self._shows_focus = True
        self._move_to(self._place)
        return True

    def _suit_starts(self) -> list[int]:
        trump = self._view.cards.sorted_by
        suits = [trump and trump.suit_of(held.card) for held in self._view.cards.hand]
        return [place for place, suit in enumerate(suits) if suit not in suits[:place]]

    def _move_to(self, place: int) -> None:
        cards = self._view.cards
        self._place = max(0, min(place, len(cards.hand) - 1))
        visible = cards.hand and self._shows_focus and self.hasFocus()
        focused = cards.row[self._place] if visible else None
        self._view.handle(replace(cards.handling, focused=focused), RESPONSE_MS)

    def _yield_to_pointer(self, held: Held | None) -> None:
        self._shows_focus = False
        row = self._view.cards.row
        self._move_to(row.index(held) if held is not None and held in row else self._place)

    def _name(self, held: Held) -> str:
        trump, handling = self._view.picture.trump, self._view.cards.handling
        facts = [card_name(held.card)]
        if held.copy:
            facts.append(translate("Hand", "second copy", "Read out after a card's name"))
        if held in handling.selection:
            facts.append(translate("Hand", "selected", "Read out after a card's name"))
        if trump is not None and trump.is_trump(held.card):
            facts.append(translate("Hand", "trump", "Read out after a card's name"))
        if held.card in handling.unplayable:
            facts.append(translate("Hand", "cannot be played", "Read out after a card's name"))
        return listed(facts)
