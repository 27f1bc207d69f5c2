"""Which of the player's cards are chosen."""

from __future__ import annotations

from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal

from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.engine.cards import Card, Cards
from tractor_desktop.engine.shapes import components_of
from tractor_desktop.engine.view import Phase
from tractor_desktop.ui.table.stage.sprite import Sprite
from tractor_desktop.ui.table.stage.view import TableView

RESPONSE_MS = 110
_REGROUP_MS = 220


class Selection(QObject):
    """Selecting never plays."""

    changed = Signal()

    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self._view = view
        self._anchor: Sprite | None = None

    @property
    def sprites(self) -> list[Sprite]:
        return [sprite for sprite in self._hand if sprite.selected]

    @property
    def cards(self) -> Cards:
        return _cards_of(self.sprites)

    def toggle(self, sprite: Sprite) -> None:
        self._anchor = sprite
        view = self._view.picture.view
        follows_single = view is not None and bool(view.trick) and len(view.trick[0].cards) == 1
        if follows_single and self._view.picture.turn is PERSON and not sprite.selected:
            self.mark(self.sprites, False)
        self.mark([sprite], not sprite.selected)

    def take_pair(self, sprite: Sprite) -> None:
        self._anchor = sprite
        self.mark(self._copies_of((sprite.card,)), True)

    def toggle_tractor(self, sprite: Sprite) -> None:
        """Take or drop the card's tractor, or failing that its pair or the card alone."""
        trump, card = self._view.picture.trump, sprite.card
        if trump is None or card is None:
            return
        # Of several equal pairs only one can join the tractor, and it should be this one.
        suit_cards = [
            other
            for other in trump.cards_in(trump.suit_of(card), _cards_of(self._hand))
            if other is card or trump.rung(other) != trump.rung(card)
        ]
        component = next(part for part in components_of(suit_cards, trump) if card in part.cards)
        group = self._copies_of(component.cards)
        self._anchor = sprite
        self.mark(group, not all(each.selected for each in group))

    def take_range(self, sprite: Sprite) -> None:
        """Take every card from the one last chosen to this one."""
        hand = self._hand
        start = self._anchor if self._anchor in hand else sprite
        assert start is not None
        low, high = sorted((hand.index(start), hand.index(sprite)))
        self.mark(hand[low : high + 1], True)

    def replace(self, cards: Iterable[Card] = ()) -> None:
        wanted = list(cards)
        for sprite in self._hand:
            sprite.staged = False
            sprite.selected = sprite.card in wanted
            if sprite.card is not None and sprite.selected:
                wanted.remove(sprite.card)
        self._show(_REGROUP_MS)

    def copy(self, other: Selection) -> None:
        """Choose what is chosen on another table, and lay the same cards on the talon."""
        self.replace(other.cards)
        waiting = [sprite.card for sprite in other.sprites if sprite.staged]
        for sprite in self.sprites:
            if sprite.card in waiting:
                waiting.remove(sprite.card)
                sprite.staged = True
        self._show(0)

    def clear(self) -> None:
        """Let go of the raised cards or, if there are none, of those laid on the talon."""
        self.mark([each for each in self.sprites if not each.staged] or self.sprites, False)

    def pick_up(self, sprite: Sprite) -> list[Sprite]:
        """Return what a drag from this card carries: the selection, if the card can join it."""
        if not sprite.selected and not self._can_join(sprite):
            self.replace()
        sprite.staged = False
        self.mark([sprite], True)
        return [each for each in self.sprites if not each.staged]

    def stage(self) -> None:
        """Lay the selection on the talon, from where each card can still be taken back."""
        for sprite in self.sprites:
            sprite.staged = True
        self._show(_REGROUP_MS)

    def mark(self, sprites: Iterable[Sprite], selected: bool) -> None:
        had_staged = self._view.cards.has_staged
        for sprite in sprites:
            sprite.selected = selected
            sprite.staged &= selected
        self._show(_REGROUP_MS if had_staged else RESPONSE_MS)

    @property
    def _hand(self) -> list[Sprite]:
        return self._view.cards.hand

    def _copies_of(self, cards: tuple[Card | None, ...]) -> list[Sprite]:
        return [sprite for sprite in self._hand if sprite.card in cards]

    def _can_join(self, sprite: Sprite) -> bool:
        view = self._view.picture.view
        if view is None or view.trump is None or view.phase is Phase.BURYING:
            return True
        if duty := view.duty():
            return len(self.sprites) < duty.size
        return view.trump.common_suit((*self.cards, *_cards_of([sprite]))) is not None

    def _show(self, duration: int) -> None:
        self._view.rearrange(duration)
        self.changed.emit()


def _cards_of(sprites: Iterable[Sprite]) -> Cards:
    return tuple(sprite.card for sprite in sprites if sprite.card is not None)
