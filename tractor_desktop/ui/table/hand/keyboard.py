"""The hand as the keyboard and screen readers meet it."""

from __future__ import annotations

from functools import cache

from PySide6.QtCore import QItemSelectionModel, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QAbstractItemView, QListWidget

from tractor_desktop.engine.cards import Card
from tractor_desktop.ui.table.hand.pointer import PlayView
from tractor_desktop.ui.table.hand.selection import RESPONSE_MS
from tractor_desktop.ui.table.stage.sprite import Sprite
from tractor_desktop.ui.words.cards import card_name
from tractor_desktop.ui.words.translate import translate

Key = Qt.Key


class HandList(QListWidget):
    """An unseen list that mirrors the hand and holds the focus.

    Scene items are invisible to screen readers, while every platform can read a list's items
    and which are selected. The focus ring is drawn on the card itself.
    """

    confirmed = Signal()
    cancelled = Signal()

    def __init__(self, view: PlayView) -> None:
        super().__init__(view)
        self._view = view
        self._place = 0
        self._shows_focus = False
        self._listed: list[str] = []
        self._describe = cache(_description)
        self.setAccessibleName(translate("Hand", "Your hand"))
        self.setSelectionMode(QAbstractItemView.SelectionMode.MultiSelection)
        self.setGeometry(-2, -2, 1, 1)
        view.selection.changed.connect(self.mirror)
        view.pressed.connect(self._yield_to_pointer)

    def mirror(self) -> None:
        hand = self._view.cards.hand
        names = [self._name(sprite.card) for sprite in hand if sprite.card]
        if names != self._listed:
            self._listed = names
            self.clear()
            self.addItems(names)
        for place, sprite in enumerate(hand):
            self.item(place).setSelected(sprite.selected)
        self._move_to(self._place)

    def keyPressEvent(self, event: QKeyEvent, /) -> None:
        if event.key() in (Key.Key_Return, Key.Key_Enter):
            # A key held down must not play the next trick too.
            if not event.isAutoRepeat():
                self.confirmed.emit()
        elif event.key() == Key.Key_Escape:
            self.cancelled.emit()
        elif not (self._view.cards.hand and (self._navigate(event) or self._choose(event))):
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
        hand, here = self._view.cards.hand, self._place
        step = 1 if self._shows_focus else 0
        places: dict[int, int] = {
            Key.Key_Left: (here - step) % len(hand),
            Key.Key_Right: (here + step) % len(hand),
            Key.Key_Home: 0,
            Key.Key_End: len(hand) - 1,
            Key.Key_PageUp: max((at for at in self._suit_starts() if at < here), default=0),
            Key.Key_PageDown: min((at for at in self._suit_starts() if at > here), default=here),
        }
        if event.key() not in places:
            return False
        self._shows_focus = True
        self._move_to(places[event.key()])
        if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            low, high = sorted((here, self._place))
            wrapped = event.key() in (Key.Key_Left, Key.Key_Right) and high - low > 1
            self._view.selection.mark([] if wrapped else hand[low : high + 1], True)
        return True

    def _choose(self, event: QKeyEvent) -> bool:
        selection, sprite = self._view.selection, self._view.cards.hand[self._place]
        match event.key():
            case Key.Key_Space:
                selection.toggle(sprite)
            case Key.Key_Up | Key.Key_Down:
                selection.mark([sprite], event.key() == Key.Key_Up)
            case Key.Key_P:
                selection.take_pair(sprite)
            case Key.Key_T:
                selection.toggle_tractor(sprite)
            case _:
                return False
        self._shows_focus = True
        self._move_to(self._place)
        return True

    def _suit_starts(self) -> list[int]:
        trump = self._view.cards.sorted_by
        suits = [trump and each.card and trump.suit_of(each.card) for each in self._view.cards.hand]
        return [place for place, suit in enumerate(suits) if suit not in suits[:place]]

    def _move_to(self, place: int) -> None:
        cards = self._view.cards
        self._place = max(0, min(place, len(cards.hand) - 1))
        self.setCurrentRow(self._place, QItemSelectionModel.SelectionFlag.NoUpdate)
        visible = cards.hand and self._shows_focus and self.hasFocus()
        focused = cards.hand[self._place] if visible else None
        if focused is not cards.focused:
            cards.focused = focused
            self._view.rearrange(RESPONSE_MS)

    def _yield_to_pointer(self, sprite: Sprite | None) -> None:
        self._shows_focus = False
        hand = self._view.cards.hand
        self._move_to(hand.index(sprite) if sprite is not None and sprite in hand else self._place)

    def _name(self, card: Card) -> str:
        trump = self._view.picture.trump
        is_trump = trump is not None and trump.is_trump(card)
        return self._describe(card, is_trump, card in self._view.cards.unplayable)


def _description(card: Card, is_trump: bool, is_unplayable: bool) -> str:
    facts = [card_name(card)]
    if is_trump:
        facts.append(translate("Hand", "trump", "Read out after a card's name"))
    if is_unplayable:
        facts.append(translate("Hand", "cannot be played", "Read out after a card's name"))
    return ", ".join(facts)
