"""Keeps a pixmap item for each sign on the felt, redrawn only when the sign changes."""

from __future__ import annotations

from collections.abc import Hashable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from tractor_desktop.ui.look.theme import ColourTheme
from tractor_desktop.ui.table.stage.painting import canvas
from tractor_desktop.ui.table.stage.signs import Sign

UNDER_CARDS = -10
OVER_PLAYS = 390


class SignLayer:
    def __init__(self, scene: QGraphicsScene, theme: ColourTheme) -> None:
        self._scene, self._theme = scene, theme
        self._items: dict[Hashable, QGraphicsPixmapItem] = {}
        self.signs: dict[Hashable, Sign] = {}
        self._unit = self._ratio = 1.0

    def rescale(self, unit: float, ratio: float) -> None:
        """Take every sign down, to be put up again at the new size."""
        self._unit, self._ratio = unit, ratio
        for name in list(self.signs):
            self.remove(name)

    def put(
        self, name: Hashable, sign: Sign, centre: QPointF, z: float = UNDER_CARDS
    ) -> QGraphicsPixmapItem:
        item = self._items.get(name)
        if item is None:
            item = self._items[name] = QGraphicsPixmapItem()
            item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
            item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
            self._scene.addItem(item)
        ratio = self._ratio
        if self.signs.get(name) != sign:
            self.signs[name] = sign
            size = sign.size(self._unit)
            with canvas(size, ratio) as (pixmap, painter):
                sign.paint(painter, QRectF(QPointF(), size), self._theme, self._unit)
            item.setPixmap(pixmap)
            item.setOffset(-(pixmap.width() // 2) / ratio, -(pixmap.height() // 2) / ratio)
        item.setPos(round(centre.x() * ratio) / ratio, round(centre.y() * ratio) / ratio)
        item.setZValue(z)
        item.show()
        return item

    def box(self, name: Hashable) -> QRectF:
        return self._items[name].sceneBoundingRect()

    def remove(self, name: Hashable) -> None:
        if self.signs.pop(name, None) is not None:
            self._items[name].hide()
