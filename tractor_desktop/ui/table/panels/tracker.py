"""The optional card tracker: a band that shows only what the player could have counted."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPixmap, QResizeEvent

from tractor_desktop.ai.counting import CardCount
from tractor_desktop.engine.cards import (
    FACES,
    RED_JOKER,
    Card,
    Cards,
    Rank,
    Suit,
    pairs_in,
    points_of,
)
from tractor_desktop.engine.view import Phase, SeatView
from tractor_desktop.ui.look.deck import Deck
from tractor_desktop.ui.look.theme import TextSize
from tractor_desktop.ui.table import explanations
from tractor_desktop.ui.table.panels.score_cells import Explained
from tractor_desktop.ui.table.stage.painting import (
    LEFT,
    canvas,
    draw_fitted_text,
    sign_font,
    translucent,
)
from tractor_desktop.ui.table.stage.sorting import HandOrder
from tractor_desktop.ui.words.cards import card_label, card_names, suit_name
from tractor_desktop.ui.words.joining import labelled, listed
from tractor_desktop.ui.words.translate import translate

HEIGHT = 48
_GAP, _WIDEST_TILE = 12, 24
_JOKERS, _TILES_FOR_A_TALLY = 2, 7


class Tracker(Explained):
    """Every card has its own place, so the band is as wide in the last trick as in the first."""

    def __init__(self, deck: Deck, order: HandOrder) -> None:
        super().__init__()
        self._deck, self._order = deck, order
        self._view: SeatView | None = None
        self._faces: dict[Suit, list[Card]] = {}
        self.unseen: dict[Suit, Cards] = {}
        self._tiles: dict[object, QPixmap] = {}

    def show_view(self, view: SeatView | None) -> None:
        view = view if view and view.trump and view.phase is not Phase.FINISHED else None
        if view == self._view:
            return
        self._view, self._faces, self.unseen = view, {}, {}
        if view is not None and (trump := view.trump) is not None:
            for card in sorted(FACES, key=lambda card: self._order.key(card, trump)):
                self._faces.setdefault(trump.suit_of(card), []).append(card)
            count = CardCount(view)
            self.unseen = {suit: count.unseen(suit) for suit in self._faces}
        self.describe(translate("Tracker", "Card tracker"), explanations.tracker())
        self.setAccessibleDescription("\n".join(map(self._spoken, self.unseen)))

    def tally(self, suit: Suit, *, brief: bool = False) -> str:
        cards = self.unseen[suit]
        parts = (
            translate("Tracker", "%n card(s)", "", len(cards)),
            translate("Tracker", "%n pair(s)", "", len(pairs_in(cards))),
            translate("Table", "%n point(s)", "", points_of(cards)),
        )
        return listed(parts[:-1] if brief else parts)

    def paint(self, painter: QPainter) -> None:
        unit, theme = self.height() / HEIGHT, self.theme
        painter.fillRect(self.rect(), QColor(theme.plate))
        small = sign_font(TextSize.SMALL, unit)
        if not self._faces:
            text = translate("Tracker", "While a round is played, the unseen cards show here.")
            draw_fitted_text(painter, QRectF(self.rect()), text, small, theme.on_felt_muted)
            return
        gaps = (len(self._faces) + 1) * _GAP * unit
        width = min((self.width() - gaps) / len(FACES), _WIDEST_TILE * unit)
        x = (self.width() - gaps - width * len(FACES)) / 2 + _GAP * unit
        for suit, faces in self._faces.items():
            side, ratio = round(13 * unit), self.devicePixelRatioF()
            ink = theme.gold if suit is Suit.TRUMPS else theme.on_felt
            painter.drawPixmap(round(x), round(32 * unit), Deck.suit_pixmap(suit, side, ink, ratio))
            line = QRectF(x + 17 * unit, 30 * unit, len(faces) * width - 9 * unit, 17 * unit)
            # With no trump suit the trumps have little room, and the jokers alone need no tally.
            if len(faces) > _JOKERS:
                tally = self.tally(suit, brief=len(faces) < _TILES_FOR_A_TALLY)
                draw_fitted_text(painter, line, tally, small, theme.on_felt_muted, LEFT)
            for card in faces:
                tile = self._tile(card, suit, QSizeF(width - 1.5, 25 * unit), unit)
                painter.drawPixmap(round(x), round(4 * unit), tile)
                x += width
            x += _GAP * unit

    def resizeEvent(self, event: QResizeEvent, /) -> None:
        self._tiles.clear()

    def _tile(self, card: Card, suit: Suit, size: QSizeF, unit: float) -> QPixmap:
        """Drawing all 54 afresh after each play would take a whole frame."""
        assert self._view is not None
        has_sign = card.rank is None or (suit is Suit.TRUMPS and card.rank is self._view.rank)
        copies, ratio = self.unseen[suit].count(card), self.devicePixelRatioF()
        key = card, copies, has_sign, self._view.rules.permanent_twos, size.width(), ratio
        if key not in self._tiles:
            with canvas(size, ratio) as (self._tiles[key], painter):
                self._paint_tile(painter, QRectF(QPointF(), size), card, copies, has_sign, unit)
        return self._tiles[key]

    def _paint_tile(
        self, painter: QPainter, tile: QRectF, card: Card, copies: int, has_sign: bool, unit: float
    ) -> None:
        theme = self.theme
        painter.setBrush(translucent(theme.on_felt, 1 if copies else 0.06))
        painter.drawRoundedRect(tile, 3 * unit, 3 * unit)
        ink = self._deck.card_colour(card) if copies else theme.plate_edge
        top = QRectF(tile.left(), tile.top(), tile.width(), 18 * unit)
        if card.rank is None or has_sign:
            # The red joker's star is the larger, so that colour is not its only sign.
            share = 0.7 if card.rank is None and card is not RED_JOKER else 1
            side = round(min(tile.width() - 1, 15 * unit) * share)
            emblem = Deck.suit_pixmap(card.suit, side, ink, self.devicePixelRatioF())
            painter.drawPixmap((top.center() - QPointF(side, side) / 2).toPoint(), emblem)
        elif card.rank is Rank.TWO and self._view and self._view.rules.permanent_twos:
            # The four stand side by side among the trumps.
            sign = sign_font(TextSize.SMALL, 0.9 * unit, True)
            draw_fitted_text(painter, top, card_label(card), sign, ink)
        else:
            draw_fitted_text(
                painter, top, card.rank.text, sign_font(TextSize.BODY, 0.95 * unit, True), ink
            )
        painter.setBrush(QColor(ink))
        for copy in range(copies):
            across = (copy - (copies - 1) / 2) * 6 * unit
            painter.drawEllipse(
                QPointF(tile.center().x() + across, 20.5 * unit), 2 * unit, 2 * unit
            )

    def _spoken(self, suit: Suit) -> str:
        return labelled(suit_name(suit), listed((self.tally(suit), card_names(self.unseen[suit]))))
