"""The drawn things on the felt that are not cards. Each is a value that can paint itself."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Protocol

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen

from tractor_desktop.engine.cards import Cards, Suit
from tractor_desktop.ui.look.deck import CARD_ASPECT, INDEX_STRIP, Deck
from tractor_desktop.ui.look.theme import TextSize, Theme, font
from tractor_desktop.ui.table.stage.painting import (
    CENTRED,
    LEFT,
    draw_line_of_text,
    translucent,
)


class Sign(Protocol):
    def size(self, unit: float) -> QSizeF: ...

    def paint(self, painter: QPainter, box: QRectF, theme: Theme, unit: float) -> None: ...


@dataclass(frozen=True)
class Chip:
    """A few words in a pill."""

    text: str
    fill: str
    ink: str
    text_size: TextSize = TextSize.SMALL

    def size(self, unit: float) -> QSizeF:
        metrics = QFontMetricsF(self._font(unit))
        height = (self.text_size * 1.35 + 4) * unit
        return QSizeF(metrics.horizontalAdvance(self.text) + height * 0.9, height)

    def paint(self, painter: QPainter, box: QRectF, theme: Theme, unit: float) -> None:
        painter.setBrush(QColor(self.fill))
        painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
        draw_line_of_text(painter, box, self.text, self._font(unit), self.ink)

    def _font(self, unit: float) -> QFont:
        return font(self.text_size, bold=True, scale=unit)


@dataclass(frozen=True)
class Boxed:
    """A sign whose size the layout dictates."""

    extent: QSizeF

    def size(self, unit: float) -> QSizeF:
        return self.extent


@dataclass(frozen=True)
class Plate(Boxed):
    name: str
    detail: str
    team_colour: str
    has_turn: bool
    is_starter: bool

    def paint(self, painter: QPainter, box: QRectF, theme: Theme, unit: float) -> None:
        edge = (
            QPen(QColor(theme.gold), 2 * unit) if self.has_turn else QPen(QColor(theme.plate_edge))
        )
        painter.setPen(edge)
        painter.setBrush(QColor(theme.plate))
        painter.drawRoundedRect(box.adjusted(unit, unit, -unit, -unit), 9 * unit, 9 * unit)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(self.team_colour))
        painter.drawRoundedRect(
            QRectF(9 * unit, 10 * unit, 4 * unit, 24 * unit), 2 * unit, 2 * unit
        )
        top = QRectF(20 * unit, 4 * unit, box.width() - 28 * unit, 20 * unit)
        name_box = top if self.detail else top.translated(0, 8 * unit)
        name_font = font(TextSize.BODY, bold=True, scale=unit)
        draw_line_of_text(painter, name_box, self.name, name_font, theme.on_felt, LEFT)
        bottom = QRectF(20 * unit, 23 * unit, box.width() - 26 * unit, 16 * unit)
        ink = theme.gold if self.is_starter else theme.on_felt_muted
        draw_line_of_text(painter, bottom, self.detail, font(TextSize.SMALL, scale=unit), ink, LEFT)


@dataclass(frozen=True)
class Prompt(Boxed):
    text: str
    ink: str

    def paint(self, painter: QPainter, box: QRectF, theme: Theme, unit: float) -> None:
        flags = CENTRED | Qt.TextFlag.TextWordWrap
        for size in (TextSize.HEADING, TextSize.BODY, TextSize.SMALL):
            painter.setFont(font(size, scale=unit))
            if painter.boundingRect(box, flags, self.text).height() <= box.height():
                break
        painter.setPen(QColor(self.ink))
        painter.drawText(box, flags, self.text)


@dataclass(frozen=True)
class Target(Boxed):
    """A place to drop cards: outlined while they are carried, lit when they are over it."""

    lit: bool

    def paint(self, painter: QPainter, box: QRectF, theme: Theme, unit: float) -> None:
        colour = theme.gold if self.lit else theme.on_felt
        pen = QPen(translucent(colour, 0.9 if self.lit else 0.35), 2 * unit)
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        pen.setStyle(Qt.PenStyle.SolidLine if self.lit else Qt.PenStyle.DashLine)
        painter.setPen(pen)
        painter.setBrush(translucent(colour, 0.14 if self.lit else 0.04))
        painter.drawRoundedRect(box.adjusted(unit, unit, -unit, -unit), 14 * unit, 14 * unit)


@dataclass(frozen=True)
class Tally:
    """Lines of text over the corners of a few cards."""

    lines: tuple[str, ...]
    cards: Cards
    deck: Deck

    def size(self, unit: float) -> QSizeF:
        return QSizeF(172 * unit, (10 + 17 * len(self.lines) + 34 * bool(self.cards)) * unit)

    def paint(self, painter: QPainter, box: QRectF, theme: Theme, unit: float) -> None:
        painter.setBrush(translucent(theme.plate, 0.75))
        painter.drawRoundedRect(box, 9 * unit, 9 * unit)
        line = QRectF(9 * unit, 5 * unit, box.width() - 14 * unit, 17 * unit)
        for text in self.lines:
            draw_line_of_text(
                painter, line, text, font(TextSize.SMALL, scale=unit), theme.on_felt, LEFT
            )
            line.translate(0, line.height())
        height, ratio = round(68 * unit), painter.device().devicePixelRatioF()
        corner = QRectF(
            line.left(), line.top() + 2 * unit, height * CARD_ASPECT * INDEX_STRIP * 1.1, 29 * unit
        )
        for card in self.cards:
            outline = QPainterPath()
            outline.addRoundedRect(corner, 3 * unit, 3 * unit)
            painter.setClipPath(outline)
            painter.drawPixmap(corner.topLeft(), self.deck.face(card, height, ratio))
            corner.translate(corner.width() + 2.5 * unit, 0)


@dataclass(frozen=True)
class Emblems:
    """A word or two, then the emblems of some suits. None is no trump."""

    text: str
    suits: tuple[Suit | None, ...]
    deck: Deck
    ink: str = ""
    """In place of the suits' own colours."""

    def size(self, unit: float) -> QSizeF:
        text = QFontMetricsF(font(TextSize.SMALL, scale=unit)).horizontalAdvance(self.text)
        return QSizeF(text + (20 + 17 * len(self.suits)) * unit, 22 * unit)

    def paint(self, painter: QPainter, box: QRectF, theme: Theme, unit: float) -> None:
        painter.setBrush(translucent(theme.on_felt, 0.85))
        painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
        words = box.adjusted(9 * unit, 0, -(7 + 17 * len(self.suits)) * unit, 0)
        draw_line_of_text(
            painter, words, self.text, font(TextSize.SMALL, scale=unit), theme.plate, LEFT
        )
        ratio = painter.device().devicePixelRatioF()
        for place, suit in enumerate(self.suits):
            ink = self.ink or self.deck.suit_colour(suit)
            emblem = Deck.suit_pixmap(suit, round(14 * unit), ink, ratio)
            painter.drawPixmap(round(words.right() + 17 * place * unit), round(4 * unit), emblem)


@dataclass(frozen=True)
class Inset(Boxed):
    """A dark panel that sets what lies on it apart from the live table."""

    def paint(self, painter: QPainter, box: QRectF, theme: Theme, unit: float) -> None:
        painter.setPen(QColor(theme.plate_edge))
        painter.setBrush(translucent(theme.plate, 0.85))
        painter.drawRoundedRect(box.adjusted(unit, unit, -unit, -unit), 14 * unit, 14 * unit)


@dataclass(frozen=True)
class Slot(Boxed):
    """An outline that waits for cards, with its name inside."""

    text: str

    def paint(self, painter: QPainter, box: QRectF, theme: Theme, unit: float) -> None:
        Target(self.extent, lit=False).paint(painter, box, theme, unit)
        draw_line_of_text(
            painter, box, self.text, font(TextSize.BODY, scale=unit), theme.on_felt_muted
        )
