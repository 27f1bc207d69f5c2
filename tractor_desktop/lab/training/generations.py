"""A run of generations in a folder: learn, meet the best so far at the gate, and start again.

``best.weights`` holds the promoted nets, ``log.jsonl`` a line for each finished generation, and
``checkpoint.npz`` the one under way. A run that is killed goes on to the very same weights.
"""

from __future__ import annotations

import json
from concurrent.futures import Executor
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

import numpy as np
from tqdm import trange

from tractor_desktop.ai.kernel.native import SUBJECTS, Guide
from tractor_desktop.ai.player import derive_seed
from tractor_desktop.ai.search.weights import read_weights, weights_file
from tractor_desktop.lab.training.gate import edge_over
from tractor_desktop.lab.training.learner import Learner, Plan, fresh_guide
from tractor_desktop.store.files import write_whole

_FIRST_RATE = 0.004
_RATE_KEPT = 0.82
"""From one generation to the next."""
_WARMING_STEPS = 50
_COOLING_SHARE = 0.9
_CHECKPOINTS = 20


@dataclass(frozen=True)
class Run:
    folder: Path
    threads: Executor
    seed: int
    steps: int
    gate_deals: int
    plan: Plan = Plan()  # noqa: RUF009 (a named tuple is immutable)

    @property
    def best(self) -> Path:
        return self.folder / "best.weights"

    def begin(self, start: Path | None) -> None:
        """Take these weights as the best, or untrained ones, unless the run has begun before."""
        if not self.best.exists():
            guide = read_weights(start, Guide) if start else fresh_guide(self.seed)
            self.folder.mkdir(parents=True, exist_ok=True)
            write_whole(self.best, weights_file(guide.packed()))

    def generation(self, number: int) -> dict[str, float]:
        """Train and judge one generation, unless that is done. Return its line of the log."""
        log, challenger = self.folder / "log.jsonl", self.folder / f"generation-{number}.weights"
        lines = log.read_text(encoding="utf-8").splitlines() if log.exists() else []
        entry = next((e for e in map(json.loads, lines) if e["generation"] == number), None)
        if entry is None:
            losses = self._learn(number, challenger)
            entry = {"generation": number, **losses, **self._gate(number, challenger)}
            write_whole(log, "\n".join([*lines, json.dumps(entry), ""]).encode())
        # Promotion comes after the log, and is repeated harmlessly if a kill came between them.
        if entry["edge"] > 0 and challenger.exists():
            challenger.replace(self.best)
        return entry

    def _learn(self, number: int, challenger: Path) -> dict[str, float]:
        learner = Learner(read_weights(self.best, Guide))
        checkpoint, run = self.folder / "checkpoint.npz", [number, self.seed, self.steps]
        losses = np.zeros((len(SUBJECTS), 2))
        if checkpoint.exists():
            with np.load(checkpoint) as saved:
                if saved["run"].tolist() == run:
                    learner.restore(saved)
                    losses = saved["losses"]
        if not learner.steps:
            learner.revive(self.plan, derive_seed(self.seed, number), self.threads)
        done, label = learner.steps, f"generation {number}"
        for step in trange(
            done, self.steps, initial=done, total=self.steps, desc=label, disable=None
        ):
            seed = derive_seed(self.seed, number, step)
            latest = learner.step(self.plan, self._rate(number, step), seed, self.threads)
            losses = 0.998 * losses + latest
            if learner.steps % max(1, self.steps // _CHECKPOINTS) == 0:
                draft = BytesIO()
                np.savez(draft, allow_pickle=False, run=run, losses=losses, **learner.memory())
                write_whole(checkpoint, draft.getvalue())
        write_whole(challenger, weights_file(learner.guide.packed()))
        means = (losses[:, 0] / losses[:, 1].clip(1)).tolist()
        rounds = self.steps * self.plan.rounds_a_step
        return {"rounds": rounds, **dict(zip(SUBJECTS, means, strict=True))}

    def _rate(self, number: int, step: int) -> float:
        warming, cooling = (step + 1) / _WARMING_STEPS, (1 - step / self.steps) / _COOLING_SHARE
        return _FIRST_RATE * _RATE_KEPT ** (number - 1) * min(1, warming, cooling)

    def _gate(self, number: int, challenger: Path) -> dict[str, float]:
        new, best = read_weights(challenger, Guide), read_weights(self.best, Guide)
        seed = derive_seed(self.seed, "gate", number)
        edge, margin = edge_over(new, best, self.gate_deals, seed, self.threads)
        over_small, _ = edge_over(new, None, self.gate_deals, seed, self.threads)
        return {"edge": edge, "margin": margin, "over_small_nets": over_small}
