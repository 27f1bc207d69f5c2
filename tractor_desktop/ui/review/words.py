"""A review in the player's language."""

from __future__ import annotations

from collections.abc import Sequence

from tractor_desktop.ai.coach.grades import Alternative, Grade, Judgement, Review, Task
from tractor_desktop.engine.view import SeatView
from tractor_desktop.ui.words import numbers
from tractor_desktop.ui.words.joining import sentences
from tractor_desktop.ui.words.translate import translate

_LOSS_DECIMALS = 2
_DECIDED = 0.04
_HARD_DEAL, _FAR_HIGHER = 0.1, 0.3
_USUAL_RISE = 3
"""A round seldom earns more levels."""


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
    return numbers.number(loss, _LOSS_DECIMALS) if round(loss, _LOSS_DECIMALS) else ""


def verdict_name(judgement: Judgement) -> str:
    if judgement.forced:
        return translate("Review", "No choice")
    if judgement.is_praised:
        return translate("Review", "Well played")
    if judgement.wasted_points:
        return translate("Review", "Careless")
    return grade_name(judgement.grade)


def chance_heading() -> str:
    return translate("Review", "Chance of winning")


def loss_heading() -> str:
    return translate("Review", "Levels lost on average, against the best choice")


def chance(share: float) -> str:
    """A forecast is never quite sure."""
    return numbers.percent(min(max(share, 0.01), 0.99))


def errors_text(review: Review) -> str:
    counts = {grade: review.count(grade) for grade in Grade}
    phrases = {
        Grade.BLUNDER: translate("Review", "%n blunder(s)", "", counts[Grade.BLUNDER]),
        Grade.MISTAKE: translate("Review", "%n mistake(s)", "", counts[Grade.MISTAKE]),
        Grade.INACCURACY: translate("Review", "%n inaccuracy(ies)", "", counts[Grade.INACCURACY]),
    }
    # In Basque a count of one follows its noun, which then begins the line.
    line = " · ".join(phrase for grade, phrase in phrases.items() if counts[grade]).capitalize()
    if not review.decisions:
        return translate("Review", "You made no choice in this round")
    return line or translate("Review", "No errors")


def cards_and_play_text(review: Review) -> str:
    """Say how much was the cards, and how much the play."""
    if review.promised_chance is None:
        return cost_text(review.loss())
    lost = review.chance_lost
    # The others' play can give some back in between, but a loss past the whole reads as a fault.
    is_past_the_whole = lost > 100 * review.promised_chance
    seen = (each.alternatives[0].win_chance for each in review.decisions if each.alternatives)
    peak = max(seen, default=0)
    if is_past_the_whole and peak > review.promised_chance + _FAR_HIGHER:
        text = translate(
            "Review",
            "With all hands known, the cards gave you a {chance} chance; from what you could"
            " see, it was as high as {peak}.",
        )
    elif review.promised_chance < _HARD_DEAL and (is_past_the_whole or review.result < 0):
        text = translate(
            "Review",
            "A very hard deal: with all hands known, the cards gave you only a {chance} chance.",
        )
    elif is_past_the_whole or not review.decisions:
        text = translate("Review", "With all hands known, the cards gave you a {chance} chance.")
    elif lost:
        text = translate(
            "Review",
            "With all hands known, the cards gave you a {chance} chance; from what you could"
            " see, your errors gave away {lost}.",
        )
    elif review.key_moments:
        text = translate(
            "Review",
            "With all hands known, the cards gave you a {chance} chance, and your errors"
            " hardly changed it.",
        )
    else:
        text = translate(
            "Review",
            "With all hands known, the cards gave you a {chance} chance, and you gave none of"
            " it away.",
        )
    return text.format(
        chance=chance(review.promised_chance), lost=numbers.percent(lost / 100), peak=chance(peak)
    )


def deal_note() -> str:
    return translate(
        "Review",
        "What the cards gave is worked out from all four real hands. Every other figure uses only"
        " what you could know.",
    )


def cost_text(loss: float) -> str:
    if not round(loss, _LOSS_DECIMALS):
        return translate("Review", "In levels, the decisions cost nothing.")
    levels = numbers.number(loss, _LOSS_DECIMALS)
    return translate("Review", "In all, the decisions cost {levels} levels.").format(levels=levels)


def stake_text(best: Alternative, chosen: Alternative) -> str:
    """Say what a choice changed: who wins the round or, once that is settled, by how much."""
    before, after = chance(best.win_chance), chance(chosen.win_chance)
    if min(best.win_chance, chosen.win_chance) > 1 - _DECIDED:
        stake = translate(
            "Review", "The round was all but won. Only the margin was still at stake."
        )
    elif max(best.win_chance, chosen.win_chance) < _DECIDED:
        stake = translate(
            "Review", "The round was all but lost. Only the margin was still at stake."
        )
    elif best.win_chance > chosen.win_chance and before != after:
        return translate(
            "Review",
            "That lowers your team's chance of winning the round from {before} to {after}.",
        ).format(before=before, after=after)
    else:
        stake = margin_text()
    points = translate("Review", "The Attackers can expect {after} points instead of {before}.")
    totals = {"before": numbers.number(best.points), "after": numbers.number(chosen.points)}
    return sentences(stake, points.format(**totals) if len(set(totals.values())) > 1 else "")


def margin_text() -> str:
    return translate("Review", "That risks the size of the result, not who wins the round.")


def likelier_than_best_text(ranked: Sequence[Alternative]) -> str:
    """Explain a list in which another choice shows a higher chance than the best, if it is one."""
    shown = [round(each.win_chance, 2) for each in ranked]
    if max(shown) == shown[0]:
        return ""
    return translate(
        "Review",
        "The best choice need not win most often: how many levels are won or lost counts too.",
    )


def cancelled_levels_text(view: SeatView, ranked: Sequence[Alternative]) -> str:
    """Explain a loss in a round whose margin a level to be defended may make worthless."""
    stops = (stop - level for stop in view.rules.must_defend for level in view.levels)
    if not any(each.grade for each in ranked) or not any(0 <= gap < _USUAL_RISE for gap in stops):
        return ""
    return translate(
        "Review", "Levels not gained because a level must be defended still count half."
    )


def analysing_text() -> str:
    return translate("Review", "Analysing your decisions…")


def not_analysed_text() -> str:
    return translate("Review", "This round has not been analysed.")


def review_off_text() -> str:
    return translate("Review", "Review is off, because the stronger computer players are missing.")
