"""What the coach says about a drill."""

from __future__ import annotations

from datetime import UTC, datetime

from tractor_desktop.ai.coach.grades import Grade, Judgement, Task
from tractor_desktop.controller.drill_model import DrillModel
from tractor_desktop.controller.study import Inquiry
from tractor_desktop.engine.view import SeatView
from tractor_desktop.ui.review.commentary import (
    Commentary,
    commentary_on,
    stake_of,
    thinking,
)
from tractor_desktop.ui.table.cast import Cast
from tractor_desktop.ui.words.cards import play_label
from tractor_desktop.ui.words.coach import clue_text, theme_name
from tractor_desktop.ui.words.joining import sentences
from tractor_desktop.ui.words.translate import translate


def drill_commentary(model: DrillModel, cast: Cast) -> Commentary:
    judgement, moment, inquiry = model.judgement, model.moment, model.study.inquiry
    if model.played is None:
        return Commentary(figures=translate("Drills", "You have done all of these drills for now."))
    if model.review is None:
        return Commentary(figures=thinking())
    if judgement is None or moment is None:
        return Commentary(figures=translate("Drills", "Step on to the end to answer the drill."))
    if model.hides_answer:
        return _on_question(judgement, inquiry)
    said = commentary_on(model, cast)
    if inquiry.continuation is None and model.study.subject(judgement) == judgement.cards:
        return _on_answer(said, judgement, moment.view)
    return said


def return_text(due: datetime) -> str:
    days = max(1, (due.astimezone().date() - datetime.now(UTC).astimezone().date()).days)
    if days == 1:
        return translate("Drills", "This drill comes back tomorrow.")
    return translate("Drills", "This drill comes back in %n day(s).", "", days)


def _on_question(judgement: Judgement, inquiry: Inquiry) -> Commentary:
    heading = {
        Task.BURYING: translate("Drills", "Which eight cards would you bury?"),
        Task.LEADING: translate("Drills", "What would you lead?"),
    }.get(judgement.task, translate("Drills", "What would you play?"))
    how = translate(
        "Drills", "Select cards in your hand. The Left arrow key shows the play so far."
    )
    remark = ""
    if inquiry.awaited:
        remark = thinking()
    elif inquiry.advice is not None:
        remark = translate("Drills", "There is a better choice than that. Try again.")
    theme = judgement.theme
    return Commentary(heading, None, how, sentences(remark, clue_text(theme) * inquiry.has_clue))


def _on_answer(said: Commentary, judgement: Judgement, view: SeatView) -> Commentary:
    """The judged choice is a trap here, which the player may never have made."""
    assert judgement.better is not None
    theme = judgement.theme
    heading = theme_name(theme) if theme else translate("Drills", "The answer")
    choices = translate("Drills", "The best choice is {better}. The trap is {worse}.").format(
        better=play_label(judgement.better, view.trump),
        worse=play_label(judgement.cards, view.trump),
    )
    figures = (
        ""
        if judgement.task is Task.BURYING
        else sentences(choices, stake_of(judgement, judgement.chosen))
    )
    return Commentary(heading, Grade.FINE, figures, said.reason)
