"""Keeps a sprite for every card in the picture, and moves each to where it belongs."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import replace

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QGraphicsScene

from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.table.selection import Held, row_of
from tractor_desktop.engine.cards import Card, Suit
from tractor_desktop.engine.seats import Seat
from tractor_desktop.engine.trump import Trump
from tractor_desktop.ui.look.deck import CARD_ASPECT, INDEX_STRIP
from tractor_desktop.ui.table.picture import DECK, OWN_HAND, Picture, Place, Zone
from tractor_desktop.ui.table.stage.card_art import CardArt, Mark
from tractor_desktop.ui.table.stage.geometry import Geometry, Pose
from tractor_desktop.ui.table.stage.handling import Handling, marks_of
from tractor_desktop.ui.table.stage.motion import EASE_IN_OUT, Animator
from tractor_desktop.ui.table.stage.sorting import HandOrder
from tractor_desktop.ui.table.stage.sprite import IN_FLIGHT, Sprite

_HOVER_LIFT = 0.3


class CardLayer:
    def __init__(
        self, scene: QGraphicsScene, animator: Animator, geometry: Geometry, art: CardArt
    ) -> None:
        self._scene, self._animator = scene, animator
        self.geometry, self.art = geometry, art
        self.order = HandOrder()
        self.piles: dict[Place, list[Sprite]] = {}
        self.picture = Picture()
        self.sorted_by: Trump | None = None
        self.handling = Handling()
        self.carried_to = QPointF()
        self.hand: dict[Held, Sprite] = {}
        """The player's cards from left to right, any laid on the talon included."""
        self._slots: dict[Held, Pose] = {}
        self.is_drawn = False
        """No art is made until the table knows its size."""
        self._arranged: dict[Place, tuple[object, ...]] = {}

    @property
    def row(self) -> list[Held]:
        return list(self.hand)

    @property
    def carried(self) -> list[Held]:
        raised = self.handling.selection.raised if self.handling.is_carrying else frozenset()
        return [held for held in self.hand if held in raised]

    @property
    def _is_dealing(self) -> bool:
        return bool(self.picture.piles.get(DECK))

    def present(self, picture: Picture, duration: int, sweep_to: Seat | None = None) -> None:
        """Move on to a picture. Cards no longer in it fade, towards a seat if one is given."""
        spare, wanted = self._release_changed(picture)
        self.picture = picture
        arriving = set()
        for exact in (True, False):
            for place, card in list(wanted):
                sprite = _take(spare, card, exact=exact)
                if sprite is None and exact:
                    continue
                sprite = sprite or self._new_sprite(place, card)
                sprite.card = card
                self.piles[place].append(sprite)
                wanted.remove((place, card))
                arriving.add(sprite)
        for sprite in spare:
            self._dismiss(sprite, duration, sweep_to)
        self.arrange(duration, arriving)

    def arrange(self, duration: int, flying: Collection[Sprite] = ()) -> None:
        """Send every sprite that is out of place, or wrongly marked, on its way."""
        if not self._keeps_order():
            self.sorted_by = self.picture.trump
        for place, sprites in self.piles.items():
            if self._arranged.get(place) == self._facts(place):
                continue
            self._sort(place, sprites)
            self._arranged[place] = self._facts(place)
            poses = self._poses(place)
            for sprite, pose, marks in zip(sprites, poses, self._marks(place), strict=True):
                worn = marks | Mark.TILE if pose.is_tile else marks
                if self.is_drawn and sprite.target != (sprite.card, pose, worn):
                    crossing = sprite in flying or sprite.pose.z >= IN_FLIGHT
                    frames = sprite.glide(pose, worn, self.art, flying=crossing)
                    self._animator.animate(sprite, frames, duration)

    def follow_pointer(self) -> None:
        """Move carried cards without the lag of an animation."""
        for held in self.carried:
            sprite = self.hand[held]
            if sprite.target is not None:
                pose, marks = self._handled(held), sprite.target[2]
                self._animator.animate(sprite, sprite.glide(pose, marks, self.art, flying=False), 0)

    def redraw(self) -> None:
        """Put everything in place at once, after a change of size or art."""
        self._animator.finish()
        self._arranged.clear()
        self.is_drawn = True
        for sprites in self.piles.values():
            for sprite in sprites:
                sprite.target = None
        self.arrange(0)

    def card_at(self, point: QPointF) -> Held | None:
        """Find a card of the player's by where it is going, so that moving cards take clicks."""
        for held in reversed(self.hand):
            reach = self.geometry.lift if held in self.handling.selection.raised else 0
            if self._slots[held].rect.adjusted(0, -reach, 0, 0).contains(point):
                return held
        return None

    def grip(self, held: Held) -> QPointF:
        """Return a point on the part of the player's card that no other covers."""
        rect = self._slots[held].rect
        return rect.topLeft() + QPointF(rect.width() * INDEX_STRIP / 2, rect.height() / 3)

    def _facts(self, place: Place) -> tuple[object, ...]:
        """Return all that a pile's layout depends on, so that most piles can be left alone."""
        picture, trump = self.picture, self.picture.trump
        sprites = [(each, each.card) for each in self.piles[place]]
        notes = picture.dimmed.get(place), picture.marked.get(place)
        facts = sprites, picture.piles.get(place), self.sorted_by, trump, notes
        if place == OWN_HAND:
            return *facts, self.handling, picture.fresh
        return (*facts, picture.winner, self._is_dealing) if place.zone is Zone.FRONT else facts

    def _keeps_order(self) -> bool:
        """A declaration does not re-sort the hand while the pointer is on it."""
        view = self.picture.view
        return view is not None and view.trump is None and self.handling.hovered in self.hand

    def _release_changed(
        self, picture: Picture
    ) -> tuple[list[Sprite], list[tuple[Place, Card | None]]]:
        """Keep the sprites that stay in their pile; return the rest, and the cards without one."""
        spare, wanted = [], []
        chosen = {sprite for held, sprite in self.hand.items() if held in self.handling.selection}
        for place in dict.fromkeys((*picture.piles, *self.piles)):
            if picture.piles.get(place, ()) == self.picture.piles.get(place, ()):
                continue
            cards, kept = list(picture.piles.get(place, ())), []
            # Of two identical cards, the selected one is the one that leaves.
            for sprite in sorted(self.piles.get(place, ()), key=chosen.__contains__):
                if sprite.card in cards:
                    cards.remove(sprite.card)
                    kept.append(sprite)
                else:
                    spare.append(sprite)
            self.piles[place] = [sprite for sprite in self.piles.get(place, ()) if sprite in kept]
            wanted += [(place, card) for card in cards]
        return spare, wanted

    def _new_sprite(self, place: Place, card: Card | None) -> Sprite:
        if place.zone is Zone.FRONT:
            sprite = Sprite(card, replace(self.geometry.home(place.seat), opacity=1))
        else:
            origin = place if place.zone in (Zone.TALON, Zone.CAPTURED) else DECK
            sprite = Sprite(None, self.geometry.poses(origin, 1)[0])
        self._scene.addItem(sprite)
        return sprite

    def _dismiss(self, sprite: Sprite, duration: int, sweep_to: Seat | None) -> None:
        end = replace(sprite.pose, opacity=0)
        if sweep_to is not None:
            home = self.geometry.home(sweep_to)
            end = replace(home, z=sprite.pose.z)
        glide = sprite.glide(end, Mark.NONE, self.art, flying=False)

        def frame(progress: float) -> None:
            if progress < 1:
                glide(progress)
            else:
                self._scene.removeItem(sprite)

        self._animator.animate(sprite, frame, duration, EASE_IN_OUT)

    def _sort(self, place: Place, sprites: list[Sprite]) -> None:
        trump, pile = self.sorted_by, self.picture.piles.get(place, ())
        if place.zone is not Zone.HAND:
            # Matching copies to places one by one keeps the order that the picture gives.
            unplaced = sprites.copy()
            sprites[:] = [sprite for card in pile if (sprite := _take(unplaced, card, exact=True))]
        elif trump is not None:
            held = tuple(each.card for each in sprites if each.card)
            sprites.sort(key=lambda it: self.order.key(it.card, trump, held) if it.card else ())
        if place == OWN_HAND:
            self.hand = dict(zip(row_of(_faces(sprites)), sprites, strict=True))

    def _poses(self, place: Place) -> list[Pose]:
        if place == OWN_HAND:
            return self._hand_poses()
        sprites = self.piles[place]
        if place.zone is Zone.HAND and self.geometry.open_hands:
            return self.geometry.hand(place.seat, self._suits(each.card for each in sprites))
        return self.geometry.poses(place, len(sprites), dealing=self._is_dealing)

    def _suits(self, cards: Iterable[Card | None]) -> list[Suit]:
        trump = self.sorted_by
        return [trump.suit_of(card) if trump and card else Suit.TRUMPS for card in cards]

    def _hand_poses(self) -> list[Pose]:
        geometry, staged = self.geometry, self.handling.selection.staged
        kept = [held for held in self.hand if held not in staged]
        poses = geometry.hand(PERSON, self._suits(held.card for held in kept))
        self._slots = dict(zip(kept, poses, strict=True))
        waiting = (held for held in self.hand if held in staged)
        self._slots |= zip(waiting, geometry.talon_slots(), strict=False)
        return [self._handled(held) for held in self.hand]

    def _handled(self, held: Held) -> Pose:
        slot, handling = self._slots[held], self.handling
        if held in handling.selection.staged:
            return slot
        is_raised = held in handling.selection.raised
        if is_raised and handling.is_carrying:
            carried = self.carried
            place = carried.index(held)
            across = (place - (len(carried) - 1) / 2) * slot.height * CARD_ASPECT * INDEX_STRIP
            x, y = self.carried_to.x() + across * 1.15, self.carried_to.y() + slot.height / 6
            return Pose(x, y, slot.height, 2 * IN_FLIGHT + place)
        if is_raised or held in row_of(self.picture.marked.get(OWN_HAND, ())):
            return replace(slot, y=slot.y - self.geometry.lift)
        if held in (handling.hovered, handling.focused):
            return replace(slot, y=slot.y - _HOVER_LIFT * self.geometry.lift)
        return slot

    def _marks(self, place: Place) -> list[Mark]:
        sprites = self.piles[place]
        faces = _faces(sprites)
        if len(faces) < len(sprites):
            return [Mark.NONE] * len(sprites)
        return marks_of(faces, place, self.picture, self.handling)


def _faces(sprites: list[Sprite]) -> list[Card]:
    return [sprite.card for sprite in sprites if sprite.card is not None]


def _take(sprites: list[Sprite], card: Card | None, *, exact: bool) -> Sprite | None:
    """Take out a sprite of this card or, if not exact, one that can turn over to become it."""
    for sprite in sprites:
        if sprite.card is card or (not exact and None in (sprite.card, card)):
            sprites.remove(sprite)
            return sprite
    return None
