"""What there is to do besides the match. A new kind of game adds itself here, and nowhere else."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from tractor_desktop.controller.match_setup import own_record
from tractor_desktop.controller.progress import current_rating
from tractor_desktop.ui.drills.place import begin_drills, offer_drills
from tractor_desktop.ui.home.offer import HomeOffer
from tractor_desktop.ui.lessons.place import begin_lesson, choose_lesson
from tractor_desktop.ui.pages import PageStack
from tractor_desktop.ui.sets.place import offer_daily_set, show_daily_set
from tractor_desktop.ui.statistics.place import show_statistics
from tractor_desktop.ui.words.rating import rating_text
from tractor_desktop.ui.words.translate import translate


@dataclass(frozen=True)
class Activity:
    """An item of the View menu, and a tile of the home page."""

    menu_text: str
    shortcut: str
    start: Callable[[PageStack], object]
    offer: Callable[[PageStack], HomeOffer]


def activities() -> list[Activity]:
    return [
        Activity(translate("Menus", "&Lessons…"), "F2", choose_lesson, _offer_lessons),
        Activity(translate("Menus", "&Daily set"), "Ctrl+3", show_daily_set, offer_daily_set),
        Activity(translate("Menus", "Dr&ills"), "Ctrl+4", begin_drills, offer_drills),
        Activity(
            translate("Menus", "&Statistics and history"),
            "Ctrl+2",
            show_statistics,
            _offer_statistics,
        ),
    ]


def _offer_lessons(stack: PageStack) -> HomeOffer:
    from tractor_desktop.ui.lessons.course import COURSE, first_unfinished, title_of

    finished = stack.profile.settings.lessons_done
    done = sum(subject in finished for subject in COURSE)
    title, start = translate("Lessons", "Lessons"), partial(begin_lesson, stack)
    if not done:
        detail = translate("Welcome", "New to Tractor? Learn it in ten minutes")
        return HomeOffer("lessons", title, detail, start)
    if done < len(COURSE):
        detail = translate("Home", "Next: {lesson}")
        detail = detail.format(lesson=title_of(first_unfinished(finished)))
    else:
        detail = translate("Home", "All finished. Take any of them again.")
        start = partial(choose_lesson, stack)
    return HomeOffer("lessons", title, detail, start, (done, len(COURSE)))


def _offer_statistics(stack: PageStack) -> HomeOffer:
    detail = translate("Home", "Your results, and the coach's review of every round.")
    if rating := current_rating(stack.profile.history):
        detail = rating_text(rating)
    else:
        won, played = own_record(stack.profile.history)
        if played:
            form = translate("Home", "You have won {won} of %n round(s).", "", played)
            detail = form.format(won=won)
    title = translate("Statistics", "Statistics")
    return HomeOffer("statistics", title, detail, partial(show_statistics, stack))
