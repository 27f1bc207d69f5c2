"""One step of learning: seeded shards of self-play, whose gradients move the deep nets."""

from __future__ import annotations

from concurrent.futures import Executor
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tractor_desktop.ai.kernel import native
from tractor_desktop.ai.kernel.native import Guide
from tractor_desktop.ai.search.weights import shipped_nets
from tractor_desktop.lab.training.books import training_books

SHARDS_A_STEP = 2
"""Fixed, so that the number of cores changes the time but not the weights."""
_BOOKS_A_SHARD = 4


class Plan(NamedTuple):
    rounds: int = 10
    """For the policy and the value net, under each of a shard's rule books."""
    belief_rounds: int = 2
    draws: int = 3
    """For declaring. They are valued rather than played."""
    leads: float = 0.6
    """The share of leads whose options are compared, and likewise below."""
    follows: float = 0.3
    burials: float = 0.2
    declarations: float = 0.3
    endings: float = 0.5
    """The share of rounds in whose last tricks every choice is studied."""
    memory: float = 0.6
    """The lambda of TD(lambda): at 1, the value net learns from final totals alone."""
    decay: float = 0.01

    @property
    def rounds_a_step(self) -> int:
        return SHARDS_A_STEP * _BOOKS_A_SHARD * (self.rounds + self.belief_rounds)


def floats_of(guide: Guide) -> NDArray[np.float32]:
    """Return the guide's own numbers, not a copy."""
    return np.frombuffer(guide.floats, np.float32).reshape(native.GUIDE_SHAPE)


def pack(guide: Guide) -> bytes:
    limits = np.iinfo(np.int16)
    whole = np.rint(floats_of(guide) * native.GUIDE_UNIT).clip(limits.min, limits.max)
    return whole.astype(np.int16).tobytes()


def fresh_guide(seed: int) -> Guide:
    """Return untrained nets: random matrices, and nothing yet for any input but the first."""
    guide = Guide()
    weights = floats_of(guide)
    drawn = weights[:, : native.GUIDE_OUTPUT_ROW + 2]
    drawn[:] = np.random.default_rng(seed).normal(0, 0.08, drawn.shape)
    guide.round_floats()
    return guide


class Learner:
    """The weights, with what Adam remembers of their gradients."""

    def __init__(self, guide: Guide) -> None:
        self.guide, self.momentum, self.spread = guide, Guide(), Guide()
        self._gradients = [Guide() for _ in range(SHARDS_A_STEP)]

    def step(self, plan: Plan, rate: float, seed: int, threads: Executor) -> NDArray[np.float64]:
        """Return the loss and the number of its terms for each of the kernel's subjects."""

        def shard(number: int) -> list[list[tuple[float, int]]]:
            rng = Random(f"{seed} shard {number}")
            return [
                native.study_deeply(
                    book,
                    shipped_nets(),
                    self.guide,
                    self._gradients[number],
                    rng.getrandbits(63),
                    plan._asdict(),
                )
                for book in rng.sample(training_books(), _BOOKS_A_SHARD)
            ]

        losses = list(threads.map(shard, range(SHARDS_A_STEP)))
        total, *others = self._gradients
        for gradient in others:
            native.move_gradient(total, gradient)
        native.adam_step(self.guide, total, self.momentum, self.spread, rate, plan.decay)
        summed: NDArray[np.float64] = np.sum(losses, axis=(0, 1))
        return summed
