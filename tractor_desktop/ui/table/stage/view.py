"""The felt, with a picture's cards and signs on it."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from PySide6.QtCore import QEvent, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsItem, QGraphicsScene, QGraphicsView

from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.engine.seats import Seat
from tractor_desktop.store.settings import Settings
from tractor_desktop.ui.look.deck import Deck
from tractor_desktop.ui.look.theme import TextSize, current_theme, text_scale
from tractor_desktop.ui.table.cast import Cast
from tractor_desktop.ui.table.explanations import Tip
from tractor_desktop.ui.table.picture import Picture, Place, Zone
from tractor_desktop.ui.table.stage.card_art import CardArt
from tractor_desktop.ui.table.stage.card_layer import CardLayer
from tractor_desktop.ui.table.stage.fanfare import Fanfare, confetti
from tractor_desktop.ui.table.stage.felt import felt_brush
from tractor_desktop.ui.table.stage.geometry import DESIGN_HEIGHT, DESIGN_WIDTH, Geometry, bounds
from tractor_desktop.ui.table.stage.handling import Handling
from tractor_desktop.ui.table.stage.labels import Label, Labeller
from tractor_desktop.ui.table.stage.motion import LINEAR, Animator
from tractor_desktop.ui.table.stage.open_geometry import OpenGeometry
from tractor_desktop.ui.table.stage.sign_layer import SignLayer
from tractor_desktop.ui.table.stage.signs import Chip, Prompt, Sign, Slot
from tractor_desktop.ui.table.stage.sorting import HandOrder
from tractor_desktop.ui.table.stage.sprite import IN_FLIGHT
from tractor_desktop.ui.words.translate import translate

_FLOURISH_MS, _POP_MS, _FADE_MS = 1000, 125, 200
_ABOVE_ALL = 3 * IN_FLIGHT


class TableView(QGraphicsView):
    laid_out = Signal()
    """The table has a new size, and its signs have been taken down."""
    presented = Signal()
    pointed = Signal(object)
    """The pointer is here with no button down, or else None."""

    def __init__(self, settings: Settings, deck: Deck) -> None:
        super().__init__()
        self.theme = current_theme()
        self.cast = Cast()
        self.prompt_box = QRectF()
        self._settings, self._deck = settings, deck
        self._prompt = ("", False)
        self._labels: dict[Hashable, Label] = {}
        scene = QGraphicsScene(self)
        scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setScene(scene)
        # With a listener, the scene notes an item's old place as it changes. Otherwise it looks
        # later, and a paint that comes first makes it forget, leaving old pixels on the felt.
        scene.changed.connect(self.updateScene)
        self.setInteractive(False)
        self.setMouseTracking(True)
        self.setOptimizationFlag(QGraphicsView.OptimizationFlag.DontAdjustForAntialiasing)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAcceptDrops(False)
        self.viewport().setAcceptDrops(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAccessibleName(translate("Table", "Card table"))
        self.animator = Animator(self)
        art = CardArt(deck, self.theme, self.devicePixelRatioF())
        self.cards = CardLayer(scene, self.animator, Geometry(DESIGN_WIDTH, DESIGN_HEIGHT), art)
        self.cards.order = HandOrder(settings.trumps_first, settings.high_first)
        self.signs = SignLayer(scene, self.theme)

    @property
    def picture(self) -> Picture:
        return self.cards.picture

    @property
    def layout_plan(self) -> Geometry:
        return self.cards.geometry

    @property
    def prompt(self) -> str:
        return self._prompt[0]

    def present(self, picture: Picture, duration: int = 0, sweep_to: Seat | None = None) -> None:
        if sweep_to is not None:
            self.signs.remove("flourish")
        changes_plan = picture.open_hands != self.layout_plan.open_hands
        if changes_plan:
            self.cards.geometry = self._plan(picture.open_hands)
        self.cards.present(picture, 0 if changes_plan else self.motion(duration), sweep_to)
        if changes_plan and self.cards.is_drawn:
            self._lay_out()
        self._put_up_signs()
        self.presented.emit()

    def handle(self, handling: Handling, duration: int) -> None:
        if handling != self.cards.handling:
            self.cards.handling = handling
            self.cards.arrange(self.motion(duration))
            self._put_up_slot()

    def motion(self, duration: int) -> int:
        return 0 if self._settings.reduced_motion else duration

    def set_prompt(self, text: str, *, warning: bool = False) -> None:
        self._prompt = text, warning
        plan, theme = self.layout_plan, self.theme
        box = self.prompt_box if self.prompt_box.isValid() else plan.caption_box
        box = box.adjusted(0, -6 * plan.unit, 0, 6 * plan.unit)
        ink = theme.danger_on_felt if warning else theme.on_felt
        if self.cards.is_drawn:
            self.signs.put("prompt", Prompt(box.size(), text, ink), box.center())

    def flourish(self, seat: Seat, text: str) -> None:
        """Let a word pop up over a seat's play, and fade."""
        chip = Chip(text, self.theme.gold, self.theme.on_gold, TextSize.HEADING)
        place = Place(Zone.FRONT, seat)
        poses = self.layout_plan.poses(place, len(self.picture.piles.get(place, ())) or 1)
        self._pop_up("flourish", chip, bounds(poses).center(), _FLOURISH_MS)

    def celebrate(self, fanfare: Fanfare, duration: int) -> None:
        plan = self.layout_plan
        self._pop_up("fanfare", fanfare, plan.centre, duration)
        burst = confetti(
            self.scene(), plan.centre, fanfare.stars, self.theme, plan.unit, _ABOVE_ALL - 1
        )
        self.animator.animate(burst, burst, duration, LINEAR)

    def explanation_at(self, point: QPointF) -> tuple[QRectF, Tip] | None:
        for label in self._labels.values():
            box = self.signs.box(label.name).united(label.cards or QRectF())
            if label.explain is not None and box.contains(point):
                return box, label.explain()
        return None

    def needed_boxes(self) -> Iterator[QRectF]:
        """Yield what a tooltip should leave in sight: the hand, the buttons and the trick."""
        top = self.layout_plan.action_row.top()
        yield QRectF(0, top, self.width(), self.height() - top)
        yield from self._trick_boxes()

    def boxes_in_play(self) -> Iterator[QRectF]:
        """Yield what the coach may speak of: the trick and every sign."""
        yield from self._trick_boxes()
        yield from map(self.signs.box, self._labels.keys() - {"aside"})

    def resizeEvent(self, event: QResizeEvent, /) -> None:
        super().resizeEvent(event)
        self._lay_out()

    def event(self, event: QEvent, /) -> bool:
        if event.type() is QEvent.Type.DevicePixelRatioChange:
            self._lay_out()
        return super().event(event)

    def mouseMoveEvent(self, event: QMouseEvent, /) -> None:
        self.pointed.emit(None if event.buttons() else event.position())

    def leaveEvent(self, event: QEvent, /) -> None:
        self.pointed.emit(None)

    def wheelEvent(self, event: QWheelEvent, /) -> None:
        event.ignore()

    def _trick_boxes(self) -> Iterator[QRectF]:
        for place, sprites in self.cards.piles.items():
            if sprites and place.zone in (Zone.FRONT, Zone.CENTRE, Zone.DECK):
                yield bounds([sprite.pose for sprite in sprites])
        if "points" in self._labels:
            yield self.signs.box("points")

    def _plan(self, open_hands: bool) -> Geometry:
        size, large = self.viewport().size(), self._settings.large_cards
        kind = OpenGeometry if open_hands else Geometry
        return kind(size.width(), size.height(), large_cards=large, text_scale=text_scale())

    def _lay_out(self) -> None:
        size, ratio = self.viewport().size(), self.devicePixelRatioF()
        self.setSceneRect(0, 0, size.width(), size.height())
        plan = self.cards.geometry = self._plan(self.picture.open_hands)
        self.setBackgroundBrush(felt_brush(QSizeF(size), ratio, self.theme, plan.inlay))
        if ratio != self.cards.art.ratio:
            self.cards.art = CardArt(self._deck, self.theme, ratio)
        self.cards.redraw()
        self.signs.rescale(plan.unit, ratio)
        self._put_up_signs()
        self.laid_out.emit()
        self.set_prompt(self._prompt[0], warning=self._prompt[1])

    def _put_up_signs(self) -> None:
        if not self.cards.is_drawn:
            return
        labeller = Labeller(self.picture, self.cast, self.layout_plan, self.theme, self._deck)
        stale, self._labels = self._labels, {label.name: label for label in labeller.labels()}
        for name in stale.keys() - self._labels.keys():
            self.signs.remove(name)
        for label in self._labels.values():
            self.signs.put(label.name, label.sign, label.centre, label.z)
        self._put_up_slot()

    def _put_up_slot(self) -> None:
        plan = self.layout_plan
        if self.picture.fresh and self.cast.is_you(PERSON):
            margin = 10 * plan.unit
            box = bounds(plan.talon_slots()).adjusted(-margin, -margin, margin, margin)
            is_empty = not self.cards.handling.selection.staged
            text = translate("Table", "Drop cards on the talon") if is_empty else ""
            self.signs.put("slot", Slot(box.size(), text), box.center())
        else:
            self.signs.remove("slot")

    def _pop_up(self, name: str, sign: Sign, spot: QPointF, duration: int) -> None:
        item: QGraphicsItem = self.signs.put(name, sign, spot, _ABOVE_ALL)
        moves = bool(self.motion(duration))

        def frame(progress: float) -> None:
            risen, left = progress * duration / _POP_MS, (1 - progress) * duration / _FADE_MS
            if moves:
                item.setScale(min(1, 0.5 + risen / 2))
                item.setOpacity(max(0, min(1, risen, left)))
            if progress >= 1:
                self.signs.remove(name)

        frame(0)
        self.animator.animate(name, frame, duration, LINEAR)
