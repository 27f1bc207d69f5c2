"""The felt, with a picture's cards and signs on it."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QWidget

from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.engine.seats import SEATS, Seat
from tractor_desktop.engine.view import Phase
from tractor_desktop.store.settings import Settings
from tractor_desktop.ui.look.deck import Deck
from tractor_desktop.ui.look.theme import TextSize, current_theme
from tractor_desktop.ui.table.cast import Cast
from tractor_desktop.ui.table.picture import TALON, Picture, Place, Zone
from tractor_desktop.ui.table.stage.card_art import CardArt
from tractor_desktop.ui.table.stage.card_layer import CardLayer
from tractor_desktop.ui.table.stage.felt import felt_brush
from tractor_desktop.ui.table.stage.geometry import DESIGN_HEIGHT, DESIGN_WIDTH, Geometry, bounds
from tractor_desktop.ui.table.stage.handling import Handling
from tractor_desktop.ui.table.stage.motion import LINEAR, Animator
from tractor_desktop.ui.table.stage.sign_layer import OVER_PLAYS, UNDER_CARDS, SignLayer
from tractor_desktop.ui.table.stage.signs import Chip, Emblems, Inset, Plate, Prompt, Slot
from tractor_desktop.ui.table.stage.sorting import HandOrder
from tractor_desktop.ui.table.stage.sprite import IN_FLIGHT
from tractor_desktop.ui.words.game import strength_name
from tractor_desktop.ui.words.translate import translate

_FLOURISH_MS = 1000


class TableView(QGraphicsView):
    laid_out = Signal()
    """The table has a new size, and its signs have been taken down."""

    def __init__(self, settings: Settings, deck: Deck, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.theme = current_theme()
        self.cast = Cast()
        self.prompt_box = QRectF()
        self._settings, self._deck = settings, deck
        self._prompt = ("", False)
        scene = QGraphicsScene(self)
        scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setScene(scene)
        # With a listener, the scene notes an item's old place as it changes. Otherwise it looks
        # later, and a paint that comes first makes it forget, leaving old pixels on the felt.
        scene.changed.connect(self.updateScene)
        self.setInteractive(False)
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
        self.cards.present(picture, self.motion(duration), sweep_to)
        self._put_up_signs()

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
        box = self.prompt_box if self.prompt_box.isValid() else plan.action_row
        box = box.adjusted(0, -6 * plan.unit, 0, 6 * plan.unit)
        ink = theme.danger_on_felt if warning else theme.on_felt
        self.signs.put("prompt", Prompt(box.size(), text, ink), box.center())

    def flourish(self, seat: Seat, text: str) -> None:
        """Let a word pop up over a seat's play, and fade."""
        chip = Chip(text, self.theme.gold, self.theme.on_gold, TextSize.HEADING)
        spot = self._front_box(seat).center() + QPointF(0, 10 * self.layout_plan.unit)
        item = self.signs.put("flourish", chip, spot, 3 * IN_FLIGHT)
        moves = bool(self.motion(_FLOURISH_MS))

        def frame(progress: float) -> None:
            if moves:
                item.setScale(min(1, 0.5 + 4 * progress))
                item.setOpacity(max(0, min(1, 8 * progress, 5 * (1 - progress))))
            if progress >= 1:
                self.signs.remove("flourish")

        frame(0)
        self.animator.animate("flourish", frame, _FLOURISH_MS, LINEAR)

    def resizeEvent(self, event: QResizeEvent, /) -> None:
        super().resizeEvent(event)
        self._lay_out()

    def event(self, event: QEvent, /) -> bool:
        if event.type() is QEvent.Type.DevicePixelRatioChange:
            self._lay_out()
        return super().event(event)

    def wheelEvent(self, event: QWheelEvent, /) -> None:
        event.ignore()

    def _lay_out(self) -> None:
        size, ratio = self.viewport().size(), self.devicePixelRatioF()
        self.setSceneRect(0, 0, size.width(), size.height())
        self.setBackgroundBrush(felt_brush(QSizeF(size), ratio, self.theme))
        large = self._settings.large_cards
        self.cards.geometry = Geometry(size.width(), size.height(), large_cards=large)
        if ratio != self.cards.art.ratio:
            self.cards.art = CardArt(self._deck, self.theme, ratio)
        self.cards.redraw()
        self.signs.rescale(self.layout_plan.unit, ratio)
        self._put_up_signs()
        self.laid_out.emit()
        self.set_prompt(self._prompt[0], warning=self._prompt[1])

    def _put_up_signs(self) -> None:
        picture, plan, theme = self.picture, self.layout_plan, self.theme
        for seat in SEATS:
            self._put_up_plate(seat)
            self._put_up_tag(seat)
            self._put_up_declaration(seat)
        if picture.trick_points:
            text = translate("Table", "%n point(s)", "", picture.trick_points)
            self.signs.put(
                "points", Chip(text, theme.plate, theme.gold, TextSize.BODY), plan.centre
            )
        else:
            self.signs.remove("points")
        if talon := picture.piles.get(TALON):
            poses = plan.poses(TALON, len(talon), open_hands=picture.open_hands)
            box = bounds(poses)
            chip = Chip(translate("Table", "Talon"), theme.plate, theme.on_felt_muted)
            self.signs.put("talon", chip, QPointF(box.center().x(), box.bottom()), OVER_PLAYS)
        else:
            self.signs.remove("talon")
        if picture.is_aside:
            self.signs.put(
                "aside", Inset(plan.drop_zone.size()), plan.drop_zone.center(), 2 * UNDER_CARDS
            )
        else:
            self.signs.remove("aside")
        self._put_up_slot()

    def _put_up_declaration(self, seat: Seat) -> None:
        """Once the shown cards are back in the hands, a note of them stays beside each seat."""
        view = self.picture.view
        noted = view and view.phase is Phase.PLAYING and not self.picture.open_hands
        shown = [each for each in view.declarations if each.seat is seat] if view and noted else []
        if not shown or seat is PERSON:
            self.signs.remove(("declared", seat))
            return
        suits = (shown[-1].suit,) * len(shown[-1].cards)
        text = translate("Table", "Declared:", "Followed by the emblems of the cards shown")
        spot = self.layout_plan.declaration_spot(seat)
        ink = self._deck.card_colour(shown[-1].cards[0])
        self.signs.put(("declared", seat), Emblems(text, suits, self._deck, ink), spot)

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

    def _put_up_plate(self, seat: Seat) -> None:
        picture, theme = self.picture, self.theme
        if picture.view is None:
            self.signs.remove(("plate", seat))
            return
        box = self.layout_plan.plate(seat, open_hands=picture.open_hands)
        is_starter, bot = picture.view.starter is seat, self.cast.players[seat].bot
        details = [strength_name(bot)] if bot else []
        if is_starter:
            details = [translate("Table", "Starter")]
        if seat is PERSON.partner:
            details.insert(0, translate("Table", "Partner"))
        plate = Plate(
            box.size(),
            self.cast.name(seat),
            " · ".join(details),
            theme.us_on_felt if seat.team is PERSON.team else theme.them_on_felt,
            has_turn=picture.turn is seat,
            is_starter=is_starter,
        )
        self.signs.put(("plate", seat), plate, box.center())

    def _put_up_tag(self, seat: Seat) -> None:
        picture, theme = self.picture, self.theme
        lead = picture.trick[0] if picture.trick else None
        words = []
        if lead is not None and lead.seat is seat:
            failed = lead.attempted is not None
            words.append(
                translate("Table", "Failed throw") if failed else translate("Table", "Lead")
            )
        wins = seat is picture.winner and len(picture.trick) > 1
        if wins:
            words.append(translate("Table", "Highest"))
        if not words:
            self.signs.remove(("tag", seat))
            return
        fill, ink = (theme.gold, theme.on_gold) if wins else (theme.plate, theme.on_felt)
        box = self._front_box(seat)
        spot = QPointF(box.center().x(), box.bottom() + 4 * self.layout_plan.unit)
        self.signs.put(("tag", seat), Chip(" · ".join(words), fill, ink), spot, OVER_PLAYS)

    def _front_box(self, seat: Seat) -> QRectF:
        place = Place(Zone.FRONT, seat)
        poses = self.layout_plan.poses(place, len(self.picture.piles.get(place, ())) or 1)
        return bounds(poses)
