"""The signs of a seat: its face, its name, and the notes that are attached to it."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum, auto

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen, QPolygonF

from tractor_desktop.engine.cards import Cards, Suit
from tractor_desktop.engine.scoring import Role
from tractor_desktop.engine.seats import Seat
from tractor_desktop.ui.look.deck import Deck
from tractor_desktop.ui.look.theme import ColourTheme, TextSize
from tractor_desktop.ui.table.stage.painting import (
    draw_drawing,
    draw_fitted_text,
    draw_line_of_text,
    sign_font,
    translucent,
)
from tractor_desktop.ui.table.stage.signs import Boxed

HALO = 0.09
"""The share of a face's side that is left around it for the glow of its turn."""
_NOTE_HEIGHT, _EMBLEM = 22, 14


class Mood(StrEnum):
    CALM = auto()
    GLAD = auto()
    GLUM = auto()


def role_drawing(role: Role) -> str:
    return "faces/defending.svg" if role is Role.DECLARERS else "faces/attacking.svg"


@dataclass(frozen=True)
class Face(Boxed):
    seat: Seat
    portrait: Seat
    mood: Mood
    team_colour: str
    role: Role | None
    """A shield or a sword tells the teams apart without their colours."""
    has_turn: bool

    def paint(self, painter: QPainter, box: QRectF, theme: ColourTheme, unit: float) -> None:
        middle, radius = box.center(), box.width() / 2 / (1 + 2 * HALO)
        for step in range(1, 5) if self.has_turn else ():
            painter.setBrush(translucent(theme.gold, 0.2))
            reach = radius * (1 + 2 * HALO * step / 4)
            painter.drawEllipse(middle, reach, reach)
        rim = radius * 0.1
        painter.setPen(QPen(QColor(theme.gold if self.has_turn else theme.plate), rim))
        painter.setBrush(QColor(self.team_colour))
        painter.drawEllipse(middle, radius - rim / 2, radius - rim / 2)
        painter.setPen(Qt.PenStyle.NoPen)
        name = f"faces/{self.portrait.name.lower()}-{self.mood}.svg"
        draw_drawing(painter, name, _square(middle, radius * 0.88))
        if self.role is not None:
            side = -1 if self.seat is not Seat.EAST else 1
            spot = middle + QPointF(side * 0.76, 0.7) * radius
            painter.setBrush(QColor(theme.plate))
            painter.drawEllipse(spot, radius * 0.38, radius * 0.38)
            draw_drawing(painter, role_drawing(self.role), _square(spot, radius * 0.3))


@dataclass(frozen=True)
class Plate(Boxed):
    name: str
    detail: str
    has_turn: bool
    is_starter: bool

    def paint(self, painter: QPainter, box: QRectF, theme: ColourTheme, unit: float) -> None:
        painter.setPen(QColor(theme.gold if self.has_turn else theme.plate_edge))
        painter.setBrush(QColor(theme.gold if self.has_turn else theme.plate))
        painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 9 * unit, 9 * unit)
        inks = theme.on_felt, theme.gold if self.is_starter else theme.on_felt_muted
        name_ink, detail_ink = (theme.on_gold,) * 2 if self.has_turn else inks
        margin = 0.07 * box.width()
        line = QRectF(margin, box.center().y() - 17 * unit, box.width() - 2 * margin, 19 * unit)
        name_box = line if self.detail else line.translated(0, 8 * unit)
        draw_fitted_text(
            painter, name_box, self.name, sign_font(TextSize.BODY, unit, True), name_ink
        )
        line.translate(0, 16 * unit)
        draw_fitted_text(painter, line, self.detail, sign_font(TextSize.SMALL, unit), detail_ink)


@dataclass(frozen=True)
class DeclaredNote:
    """A flag, and the cards that the seat showed to declare."""

    cards: Cards
    deck: Deck

    @property
    def ink(self) -> str:
        return self.deck.card_colour(self.cards[0])

    def size(self, unit: float) -> QSizeF:
        return QSizeF(26 * unit + len(self.cards) * self._card_width(unit), _NOTE_HEIGHT * unit)

    def paint(self, painter: QPainter, box: QRectF, theme: ColourTheme, unit: float) -> None:
        painter.setBrush(QColor(theme.on_felt))
        painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
        painter.setBrush(QColor(theme.felt))
        flag = ((9, 5), (18, 8.5), (10.5, 12), (10.5, 17), (9, 17))
        painter.drawPolygon(QPolygonF([QPointF(x, y) * unit for x, y in flag]))
        card, width = self.cards[0], self._card_width(unit)
        for place in range(len(self.cards)):
            rank = QRectF(20 * unit + place * width, 0, width - _EMBLEM * unit, box.height())
            if card.rank is not None:
                bold = sign_font(TextSize.BODY, unit, True)
                draw_line_of_text(painter, rank, card.rank.text, bold, self.ink)
            _draw_emblem(painter, card.suit, self.ink, rank.right(), unit)

    def _card_width(self, unit: float) -> float:
        rank = self.cards[0].rank
        metrics = QFontMetricsF(sign_font(TextSize.BODY, unit, True))
        return metrics.horizontalAdvance(rank.text if rank else "") + (_EMBLEM + 2) * unit


@dataclass(frozen=True)
class VoidsNote:
    """A word, and the suits that the seat has shown that it lacks."""

    text: str
    suits: tuple[Suit, ...]
    deck: Deck

    def size(self, unit: float) -> QSizeF:
        text = QFontMetricsF(sign_font(TextSize.SMALL, unit, True)).horizontalAdvance(self.text)
        return QSizeF(text + (18 + (_EMBLEM + 1) * len(self.suits)) * unit, _NOTE_HEIGHT * unit)

    def paint(self, painter: QPainter, box: QRectF, theme: ColourTheme, unit: float) -> None:
        painter.setBrush(QColor(theme.on_felt_muted))
        painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
        step = (_EMBLEM + 1) * unit
        words = box.adjusted(6 * unit, 0, -7 * unit - step * len(self.suits), 0)
        bold = sign_font(TextSize.SMALL, unit, True)
        draw_line_of_text(painter, words, self.text, bold, theme.plate)
        for place, suit in enumerate(self.suits):
            ink = self.deck.suit_colour(suit)
            _draw_emblem(painter, suit, ink, words.right() + place * step, unit)


def _draw_emblem(painter: QPainter, suit: Suit | None, ink: str, x: float, unit: float) -> None:
    ratio = painter.device().devicePixelRatioF()
    emblem = Deck.suit_pixmap(suit, round(_EMBLEM * unit), ink, ratio)
    painter.drawPixmap(round(x), round((_NOTE_HEIGHT - _EMBLEM) / 2 * unit), emblem)


def _square(middle: QPointF, half: float) -> QRectF:
    return QRectF(middle.x() - half, middle.y() - half, 2 * half, 2 * half)
