"""Five buttons that stay put while anyone may show cards: one for each suit, and no trump."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from tractor_desktop.engine.cards import PRINTED_SUITS, Cards, Suit
from tractor_desktop.engine.declaring import Declaration
from tractor_desktop.engine.view import Phase, SeatView
from tractor_desktop.ui.look.deck import Deck
from tractor_desktop.ui.look.theme import TextSize, current_theme
from tractor_desktop.ui.rulebook.sections import Section
from tractor_desktop.ui.table.explanations import Tip
from tractor_desktop.ui.table.stage.painting import sign_font
from tractor_desktop.ui.widgets import button, set_primary
from tractor_desktop.ui.words.cards import card_names, suit_name
from tractor_desktop.ui.words.translate import translate

DECLARABLE: tuple[Suit | None, ...] = (*PRINTED_SUITS, None)
WIDTH = 340


class DeclareBar(QWidget):
    chosen = Signal(object)

    def __init__(self, deck: Deck, parent: QWidget) -> None:
        super().__init__(parent)
        self._deck = deck
        self._takes_talon = False
        self.offers: dict[Suit | None, Cards] = {}
        self.buttons: dict[Suit | None, QPushButton] = {}
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        for suit in DECLARABLE:
            made = self.buttons[suit] = button("0", partial(self._choose, suit))
            made.setProperty("onFelt", True)
            made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            made.setStyleSheet("padding: 0")
            self._row.addWidget(made)

    def _choose(self, suit: Suit | None) -> None:
        if suit in self.offers:
            self.chosen.emit(self.offers[suit])

    def show_hand(self, view: SeatView, *, is_open: bool) -> None:
        self._takes_talon = view.phase is Phase.OVERCALLING
        # The least that will do is offered first; a second press turns a single into its pair.
        self.offers = {
            Declaration(view.seat, cards).suit: cards
            for cards in reversed(view.legal_declarations() if is_open else ())
        }
        for suit, made in self.buttons.items():
            printed = Suit.TRUMPS if suit is None else suit
            held = sum(card.suit is printed for card in view.hand)
            offer = self.offers.get(suit)
            # With a bare number beside its suit, it would look like a card.
            made.setText(f"×{held}")
            made.setEnabled(offer is not None)
            set_primary(made, offer is not None)
            name = translate("Declare", "{suit}: you hold %n card(s)", "", held)
            made.setAccessibleName(name.format(suit=suit_name(suit)))

    def explain(self, suit: Suit | None) -> Tip:
        lines = [self.buttons[suit].accessibleName()]
        if offer := self.offers.get(suit):
            shown = translate("Declare", "Declare by showing: {cards}")
            if self._takes_talon:
                shown = translate("Declare", "Take over the talon by showing: {cards}")
            lines.append(shown.format(cards=card_names(offer)))
        return Tip("\n".join(lines), Section.TALON if self._takes_talon else Section.DECLARING)

    def place(self, box: QRectF, unit: float) -> None:
        self.setGeometry(box.toRect())
        self._row.setSpacing(round(6 * unit))
        side, ratio = round(20 * unit), self.devicePixelRatioF()
        for suit, made in self.buttons.items():
            icon = QIcon()
            lit = current_theme().on_gold if suit is None else self._deck.suit_colour(suit)
            icon.addPixmap(Deck.suit_pixmap(suit, side, lit, ratio), QIcon.Mode.Normal)
            unlit = Deck.suit_pixmap(suit, side, current_theme().on_felt_muted, ratio)
            icon.addPixmap(unlit, QIcon.Mode.Disabled)
            made.setIcon(icon)
            made.setIconSize(QSize(side, side))
            made.setFont(sign_font(TextSize.HEADING, unit, True))
            made.setFixedSize(round(62 * unit), round(box.height()))
        self._row.activate()
