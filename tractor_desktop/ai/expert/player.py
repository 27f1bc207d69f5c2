"""The player: the policy suggests, and playouts on sampled worlds decide."""

from __future__ import annotations

from dataclasses import dataclass

from tractor_desktop.ai.expert.position import cards_of, draw_trials, play_trials
from tractor_desktop.ai.expert.race import Effort, race
from tractor_desktop.ai.kernel.native import Nets, Trials
from tractor_desktop.ai.player import Limit, Player
from tractor_desktop.engine.cards import Cards
from tractor_desktop.engine.view import SeatView

_LEVELS_PER_POINT = 0.03


@dataclass(frozen=True, slots=True)
class Settings:
    width: int = 24
    work: int = 300_000
    prior_worlds_per_card: float = 2.0
    least_hope: float = 0.001
    belief_trust: float = 0.9
    solved_from: int = 4


@dataclass(frozen=True)
class ExpertPlayer(Player):
    nets: Nets
    settings: Settings = Settings()

    def declare(self, view: SeatView, seed: int, limit: Limit) -> Cards:
        trials = draw_trials(view, self.nets, seed)
        effort = Effort(self.settings.work // 5, 400, 0.004)
        return _best(trials, trials.suggestions(4), effort, limit)

    def bury(self, view: SeatView, seed: int, limit: Limit) -> Cards:
        settings = self.settings
        trials = play_trials(view, self.nets, seed)
        trials.start_sampling(settings.belief_trust, settings.solved_from)
        effort = Effort(4 * settings.work, 50, settings.least_hope)
        return _best(trials, trials.suggestions(48), effort, limit)

    def play(self, view: SeatView, seed: int, limit: Limit) -> Cards:
        settings = self.settings
        trials = play_trials(view, self.nets, seed)
        choices = trials.suggestions(settings.width)
        if len(choices) > 1 and settings.work:
            trials.start_sampling(settings.belief_trust, settings.solved_from)
        prior_worlds = settings.prior_worlds_per_card * len(view.hand)
        return _best(
            trials, choices, Effort(settings.work, prior_worlds, settings.least_hope), limit
        )


def _best(
    trials: Trials, choices: list[tuple[list[int], float]], effort: Effort, limit: Limit
) -> Cards:
    trials.compare([faces for faces, _ in choices])
    priors = [-_LEVELS_PER_POINT * shortfall for _, shortfall in choices]
    return cards_of(choices[race(trials, priors, effort, limit)][0])
