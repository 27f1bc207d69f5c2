"""One step of learning: seeded shards of self-play, whose gradients move the deep nets."""

from __future__ import annotations

from collections.abc import Mapping
from concurrent.futures import Executor
from functools import reduce
from itertools import product
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tractor_desktop.ai.kernel import native
from tractor_desktop.ai.kernel.native import Guide
from tractor_desktop.ai.search.weights import shipped_nets
from tractor_desktop.lab.training.books import training_books
from tractor_desktop.lab.training.descent import Descent, Floats
from tractor_desktop.lab.training.revival import revive

SHARDS_A_STEP = 2
"""Fixed, so that the number of cores changes the time but not the weights."""


class Plan(NamedTuple):
    books: int = 16
    """The sets of rules that a shard plays under."""
    rounds: int = 14
    """For the policy and the value net, under each book."""
    belief_rounds: int = 6
    draws: int = 3
    """For declaring. They are valued rather than played."""
    leads: float = 0.45
    """The share of leads whose options are compared, and likewise below."""
    follows: float = 0.22
    burials: float = 0.2
    declarations: float = 0.3
    endings: float = 0.3
    """The share of rounds in whose last tricks every choice is studied."""
    memory: float = 0.6
    """The lambda of TD(lambda): at 1, the value net learns from final totals alone."""
    decay: float = 0.02

    @property
    def rounds_a_step(self) -> int:
        return SHARDS_A_STEP * self.books * (self.rounds + self.belief_rounds)


def floats_of(guide: Guide) -> Floats:
    """Return the guide's own numbers, not a copy."""
    return np.frombuffer(guide.floats, np.float32).reshape(native.GUIDE_SHAPE)


def fresh_guide(seed: int) -> Guide:
    """Return untrained nets: random matrices, and nothing yet for any input but the first."""
    guide = Guide()
    drawn = floats_of(guide)[:, : native.GUIDE_BLOCKS["situation to suit"].start + 1]
    drawn[:] = np.random.default_rng(seed).normal(0, 0.08, drawn.shape)
    guide.round_floats()
    return guide


class Learner:
    """The weights, with what is remembered of their gradients."""

    def __init__(self, guide: Guide) -> None:
        self.guide = guide
        self.steps = 0
        self._gradients = [Guide() for _ in range(SHARDS_A_STEP)]
        nets = range(len(floats_of(guide)))
        self._blocks = list(product(nets, native.GUIDE_BLOCKS.values()))
        self._descents = [Descent.of(floats_of(guide)[block]) for block in self._blocks]

    def step(self, plan: Plan, rate: float, seed: int, threads: Executor) -> NDArray[np.float64]:
        """Return the loss and the number of its terms for each of the kernel's subjects."""
        losses = self._study(plan, seed, threads)

        def move(block: tuple[int, slice], descent: Descent) -> None:
            weights = floats_of(self.guide)[block]
            descent.move(weights, self._take_gradient(block), self.steps, rate, plan.decay)

        list(threads.map(move, self._blocks, self._descents))
        self.guide.round_floats()
        self.steps += 1
        return losses

    def revive(self, plan: Plan, seed: int, threads: Executor) -> int:
        """Replace the units that a step of self-play has no use for. Return their number."""
        self._study(plan, seed, threads)
        rng = np.random.default_rng(seed)
        revived = sum(
            revive(net, self._take_gradient((place, slice(None))) ** 2, rng)
            for place, net in enumerate(floats_of(self.guide))
        )
        self.guide.round_floats()
        return revived

    def memory(self) -> dict[str, NDArray[Any]]:
        """Return all that ``restore`` needs to go on exactly as this learner would."""
        return {"weights": floats_of(self.guide), "steps": np.array(self.steps)} | {
            f"{name} {place}": array
            for place, descent in enumerate(self._descents)
            for name, array in vars(descent).items()
        }

    def restore(self, memory: Mapping[str, NDArray[Any]]) -> None:
        floats_of(self.guide)[:] = memory["weights"]
        self.guide.round_floats()
        self.steps = int(memory["steps"])
        self._descents = [
            Descent(**{name: memory[f"{name} {place}"] for name in vars(descent)})
            for place, descent in enumerate(self._descents)
        ]

    def _study(self, plan: Plan, seed: int, threads: Executor) -> NDArray[np.float64]:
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
                for book in rng.sample(training_books(), plan.books)
            ]

        losses: NDArray[np.float64] = np.sum(list(threads.map(shard, range(SHARDS_A_STEP))), (0, 1))
        return losses

    def _take_gradient(self, block: tuple[int, slice]) -> Floats:
        shares = [floats_of(gradient)[block] for gradient in self._gradients]
        total: Floats = reduce(np.add, shares)
        for share in shares:
            share.fill(0)
        return total
