"""A run of generations in a folder: learn, meet the best so far at the gate, and start again.

``best.safetensors`` holds the promoted nets, and ``log.jsonl`` a line for each finished generation.
The one under way has a folder with its checkpoint and the shards not yet learned from. On a
processor, a run that is killed goes on to the very same weights.
"""

from __future__ import annotations

import json
import shutil
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from tqdm import trange

from tools.training.gate import edge_over
from tools.training.learner import Learner
from tools.training.recipes import Course
from tools.training.shards import Shard, read_batches
from tools.training.weights import random_blocks, read_blocks, write_blocks
from tractor_desktop.ai.player import derive_seed
from tractor_desktop.ai.search.weights import SHIPPED_SMALL
from tractor_desktop.store.files import write_whole

_RATE_KEPT = 0.82
"""From one generation to the next."""
_WARMING_STEPS = 50
_COOLING_SHARE = 0.6


@dataclass(frozen=True)
class Run:
    folder: Path
    course: Course
    taught: tuple[str, ...]
    """The other nets keep their weights."""
    seed: int
    gate_deals: int
    executor: Executor

    @property
    def best(self) -> Path:
        return self.folder / "best.safetensors"

    def begin(self, start: Path | None) -> None:
        """Take these weights as the best, or random ones, unless the run has begun before."""
        if not self.best.exists():
            shape = self.course.architecture
            blocks = read_blocks(start, shape) if start else random_blocks(shape, self.seed)
            self.folder.mkdir(parents=True, exist_ok=True)
            write_blocks(self.best, shape, blocks)

    def generation(self, number: int) -> dict[str, Any]:
        """Train and judge one generation, unless that is done. Return its line of the log."""
        log = self.folder / "log.jsonl"
        challenger = self.folder / f"generation-{number}.safetensors"
        # A checkpoint or a shard is never taken up under other settings than it was made with.
        settings = derive_seed(self.course, self.taught, self.seed)
        workshop = self.folder / f"generation-{number}-{settings:x}"
        lines = log.read_text(encoding="utf-8").splitlines() if log.exists() else []
        entry = next((e for e in map(json.loads, lines) if e["generation"] == number), None)
        if entry is None:
            learner = self._learn(number, workshop)
            learner.export(challenger)
            losses = dict(sorted(learner.losses.items()))
            entry = {"generation": number, "losses": losses, **self._gate(number, challenger)}
            write_whole(log, "\n".join([*lines, json.dumps(entry), ""]).encode())
        # Promotion comes after the log, and is repeated harmlessly if a kill came between them.
        if entry["promoted"] and challenger.exists():
            challenger.replace(self.best)
        shutil.rmtree(workshop, ignore_errors=True)
        return entry

    def _learn(self, number: int, workshop: Path) -> Learner:
        course = replace(self.course, recipe=self.course.recipe.only_for(self.taught))
        learner = Learner(course, read_blocks(self.best, course.architecture), self.taught)
        checkpoint, actor = workshop / "checkpoint.pt", workshop / "actor.safetensors"
        workshop.mkdir(exist_ok=True)
        if checkpoint.exists():
            learner.restore(checkpoint)
        done, total = course.iterations * learner.steps // course.steps, course.iterations
        for iteration in trange(done, total, initial=done, total=total, disable=None):
            learner.export(actor)
            seeds = [derive_seed(self.seed, number, iteration, n) for n in range(course.shards)]
            shards = [Shard(workshop / f"{seed:x}.shard", actor, course, seed) for seed in seeds]
            for path in self.executor.map(Shard.play, shards):
                for batch in read_batches(path):
                    learner.step(batch, self._learning_rate(number, learner.steps))
            learner.save(checkpoint)
            for shard in shards:
                shard.path.unlink()
        return learner

    def _learning_rate(self, number: int, step: int) -> float:
        warming = (step + 1) / _WARMING_STEPS
        cooling = (1 - step / self.course.steps) / _COOLING_SHARE
        return self.course.learning_rate * _RATE_KEPT ** (number - 1) * min(1, warming, cooling)

    def _gate(self, number: int, challenger: Path) -> dict[str, object]:
        seed = derive_seed(self.seed, "gate", number)
        edge = edge_over(challenger, self.best, self.gate_deals, seed, self.executor)
        over_small = edge_over(challenger, SHIPPED_SMALL, self.gate_deals, seed, self.executor)
        # Where only the values or the beliefs were taught, the gate sees no difference at all.
        promoted = edge.levels > 0 or edge == (0, 0)
        return {"edge": edge, "over_shipped_small": over_small, "promoted": promoted}
