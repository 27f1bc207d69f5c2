"""The tutor: after a mistake, and before the next seat plays, it offers to take it back."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QObject

from tractor_desktop.ai.coach.grades import Grade, Judgement
from tractor_desktop.ai.coach.moments import moment_of
from tractor_desktop.controller.coach import Coach
from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.profile import Profile
from tractor_desktop.controller.table.state import Said
from tractor_desktop.engine.actions import Decision
from tractor_desktop.engine.round import Round
from tractor_desktop.ui.table.page import TablePage
from tractor_desktop.ui.table.panels.sheets import Choice
from tractor_desktop.ui.words.translate import translate


class Tutor(QObject):
    """It judges from the person's view, as the review does, and never gives the answer."""

    def __init__(self, page: TablePage, profile: Profile) -> None:
        super().__init__(page)
        self._page, self._profile = page, profile
        self._coach = Coach(self)
        page.game.decided.connect(self._look)
        page.game.jumped.connect(self._stop)

    def shut_down(self) -> None:
        self._page.game.decided.disconnect(self._look)
        self._coach.shut_down()

    def _stop(self) -> None:
        self._coach.cancel()
        self._page.director.hold(self, False)

    def _look(self, before: Round, decision: Decision) -> None:
        moment = moment_of(before, decision, PERSON)
        # A declaration cannot be taken back.
        if moment is None or moment.view.phase.allows_declaring or moment.view.forced_play():
            return
        if (
            self._page.game.can_undo
            and self._profile.settings.tutor
            and self._profile.analyst.judge
        ):
            # Were only the mistakes marked, the rating would count nothing but good decisions.
            assert self._profile.game.log is not None
            self._profile.game.log.mark_assisted(moment.place)
            self._page.director.hold(self, True)
            self._coach.find_mistake(moment, self._hear)

    def _hear(self, judgement: Judgement | None) -> None:
        if judgement is not None:
            self._warn(judgement)
        self._page.director.hold(self, False)

    def _warn(self, judgement: Judgement) -> None:
        from tractor_desktop.ui.review.words import stake_text

        page = self._page
        assert judgement.chosen is not None
        if judgement.grade is Grade.BLUNDER:
            heading = translate("Tutor", "That looks like a big mistake.")
        else:
            heading = translate("Tutor", "That looks like a mistake.")
        choices: list[Choice] = [
            (translate("Tutor", "Play on"), lambda: None),
            (translate("Tutor", "Give me a clue"), partial(self._give_clue, judgement)),
            (translate("Tutor", "Take it back"), page.game.undo),
        ]
        page.ask(heading, stake_text(judgement.alternatives[0], judgement.chosen), choices)

    def _give_clue(self, judgement: Judgement) -> None:
        from tractor_desktop.ui.words.coach import clue_text

        self._page.game.undo()
        clue = clue_text(judgement.theme)
        self._page.model.say(Said(translate("Tutor", "Your cards are back. Choose again."), clue))
