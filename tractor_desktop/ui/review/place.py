"""A review's place in the window."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from tractor_desktop.engine.round import Round
from tractor_desktop.store.faults import StoreError
from tractor_desktop.ui.pages import PagePlace, PageStack, busy
from tractor_desktop.ui.practice.place import PracticePlace

if TYPE_CHECKING:
    from tractor_desktop.controller.replays import PastMatch
    from tractor_desktop.ui.review.replay_page import ReplayPage


class ReviewPlace(PagePlace["ReplayPage"]):
    def __init__(self, stack: PageStack, match: PastMatch, number: int) -> None:
        super().__init__(stack)
        from tractor_desktop.controller.study import Study

        self._match, self.state = match, Study(number)

    @busy()
    def build(self) -> ReplayPage:
        from tractor_desktop.controller.review_model import ReviewModel
        from tractor_desktop.ui.review.replay_page import ReplayPage

        profile, deck = self.stack.profile, self.stack.appearance.deck
        page = ReplayPage(
            ReviewModel(self._match, self.state, profile.analyst), profile.settings, deck
        )
        page.closed.connect(self.stack.back)
        page.rule_requested.connect(self.stack.rule_requested)
        page.practice_requested.connect(lambda played, kept: self.practise(played, kept))
        return page

    def put_away(self) -> None:
        self.state = self.page.model.study
        self.page.model.shut_down()

    def practise(self, played: Round, actions_kept: int) -> None:
        """Play the round under review again, from after so many of its actions."""
        from tractor_desktop.controller.practice import PracticeGame

        start, players = played.rewound(actions_kept), self.page.view.cast.players
        game = PracticeGame(self.stack.profile, start, played, players, self.page.round_number)
        self.stack.open(PracticePlace(self.stack, game), over=self)


def review_stored(
    stack: PageStack, key: str, number: int | None = None, over: PagePlace[Any] | None = None
) -> None:
    """Review a stored round, by default the match's last finished one."""
    from tractor_desktop.controller.replays import PastMatch

    try:
        match = PastMatch.stored(stack.profile.history, key)
    except StoreError as error:
        stack.failed.emit(error)
    else:
        stack.open(ReviewPlace(stack, match, number or match.rounds), over)


def review_last_round(stack: PageStack) -> None:
    if stack.profile.game.log is not None:
        review_stored(stack, stack.profile.game.log.key)
