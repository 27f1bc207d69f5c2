"""The strip above the felt that always shows how the match and the round stand."""

from __future__ import annotations

from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.table.foresight import points_in_play, points_to_next_level
from tractor_desktop.engine.cards import FACES, points_of
from tractor_desktop.engine.rules import Rules
from tractor_desktop.engine.scoring import TAKEOVER_POINTS, Role
from tractor_desktop.engine.view import Phase, SeatView
from tractor_desktop.ui.look.deck import Deck
from tractor_desktop.ui.look.theme import current_theme
from tractor_desktop.ui.table import explanations
from tractor_desktop.ui.table.cast import Cast
from tractor_desktop.ui.table.panels.score_cells import PointsCell, Reading, ScoreCell, TrumpCell
from tractor_desktop.ui.table.picture import trump_so_far
from tractor_desktop.ui.table.stage.seat_signs import role_drawing
from tractor_desktop.ui.words.cards import suit_name
from tractor_desktop.ui.words.game import rules_name
from tractor_desktop.ui.words.numbers import number
from tractor_desktop.ui.words.translate import translate

HEIGHT = 52


class ScoreBar(QWidget):
    """The cells keep their widths, so nothing shifts as the round goes on."""

    def __init__(self, deck: Deck) -> None:
        super().__init__()
        self._theme = current_theme()
        self._shown: object = None
        self.unit = 1.0
        self.setAccessibleName(translate("Score", "Score"))
        self.trump, self.points = TrumpCell(170, deck), PointsCell(370)
        self.ours, self.theirs = ScoreCell(80), ScoreCell(86)
        self.role, self.rules = ScoreCell(158), ScoreCell(130)
        self.cells = self.trump, self.ours, self.theirs, self.role, self.points, self.rules
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        for cell in self.cells:
            row.addWidget(cell, cell.share)
        self.setFixedHeight(HEIGHT)

    def show_view(self, view: SeatView | None, cast: Cast, round_number: int) -> None:
        shown = view and (
            *(view.levels, view.rank, view.trump, view.declarations, view.starter, view.points),
            *(view.phase, len(view.tricks), view.rules, cast, round_number),
        )
        if shown == self._shown:
            return
        self._shown = shown
        for cell in self.cells:
            cell.setVisible(view is not None)
        if view is not None:
            self._show_trump(view)
            self._show_teams(view, cast)
            self._show_points(view)
            self._show_rules(view.rules, round_number)

    @property
    def spoken(self) -> str:
        return "\n".join(cell.accessibleName() for cell in self.cells)

    def fit(self, unit: float) -> None:
        self.unit = unit
        self.setFixedHeight(round(HEIGHT * unit))

    def paintEvent(self, event: QPaintEvent, /) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(self._theme.plate))
            painter.fillRect(0, self.height() - 1, self.width(), 1, QColor(self._theme.plate_edge))

    def _show_trump(self, view: SeatView) -> None:
        trump = trump_so_far(view)
        self.trump.rank, self.trump.made = view.rank, trump
        caption = translate("Score", "Trump")
        suit = suit_name(trump.suit) if trump else translate("Score", "No suit yet")
        if trump and not any(card.rank and trump.is_trump(card) for card in FACES):
            suit = translate("Score", "Jokers only", "Nothing else is a trump")
        rank = translate("Score", "rank {rank}", "Read out after the trump suit")
        reading = Reading(caption, suit, note=rank.format(rank=view.rank.text))
        self.trump.read(reading, explanations.trump(view, trump))

    def _show_teams(self, view: SeatView, cast: Cast) -> None:
        theme, us, why = self._theme, PERSON.team, explanations.levels(view)
        ours, theirs = translate("Score", "Our level"), translate("Score", "Their level")
        self.ours.read(Reading(ours, view.levels[us].text, theme.us_on_felt), why)
        self.theirs.read(Reading(theirs, view.levels[us.other].text, theme.them_on_felt), why)
        name = "" if view.starter is None else cast.name(view.starter)
        caption = translate("Score", "Starter: {name}").format(name=name)
        if view.starter is None:
            reading = Reading(translate("Score", "Starter"), translate("Score", "Not known yet"))
        elif view.is_declarer:
            icon = role_drawing(Role.DECLARERS)
            reading = Reading(caption, translate("Score", "We defend"), icon=icon)
        else:
            icon = role_drawing(Role.OPPONENTS)
            reading = Reading(caption, translate("Score", "We attack"), icon=icon)
        self.role.read(reading, explanations.roles())

    def _show_rules(self, rules: Rules, round_number: int) -> None:
        caption = translate("Score", "Round {number}").format(number=round_number)
        caption = caption if round_number else translate("Score", "Rules")
        is_changed = rules.at_full_length.has_house_rules
        name = translate("Score", "House rules") if is_changed else rules_name(rules)
        self.rules.read(Reading(caption, name), explanations.rules(rules))

    def _show_points(self, view: SeatView) -> None:
        theme, colour = self._theme, ""
        if view.starter is not None:
            colour = theme.them_on_felt if view.is_declarer else theme.us_on_felt
        self.points.points, self.points.step = view.points, view.rules.level_step
        caption = translate("Score", "Attackers' points")
        reading = Reading(caption, number(view.points), colour, note=_outlook(view))
        self.points.read(reading, explanations.points(view))


def _outlook(view: SeatView) -> str:
    if view.phase is not Phase.PLAYING:
        return ""
    if view.points >= TAKEOVER_POINTS:
        return _outlook_past_the_mark(view)
    if view.is_declarer:
        need = translate("Score", "They need {more} more")
    else:
        need = translate("Score", "We need {more} more")
    need = need.format(more=TAKEOVER_POINTS - view.points)
    # A lesson's short hands do not hold all the points that are unseen.
    if len(view.hand) < view.cards_left(view.seat):
        return need
    left = points_in_play(view) + points_of(view.buried or ())
    return " · ".join((need, translate("Score", "{left} still in play").format(left=left)))


def _outlook_past_the_mark(view: SeatView) -> str:
    ours, theirs = translate("Score", "We have enough"), translate("Score", "They have enough")
    parts = [theirs if view.is_declarer else ours]
    if more := points_to_next_level(view):
        parts.append(translate("Score", "next level in {more}").format(more=more))
    return " · ".join(parts)
