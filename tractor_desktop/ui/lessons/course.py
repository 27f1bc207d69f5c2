"""The lessons in their order."""

from __future__ import annotations

from collections.abc import Collection
from enum import StrEnum, auto

from tractor_desktop.controller.lessons.lesson import Lesson
from tractor_desktop.engine.rules import Rules
from tractor_desktop.ui.lessons import basics, shapes, talon, throws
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


def first_unfinished(done: Collection[str]) -> Topic:
    return next((topic for topic in Topic if topic not in done), Topic.FOLLOWING)


def title_of(topic: Topic) -> str:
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
