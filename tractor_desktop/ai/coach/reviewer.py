"""Reviews a finished round for one seat."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import replace

from tractor_desktop.ai.coach.continuation import Continuation, continuation_of
from tractor_desktop.ai.coach.explaining.explainer import explain, explain_equals
from tractor_desktop.ai.coach.facts import Explanation
from tractor_desktop.ai.coach.grades import Glance, Judgement, Review
from tractor_desktop.ai.coach.judging import glance_at, judge_if_mistaken, judge_moment
from tractor_desktop.ai.coach.moments import Moment, moments_of
from tractor_desktop.ai.coach.occasions import themes_at
from tractor_desktop.ai.player import Limit, derive_seed
from tractor_desktop.ai.search.evaluation import Forecast, forecast_of_deal
from tractor_desktop.ai.search.player import SearchPlayer
from tractor_desktop.ai.search.worth import within_the_match, worth_of_result
from tractor_desktop.engine.actions import Bury
from tractor_desktop.engine.cards import Cards
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.seats import Seat
from tractor_desktop.engine.turning import seen_from

_REMEMBERED = 64


def glances_at(
    judge: SearchPlayer, played: Round, seat: Seat, aided: Collection[int] = ()
) -> list[Glance]:
    """Return the glances of the seat's unaided choices as its review has them, but far sooner."""
    moments = moments_of(seen_from(seat, played), Seat.SOUTH)
    chosen = (each for each in moments if each.place not in aided and not each.view.forced_play())
    return [glance_at(judge, each, 0, Limit()) for each in chosen]


class Reviewer:
    """It remembers its latest judgements, so a round that it has followed is reviewed at once.

    Reaching a limit raises ``CancelledError``.
    """

    def __init__(self, judge: SearchPlayer, seed: int = 0) -> None:
        self._judge, self._seed = judge, seed
        self._judged: dict[Moment, Judgement] = {}

    def judge(self, moment: Moment, limit: Limit | None = None) -> Judgement:
        if moment not in self._judged:
            limit = limit or Limit()
            self._keep(moment, judge_moment(self._judge, moment, self._seed, limit), limit)
        return self._judged[moment]

    def judge_if_mistaken(self, moment: Moment, limit: Limit) -> Judgement | None:
        """Pass over a choice as soon as it is known to be no worse than an inaccuracy."""
        judgement = judge_if_mistaken(self._judge, moment, self._seed, limit)
        return None if judgement is None else self._keep(moment, judgement, limit)

    def explain(self, moment: Moment, better: Cards, worse: Cards, limit: Limit) -> Explanation:
        seed = derive_seed(self._seed, moment.place, "reasons")
        return explain(self._judge, moment.view, better, worse, seed, limit)

    def explain_equals(
        self, moment: Moment, cards: Cards, other: Cards, limit: Limit
    ) -> Explanation:
        seed = derive_seed(self._seed, moment.place, "reasons")
        return explain_equals(self._judge, moment.view, cards, other, seed, limit)

    def continuation(self, before: Round, better: Cards, worse: Cards) -> Continuation:
        return continuation_of(self._judge, before, better, worse, self._seed)

    def review(
        self,
        played: Round,
        seat: Seat = Seat.SOUTH,
        limit: Limit | None = None,
        on_progress: Callable[[float], object] = lambda _share: None,
        delegated: Collection[int] = (),
        helped: Collection[int] = (),
    ) -> Review:
        """At some places in the log the computer may have chosen for a person, or helped."""
        # Judged as South, so that the review does not depend on how a record numbers its seats.
        played = seen_from(seat, played)
        assert played.result is not None
        moments, judgements = list(moments_of(played, Seat.SOUTH)), []
        for done, moment in enumerate(moments, start=1):
            if moment.place not in delegated:
                judgement = self.judge(moment, limit)
                judgements.append(replace(judgement, assisted=moment.place in helped))
            on_progress(done / len(moments))
        us, declarers, levels = Seat.SOUTH.team, played.result.starter.team, played.opening.levels
        promised, chance, _ = self.promised_to_declarers(played)
        if us is not declarers:
            promised, chance = -promised, 1 - chance
        result = worth_of_result(played.result, played.rules, levels, us)
        promised, result = (within_the_match(each, levels, us) for each in (promised, result))
        return Review(self._judge.version, tuple(judgements), promised, result, round(chance, 3))

    def _keep(self, moment: Moment, judgement: Judgement, limit: Limit) -> Judgement:
        why = None
        if judgement.better is not None and judgement.is_faulted:
            why = self.explain(moment, judgement.better, moment.cards, limit)
        if judgement.tempting is not None and judgement.is_praised:
            why = self.explain(moment, moment.cards, judgement.tempting, limit)
        themes = () if judgement.forced else themes_at(moment.view)
        self._judged[moment] = judgement = replace(judgement, explanation=why, themes=themes)
        if len(self._judged) > _REMEMBERED:
            del self._judged[next(iter(self._judged))]
        return judgement

    def promised_to_declarers(self, played: Round) -> Forecast:
        place, burial = next((n, a) for n, a in enumerate(played.log) if isinstance(a, Bury))
        dealt = seen_from(burial.seat, played.rewound(place))
        return forecast_of_deal(self._judge, dealt.view(Seat.SOUTH), dealt.hands)
