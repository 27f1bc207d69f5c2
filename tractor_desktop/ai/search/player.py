"""The player: the policy suggests, and playouts on sampled worlds decide."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple
from zlib import crc32

from tractor_desktop.ai.kernel.native import Nets, PlayTrials, Trials
from tractor_desktop.ai.player import Limit, Player
from tractor_desktop.ai.search.manners import forgivable
from tractor_desktop.ai.search.position import cards_of, draw_trials, faces_of, play_trials
from tractor_desktop.ai.search.race import Effort, race
from tractor_desktop.engine.cards import Cards
from tractor_desktop.engine.view import Phase, SeatView

# Both were measured by comparing the policy's scores with hundreds of playouts of the same choices.
_LEVELS_PER_POINT = 0.03
_PRIOR_WORLDS_PER_SQUARED_CARD = 1 / 6

_DECLARATIONS = 4
_WIDTHS = {Phase.BURYING: 48, Phase.PLAYING: 20}


class Settings(NamedTuple):
    play_work: int = 300_000
    declaring: Effort = Effort(work=100_000, prior_worlds=100, least_hope=0.003)
    burying: Effort = Effort(work=1_200_000, prior_worlds=50, least_hope=0.001)
    least_hope: float = 0.001
    belief_trust: float = 0.85
    """Below 1, since people do not play as the nets that the beliefs were learned from."""
    solved_from_cards: int = 5


_TUNED = Settings()


@dataclass(frozen=True)
class SearchPlayer(Player):
    name: str
    nets: Nets
    settings: Settings = _TUNED

    @cached_property
    def version(self) -> str:
        """Names the player, its weights and its settings, such as ``expert-1a2b3c4d``."""
        return f"{self.name}-{crc32(repr(self.settings).encode(), crc32(self.nets.packed())):08x}"

    def declare(self, view: SeatView, seed: int, limit: Limit) -> Cards:
        return self._best(view, seed, self.settings.declaring, limit)

    def bury(self, view: SeatView, seed: int, limit: Limit) -> Cards:
        return self._best(view, seed, self.settings.burying, limit)

    def play(self, view: SeatView, seed: int, limit: Limit) -> Cards:
        prior_worlds = _PRIOR_WORLDS_PER_SQUARED_CARD * len(view.hand) ** 2
        effort = Effort(self.settings.play_work, prior_worlds, self.settings.least_hope)
        return self._best(view, seed, effort, limit)

    def choices(self, view: SeatView) -> dict[Cards, float]:
        """Return what it would consider, best first, with the levels that each seems to lose."""
        return _priors(self.trials(view, 0), view)

    def trials(self, view: SeatView, seed: int) -> Trials:
        if view.phase.allows_declaring:
            return draw_trials(view, self.nets, seed)
        return play_trials(view, self.nets, seed)

    def start_sampling(self, trials: Trials) -> None:
        if isinstance(trials, PlayTrials):
            trials.start_sampling(self.settings.belief_trust, self.settings.solved_from_cards)

    def _best(self, view: SeatView, seed: int, effort: Effort, limit: Limit) -> Cards:
        trials = self.trials(view, seed)
        priors = _priors(trials, view)
        choices = list(priors)
        if len(choices) == 1 or limit.reached:
            return choices[0]
        self.start_sampling(trials)
        trials.compare([faces_of(cards) for cards in choices])
        return choices[race(trials, list(priors.values()), effort, limit)]


def _priors(trials: Trials, view: SeatView) -> dict[Cards, float]:
    priors = {
        cards_of(faces): -_LEVELS_PER_POINT * shortfall
        for faces, shortfall in trials.suggestions(_WIDTHS.get(view.phase, _DECLARATIONS))
    }
    if view.phase is not Phase.PLAYING:
        return priors
    return {play: priors[play] for play in forgivable(view, list(priors))}
