"""A review in the player's language."""

from __future__ import annotations

from tractor_desktop.ai.coach.grades import Grade, Judgement, Review, Task
from tractor_desktop.ui.words import numbers
from tractor_desktop.ui.words.translate import translate

_LOSS_DECIMALS = 2


def task_name(task: Task) -> str:
    return {
        Task.DECLARING: translate("Review", "Declaring"),
        Task.BURYING: translate("Review", "Burying"),
        Task.LEADING: translate("Review", "Leading"),
        Task.FOLLOWING: translate("Review", "Following"),
    }[task]


def grade_name(grade: Grade) -> str:
    return {
        Grade.FINE: translate("Review", "Fine"),
        Grade.INACCURACY: translate("Review", "Inaccuracy"),
        Grade.MISTAKE: translate("Review", "Mistake"),
        Grade.BLUNDER: translate("Review", "Blunder"),
    }[grade]


def moment_name(judgement: Judgement) -> str:
    if not judgement.trick:
        return task_name(judgement.task)
    return translate("Tricks", "Trick {number}").format(number=judgement.trick)


def loss_figure(loss: float) -> str:
    return numbers.number(-loss, _LOSS_DECIMALS) if round(loss, _LOSS_DECIMALS) else ""


def judgement_text(judgement: Judgement) -> str:
    if judgement.forced:
        return translate("Review", "You had no choice")
    if judgement.grade is Grade.FINE:
        return grade_name(judgement.grade)
    return translate("Review", "{grade}: {levels} levels lost").format(
        grade=grade_name(judgement.grade), levels=numbers.number(judgement.loss, _LOSS_DECIMALS)
    )


def cost_text(loss: float) -> str:
    if not round(loss, _LOSS_DECIMALS):
        return translate("Review", "Your decisions cost nothing")
    levels = numbers.number(loss, _LOSS_DECIMALS)
    return translate("Review", "Your decisions cost {levels} levels").format(levels=levels)


def errors_text(review: Review) -> str:
    counts = {grade: review.count(grade) for grade in Grade}
    phrases = {
        Grade.BLUNDER: translate("Review", "%n blunder(s)", "", counts[Grade.BLUNDER]),
        Grade.MISTAKE: translate("Review", "%n mistake(s)", "", counts[Grade.MISTAKE]),
        Grade.INACCURACY: translate("Review", "%n inaccuracy(ies)", "", counts[Grade.INACCURACY]),
    }
    # In Basque a count of one follows its noun, which then begins the line.
    return " · ".join(phrase for grade, phrase in phrases.items() if counts[grade]).capitalize()


def luck_text(promised: float, result: float) -> str:
    return translate(
        "Review", "The deal promised your team {promised} levels; the result was {result}."
    ).format(promised=numbers.signed(promised, 1), result=numbers.signed(result, 1))


def units_text() -> str:
    return translate(
        "Review",
        "A result counts the levels won or lost, and half a level for being the next declarers.\n"
        "What a deal promises is its result if all four hands are played well.",
    )


def analysing_text() -> str:
    return translate("Review", "Analysing your decisions…")


def not_analysed_text() -> str:
    return translate("Review", "This round has not been analysed.")


def review_off_text() -> str:
    return translate("Review", "Review is off, because the stronger computer players are missing.")
