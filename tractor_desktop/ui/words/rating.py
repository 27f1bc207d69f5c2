"""The rating and its trend in the player's language."""

from __future__ import annotations

from tractor_desktop.ai.coach.rating import Rating
from tractor_desktop.controller.progress import Direction, PlayerProgress, Trend
from tractor_desktop.store.ratings import ErrorCount
from tractor_desktop.store.rows import moment
from tractor_desktop.ui.words import numbers
from tractor_desktop.ui.words.game import strength_name
from tractor_desktop.ui.words.joining import labelled, sentences
from tractor_desktop.ui.words.translate import translate


def points_text(points: float) -> str:
    """Ratings are written without a separator, in every game that has them."""
    return str(round(points))


def band_text(rating: Rating) -> str:
    if rating.is_provisional:
        return translate("Progress", "Provisional")
    if rating.band is None:
        return translate("Progress", "Learning the game")
    return strength_name(rating.band)


def rating_text(rating: Rating) -> str:
    figure = labelled(translate("Progress", "Rating"), points_text(rating.points))
    return f"{figure} · {band_text(rating)}"


def range_text(rating: Rating) -> str:
    return translate("Progress", "Likely between {low} and {high}").format(
        low=points_text(round(rating.low, -1)), high=points_text(round(rating.high, -1))
    )


def record_text(record: ErrorCount) -> str:
    form = translate(
        "Progress",
        "Wrong in {errors} of %n decision(s), costing {levels} levels",
        "",
        record.occasions,
    )
    return form.format(errors=numbers.number(record.errors), levels=numbers.number(record.cost, 1))


def _direction_text(direction: Direction) -> str:
    return {
        Direction.RISING: translate("Progress", "You are getting better."),
        Direction.STEADY: translate("Progress", "You are holding steady."),
        Direction.FALLING: translate("Progress", "Your play has slipped."),
    }[direction]


def answer_texts(progress: PlayerProgress) -> tuple[str, str]:
    """Answer "Am I getting better?" in a sentence, and give the grounds in another."""
    if trend := progress.trend():
        if trend.is_unsure:
            return translate("Progress", "It is too early to be sure."), _unsure_grounds(trend)
        return _direction_text(trend.direction), _grounds(trend)
    early = translate("Progress", "It is too early to see a trend.")
    if (rating := progress.rating) is None:
        return translate("Progress", "You have no rating yet."), _how_to_start(progress)
    if rating.is_provisional:
        wait = translate(
            "Progress",
            "Your rating settles after %n more round(s).",
            "",
            rating.rounds_to_settle,
        )
        return early, sentences(wait, _what_counts())
    return early, translate("Progress", "Keep playing, and your trend will show here.")


def _grounds(trend: Trend) -> str:
    form = {
        Direction.RISING: translate(
            "Progress", "Your play has gained about {points} points since {date}."
        ),
        Direction.STEADY: translate("Progress", "Your play shows no clear change since {date}."),
        Direction.FALLING: translate(
            "Progress", "Your play has lost about {points} points since {date}."
        ),
    }[trend.direction]
    return _filled(form, trend)


def _unsure_grounds(trend: Trend) -> str:
    risen = translate(
        "Progress", "Your play is up about {points} points since {date}, but that could be chance."
    )
    fallen = translate(
        "Progress",
        "Your play is down about {points} points since {date}, but that could be chance.",
    )
    return _filled(risen if trend.points > 0 else fallen, trend)


def _filled(form: str, trend: Trend) -> str:
    points = points_text(round(abs(trend.points), -1))
    return form.format(points=points, date=numbers.date(moment(trend.since)))


def _how_to_start(progress: PlayerProgress) -> str:
    if progress.unreviewed:
        return translate("Progress", "It appears once one of your rounds has been analysed.")
    return sentences(translate("Progress", "Finish a round, and it starts here."), _what_counts())


def _what_counts() -> str:
    return translate("Progress", "Decisions made with a hint, or with the tutor on, do not count.")
