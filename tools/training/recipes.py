"""How much is played, and how fast it is learned from, for each size of nets."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, NamedTuple

from tractor_desktop.ai.kernel.nets.architecture import (
    Architecture,
    deep_architecture,
    small_architecture,
)


class Recipe(NamedTuple):
    """What the kernel plays under one rulebook."""

    rounds: int
    """For the policy and the value net."""
    belief_rounds: int
    draws: int
    """For declaring."""
    leads: float
    """The share of leads at which moves are compared, and likewise below."""
    follows: float
    burials: float
    declarations: float
    endings: float = 0.8
    """The share of rounds in whose last tricks the deep nets compare moves at every choice."""
    td_lambda: float = 0.6
    """At 1, the value net learns from final totals alone."""

    def only_for(self, nets: Collection[str]) -> Recipe:
        """Leave out the self-play that teaches none of these nets."""
        return self._replace(
            rounds=self.rounds if set(nets) - {"belief", "declare"} else 0,
            belief_rounds=self.belief_rounds if "belief" in nets else 0,
            draws=self.draws if "declare" in nets else 0,
        )


@dataclass(frozen=True)
class Course:
    """An iteration plays all its shards with the same weights, and then learns from each batch."""

    is_deep: bool
    recipe: Recipe
    rulebooks_a_batch: int
    batches_a_shard: int
    shards: int
    """In an iteration. It is fixed, so that the number of cores changes the time but no weight."""
    iterations: int
    """In a generation."""
    learning_rate: float
    """The peak in the first generation."""
    adam_epsilon: float
    """Far above the usual, to keep a rare input from leaping at its first few examples."""
    largest_weight: float
    weight_decay: float = 0.02

    @property
    def architecture(self) -> Architecture[Any]:
        return deep_architecture() if self.is_deep else small_architecture()

    @property
    def steps(self) -> int:
        return self.iterations * self.shards * self.batches_a_shard


COURSES = {
    "small": Course(
        is_deep=False,
        recipe=Recipe(16, 2, 4, leads=0.6, follows=0.25, burials=0.25, declarations=0.15),
        rulebooks_a_batch=4,
        batches_a_shard=8,
        shards=4,
        iterations=250,
        learning_rate=0.008,
        adam_epsilon=2e-4,
        # Thirty of them must add up within 16 bits.
        largest_weight=2.0,
    ),
    "deep": Course(
        is_deep=True,
        recipe=Recipe(8, 1, 3, leads=0.6, follows=0.22, burials=0.2, declarations=0.3),
        rulebooks_a_batch=8,
        batches_a_shard=4,
        shards=4,
        iterations=500,
        learning_rate=0.001,
        adam_epsilon=2e-5,
        largest_weight=30.0,
    ),
}
