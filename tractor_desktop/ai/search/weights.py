"""Reads the nets' safetensors files, which carry their schema's hash and a checksum."""

from __future__ import annotations

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from safetensors import SafetensorError, deserialize

from tractor_desktop.ai.kernel.native import DeepNets, SmallNets
from tractor_desktop.ai.kernel.nets.architecture import (
    Architecture,
    Nets,
    deep_architecture,
    small_architecture,
)
from tractor_desktop.resources import resource_path

SHIPPED_SMALL = resource_path("assets", "ai", "expert.safetensors")
SHIPPED_DEEP = resource_path("assets", "ai", "master.safetensors")
_MOST_BYTES = 64_000_000
_HEADER_START = 8


class WeightsError(Exception):
    """The file is missing, damaged, or for other nets than the kernel's."""


class WeightsFile(NamedTuple):
    schema: str
    shapes: dict[str, list[int]]
    tensors: dict[str, bytes]
    """Rows of 16-bit integers, low byte first, as on every computer that the game runs on."""


def read_nets(path: Path, architecture: Architecture[Nets]) -> Nets:
    file, wanted = read_weights(path), architecture.shapes
    if (file.schema, file.shapes) != (architecture.digest, wanted):
        raise WeightsError(
            f"{path} was made for other inputs than the kernel's {architecture.name} nets have"
            f" (schema {file.schema}, not {architecture.digest}){_difference(file.shapes, wanted)}"
        )
    return architecture.load(file.tensors)


def read_weights(path: Path) -> WeightsFile:
    """Read a file of any schema."""
    try:
        if path.stat().st_size > _MOST_BYTES:
            raise ValueError("it is too large")
        data = path.read_bytes()
        found = dict(deserialize(data))  # type: ignore[no-untyped-call]
        # The library gives the metadata only together with numpy, which is slow to import.
        header_end = _HEADER_START + int.from_bytes(data[:_HEADER_START], "little")
        metadata = json.loads(data[_HEADER_START:header_end]).get("__metadata__") or {}
        tensors = {name: bytes(each["data"]) for name, each in found.items()}
        if "schema" not in metadata or any(each["dtype"] != "I16" for each in found.values()):
            raise ValueError("it holds no nets of this game")
        if metadata.get("checksum") != checksum_of(tensors):
            raise ValueError("its checksum is wrong")
    except (OSError, ValueError, SafetensorError) as error:
        raise WeightsError(f"{path} is missing or damaged ({error})") from None
    shapes = {name: each["shape"] for name, each in found.items()}
    return WeightsFile(metadata["schema"], shapes, tensors)


def checksum_of(tensors: Mapping[str, bytes]) -> str:
    checksum = 0
    for name in sorted(tensors):
        checksum = crc32(tensors[name], crc32(name.encode(), checksum))
    return f"{checksum:08x}"


@cache
def shipped_small_nets() -> SmallNets:
    return read_nets(SHIPPED_SMALL, small_architecture())


@cache
def shipped_deep_nets() -> DeepNets:
    return read_nets(SHIPPED_DEEP, deep_architecture())


def _difference(found: Mapping[str, list[int]], wanted: Mapping[str, list[int]]) -> str:
    for name in {**wanted, **found}:
        if name not in found:
            return f": it lacks {name}"
        if name not in wanted:
            return f": the kernel has no {name}"
        if found[name] != wanted[name]:
            return f": {name} has the shape {found[name]}, not {wanted[name]}"
    return ""
