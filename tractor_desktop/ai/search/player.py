"""The player: the policy suggests, and playouts on sampled worlds decide."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256

from tractor_desktop.ai.kernel.native import DeepNets, PlayTrials, SmallNets, Trials
from tractor_desktop.ai.player import Limit, Player
from tractor_desktop.ai.search.choices import list_choices
from tractor_desktop.ai.search.code_digest import code_digest
from tractor_desktop.ai.search.position import draw_trials, faces_of, play_trials
from tractor_desktop.ai.search.race import Effort, race
from tractor_desktop.ai.search.settings import Rollout, SearchSettings
from tractor_desktop.ai.search.worth import does_score_matter
from tractor_desktop.engine.cards import HAND_SIZE, Cards
from tractor_desktop.engine.view import SeatView


@dataclass(frozen=True)
class SearchPlayer(Player):
    name: str
    small: SmallNets
    settings: SearchSettings
    deep: DeepNets | None = None
    """The deep nets, which then take the place of the small ones."""

    @cached_property
    def version(self) -> str:
        """Names the player, its weights, settings and code, such as ``expert-1a2b3c4d``."""
        weights = [nets.checksum() for nets in (self.small, self.deep) if nets]
        digest = sha256(repr((weights, self.settings, code_digest())).encode())
        return f"{self.name}-{digest.hexdigest()[:8]}"

    def declare(self, view: SeatView, seed: int, limit: Limit) -> Cards:
        # A talon overcall is as rare as a burial, and as much hangs on it.
        effort = self.settings.declaring if view.phase.allows_declaring else self.settings.burying
        if self.deep and view.phase.allows_declaring and not does_score_matter(view):
            # The deep net lacks only the match score. Otherwise so few worlds would add noise.
            effort = effort._replace(work=0)
        return self._best(view, seed, effort, limit)

    def bury(self, view: SeatView, seed: int, limit: Limit) -> Cards:
        return self._best(view, seed, self.settings.burying, limit)

    def play(self, view: SeatView, seed: int, limit: Limit) -> Cards:
        effort = self.settings.playing
        prior_worlds = effort.prior_worlds * (len(view.hand) / HAND_SIZE) ** 2
        return self._best(view, seed, effort._replace(prior_worlds=prior_worlds), limit)

    def choices(self, view: SeatView) -> dict[Cards, float]:
        """Return what it would consider, best first, with the levels that each seems to lose."""
        entries = list_choices(self.trials(view, 0), view, self.settings.oddity_cost)
        return {cards: entry.promise for cards, entry in entries.items()}

    def trials(self, view: SeatView, seed: int) -> Trials:
        trials: Trials
        if view.phase.allows_declaring:
            # So little is known yet that more worlds are worth more than a longer look at each.
            trials, rollout = draw_trials(view, self.small, seed), Rollout()
        elif len(view.hand) <= self.settings.late_from_cards:
            trials, rollout = play_trials(view, self.small, seed, sharp=True), self.settings.late
        else:
            trials, rollout = play_trials(view, self.small, seed), self.settings.early
        if self.deep:
            trials.use_deep_nets(self.deep, rollout._asdict())
        return trials

    def start_sampling(self, trials: Trials) -> bool:
        """Tell whether any world fits what was seen. One always does in a real game."""
        return not isinstance(trials, PlayTrials) or trials.start_sampling(
            self.settings.belief_trust, self.settings.solved_from_cards
        )

    def _best(self, view: SeatView, seed: int, effort: Effort, limit: Limit) -> Cards:
        trials = self.trials(view, seed)
        entries = list_choices(trials, view, self.settings.oddity_cost)
        choices = list(entries)
        if len(choices) == 1 or not effort.work or limit.reached or not self.start_sampling(trials):
            return choices[0]
        trials.compare([faces_of(cards) for cards in choices])
        return choices[race(trials, list(entries.values()), effort, limit)]
