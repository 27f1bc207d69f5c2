"""The cards and suit signs as pixmaps, drawn from assets/ at the screen's own pixel ratio."""

from __future__ import annotations

import re
from collections import OrderedDict

from PySide6.QtCore import QByteArray, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QImage, QPainter, QPixmap, QPixmapCache
from PySide6.QtSvg import QSvgRenderer

from tractor_desktop.engine.cards import BLACK_JOKER, RED_JOKER, Card, Suit
from tractor_desktop.resources import resource_path

CARD_ASPECT = 5 / 7
"""Width over height."""
INDEX_STRIP = 0.27
"""The share of the width, from the left, that shows a card's rank and suit."""
CORNER_RADIUS = 0.072
"""As a share of the width."""
CACHE_PIXELS = 4_000_000

_BLACK, _RED, _BRASS = "#1b2030", "#c8202f", "#8f6410"
# These stay apart under each kind of colour blindness, as a true red and green would not.
_SCARLET, _BLUE, _TEAL = "#cc1a12", "#2438c8", "#0a8f78"
_TWO_COLOURS = (_BLACK, _RED, _RED, _BLACK, _BRASS)
_FOUR_COLOURS = (_BLACK, _SCARLET, _BLUE, _TEAL, _BRASS)
_ICON_SIZES = (16, 32, 48, 256)
# A drawing names its suit's colour once, and says currentColor wherever it is used.
_OWN_COLOUR = re.compile(r' color="#\w+"')


class Deck:
    """Draws cards on demand, and keeps those most recently asked for."""

    def __init__(self, four_colour: bool = False) -> None:
        self.four_colour = four_colour
        self._cache: OrderedDict[tuple[str, int, float], QPixmap] = OrderedDict()
        self._cached_pixels = 0

    def face(self, card: Card, height: int, ratio: float) -> QPixmap:
        """Return a card that is ``height`` logical pixels tall, with transparent corners."""
        return self._card(card.text, self.suit_colour(card.suit), height, ratio)

    def back(self, height: int, ratio: float) -> QPixmap:
        return self._card("back", _BLACK, height, ratio)

    def suit_colour(self, suit: Suit | None) -> str:
        """Return the suit's ink, which is meant for a pale ground. None is no trump suit."""
        inks = _FOUR_COLOURS if self.four_colour else _TWO_COLOURS
        return inks[Suit.TRUMPS if suit is None else suit]

    def card_colour(self, card: Card) -> str:
        """Return the ink of the card's suit, or a joker's own."""
        return {RED_JOKER: _RED, BLACK_JOKER: _BLACK}.get(card) or self.suit_colour(card.suit)

    @staticmethod
    def suit_pixmap(suit: Suit | None, size: int, colour: str | QColor, ratio: float) -> QPixmap:
        """Return a square sign: a suit's own, a star for trumps, or a barred ring for None."""
        name = "no-trump" if suit is None else suit.name.lower()
        ink = QColor(colour).name()
        # The tracker asks for a dozen each time that it is painted.
        key, sign = f"sign {name} {size} {ink} {ratio}", QPixmap()
        if not QPixmapCache.find(key, sign):
            sign = _render(f"signs/{name}.svg", size, size, ratio, ink)
            QPixmapCache.insert(key, sign)
        return sign

    def _card(self, name: str, colour: str, height: int, ratio: float) -> QPixmap:
        key = (name, height, ratio)
        if key in self._cache:
            self._cache.move_to_end(key)
            return self._cache[key]
        pixmap = _render(f"cards/{name}.svg", height * CARD_ASPECT, height, ratio, colour)
        self._cache[key] = pixmap
        self._cached_pixels += pixmap.width() * pixmap.height()
        while self._cached_pixels > CACHE_PIXELS:
            _, oldest = self._cache.popitem(last=False)
            self._cached_pixels -= oldest.width() * oldest.height()
        return pixmap


def emblem(name: str, size: int, colour: str, ratio: float) -> QPixmap:
    """Return one of the home page's square line drawings."""
    return _render(f"home/{name}.svg", size, size, ratio, colour)


def app_icon() -> QIcon:
    icon = QIcon()
    for size in _ICON_SIZES:
        icon.addPixmap(_render("icon.svg", size, size, 1.0, _BLACK))
    return icon


def _render(name: str, width: float, height: float, ratio: float, colour: str) -> QPixmap:
    drawing = resource_path("assets", name).read_text(encoding="utf-8")
    drawing = _OWN_COLOUR.sub(f' color="{colour}"', drawing, count=1)
    image = QImage(
        max(1, round(width * ratio)),
        max(1, round(height * ratio)),
        QImage.Format.Format_ARGB32_Premultiplied,
    )
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(QByteArray(drawing.encode())).render(painter, QRectF(image.rect()))
    image.setDevicePixelRatio(ratio)
    return QPixmap.fromImage(image)
