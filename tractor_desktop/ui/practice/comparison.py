"""The end of a practice: its result beside the real round's."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout

from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.engine.result import RoundResult
from tractor_desktop.engine.round import Round
from tractor_desktop.ui.look.theme import TextSize, current_theme
from tractor_desktop.ui.table.narration import jack_drop
from tractor_desktop.ui.table.panels.sheets import Choice, Sheet
from tractor_desktop.ui.table.panels.summary import points_heading
from tractor_desktop.ui.widgets import label
from tractor_desktop.ui.words.joining import sentences
from tractor_desktop.ui.words.numbers import number
from tractor_desktop.ui.words.translate import translate

_WIDTH = 560


def comparison_sheet(tried: Round, real: Round, choices: Sequence[Choice], scale: float) -> Sheet:
    sheet = Sheet(verdict(tried.result, real.result), "", _WIDTH, scale)
    row = QHBoxLayout()
    row.setSpacing(round(12 * scale))
    for caption, result in (
        (translate("Practice", "In the match"), real.result),
        (translate("Practice", "This time"), tried.result),
    ):
        if result is not None:
            row.addWidget(_card(caption, result, scale), stretch=1)
    sheet.add_gap()
    sheet.column.addLayout(row)
    sheet.add_choices(choices)
    return sheet


def verdict(tried: RoundResult | None, real: RoundResult | None) -> str:
    if tried is None:
        return translate("Practice", "Nobody declared, so this deal is not played")
    if real is None:
        return translate("Practice", "The practice is over")
    if _standing(tried) > _standing(real):
        return translate("Practice", "Better than in the match")
    if _standing(tried) < _standing(real):
        return translate("Practice", "Worse than in the match")
    return translate("Practice", "The same result as in the match")


def _standing(result: RoundResult) -> tuple[int, bool]:
    """Order results as our team would: points that change no level change nothing."""
    won = result.winners is PERSON.team
    fallen = result.levels_fallen * (-1 if result.starter.team is PERSON.team else 1)
    return fallen + (result.outcome.levels if won else -result.outcome.levels), won


def _outcome_text(result: RoundResult) -> str:
    levels = result.outcome.levels
    if result.winners is PERSON.team:
        if levels:
            return translate("Practice", "Your team wins by %n level(s).", "", levels)
        return translate("Practice", "Your team takes over as the defenders.")
    if levels:
        return translate("Practice", "The other team wins by %n level(s).", "", levels)
    return translate("Practice", "The other team takes over as the defenders.")


def _card(caption: str, result: RoundResult, scale: float) -> QFrame:
    theme, card = current_theme(), QFrame()
    card.setProperty("panel", True)
    column = QVBoxLayout(card)
    column.setSpacing(round(3 * scale))
    colour = theme.us if result.winners is PERSON.team else theme.them
    fall = "" if result.fall is None else jack_drop(result.fall)
    for text in (
        label(caption, TextSize.HEADING, scale=scale, bold=True),
        label(points_heading(result), TextSize.SMALL, scale=scale, colour=theme.muted),
        label(number(result.score.total), TextSize.DISPLAY, scale=scale, bold=True),
        label(sentences(fall, _outcome_text(result)), scale=scale, colour=colour),
    ):
        text.setWordWrap(True)
        text.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        column.addWidget(text)
    column.addStretch()
    return card
