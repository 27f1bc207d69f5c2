"""A lesson's place in the window."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tractor_desktop.ui.pages import PageStack
from tractor_desktop.ui.table.place import SideTablePlace

if TYPE_CHECKING:
    from tractor_desktop.ui.lessons.course import Topic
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

        stack, game = self.stack, self._game
        if self.state is not None and game.round is not None:
            # The language may have changed.
            game.lesson = write_lesson(self._topic, game.round.rules)
        page = LessonPage(game, self._topic, stack.profile, stack.appearance, self.state)
        page.closed.connect(stack.back)
        page.match_requested.connect(stack.start_match)
        return page

    def put_away(self) -> None:
        super().put_away()
        self._topic = self.page.topic


def begin_lesson(stack: PageStack, topic: Topic | None = None) -> None:
    """Begin a lesson, by default the first that has not been finished."""
    from tractor_desktop.ui.lessons.course import first_unfinished

    stack.open(LessonPlace(stack, topic or first_unfinished(stack.profile.settings.lessons_done)))


def choose_lesson(stack: PageStack) -> None:
    from tractor_desktop.ui.lessons.chooser import LessonChooser

    dialog = LessonChooser(stack.profile.settings.lessons_done, stack.rules, stack.window())
    dialog.accepted.connect(lambda: begin_lesson(stack, dialog.topic()))
    dialog.open()
