"""Reviews a finished round for one seat."""

from __future__ import annotations

from collections.abc import Callable

from tractor_desktop.ai.coach.grades import Judgement, Review
from tractor_desktop.ai.coach.judging import judge_moment
from tractor_desktop.ai.coach.moments import Moment, moments_of
from tractor_desktop.ai.player import Limit
from tractor_desktop.ai.search.evaluation import worth_of_deal
from tractor_desktop.ai.search.player import SearchPlayer
from tractor_desktop.ai.search.worth import worth_of
from tractor_desktop.engine.actions import Bury
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.seats import Seat
from tractor_desktop.engine.turning import seen_from

_REMEMBERED = 64


class Reviewer:
    """It remembers its latest judgements, so a round that it has followed is reviewed at once.

    Reaching a limit raises ``CancelledError``.
    """

    def __init__(self, judge: SearchPlayer, seed: int = 0) -> None:
        self._judge, self._seed = judge, seed
        self._judged: dict[Moment, Judgement] = {}

    def judge(self, moment: Moment, limit: Limit | None = None) -> Judgement:
        if moment not in self._judged:
            self._judged[moment] = judge_moment(self._judge, moment, self._seed, limit or Limit())
            if len(self._judged) > _REMEMBERED:
                del self._judged[next(iter(self._judged))]
        return self._judged[moment]

    def review(
        self,
        played: Round,
        seat: Seat = Seat.SOUTH,
        limit: Limit | None = None,
        on_progress: Callable[[float], object] = lambda _share: None,
    ) -> Review:
        # Judged as South, so that the review does not depend on how a record numbers its seats.
        played = seen_from(seat, played)
        assert played.result is not None
        moments, judgements = list(moments_of(played, Seat.SOUTH)), []
        for moment in moments:
            judgements.append(self.judge(moment, limit))
            on_progress(len(judgements) / len(moments))
        us, declarers = Seat.SOUTH.team, played.result.starter.team
        promised = self._promised_to_declarers(played) * (1 if us is declarers else -1)
        result = worth_of(played.points, played.rules, played.opening.levels, us, declarers)
        return Review(self._judge.version, tuple(judgements), promised, result)

    def _promised_to_declarers(self, played: Round) -> float:
        place, burial = next((n, a) for n, a in enumerate(played.log) if isinstance(a, Bury))
        dealt = seen_from(burial.seat, played.rewound(place))
        return worth_of_deal(self._judge, dealt.view(Seat.SOUTH), dealt.hands)
