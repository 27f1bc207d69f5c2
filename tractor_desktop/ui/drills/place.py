"""The drills' place in the window, and their tile on the home page."""

from __future__ import annotations

from datetime import UTC, datetime
from functools import partial
from typing import TYPE_CHECKING, Any

from tractor_desktop.controller.seating import participants_for
from tractor_desktop.engine.round import Round
from tractor_desktop.ui.home.offer import HomeOffer
from tractor_desktop.ui.message_boxes import tell
from tractor_desktop.ui.pages import PagePlace, PageStack, busy
from tractor_desktop.ui.practice.place import PracticePlace
from tractor_desktop.ui.words.translate import translate

if TYPE_CHECKING:
    from tractor_desktop.ui.drills.page import DrillPage


class DrillPlace(PagePlace["DrillPage"]):
    def __init__(self, stack: PageStack, theme: str | None, *, is_lesson: bool) -> None:
        from tractor_desktop.controller.drill_book import DrillBook
        from tractor_desktop.controller.drill_model import DrillRun
        from tractor_desktop.controller.study import Study

        super().__init__(stack)
        self._book = DrillBook(stack.profile.history)
        self.state = DrillRun(theme, is_lesson=is_lesson, shows_example=is_lesson), Study(0)

    @busy()
    def build(self) -> DrillPage:
        from tractor_desktop.controller.drill_model import DrillModel
        from tractor_desktop.ui.drills.page import DrillPage

        run, study = self.state
        model = DrillModel(self._book, run, study)
        page = DrillPage(model, self.stack.profile, self.stack.appearance.deck)
        page.closed.connect(self.stack.back)
        page.rule_requested.connect(self.stack.rule_requested)
        page.practice_requested.connect(lambda played, kept: self._practise(played, kept))
        page.lesson_requested.connect(lambda theme: begin_drills(self.stack, theme, is_lesson=True))
        return page

    def put_away(self) -> None:
        self.state = self.page.model.run, self.page.model.study
        self.page.model.shut_down()

    def _practise(self, played: Round, actions_kept: int) -> None:
        from tractor_desktop.controller.practice import PracticeGame

        profile, start = self.stack.profile, played.rewound(actions_kept)
        game = PracticeGame(profile, start, played, participants_for(profile.settings), 0)
        self.stack.open(PracticePlace(self.stack, game), over=self)


def begin_drills(
    stack: PageStack,
    theme: str | None = None,
    *,
    is_lesson: bool = False,
    over: PagePlace[Any] | None = None,
) -> None:
    if stack.profile.analyst.judge is None:
        off = translate(
            "Drills", "Drills are off, because the stronger computer players are missing."
        )
        tell(stack, translate("Drills", "Drills"), off)
    else:
        stack.open(DrillPlace(stack, theme, is_lesson=is_lesson), over)


def offer_drills(stack: PageStack) -> HomeOffer:
    from tractor_desktop.controller.drill_book import DrillBook

    detail = translate("Drills", "Find the best play, and learn from mistakes.")
    if due := len(DrillBook(stack.profile.history).due(datetime.now(UTC))):
        detail = translate("Drills", "%n drill(s) due today.", "", due)
    return HomeOffer("drills", translate("Drills", "Drills"), detail, partial(begin_drills, stack))
