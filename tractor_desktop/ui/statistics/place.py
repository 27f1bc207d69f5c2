"""The statistics' place in the window."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tractor_desktop.ui.drills.place import begin_drills
from tractor_desktop.ui.pages import PagePlace, PageStack, busy
from tractor_desktop.ui.review.place import review_stored
from tractor_desktop.ui.statistics.tab import Tab

if TYPE_CHECKING:
    from tractor_desktop.ui.statistics.panel import StatisticsPanel


class StatisticsPlace(PagePlace["StatisticsPanel"]):
    lasts = True

    def __init__(self, stack: PageStack) -> None:
        super().__init__(stack)
        self._key: str | None = None

    def build(self) -> StatisticsPanel:
        from tractor_desktop.ui.statistics.panel import StatisticsPanel

        stack = self.stack
        page = StatisticsPanel(stack.profile, self.state)
        page.closed.connect(stack.back)
        page.round_opened.connect(lambda key, number: review_stored(stack, key, number, self))
        page.resume_requested.connect(stack.resume)
        page.match_deleted.connect(lambda key: self._forget(key))
        page.import_requested.connect(stack.import_requested)
        page.export_requested.connect(stack.export_requested)
        page.saving_requested.connect(stack.saving_requested)
        page.practice_requested.connect(lambda theme: begin_drills(stack, theme, over=self))
        page.opponents_chosen.connect(lambda name: self._set_up_match(name))
        self._point(page)
        return page

    def put_away(self) -> None:
        self.state = self.page.state

    @busy()
    def show(self, key: str | None) -> None:
        self._key = key
        if self.stack.has_built(self):
            self._point(self.page)
        self.stack.open(self)

    def _point(self, page: StatisticsPanel) -> None:
        autoplayed = self.stack.profile.game.autoplayer is not None
        page.show_match(self._key, include_autoplayed=autoplayed)

    def _set_up_match(self, opponents: str) -> None:
        profile = self.stack.profile
        profile.change_settings(profile.settings.changed(opponents=opponents))
        self._point(self.page)
        self.stack.new_match_requested.emit()

    def _forget(self, key: str) -> None:
        game = self.stack.profile.game
        if game.log is not None and game.log.key == key:
            game.load(None)


def show_statistics(stack: PageStack, key: str | None = None) -> StatisticsPanel:
    """Show the charts of a match, or else the player's progress."""
    log, place = stack.profile.game.log, stack.the(StatisticsPlace)
    place.show(key or (log.key if log else None))
    if key is not None:
        place.page.show_page(Tab.MATCH)
    return place.page
