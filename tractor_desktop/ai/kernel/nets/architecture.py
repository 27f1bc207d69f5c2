"""The nets' weights as named tensors, whose shapes follow from the inputs that are declared.

A net is blocks of rows. A block that inputs select from has a tensor for each of them, such as
``lead.suit.holding``; a dense one, such as ``lead.output``, is one tensor.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from hashlib import sha256
from typing import Generic, TypeVar

from tractor_desktop.ai.kernel.native import DeepNets, Schema, SmallNets
from tractor_desktop.ai.kernel.rules.rulebooks import rulebook_of
from tractor_desktop.engine.cards import Rank
from tractor_desktop.engine.rules import CLASSIC

Nets = TypeVar("Nets", SmallNets, DeepNets)

DEEP_MATRICES = (
    *("sides_to_context", "trumps_to_context", "led_to_context"),
    *("context_to_move", "suit_to_move"),
)
_MOST_SURVEYS = 20


@dataclass(frozen=True)
class Architecture(Generic[Nets]):
    name: str
    holder: type[Nets]
    blocks: Mapping[str, Mapping[str, int]]
    """Each block's tensors in the order of their rows, with the number of those."""

    @property
    def nets(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(block.partition(".")[0] for block in self.blocks))

    @cached_property
    def shapes(self) -> dict[str, list[int]]:
        tensors = (tensor for block in self.blocks.values() for tensor in block.items())
        return {name: [rows, self.holder.WIDTH] for name, rows in tensors}

    @cached_property
    def digest(self) -> str:
        """The schema's hash. The order of the inputs is no part of it, since they go by name."""
        described = repr((self.holder.UNIT, sorted(self.shapes.items())))
        return sha256(described.encode()).hexdigest()[:16]

    def load(self, tensors: Mapping[str, bytes]) -> Nets:
        blocks = {name: b"".join(map(tensors.__getitem__, of)) for name, of in self.blocks.items()}
        return self.holder(declared_schema(), blocks)


@cache
def small_architecture() -> Architecture[SmallNets]:
    blocks: dict[str, dict[str, int]] = {}
    for net, groups in declared_schema().small_fields().items():
        for group in ("situation", "suit", "move"):
            blocks |= _inputs(f"{net}.{group}", groups[group])
        blocks |= _dense(f"{net}.output", 1)
    return Architecture("small", SmallNets, blocks)


@cache
def deep_architecture() -> Architecture[DeepNets]:
    blocks: dict[str, dict[str, int]] = {}
    for net, groups in declared_schema().deep_fields().items():
        for group, fields in (groups | {"situation_to_context": groups["situation"]}).items():
            blocks |= _inputs(f"{net}.{group}", fields)
        for matrix in DEEP_MATRICES:
            blocks |= _dense(f"{net}.{matrix}", DeepNets.WIDTH)
        blocks |= _dense(f"{net}.output", 1)
    return Architecture("deep", DeepNets, blocks)


@cache
def declared_schema() -> Schema:
    """Survey until every group has come up. A test holds many more rounds to the same schema."""
    schema = Schema()
    for seed in range(_MOST_SURVEYS):
        schema.survey(rulebook_of(CLASSIC, Rank.TWO), seed)
        if all(all(groups.values()) for groups in schema.deep_fields().values()):
            break
    return schema


def _inputs(block: str, fields: Sequence[tuple[str, int]]) -> dict[str, dict[str, int]]:
    """An input that is declared in a loop is numbered from its second time on."""
    times: Counter[str] = Counter()
    tensors = {}
    for name, size in fields:
        times[name] += 1
        tensors[f"{block}.{name}" + (f".{times[name]}" if times[name] > 1 else "")] = size
    return {block: tensors}


def _dense(block: str, rows: int) -> dict[str, dict[str, int]]:
    return {block: {block: rows}}
