"""A hint in the words of the coach's bubble."""

from __future__ import annotations

from tractor_desktop.controller.hint import Hint
from tractor_desktop.controller.table.state import Said
from tractor_desktop.engine.cards import Cards
from tractor_desktop.engine.view import Phase, SeatView
from tractor_desktop.ui.table.cast import Cast
from tractor_desktop.ui.words.translate import translate


def hint_words(hint: Hint, view: SeatView, cast: Cast) -> Said:
    from tractor_desktop.ui.words.coach import defence_text

    advice = _advice(view.phase, hint.cards)
    if hint.is_lessons_answer:
        return Said(advice, translate("Lessons", "This is the move that the lesson asks for."))
    if hint.explanation is None:
        return Said(advice, translate("Hint", "The coach could not check this choice."))
    return Said(advice, defence_text(hint.explanation, view, cast.name))


def _advice(phase: Phase, cards: Cards) -> str:
    if phase is Phase.PLAYING:
        return translate("Hint", "Hint: play the %n raised card(s).", "", len(cards))
    if phase is Phase.BURYING:
        return translate("Hint", "Hint: bury the raised cards.")
    if cards and phase is Phase.OVERCALLING:
        return translate("Hint", "Hint: take over the talon with the raised pair.")
    if cards:
        return translate("Hint", "Hint: declare with the %n raised card(s).", "", len(cards))
    if phase is Phase.DRAWING:
        return translate("Hint", "Hint: do not declare yet.")
    return translate("Hint", "Hint: pass.")
