"""Self-play in shards: each is a file that follows from its weights and its seed alone.

A shard is a plain value, so any ``concurrent.futures.Executor`` whose workers see the same folder
can play it. One whose file is there is not played again.
"""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file, save_file

from tools.training.recipes import Course
from tools.training.rulebooks import training_rulebooks
from tools.training.teams import team_of
from tractor_desktop.ai.kernel.native import SelfPlay

Columns = dict[str, NDArray[Any]]
Batch = dict[str, Columns]
"""The examples of each net, as ai/kernel/selfplay/examples.pxd lays them out."""


@dataclass(frozen=True)
class Shard:
    path: Path
    weights: Path
    course: Course
    seed: int

    def play(self) -> Path:
        if self.path.exists():
            return self.path
        course, rng = self.course, Random(self.seed)
        tensors: Columns = {}
        team = team_of(self.weights, course.is_deep)
        for batch in range(course.batches_a_shard):
            self_play = SelfPlay(*team)
            for rulebook in rng.sample(training_rulebooks(), course.rulebooks_a_batch):
                self_play.play(rulebook, course.recipe._asdict(), rng.getrandbits(63))
            for net, columns in self_play.columns().items():
                tensors |= {f"{batch}.{net}.{name}": np.asarray(v) for name, v in columns.items()}
        partial = self.path.with_suffix(".partial")
        save_file(tensors, partial)
        return partial.replace(self.path)


def read_batches(path: Path) -> list[Batch]:
    batches: defaultdict[int, Batch] = defaultdict(dict)
    for key, column in sorted(load_file(path).items()):
        batch, net, name = key.split(".")
        batches[int(batch)].setdefault(net, {})[name] = column
    return [batches[number] for number in sorted(batches)]
