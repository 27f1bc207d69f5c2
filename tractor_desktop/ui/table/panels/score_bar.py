"""The strip above the felt that always shows how the match and the round stand."""

from __future__ import annotations

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.engine.cards import TOTAL_POINTS, Suit
from tractor_desktop.engine.scoring import POINTS_PER_LEVEL, TAKEOVER_POINTS, Role
from tractor_desktop.engine.view import SeatView
from tractor_desktop.ui.look.deck import Deck
from tractor_desktop.ui.look.theme import TextSize, current_theme, font
from tractor_desktop.ui.table.cast import Cast
from tractor_desktop.ui.table.stage.geometry import DESIGN_WIDTH
from tractor_desktop.ui.table.stage.painting import LEFT, draw_line_of_text
from tractor_desktop.ui.words.cards import suit_name
from tractor_desktop.ui.words.game import role_name, rules_name
from tractor_desktop.ui.words.numbers import number
from tractor_desktop.ui.words.translate import translate

_HEIGHT, _PADDING, _WIDEST_CELL = 50, 11, 160
_PAGE_HEIGHT, _ROOM_FOR_NUMBERS = 650, 150
_UNKNOWN = "–"


@dataclass(frozen=True)
class _Cell:
    caption: str
    value: str
    colour: str
    least_width: int = 0
    """Keeps the bar from shifting as the value changes."""
    emblem: tuple[Suit | None] | None = None
    size: TextSize = TextSize.HEADING


class ScoreBar(QWidget):
    def __init__(self, deck: Deck, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._deck, self._theme = deck, current_theme()
        self._cells: tuple[_Cell, ...] = ()
        self._points = 0
        self.unit = 1.0
        self.setAccessibleName(translate("Score", "Score"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFixedHeight(_HEIGHT)

    def show_view(self, view: SeatView | None, cast: Cast, round_number: int) -> None:
        cells = self._cells_for(view, cast, round_number) if view else ()
        if cells != self._cells:
            self._cells, self._points = cells, view.points if view else 0
            self.setAccessibleDescription("; ".join(f"{c.caption}: {c.value}" for c in cells))
            self.update()

    def fit(self, page: QSize) -> None:
        self.unit = max(1.0, min(page.width() / DESIGN_WIDTH, page.height() / _PAGE_HEIGHT))
        self.setFixedHeight(round(_HEIGHT * self.unit))

    def paintEvent(self, event: QPaintEvent, /) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(self._theme.surface))
            if not self._cells:
                return
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            *leading, points, last = self._cells
            x = 0.0
            for cell in leading:
                x += self._paint_cell(painter, cell, x)
                self._paint_divider(painter, x)
            x += self._paint_cell(painter, points, x)
            end = self.width() - self._width_of(last)
            self._paint_bar(painter, x, end - _PADDING * self.unit)
            self._paint_divider(painter, end)
            self._paint_cell(painter, last, end)

    def _cells_for(self, view: SeatView, cast: Cast, round_number: int) -> tuple[_Cell, ...]:
        theme, us = self._theme, PERSON.team
        starter, role, collectors = _UNKNOWN, _UNKNOWN, theme.text
        points = translate("Score", "Opponents' points")
        if view.starter is not None:
            starter = cast.name(view.starter)
            role = role_name(Role.DECLARERS if view.is_declarer else Role.OPPONENTS)
            points, collectors = translate("Score", "Our points"), theme.us
        if view.is_declarer:
            points, collectors = translate("Score", "Their points"), theme.them
        named = view.trump or (view.declarations[-1] if view.declarations else None)
        trump = view.rank.text if named is None else f"{view.rank.text} · {suit_name(named.suit)}"
        emblem = None if named is None else (named.suit,)
        return (
            _Cell(
                translate("Score", "Our level"), view.levels[us].text, theme.us, size=TextSize.TITLE
            ),
            _Cell(
                translate("Score", "Their level"),
                view.levels[us.other].text,
                theme.them,
                size=TextSize.TITLE,
            ),
            _Cell(translate("Score", "Trump"), trump, theme.text, 140, emblem),
            _Cell(translate("Score", "Starter"), starter, theme.text, 64),
            _Cell(translate("Score", "Your team"), role, theme.text, 96),
            _Cell(points, number(view.points), collectors, 96),
            _Cell(
                translate("Score", "Round {number}").format(number=round_number),
                rules_name(view.rules),
                theme.text,
            ),
        )

    def _width_of(self, cell: _Cell) -> float:
        unit = self.unit
        caption = QFontMetricsF(font(TextSize.SMALL, scale=unit)).horizontalAdvance(cell.caption)
        value_font = font(cell.size, bold=True, scale=unit)
        value = QFontMetricsF(value_font).horizontalAdvance(cell.value) + 22 * unit * bool(
            cell.emblem
        )
        wanted = max(caption, value, cell.least_width * unit)
        return min(wanted, _WIDEST_CELL * unit) + 2 * _PADDING * unit

    def _paint_cell(self, painter: QPainter, cell: _Cell, x: float) -> float:
        unit, width = self.unit, self._width_of(cell)
        box = QRectF(x + _PADDING * unit, 5 * unit, width - 2 * _PADDING * unit, 17 * unit)
        small = font(TextSize.SMALL, scale=unit)
        draw_line_of_text(painter, box, cell.caption, small, self._theme.muted, LEFT)
        box = QRectF(box.left(), box.bottom(), box.width(), 24 * unit)
        if cell.emblem:
            (suit,) = cell.emblem
            side = round(17 * unit)
            emblem = Deck.suit_pixmap(suit, side, self._ink(suit), self.devicePixelRatioF())
            painter.drawPixmap(round(box.left()), round(box.center().y() - side / 2), emblem)
            box.setLeft(box.left() + 22 * unit)
        value_font = font(cell.size, bold=True, scale=unit)
        if QFontMetricsF(value_font).horizontalAdvance(cell.value) > box.width() + 1:
            value_font = font(TextSize.SMALL, bold=True, scale=unit)
        draw_line_of_text(painter, box, cell.value, value_font, cell.colour, LEFT)
        return width

    def _ink(self, suit: Suit | None) -> str:
        if suit in (None, Suit.SPADES) or self._deck.suit_colour(suit) == self._deck.suit_colour(
            Suit.SPADES
        ):
            return self._theme.text
        return QColor(self._deck.suit_colour(suit)).lighter(150 if self._theme.dark else 100).name()

    def _paint_divider(self, painter: QPainter, x: float) -> None:
        line = QRectF(round(x), 10 * self.unit, 1, self.height() - 20 * self.unit)
        painter.fillRect(line, QColor(self._theme.border))

    def _paint_bar(self, painter: QPainter, left: float, right: float) -> None:
        unit, theme = self.unit, self._theme
        track = QRectF(left, 14 * unit, right - left, 11 * unit)
        radius = track.height() / 2
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.border))
        painter.drawRoundedRect(track, radius, radius)
        share = max(0, min(self._points, TOTAL_POINTS)) / TOTAL_POINTS
        painter.setClipRect(QRectF(left, 0, track.width() * share, self.height()))
        painter.setBrush(QColor(self._cells[-2].colour))
        painter.drawRoundedRect(track, radius, radius)
        painter.setClipping(False)
        for mark in range(POINTS_PER_LEVEL, TOTAL_POINTS, POINTS_PER_LEVEL):
            x, decisive = left + track.width() * mark / TOTAL_POINTS, mark == TAKEOVER_POINTS
            reach = 3 * unit if decisive else 0
            painter.setPen(QPen(QColor(theme.text if decisive else theme.surface), 2 * unit))
            painter.drawLine(QPointF(x, track.top() - reach), QPointF(x, track.bottom() + reach))
            if track.width() < _ROOM_FOR_NUMBERS * unit and mark % TAKEOVER_POINTS:
                continue
            box = QRectF(x - 20 * unit, track.bottom() + 4 * unit, 40 * unit, 16 * unit)
            small = font(TextSize.SMALL, bold=decisive, scale=unit)
            draw_line_of_text(
                painter, box, number(mark), small, theme.text if decisive else theme.muted
            )
