"""The daily set's places in the window, and its tile on the home page."""

from __future__ import annotations

from contextlib import suppress
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, Any

from tractor_desktop.controller.sets.daily_set import DEALS, FIRST_DAY, DailySet
from tractor_desktop.store.faults import StoreError
from tractor_desktop.store.sets import read_set
from tractor_desktop.ui.home.offer import HomeOffer
from tractor_desktop.ui.pages import PagePlace, PageStack, busy
from tractor_desktop.ui.review.place import review_stored
from tractor_desktop.ui.table.place import ComputerTablePlace
from tractor_desktop.ui.words.translate import translate

if TYPE_CHECKING:
    from tractor_desktop.controller.sets.board import SetBoard
    from tractor_desktop.controller.sets.game import SetGame
    from tractor_desktop.ui.sets.comparison_page import ComparisonPage
    from tractor_desktop.ui.sets.page import SetPage
    from tractor_desktop.ui.sets.table import SetTable


class SetPlace(PagePlace["SetPage"]):
    def __init__(self, stack: PageStack) -> None:
        from tractor_desktop.controller.sets.board import SetBoard

        super().__init__(stack)
        self.board = SetBoard(stack.profile.history, _todays(stack))
        self.board.setParent(stack.profile)

    def build(self) -> SetPage:
        from tractor_desktop.ui.sets.page import SetPage

        page = SetPage(self.board)
        page.closed.connect(self.stack.back)
        page.play_requested.connect(lambda: self._play())
        page.results.review_requested.connect(lambda deal: self.review(deal, self))
        page.results.comparison_requested.connect(lambda deal: self._compare(deal))
        return page

    def arrive(self) -> None:
        self.board.turn_to(self.board.daily)
        super().arrive()

    def end(self) -> None:
        self.board.shut_down()
        self.board.deleteLater()

    def review(self, deal: int, over: PagePlace[Any]) -> None:
        self.board.turn_to(self.board.daily)
        if self.board.key is not None:
            review_stored(self.stack, self.board.key, deal, over)

    def _play(self) -> None:
        from tractor_desktop.controller.sets.game import SetGame

        try:
            game = SetGame(self.stack.profile, self.board.daily)
        except StoreError as error:
            self.stack.failed.emit(error)
        else:
            self.board.pause()
            self.stack.open(SetTablePlace(self, game), over=self)

    def _compare(self, deal: int) -> None:
        self.stack.open(ComparisonPlace(self.stack, self.board, deal), over=self)


class SetTablePlace(ComputerTablePlace["SetTable"]):
    def __init__(self, under: SetPlace, game: SetGame) -> None:
        super().__init__(under.stack, game)
        self._under, self._game = under, game

    def build_table(self) -> SetTable:
        from tractor_desktop.ui.sets.table import SetTable

        page = SetTable(self._game, self.stack.profile, self.stack.appearance, self.state)
        page.closed.connect(self.stack.back)
        page.review_requested.connect(lambda deal: self._under.review(deal, self))
        return page


class ComparisonPlace(PagePlace["ComparisonPage"]):
    def __init__(self, stack: PageStack, board: SetBoard, deal: int) -> None:
        from tractor_desktop.ui.sets.comparison_page import ComparedSpot

        super().__init__(stack)
        self._board, self.state = board, ComparedSpot(deal, board.rivals[-1])

    @busy()
    def build(self) -> ComparisonPage:
        from tractor_desktop.controller.sets.game import seats_for
        from tractor_desktop.ui.sets.comparison_page import ComparisonPage

        settings, deck = self.stack.profile.settings, self.stack.appearance.deck
        page = ComparisonPage(self._board, self.state, seats_for(settings), settings, deck)
        page.closed.connect(self.stack.back)
        page.rule_requested.connect(self.stack.rule_requested)
        return page

    def put_away(self) -> None:
        self.state = self.page.spot


def show_daily_set(stack: PageStack) -> None:
    stack.open(SetPlace(stack))


def offer_daily_set(stack: PageStack) -> HomeOffer:
    detail, progress = translate("Sets", "Four deals, the same for everyone today."), None
    with suppress(StoreError):
        if stored := stack.profile.history.read(partial(read_set, code=_todays(stack).code)):
            progress = stored.finished, len(DEALS)
            if stored.finished == len(DEALS):
                detail = translate("Sets", "Finished. There is a new one tomorrow.")
    title = translate("Sets", "Daily set")
    return HomeOffer("daily-set", title, detail, partial(show_daily_set, stack), progress)


def _todays(stack: PageStack) -> DailySet:
    return DailySet(max(date.today(), FIRST_DAY), stack.profile.settings.rules.preset)
