"""What there is to do besides the match. A new kind of game adds itself here, and nowhere else."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from tractor_desktop.ui.lessons.place import choose_lesson
from tractor_desktop.ui.pages import PageStack
from tractor_desktop.ui.statistics.place import show_statistics
from tractor_desktop.ui.words.translate import translate


@dataclass(frozen=True)
class Activity:
    menu_text: str
    shortcut: str
    start: Callable[[PageStack], object]


def activities() -> list[Activity]:
    return [
        Activity(translate("Menus", "&Lessons…"), "F2", choose_lesson),
        Activity(translate("Menus", "&Statistics and history"), "Ctrl+2", show_statistics),
    ]
