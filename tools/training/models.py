"""The kernel's two shapes of net in PyTorch. Each scores the moves of a batch of examples."""

from __future__ import annotations

from collections.abc import Mapping

import torch
from torch import Tensor, nn
from torch.nn import functional

from tools.training.weights import Blocks

Examples = Mapping[str, Tensor]

_SUITS = 5


class Net(nn.Module):
    def __init__(self, blocks: Blocks) -> None:
        super().__init__()
        self.blocks = nn.ParameterDict({name: torch.tensor(rows) for name, rows in blocks.items()})

    def sum_rows(self, examples: Examples, group: str, block: str | None = None) -> Tensor:
        """Return, for each list of a group's active rows, their sum."""
        rows, lengths = examples[f"{group}_rows"].long(), examples[f"{group}_lengths"].long()
        table = self.blocks[block or group]
        if not len(rows):
            return table.new_zeros(len(lengths), table.shape[1])
        return functional.embedding_bag(rows, table, lengths.cumsum(0) - lengths, mode="sum")

    def score_moves(self, examples: Examples, by_suit: Tensor) -> Tensor:
        """Finish a last layer that has been begun for each suit of each position."""
        places = examples["move_positions"] * _SUITS + examples["move_suits"]
        layer = by_suit.flatten(0, 1).index_select(0, places) + self.sum_rows(examples, "move")
        return layer.relu() @ self.blocks["output"][0]


class SmallNet(Net):
    """As ai/kernel/nets/small/net.pxd."""

    def forward(self, examples: Examples) -> Tensor:
        situation = self.sum_rows(examples, "situation")
        suits = self.sum_rows(examples, "suit").unflatten(0, (-1, _SUITS))
        return self.score_moves(examples, situation[:, None] + suits)


class DeepNet(Net):
    """As ai/kernel/nets/deep/net.pxd."""

    def forward(self, examples: Examples) -> Tensor:
        blocks, common = self.blocks, self.sum_rows(examples, "situation")[:, None]
        sides, trumps = (self._suit_layers(examples, group, common) for group in ("suit", "trumps"))
        suits = torch.cat([sides, trumps], 1)
        led = examples["led_suits"].long()
        led_layer = suits[torch.arange(len(led), device=led.device), led % _SUITS]
        context = (
            self.sum_rows(examples, "situation", "situation_to_context")
            + sides.sum(1) @ blocks["sides_to_context"]
            + trumps[:, 0] @ blocks["trumps_to_context"]
            + (led_layer * (led < _SUITS)[:, None]) @ blocks["led_to_context"]
        )
        shared = context.relu() @ blocks["context_to_move"]
        return self.score_moves(examples, shared[:, None] + suits @ blocks["suit_to_move"])

    def _suit_layers(self, examples: Examples, group: str, common: Tensor) -> Tensor:
        """A suit without inputs is left out."""
        by_position = (len(common), -1)
        present = examples[f"{group}_lengths"].unflatten(0, by_position) > 0
        layers = common + self.sum_rows(examples, group).unflatten(0, by_position)
        return layers.relu() * present[..., None]


def nets_of(blocks: Blocks, is_deep: bool) -> nn.ModuleDict:
    by_net: dict[str, dict[str, str]] = {}
    for key in blocks:
        net, block = key.split(".")
        by_net.setdefault(net, {})[block] = key
    shape = DeepNet if is_deep else SmallNet
    return nn.ModuleDict(
        {net: shape({name: blocks[key] for name, key in of.items()}) for net, of in by_net.items()}
    )


def blocks_of(nets: nn.Module) -> Blocks:
    return {
        name.replace(".blocks.", "."): weights.detach().cpu().numpy()
        for name, weights in nets.named_parameters()
    }
