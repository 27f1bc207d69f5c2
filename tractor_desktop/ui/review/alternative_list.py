"""The best few choices at a decision beside the one made, ranked, with their figures."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTreeWidgetItem

from tractor_desktop.ai.coach.facts import difference
from tractor_desktop.ai.coach.grades import Alternative, Grade
from tractor_desktop.engine.cards import Cards, without
from tractor_desktop.engine.view import Phase, SeatView
from tractor_desktop.ui.look.deck import Deck
from tractor_desktop.ui.look.theme import TextSize, font
from tractor_desktop.ui.review import words
from tractor_desktop.ui.review.rows import RIGHT, Rows
from tractor_desktop.ui.review.tiles import tiles, tiles_size
from tractor_desktop.ui.table.prompts import leaving_talon_text
from tractor_desktop.ui.words import numbers
from tractor_desktop.ui.words.cards import card_names
from tractor_desktop.ui.words.joining import listed
from tractor_desktop.ui.words.translate import translate

_CARDS, _CHANCE, _POINTS, _LOSS = _COLUMNS = range(4)
_LONGEST_LABELLED = 2


class AlternativeList(Rows):
    def __init__(self, deck: Deck, made: str) -> None:
        super().__init__(translate("Review", "Alternatives"), len(_COLUMNS), stretched=_CARDS)
        self._deck, self.made = deck, made
        self._shown: object = None
        self.alternatives: Sequence[Alternative] = ()
        self.setHeaderLabels(
            [
                translate("Review", "Choice"),
                translate("Review", "Wins\nround", "A narrow column's heading, on two lines"),
                translate(
                    "Review", "Attackers'\npoints", "A narrow column's heading, on two lines"
                ),
                translate("Review", "Levels\nlost", "A narrow column's heading, on two lines"),
            ]
        )
        self.header().setStyleSheet("QHeaderView::section { padding: 2px 5px }")
        self.setStyleSheet("QTreeView::item { padding: 0 5px }")
        for column in (_CHANCE, _POINTS, _LOSS):
            self.headerItem().setTextAlignment(column, RIGHT)
        for column in _COLUMNS:
            self.headerItem().setFont(column, font(TextSize.SMALL))

    def show_alternatives(
        self, alternatives: Sequence[Alternative], made: Cards, subject: Cards, view: SeatView
    ) -> None:
        if (alternatives, made, view) != self._shown:
            self._shown, self.alternatives = (alternatives, made, view), alternatives
            room = max((len(each.cards) for each in alternatives), default=0)
            self.setIconSize(tiles_size(room))
            self.fill(
                [self._row(each, made, view, room) for each in alternatives], len(alternatives)
            )
        choices = [each.cards for each in alternatives]
        self.mark(choices.index(subject) if subject in choices else None)

    def key_text(self, made: Cards) -> str:
        """A long play leaves its row no room to say that it is the one made."""
        key = translate("Review", "The row in bold: {label}.").format(label=self.made)
        return key if len(made) > _LONGEST_LABELLED else ""

    def _row(self, choice: Alternative, made: Cards, view: SeatView, room: int) -> QTreeWidgetItem:
        cards, is_made = choice.cards, choice.cards == made
        is_offer = view.phase is Phase.OVERCALLING
        passing = leaving_talon_text() if is_offer else translate("Review", "Not declaring")
        names = [] if cards else [passing]
        names += [self.made] * is_made
        figures = words.chance(choice.win_chance), numbers.number(choice.points)
        label = listed(names) if len(cards) <= _LONGEST_LABELLED else ""
        item = QTreeWidgetItem([label, *figures, self._loss_text(choice)])
        item.setSizeHint(_CARDS, tiles_size(room))
        spoken = listed([card_names(cards), *names] if cards else names)
        item.setData(_CARDS, Qt.ItemDataRole.AccessibleTextRole, spoken)
        item.setToolTip(_CARDS, spoken)
        if cards:
            # Among burials, only the cards that differ stand out.
            other = self.alternatives[0].cards if is_made else made
            is_compared = view.phase is Phase.BURYING and other != cards
            shared = without(cards, difference(cards, other)) if is_compared else ()
            ordered = view.trump.descending(cards) if view.trump else cards
            item.setIcon(_CARDS, tiles(ordered, self._deck, shared))
        for column in _COLUMNS:
            item.setFont(column, font(TextSize.BODY, bold=is_made))
            if column != _CARDS:
                item.setTextAlignment(column, RIGHT)
        return item

    def _loss_text(self, choice: Alternative) -> str:
        if choice is self.alternatives[0]:
            return translate("Review", "Best")
        if choice.grade is Grade.FINE:
            return translate("Review", "Equal", "Too close to the best to call an error")
        return words.loss_figure(choice.loss)
