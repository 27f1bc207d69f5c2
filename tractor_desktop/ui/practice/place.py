"""A practice's place in the window."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tractor_desktop.ui.pages import PageStack
from tractor_desktop.ui.table.place import ComputerTablePlace

if TYPE_CHECKING:
    from tractor_desktop.controller.practice import PracticeGame
    from tractor_desktop.ui.practice.page import PracticePage


class PracticePlace(ComputerTablePlace["PracticePage"]):
    def __init__(self, stack: PageStack, game: PracticeGame) -> None:
        super().__init__(stack, game)
        self._game = game

    def build_table(self) -> PracticePage:
        from tractor_desktop.ui.practice.page import PracticePage

        page = PracticePage(
            self._game, self.stack.profile.settings, self.stack.appearance, self.state
        )
        page.closed.connect(self.stack.back)
        return page
