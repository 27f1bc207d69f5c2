"""The game's name and picture on the felt, beside a column of things to do."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QBrush, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from tractor_desktop.ui.home import fan
from tractor_desktop.ui.home.offer import HomeOffer
from tractor_desktop.ui.home.tile import HomeTile
from tractor_desktop.ui.look.deck import Deck
from tractor_desktop.ui.look.theme import TextSize, current_theme, font, text_scale
from tractor_desktop.ui.table.stage.felt import felt_brush
from tractor_desktop.ui.widgets import button, label
from tractor_desktop.ui.words.translate import translate

_DESIGNED_FOR = QSize(1120, 620)
"""Text grows on a larger page. On a smaller one only the picture and the gaps shrink."""
_LARGEST_SCALE = 1.7
_TILE_WIDTH, _HERO_WIDTH, _FAN_HEIGHT, _GUTTER = 440, 440, 250, 60
_LEAST_HERO_WIDTH, _LINK_PADDING = 366, 18
_AIRS = (15, 12, 9, 6, 3)
_NAME_SCALE = 1.65


class HomePage(QWidget):
    closed = Signal()

    def __init__(self, deck: Deck, links: Sequence[tuple[str, Callable[[], object]]]) -> None:
        super().__init__()
        theme = current_theme()
        self.tiles: list[HomeTile] = []
        self._felt = QBrush()
        self._fan = fan.CardFan(deck)
        self._name = label(translate("Welcome", "Tractor"), colour=theme.on_felt)
        about = translate(
            "Home",
            "Sheng Ji, the card game of pairs and partners.\nBe the first team to climb past Ace.",
        )
        self._about = label(about, colour=theme.on_felt_muted)
        self._about.setWordWrap(True)
        self.links = [button(text, follow) for text, follow in links]
        self.setAccessibleName(translate("Home", "Home"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._lay_out()

    def show_offers(self, offers: Sequence[HomeOffer]) -> None:
        """The first is the main one."""
        for tile in self.tiles:
            self._column.removeWidget(tile)
            tile.hide()
            tile.deleteLater()
        self.tiles = [HomeTile(offer, primary=offer is offers[0]) for offer in offers]
        for place, tile in enumerate(self.tiles, start=1):
            self._column.insertWidget(place, tile)
            tile.show()
        order = [*self.tiles, *self.links]
        for place, control in enumerate(order[1:]):
            self.setTabOrder(order[place], control)
        self._fit()

    def resizeEvent(self, event: QResizeEvent, /) -> None:
        self._felt = QBrush()
        self._fit()

    def paintEvent(self, event: QPaintEvent, /) -> None:
        if self._felt.style() is Qt.BrushStyle.NoBrush:
            self._felt = felt_brush(QSizeF(self.size()), self.devicePixelRatioF(), current_theme())
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), self._felt)

    def keyPressEvent(self, event: QKeyEvent, /) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        else:
            super().keyPressEvent(event)

    def _lay_out(self) -> None:
        hero, links, centred = QVBoxLayout(), QHBoxLayout(), Qt.AlignmentFlag.AlignHCenter
        hero.setSpacing(0)
        hero.addStretch()
        hero.addWidget(self._fan, alignment=centred)
        for text in (self._name, self._about):
            text.setAlignment(centred)
            hero.addWidget(text)
        links.setSpacing(10)
        links.addStretch()
        for link in self.links:
            link.setProperty("onFelt", True)
            links.addWidget(link)
        links.addStretch()
        hero.addSpacing(18)
        hero.addLayout(links)
        hero.addStretch()
        self._column = QVBoxLayout()
        self._column.addStretch()
        self._column.addStretch()
        self._row = QHBoxLayout(self)
        self._row.addStretch()
        self._row.addLayout(hero)
        self._row.addLayout(self._column)
        self._row.addStretch()

    def _fit(self) -> None:
        room = min(self.width() / _DESIGNED_FOR.width(), self.height() / _DESIGNED_FOR.height())
        room = min(room, _LARGEST_SCALE * text_scale())
        unit = max(room, text_scale())
        scale = unit / text_scale()
        self._row.setSpacing(round(_GUTTER * room))
        self._fan.setFixedSize(round(_FAN_HEIGHT * room * fan.ASPECT), round(_FAN_HEIGHT * room))
        self._name.setFont(
            font(TextSize.DISPLAY, bold=True, scale=_NAME_SCALE * room / text_scale())
        )
        self._about.setFont(font(TextSize.READING, scale=scale))
        self._about.setFixedWidth(round(max(_HERO_WIDTH * room, _LEAST_HERO_WIDTH * unit)))
        for link in self.links:
            link.setFont(font(TextSize.BODY, scale=scale))
            words = link.fontMetrics().horizontalAdvance(link.text())
            link.setMinimumSize(round(words + 2 * _LINK_PADDING * unit), round(34 * unit))
        for air in _AIRS:
            self._column.setSpacing(gap := round(0.8 * air * unit))
            for tile in self.tiles:
                tile.fit(round(_TILE_WIDTH * unit), scale, air * unit)
            if sum(tile.height() + gap for tile in self.tiles) + 3 * gap <= self.height():
                break
