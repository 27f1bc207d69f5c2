"""The nets' weights as floats, block by block, to and from the game's quantised files."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import save

from tractor_desktop.ai.kernel.nets.architecture import Architecture
from tractor_desktop.ai.search.weights import WeightsError, checksum_of, read_weights
from tractor_desktop.store.files import write_whole

Blocks = Mapping[str, NDArray[np.float32]]

_LARGEST = np.iinfo(np.int16).max


def random_blocks(architecture: Architecture[Any], seed: int) -> Blocks:
    rng, blocks = np.random.default_rng(seed), {}
    for name, tensors in architecture.blocks.items():
        block = np.zeros((sum(tensors.values()), architecture.holder.WIDTH), np.float32)
        # A situation's first row is its bias.
        if architecture.name == "deep":
            drawn = block if name in tensors else block[: name.endswith(".situation")]
            drawn[:] = rng.normal(0, 0.08, drawn.shape)
        elif name.endswith(".output"):
            block[:] = rng.choice([-0.3, 0.3], block.shape)
        else:
            block[:] = rng.normal(0, 0.03, block.shape)
            block[: name.endswith(".situation")] = 0.1
        blocks[name] = block
    return blocks


def read_blocks(path: Path, architecture: Architecture[Any]) -> Blocks:
    """Read a file of this schema or an earlier one. An input that it lacks adds nothing."""
    file, holder = read_weights(path), architecture.holder

    def tensor(name: str) -> NDArray[np.int16]:
        shape = architecture.shapes[name]
        if file.shapes.get(name) == shape:
            return np.frombuffer(file.tensors[name], np.int16).reshape(shape)
        if name in architecture.blocks:
            raise WeightsError(f"{path} does not hold {architecture.name} nets: it lacks {name}")
        return np.zeros(shape, np.int16)

    no_rows = np.zeros((0, holder.WIDTH), np.int16)
    return {
        name: np.concatenate([no_rows, *map(tensor, tensors)], dtype=np.float32) / holder.UNIT
        for name, tensors in architecture.blocks.items()
    }


def write_blocks(path: Path, architecture: Architecture[Any], blocks: Blocks) -> None:
    tensors: dict[str, NDArray[np.int16]] = {}
    for block, sizes in architecture.blocks.items():
        scaled = np.rint(blocks[block] * architecture.holder.UNIT).clip(-_LARGEST, _LARGEST)
        parts = np.split(scaled.astype(np.int16), np.cumsum([*sizes.values()], dtype=int))
        tensors |= zip(sizes, parts[:-1], strict=True)
    checksum = checksum_of({name: tensor.tobytes() for name, tensor in tensors.items()})
    write_whole(path, save(tensors, {"schema": architecture.digest, "checksum": checksum}))
