"""The lessons in their order."""

from __future__ import annotations

from collections.abc import Collection
from enum import StrEnum, auto

from tractor_desktop.ai.coach.facts import Theme
from tractor_desktop.controller.lessons.lesson import Lesson
from tractor_desktop.controller.profile import Profile
from tractor_desktop.engine.rules import Rules
from tractor_desktop.ui.lessons import basics, shapes, strategy, talon, throws
from tractor_desktop.ui.words.coach import theme_name
from tractor_desktop.ui.words.translate import translate


class Topic(StrEnum):
    """The settings remember finished lessons by these values."""

    FOLLOWING = auto()
    TRUMPS = auto()
    PAIRS = auto()
    TRACTORS = auto()
    THROWS = auto()
    DECLARING = auto()
    LAST_TRICK = auto()

    @property
    def following(self) -> Topic | None:
        later = list(Topic)[list(Topic).index(self) + 1 :]
        return later[0] if later else None


Subject = Topic | Theme
COURSE: tuple[Subject, ...] = (*Topic, *strategy.THEMES)
"""First the rules, and then how to play well."""


def first_unfinished(done: Collection[str]) -> Subject:
    return next((subject for subject in COURSE if subject not in done), Topic.FOLLOWING)


def heading_of(subject: Subject) -> str:
    return translate("Lessons", "Lesson {number} of {count}: {title}").format(
        number=COURSE.index(subject) + 1, count=len(COURSE), title=title_of(subject)
    )


def mark_finished(profile: Profile, subject: Subject) -> None:
    settings = profile.settings
    if subject not in settings.lessons_done:
        done = (*settings.lessons_done, subject.value)
        profile.change_settings(settings.changed(lessons_done=done))


def title_of(topic: Subject) -> str:
    if isinstance(topic, Theme):
        return theme_name(topic)
    return {
        Topic.FOLLOWING: translate("Lessons", "Following and points"),
        Topic.TRUMPS: translate("Lessons", "Trumps and levels"),
        Topic.PAIRS: translate("Lessons", "Pairs"),
        Topic.TRACTORS: translate("Lessons", "Tractors"),
        Topic.THROWS: translate("Lessons", "Throws"),
        Topic.DECLARING: translate("Lessons", "Declaring and burying"),
        Topic.LAST_TRICK: translate("Lessons", "The last trick"),
    }[topic]


def write_lesson(topic: Topic, rules: Rules) -> Lesson:
    """Return the lesson as these rules have it, in the language of the moment."""
    exercises = {
        Topic.FOLLOWING: basics.following,
        Topic.TRUMPS: basics.trumps,
        Topic.PAIRS: shapes.pairs,
        Topic.TRACTORS: shapes.tractors,
        Topic.THROWS: throws.throws,
        Topic.DECLARING: talon.declaring,
        Topic.LAST_TRICK: talon.last_trick,
    }[topic](rules)
    return tuple(draft.exercise() for draft in exercises)
