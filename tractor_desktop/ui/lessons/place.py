"""A lesson's place in the window."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tractor_desktop.ui.drills.place import begin_drills
from tractor_desktop.ui.pages import PageStack
from tractor_desktop.ui.table.place import SideTablePlace

if TYPE_CHECKING:
    from tractor_desktop.ui.lessons.course import Subject, Topic
    from tractor_desktop.ui.lessons.page import LessonPage


class LessonPlace(SideTablePlace["LessonPage"]):
    def __init__(self, stack: PageStack, topic: Topic) -> None:
        from tractor_desktop.controller.lessons.lesson_game import LessonGame
        from tractor_desktop.ui.lessons.course import write_lesson

        super().__init__(stack)
        self._topic, profile = topic, stack.profile
        self._game = LessonGame(profile, write_lesson(topic, stack.rules), profile.settings.name)

    def build_table(self) -> LessonPage:
        from tractor_desktop.ui.lessons.course import write_lesson
        from tractor_desktop.ui.lessons.page import LessonPage
        from tractor_desktop.ui.lessons.strategy import THEMES

        stack, game = self.stack, self._game
        if self.state is not None and game.round is not None:
            # The language may have changed.
            game.lesson = write_lesson(self._topic, game.round.rules)
        page = LessonPage(game, self._topic, stack.profile, stack.appearance, self.state)
        page.closed.connect(stack.back)
        page.match_requested.connect(stack.new_match_requested)
        page.strategy_requested.connect(lambda: begin_lesson(stack, THEMES[0]))
        return page

    def put_away(self) -> None:
        super().put_away()
        self._topic = self.page.topic


def begin_lesson(stack: PageStack, subject: Subject | None = None) -> None:
    """Begin a lesson, by default the first that has not been finished."""
    from tractor_desktop.ui.lessons.course import Topic, first_unfinished

    subject = subject or first_unfinished(stack.profile.settings.lessons_done)
    if isinstance(subject, Topic):
        stack.open(LessonPlace(stack, subject))
    else:
        begin_drills(stack, subject, is_lesson=True)


def choose_lesson(stack: PageStack) -> None:
    from tractor_desktop.ui.lessons.chooser import LessonChooser

    dialog = LessonChooser(stack.profile.settings.lessons_done, stack.rules, stack.window())
    dialog.accepted.connect(lambda: begin_lesson(stack, dialog.subject()))
    dialog.open()
