"""One card on the table."""

from __future__ import annotations

import math

from PySide6.QtCore import Qt
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem

from tractor_desktop.engine.cards import Card
from tractor_desktop.ui.table.stage.card_art import CardArt, Mark
from tractor_desktop.ui.table.stage.geometry import Pose
from tractor_desktop.ui.table.stage.motion import Frame

IN_FLIGHT = 1000
"""Added to a card's layer while it crosses the table."""


class Sprite(QGraphicsPixmapItem):
    """It overrides nothing, so Qt draws it without calling into Python."""

    def __init__(self, card: Card | None, pose: Pose) -> None:
        super().__init__()
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self.card = card
        self.pose = pose
        """Where it is now."""
        self.target: tuple[Card | None, Pose, Mark] | None = None
        """How it will lie once it has stopped moving."""
        self.shown_card = card
        self._worn: tuple[CardArt, Card | None, int, Mark] | None = None

    def glide(self, pose: Pose, marks: Mark, art: CardArt, *, flying: bool) -> Frame:
        """Return the frames of a move from here to a pose, turning over if the card changed."""
        start, old_card, card = self.pose, self.shown_card, self.card
        self.target = card, pose, marks
        # Scaling the art that it wears or will wear saves drawing a third size.
        flight_height = max(self._worn[2] if self._worn else 0, round(pose.height))
        z = pose.z + IN_FLIGHT if flying else pose.z

        def frame(progress: float) -> None:
            if progress >= 1:
                self._wear(art, card, round(pose.height), marks)
                self._put(pose, art.ratio, 1, 1)
                return
            turning = old_card is not card
            showing = old_card if turning and progress < 0.5 else card
            self._wear(art, showing, flight_height, marks if showing is card else Mark.NONE)
            now = Pose(
                start.x + (pose.x - start.x) * progress,
                start.y + (pose.y - start.y) * progress,
                start.height + (pose.height - start.height) * progress,
                z,
                start.opacity + (pose.opacity - start.opacity) * progress**2,
            )
            scale = 1 if round(now.height) == flight_height else now.height / flight_height
            self._put(now, art.ratio, scale, abs(math.cos(math.pi * progress)) if turning else 1)

        return frame

    def _wear(self, art: CardArt, card: Card | None, height: int, marks: Mark) -> None:
        if self._worn != (art, card, height, marks):
            self._worn, self.shown_card = (art, card, height, marks), card
            pixmap = art.pixmap(card, height, marks)
            self.setPixmap(pixmap)
            half_width, half_height = pixmap.width() // 2, pixmap.height() // 2
            self.setOffset(-half_width / art.ratio, -half_height / art.ratio)

    def _put(self, pose: Pose, ratio: float, scale: float, turn: float) -> None:
        self.pose = pose
        # Whole device pixels keep the art sharp, and let Qt copy it instead of resampling.
        self.setPos(round(pose.x * ratio) / ratio, round(pose.y * ratio) / ratio)
        self.setTransform(QTransform.fromScale(scale * max(turn, 0.02), scale))
        self.setZValue(pose.z)
        self.setOpacity(pose.opacity)
