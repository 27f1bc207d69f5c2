"""The end of a round: the sum, the talon, the levels and what happens next."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QLabel, QLayout, QVBoxLayout

from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.engine.cards import Cards, Rank, points_of
from tractor_desktop.engine.result import RoundResult
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.scoring import Role
from tractor_desktop.ui.look.deck import Deck
from tractor_desktop.ui.look.theme import TextSize, current_theme
from tractor_desktop.ui.table import narration
from tractor_desktop.ui.table.cast import Cast
from tractor_desktop.ui.table.panels.level_track import LevelTrack
from tractor_desktop.ui.table.panels.sheets import Sheet
from tractor_desktop.ui.widgets import CardStrip, label
from tractor_desktop.ui.words.joining import labelled, sentences
from tractor_desktop.ui.words.numbers import number, signed
from tractor_desktop.ui.words.translate import translate


def summary_sheet(state: Round, cast: Cast, deck: Deck, scale: float, climb_ms: int) -> Sheet:
    result = state.result
    assert result is not None
    before = state.opening.levels
    has_fallen = result.fall is not None and result.winners is result.starter.team
    outcome = _consequence(result, (has_fallen and result.fall) or before[result.winners])
    if result.fall is not None:
        outcome = sentences(narration.jack_drop(result.fall), outcome)
    if not result.ends_match:
        outcome = sentences(outcome, _next_round(result, cast))
    sheet = score_sheet(state, headline(result), outcome, deck, scale)
    sheet.column.addWidget(LevelTrack(before, result, state.rules.must_defend, scale, climb_ms))
    return sheet


def score_sheet(state: Round, title: str, outcome: str, deck: Deck, scale: float) -> Sheet:
    """Add up a finished round's points, beside the talon."""
    result = state.result
    assert result is not None
    sheet = Sheet(title, outcome, 800, scale)
    total = labelled(points_heading(result), number(result.score.total))
    sheet.setAccessibleDescription("\n".join((total, outcome)))
    body = QHBoxLayout()
    body.setSpacing(round(26 * scale))
    body.addLayout(_sum(result, scale), stretch=1)
    for caption, cards in (
        (translate("Summary", "The talon as dealt"), state.talon),
        (translate("Summary", "The talon as buried"), state.buried),
    ):
        body.addLayout(_talon(caption, result.trump.descending(cards), deck, scale))
    sheet.add_gap()
    sheet.column.addLayout(body)
    return sheet


def headline(result: RoundResult) -> str:
    if result.winners is PERSON.team:
        if result.ends_match:
            return translate("Summary", "Your team wins the match!")
        return translate("Summary", "Your team wins the round")
    if result.ends_match:
        return translate("Summary", "The other team wins the match")
    return translate("Summary", "The other team wins the round")


def points_heading(result: RoundResult) -> str:
    if result.starter.team is PERSON.team:
        return translate("Summary", "Their points, as the attackers")
    return translate("Summary", "Our points, as the attackers")


def _consequence(result: RoundResult, level_before: Rank) -> str:
    if result.ends_match:
        if result.winners is PERSON.team:
            return translate("Summary", "You and your partner have gone beyond Ace.")
        return translate("Summary", "They have gone beyond Ace.")
    gained = result.levels[result.winners] - level_before
    if result.outcome.winners is Role.DECLARERS:
        text = translate("Summary", "The defenders hold, and go up %n level(s).", "", gained)
    elif gained:
        text = translate(
            "Summary", "The attackers become the defenders, and go up %n level(s).", "", gained
        )
    else:
        text = translate("Summary", "The attackers become the defenders. Nobody goes up.")
    if gained == result.outcome.levels:
        return text
    stop = translate("Summary", "Level {level} must be defended before going higher.")
    return sentences(text, stop.format(level=result.levels[result.winners].text))


def _next_round(result: RoundResult, cast: Cast) -> str:
    return cast.tell(
        result.next_starter,
        translate("Summary", "You start the next round, at level {level}."),
        translate("Summary", "{name} starts the next round, at level {level}."),
        level=result.levels[result.winners].text,
    )


def _sum(result: RoundResult, scale: float) -> QLayout:
    score, theme, right = result.score, current_theme(), Qt.AlignmentFlag.AlignRight
    talon = translate("Summary", "Points in the talon (not captured)")
    if score.multiplier:
        talon = translate("Summary", "Points in the talon ({buried} × {multiplier})").format(
            buried=score.buried, multiplier=score.multiplier
        )
    grid = QGridLayout()
    grid.setVerticalSpacing(round(2 * scale))
    heading = label(points_heading(result), TextSize.SMALL, scale=scale, colour=theme.muted)
    grid.addWidget(_spoken_with(heading, number(score.total)), 0, 0, 1, 2)
    parts = (
        (translate("Summary", "Points in tricks"), number(score.tricks)),
        (talon, signed(score.talon)),
        (translate("Summary", "Penalty points"), signed(score.penalties)),
    )
    for row, (name, value) in enumerate(parts, start=1):
        grid.addWidget(_spoken_with(label(name, scale=scale), value), row, 0)
        grid.addWidget(label(value, scale=scale), row, 1, right)
    rule = QFrame()
    rule.setFixedHeight(1)
    rule.setStyleSheet(f"background: {theme.border}")
    grid.addWidget(rule, 4, 0, 1, 2)
    grid.addWidget(
        label(translate("Summary", "Total points"), TextSize.HEADING, scale=scale, bold=True), 5, 0
    )
    grid.addWidget(label(number(score.total), TextSize.TITLE, scale=scale, bold=True), 5, 1, right)
    grid.setRowStretch(6, 1)
    return grid


def _talon(caption: str, cards: Cards, deck: Deck, scale: float) -> QLayout:
    column = QVBoxLayout()
    column.setSpacing(round(4 * scale))
    points = translate("Table", "%n point(s)", "", points_of(cards))
    heading = label(caption, TextSize.SMALL, scale=scale, colour=current_theme().muted)
    column.addWidget(_spoken_with(heading, points))
    column.addWidget(CardStrip(cards, deck, round(80 * scale)))
    column.addWidget(label(points, scale=scale, bold=True))
    column.addStretch()
    return column


def _spoken_with(name: QLabel, value: str) -> QLabel:
    """Orca reads a panel's longer labels, and passes over the figures beside them."""
    name.setAccessibleName(labelled(name.text(), value))
    return name
