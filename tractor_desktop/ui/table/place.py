"""What every place with a game on a table shares."""

from __future__ import annotations

from abc import abstractmethod
from typing import TYPE_CHECKING, TypeVar

from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.ui.pages import PagePlace, PageStack

if TYPE_CHECKING:
    from tractor_desktop.controller.game import Game
    from tractor_desktop.ui.table.page import TablePage

_Table = TypeVar("_Table", bound="TablePage")


class TablePlace(PagePlace[_Table]):
    @property
    def table(self) -> _Table:
        return self.page

    @abstractmethod
    def build_table(self) -> _Table: ...

    def build(self) -> _Table:
        page = self.build_table()
        page.rule_requested.connect(self.stack.rule_requested)
        page.commands.all_tricks.triggered.connect(lambda: self._list_tricks())
        return page

    def arrive(self) -> None:
        self.page.take_focus()

    def put_away(self) -> None:
        self.page.retire()
        self.state = self.page.state

    def _list_tricks(self) -> None:
        from tractor_desktop.ui.dialogs.trick_list import TrickListDialog

        if (state := self.page.game.round) is not None:
            deck, window = self.stack.appearance.deck, self.stack.window()
            TrickListDialog(state.view(PERSON), self.page.view.cast, deck, window).open()


class SideTablePlace(TablePlace[_Table]):
    """A game in front of the match, which ends when it is left."""

    def end(self) -> None:
        self.page.game.shut_down()
        self.page.game.deleteLater()


class ComputerTablePlace(SideTablePlace[_Table]):
    """A side game against computer players. It follows the settings as the match does."""

    def __init__(self, stack: PageStack, game: Game) -> None:
        super().__init__(stack)
        self._played = game
        stack.profile.analyst.yield_to(game)
        stack.profile.settings_changed.connect(self._follow_settings)
        self._follow_settings()

    def end(self) -> None:
        self.stack.profile.settings_changed.disconnect(self._follow_settings)
        super().end()

    def _follow_settings(self) -> None:
        self._played.set_plays_forced(self.stack.profile.settings.play_forced)
