"""The parts of the score bar. Tab reaches each, and a screen reader reads it."""

from __future__ import annotations

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel, QSizePolicy

from tractor_desktop.engine.cards import TOTAL_POINTS, Rank
from tractor_desktop.engine.scoring import POINTS_PER_LEVEL, TAKEOVER_POINTS
from tractor_desktop.engine.trump import Trump
from tractor_desktop.ui.look.deck import Deck
from tractor_desktop.ui.look.theme import TextSize, current_theme
from tractor_desktop.ui.rulebook.sections import Section
from tractor_desktop.ui.table.explanations import Tip
from tractor_desktop.ui.table.stage.painting import (
    LEFT,
    draw_drawing,
    draw_fitted_text,
    draw_line_of_text,
    sign_font,
)
from tractor_desktop.ui.words.cards import card_names
from tractor_desktop.ui.words.joining import labelled, listed, sentences
from tractor_desktop.ui.words.numbers import number

_HEIGHT, _PADDING = 52, 11


@dataclass(frozen=True)
class Reading:
    caption: str = ""
    value: str = ""
    colour: str = ""
    icon: str = ""
    note: str = ""


class Explained(QLabel):
    """A label that paints itself, and whose rule Enter opens."""

    rule_requested = Signal(Section)

    def __init__(self) -> None:
        super().__init__()
        self.theme = current_theme()
        self.explanation: Tip | None = None
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def describe(self, name: str, explanation: Tip) -> None:
        self.explanation = explanation
        self.setAccessibleName(name)
        self.setAccessibleDescription(sentences(explanation.text, card_names(explanation.cards)))
        self.update()

    def keyPressEvent(self, event: QKeyEvent, /) -> None:
        section = self.explanation and self.explanation.section
        if section and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.rule_requested.emit(section)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent, /) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            self.paint(painter)
            if self.hasFocus():
                painter.setPen(QPen(QColor(self.theme.focus), 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(2, 2, -2, -2), 7, 7)

    def paint(self, painter: QPainter) -> None:
        raise NotImplementedError


class ScoreCell(Explained):
    def __init__(self, share: int) -> None:
        super().__init__()
        self.share = share
        self.reading = Reading()

    @property
    def unit(self) -> float:
        return self.height() / _HEIGHT

    def read(self, reading: Reading, explanation: Tip) -> None:
        self.reading = reading
        facts = filter(None, (labelled(reading.caption, reading.value), reading.note))
        self.describe(listed(facts), explanation)

    def paint(self, painter: QPainter) -> None:
        unit, left = self.unit, _PADDING * self.unit
        line = QRectF(0, 11 * unit, 1, self.height() - 22 * unit)
        painter.fillRect(line, QColor(self.theme.plate_edge))
        if self.reading.icon:
            draw_drawing(painter, self.reading.icon, QRectF(left, 11 * unit, 30 * unit, 30 * unit))
            left += 37 * unit
        self._paint_words(painter, left, self._words_end() - left)

    def _words_end(self) -> float:
        return self.width() - 5 * self.unit

    def _paint_words(self, painter: QPainter, left: float, width: float, ink: str = "") -> None:
        unit, reading, theme = self.unit, self.reading, self.theme
        small, box = sign_font(TextSize.SMALL, unit), QRectF(left, 5 * unit, width, 17 * unit)
        draw_fitted_text(painter, box, reading.caption, small, ink or theme.on_felt_muted, LEFT)
        large = sign_font(TextSize.TITLE if reading.colour else TextSize.HEADING, unit, True)
        box = QRectF(left, 17 * unit, width, 32 * unit)
        colour = ink or reading.colour or theme.on_felt
        draw_fitted_text(painter, box, reading.value, large, colour, LEFT)


class TrumpCell(ScoreCell):
    """The first thing seen: gold once a suit is named."""

    def __init__(self, share: int, deck: Deck) -> None:
        super().__init__(share)
        self._deck = deck
        self.rank = Rank.TWO
        self.made: Trump | None = None

    def paint(self, painter: QPainter) -> None:
        unit, theme, made = self.unit, self.theme, self.made
        whole = QRectF(self.rect()).adjusted(5 * unit, 4 * unit, -6 * unit, -4 * unit)
        painter.setBrush(QColor(theme.gold if made else theme.felt))
        painter.drawRoundedRect(whole, 9 * unit, 9 * unit)
        tile = QRectF(whole.left() + 4 * unit, 8 * unit, 58 * unit, 36 * unit)
        painter.setBrush(QColor(theme.on_felt))
        painter.drawRoundedRect(tile, 6 * unit, 6 * unit)
        ink = self._deck.suit_colour(made.suit) if made else theme.plate
        rank = tile.adjusted(3 * unit, 0, -26 * unit, 0) if made else tile
        draw_fitted_text(
            painter, rank, self.rank.text, sign_font(TextSize.TITLE, 1.15 * unit, True), ink
        )
        if made:
            side = round(23 * unit)
            emblem = Deck.suit_pixmap(made.suit, side, ink, self.devicePixelRatioF())
            painter.drawPixmap(
                round(rank.right() - unit), round(tile.center().y() - side / 2), emblem
            )
        left = tile.right() + 8 * unit
        ink = theme.on_gold if made else ""
        self._paint_words(painter, left, whole.right() - 4 * unit - left, ink)


class PointsCell(ScoreCell):
    points, step = 0, POINTS_PER_LEVEL

    def paint(self, painter: QPainter) -> None:
        super().paint(painter)
        unit, theme, left = self.unit, self.theme, self._words_end() + 6 * self.unit
        track = QRectF(left, 23 * unit, self.width() - _PADDING * unit - left, 9 * unit)
        small = sign_font(TextSize.SMALL, unit)
        note = QRectF(left, 3 * unit, track.width(), 17 * unit)
        draw_fitted_text(painter, note, self.reading.note, small, theme.on_felt, LEFT)
        radius = track.height() / 2
        painter.setBrush(QColor(theme.plate_edge))
        painter.drawRoundedRect(track, radius, radius)
        share = max(0, min(self.points, TOTAL_POINTS)) / TOTAL_POINTS
        painter.setClipRect(QRectF(left, 0, track.width() * share, self.height()))
        painter.setBrush(QColor(self.reading.colour or theme.on_felt))
        painter.drawRoundedRect(track, radius, radius)
        painter.setClipping(False)
        for mark in range(self.step, TOTAL_POINTS, self.step):
            x, decisive = left + track.width() * mark / TOTAL_POINTS, mark == TAKEOVER_POINTS
            reach = 1.5 * unit if decisive else 0
            painter.setPen(QPen(QColor(theme.gold if decisive else theme.plate), 2 * unit))
            painter.drawLine(QPointF(x, track.top() - reach), QPointF(x, track.bottom() + reach))
            if mark % POINTS_PER_LEVEL:
                continue
            box = QRectF(x - 20 * unit, track.bottom() + 2 * unit, 40 * unit, 16 * unit)
            ink = theme.gold if decisive else theme.on_felt_muted
            draw_line_of_text(
                painter, box, number(mark), sign_font(TextSize.SMALL, unit, decisive), ink
            )

    def _words_end(self) -> float:
        return 122 * self.unit
