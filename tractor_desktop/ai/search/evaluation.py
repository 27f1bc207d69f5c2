"""What given choices are worth: the search's opinion rather than its move."""

from __future__ import annotations

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from tractor_desktop.ai.kernel.native import PlayTrials
from tractor_desktop.ai.player import Limit
from tractor_desktop.ai.search.player import SearchPlayer
from tractor_desktop.ai.search.position import faces_of
from tractor_desktop.ai.search.race import run_worlds
from tractor_desktop.ai.search.worth import chance_table
from tractor_desktop.engine.cards import Cards
from tractor_desktop.engine.refusals import IllegalActionError
from tractor_desktop.engine.view import SeatView

_BURIALS_TRIED = 16


class Estimate(NamedTuple):
    levels: float
    error: float
    """The standard error."""


class Forecast(NamedTuple):
    worth: float
    """In levels to the seat's team, the worth of the next deal included."""
    win_chance: float
    """Of the round."""
    points: float
    """The opponents' expected total."""


class Comparison:
    """A seat's choices, tried on the same worlds. While declaring, no cards stand for a pass."""

    def __init__(
        self, player: SearchPlayer, view: SeatView, choices: Sequence[Cards], seed: int
    ) -> None:
        for cards in choices:
            if refusal := view.answer_refusal(cards):
                raise IllegalActionError(refusal)
        self._places = {cards: place for place, cards in enumerate(choices)}
        self._trials = player.trials(view, seed)
        player.start_sampling(self._trials)
        self._trials.set_chances(chance_table(view, player.settings.late_from_cards))
        self._trials.compare([faces_of(cards) for cards in choices])

    @property
    def work(self) -> int:
        """Spent so far, as ``Effort`` counts it."""
        return int(self._trials.work)

    def run_to(self, worlds: int, limit: Limit) -> bool:
        """Tell whether so many worlds were tried in all before the limit was reached."""
        return run_worlds(self._trials, worlds, limit)

    def drop(self, cards: Cards) -> None:
        """Try it on no more worlds. Nothing more may be asked about it."""
        self._trials.drop(self._places[cards])

    def lead(self, cards: Cards, other: Cards) -> Estimate:
        """Both met the same worlds, so this is much sharper than their forecasts."""
        return Estimate(*self._trials.lead_over(self._places[cards], self._places[other]))

    def forecast(self, cards: Cards) -> Forecast:
        place = self._places[cards]
        return Forecast(self._trials.mean(place)[0], *self._trials.mean_forecast(place))


def forecast_of_deal(player: SearchPlayer, starter: SeatView, hands: Sequence[Cards]) -> Forecast:
    """Return what the real deal holds for the declarers, with all four seats playing well.

    The view is the starter's as it is about to bury, and the hands are the four seats' then.
    """
    trials = player.trials(starter, 0)
    assert isinstance(trials, PlayTrials)
    trials.set_chances(chance_table(starter, 0))
    burials = [faces for faces, _ in trials.suggestions(_BURIALS_TRIED)]
    trials.fix_world([*map(faces_of, hands), []])
    trials.keep_world()
    trials.compare(burials)
    run_worlds(trials, 1, Limit())
    each = [(trials.mean(place)[0], *trials.mean_forecast(place)) for place in range(len(burials))]
    return Forecast(*map(fmean, zip(*each, strict=True)))
