"""The player: the policy suggests, and playouts on sampled worlds decide."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from tractor_desktop.ai.expert.manners import forgivable
from tractor_desktop.ai.expert.position import cards_of, draw_trials, faces_of, play_trials
from tractor_desktop.ai.expert.race import Effort, race
from tractor_desktop.ai.kernel.native import Nets, PlayTrials, Trials
from tractor_desktop.ai.player import Limit, Player
from tractor_desktop.engine.cards import Cards
from tractor_desktop.engine.view import SeatView

# Both were measured by comparing the policy's scores with hundreds of playouts of the same choices.
_LEVELS_PER_POINT = 0.03
_PRIOR_WORLDS_PER_SQUARED_CARD = 1 / 6

_DECLARATIONS, _BURIALS, _PLAYS = 4, 48, 20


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
class ExpertPlayer(Player):
    nets: Nets
    settings: Settings = _TUNED

    def declare(self, view: SeatView, seed: int, limit: Limit) -> Cards:
        trials = draw_trials(view, self.nets, seed)
        return _best(trials, _priors(trials, _DECLARATIONS), self.settings.declaring, limit)

    def bury(self, view: SeatView, seed: int, limit: Limit) -> Cards:
        trials = play_trials(view, self.nets, seed)
        self.start_sampling(trials)
        return _best(trials, _priors(trials, _BURIALS), self.settings.burying, limit)

    def play(self, view: SeatView, seed: int, limit: Limit) -> Cards:
        trials = play_trials(view, self.nets, seed)
        priors = _priors(trials, _PLAYS)
        plays = forgivable(view, list(priors))
        if len(plays) == 1 or limit.reached:
            return plays[0]
        self.start_sampling(trials)
        prior_worlds = _PRIOR_WORLDS_PER_SQUARED_CARD * len(view.hand) ** 2
        effort = Effort(self.settings.play_work, prior_worlds, self.settings.least_hope)
        return _best(trials, {play: priors[play] for play in plays}, effort, limit)

    def start_sampling(self, trials: PlayTrials) -> None:
        trials.start_sampling(self.settings.belief_trust, self.settings.solved_from_cards)


def _priors(trials: Trials, width: int) -> dict[Cards, float]:
    """Return the policy's choices, best first, with what it thinks each loses in levels."""
    return {
        cards_of(faces): -_LEVELS_PER_POINT * shortfall
        for faces, shortfall in trials.suggestions(width)
    }


def _best(trials: Trials, priors: dict[Cards, float], effort: Effort, limit: Limit) -> Cards:
    choices = list(priors)
    trials.compare([faces_of(cards) for cards in choices])
    return choices[race(trials, list(priors.values()), effort, limit)]
