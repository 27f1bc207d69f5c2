"""The nets with their optimiser."""

from __future__ import annotations

from collections.abc import Collection
from io import BytesIO
from pathlib import Path

import torch

from tools.training.losses import loss_of
from tools.training.models import blocks_of, nets_of
from tools.training.recipes import Course
from tools.training.shards import Batch
from tools.training.weights import Blocks, write_blocks
from tractor_desktop.store.files import write_whole

_LOSS_MEMORY = 0.99


class Learner:
    def __init__(self, course: Course, blocks: Blocks, taught: Collection[str]) -> None:
        self._course, self._taught = course, taught
        self._device = torch.accelerator.current_accelerator(check_available=True) or "cpu"
        self.nets = nets_of(blocks, course.is_deep).to(self._device)
        self._optimiser = torch.optim.AdamW(
            self.nets.parameters(),
            betas=(0.9, 0.995),
            eps=course.adam_epsilon,
            weight_decay=course.weight_decay,
            fused=True,
        )
        self.steps = 0
        self.losses: dict[str, float] = {}
        """A moving average for each net."""

    def step(self, batch: Batch, learning_rate: float) -> None:
        """A net without examples gets no gradient, and so stays as it is."""
        self._optimiser.zero_grad()
        for net in batch.keys() & self._taught:
            examples = {
                name: torch.from_numpy(v).to(self._device) for name, v in batch[net].items()
            }
            loss = loss_of(net, self.nets[net](examples), examples)
            torch.autograd.backward(loss)
            latest = loss.item()
            self.losses[net] = latest + _LOSS_MEMORY * (self.losses.get(net, latest) - latest)
        for group in self._optimiser.param_groups:
            group["lr"] = learning_rate
        self._optimiser.step()
        self.steps += 1

    def export(self, path: Path) -> None:
        with torch.no_grad():
            for weights in self.nets.parameters():
                weights.clamp_(-self._course.largest_weight, self._course.largest_weight)
        write_blocks(path, self._course.architecture, blocks_of(self.nets))

    def save(self, path: Path) -> None:
        draft = BytesIO()
        state = (self.nets.state_dict(), self._optimiser.state_dict(), self.steps, self.losses)
        torch.save(state, draft)
        write_whole(path, draft.getvalue())

    def restore(self, path: Path) -> None:
        nets, optimiser, self.steps, self.losses = torch.load(path, map_location=self._device)
        self.nets.load_state_dict(nets)
        self._optimiser.load_state_dict(optimiser)
