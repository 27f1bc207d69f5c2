"""What the coach says about the decision in focus."""

from __future__ import annotations

from typing import NamedTuple

from tractor_desktop.ai.coach.grades import LEAST_LOSS, Advice, Alternative, Grade, Judgement, Task
from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.study import Inquiry
from tractor_desktop.controller.study_model import StudyModel
from tractor_desktop.engine.view import Phase, SeatView
from tractor_desktop.ui.review import words
from tractor_desktop.ui.table.cast import Cast
from tractor_desktop.ui.words.cards import play_label
from tractor_desktop.ui.words.coach import clue_text, defence_text, reason_text, theme_name
from tractor_desktop.ui.words.joining import labelled, sentences
from tractor_desktop.ui.words.translate import translate


class Commentary(NamedTuple):
    heading: str = ""
    grade: Grade | None = None
    """It colours the heading."""
    figures: str = ""
    reason: str = ""


def commentary_on(model: StudyModel, cast: Cast) -> Commentary:
    judgement, moment, inquiry = model.judgement, model.moment, model.study.inquiry
    if judgement is None or moment is None:
        if model.review is None or not model.review.judgements:
            return Commentary()
        if moment is not None:
            return Commentary(figures=translate("Review", "The computer made this choice for you."))
        return Commentary(figures=translate("Review", "Choose a decision from the list."))
    if judgement.forced:
        heading = labelled(words.moment_name(judgement), words.verdict_name(judgement))
        return Commentary(heading)
    if inquiry.continuation is not None:
        return on_continuation(inquiry)
    if model.hides_answer:
        return _on_puzzle(judgement, inquiry, moment.view, cast)
    return _on_answer(model, judgement, moment.view, cast)


def _on_puzzle(judgement: Judgement, inquiry: Inquiry, view: SeatView, cast: Cast) -> Commentary:
    heading = labelled(words.moment_name(judgement), words.verdict_name(judgement))
    figures = sentences(
        _what_was_done(judgement, view, cast), stake_of(judgement, judgement.chosen)
    )
    if inquiry.awaited:
        task = thinking()
    elif inquiry.advice is not None:
        task = _on_failed_try(inquiry.advice, judgement)
    else:
        task = translate("Review", "Can you find better? Select cards in your hand.")
    theme = judgement.theme
    clue = clue_text(theme) if inquiry.has_clue else ""
    return Commentary(heading, judgement.grade, figures, sentences(task, clue))


def _on_failed_try(advice: Advice, judgement: Judgement) -> str:
    if advice.cards == judgement.cards:
        return translate("Review", "That is what you chose at the table. Try something else.")
    gain, telling = judgement.loss - advice.loss, LEAST_LOSS[Grade.INACCURACY]
    if gain >= telling:
        return translate("Review", "That is an improvement, but there is better still. Try again.")
    if gain <= -telling:
        return translate("Review", "That is worse than your first choice. Try again.")
    return translate("Review", "That is no real improvement. Try again.")


def _on_answer(model: StudyModel, judgement: Judgement, view: SeatView, cast: Cast) -> Commentary:
    study, inquiry = model.study, model.study.inquiry
    why, subject = study.explanation(judgement), study.subject(judgement)
    figures = next((each for each in study.alternatives(judgement) if each.cards == subject), None)
    if subject == judgement.cards:
        grade, verdict = judgement.grade, words.verdict_name(judgement)
        done = "" if judgement.task is Task.BURYING else _what_was_done(judgement, view, cast)
        stake = sentences(done, stake_of(judgement, figures) if judgement.is_faulted else "")
        if judgement.is_praised:
            stake = sentences(done, translate("Review", "It was easy to go wrong here."))
        if not judgement.alternatives:
            stake = _plain_comparison(judgement, view, cast)
    else:
        assert inquiry.advice is not None
        grade, verdict = inquiry.advice.grade, words.grade_name(inquiry.advice.grade)
        stake = stake_of(judgement, figures) if grade else ""
        if not grade and judgement.is_faulted:
            verdict = translate("Review", "Better")
            if inquiry.is_solved:
                verdict = translate("Review", "You found it")
    if why is not None and why.theme is not None:
        # A bare theme after "Mistake" would read as what was done wrong.
        heading = translate("Review", "{verdict} · Theme: {theme}")
        verdict = heading.format(verdict=verdict, theme=theme_name(why.theme))
    tell = reason_text if judgement.is_faulted or subject != judgement.cards else defence_text
    reason = thinking() if inquiry.awaited else tell(why, view, cast.name) if why else ""
    return Commentary(verdict, grade, stake, reason)


def on_continuation(inquiry: Inquiry) -> Commentary:
    assert inquiry.continuation is not None
    if inquiry.continuation.uses_real_hands:
        hands = translate("Review", "These are the real hands.")
    else:
        hands = translate(
            "Review",
            "These hands are imagined: they fit all that you knew. When the coach plays out the"
            " real ones, the better choice happens to gain nothing.",
        )
    how = translate("Review", "Step on with the Right arrow key, and compare the two choices.")
    return Commentary(translate("Review", "A likely continuation"), None, hands, how)


def _what_was_done(judgement: Judgement, view: SeatView, cast: Cast) -> str:
    if judgement.task is Task.BURYING:
        yours = translate("Review", "You buried {cards}.")
        theirs = translate("Review", "{name} buried {cards}.")
    elif judgement.task is not Task.DECLARING:
        yours = translate("Review", "You played {cards}.")
        theirs = translate("Review", "{name} played {cards}.")
    elif view.phase is Phase.OVERCALLING and judgement.cards:
        yours = translate("Review", "You took over the talon with {cards}.")
        theirs = translate("Review", "{name} took over the talon with {cards}.")
    elif view.phase is Phase.OVERCALLING:
        yours = translate("Review", "You left the talon alone.")
        theirs = translate("Review", "{name} left the talon alone.")
    elif judgement.cards:
        yours = translate("Review", "You declared with {cards}.")
        theirs = translate("Review", "{name} declared with {cards}.")
    else:
        yours = translate("Review", "You did not declare.")
        theirs = translate("Review", "{name} did not declare.")
    return cast.tell(PERSON, yours, theirs, cards=play_label(judgement.cards, view.trump))


def _plain_comparison(judgement: Judgement, view: SeatView, cast: Cast) -> str:
    """All that a review from before there were alternatives has to say."""
    better = ""
    if judgement.is_faulted and judgement.better:
        better = translate("Review", "The coach prefers {cards}.")
        better = better.format(cards=play_label(judgement.better, view.trump))
    return sentences(_what_was_done(judgement, view, cast), better)


def stake_of(judgement: Judgement, chosen: Alternative | None) -> str:
    return "" if chosen is None else words.stake_text(judgement.alternatives[0], chosen)


def thinking() -> str:
    return translate("Review", "The coach is thinking…")
