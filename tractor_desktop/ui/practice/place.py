"""A practice's place in the window."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tractor_desktop.ui.pages import PageStack
from tractor_desktop.ui.table.place import SideTablePlace

if TYPE_CHECKING:
    from tractor_desktop.controller.practice import PracticeGame
    from tractor_desktop.ui.practice.page import PracticePage


class PracticePlace(SideTablePlace["PracticePage"]):
    def __init__(self, stack: PageStack, game: PracticeGame) -> None:
        super().__init__(stack)
        self._game = game
        stack.profile.analyst.yield_to(game)
        stack.profile.settings_changed.connect(self._follow_settings)
        self._follow_settings()

    def build_table(self) -> PracticePage:
        from tractor_desktop.ui.practice.page import PracticePage

        page = PracticePage(
            self._game, self.stack.profile.settings, self.stack.appearance, self.state
        )
        page.closed.connect(self.stack.back)
        return page

    def end(self) -> None:
        self.stack.profile.settings_changed.disconnect(self._follow_settings)
        super().end()

    def _follow_settings(self) -> None:
        self._game.set_plays_forced(self.stack.profile.settings.play_forced)
