"""The nets' file: their 16-bit weights, low byte first, compressed with zlib's checksum."""

from __future__ import annotations

import sys
import zlib
from array import array
from functools import cache, lru_cache
from pathlib import Path

from tractor_desktop.ai.kernel.native import Book, Nets
from tractor_desktop.ai.kernel.tables import rulebook_fields
from tractor_desktop.engine.cards import Rank
from tractor_desktop.engine.rules import Rules
from tractor_desktop.resources import resource_path

SHIPPED_WEIGHTS = resource_path("assets", "ai", "expert.weights")


class WeightsError(Exception):
    """The file is missing or damaged."""


def read_nets(path: Path) -> Nets:
    try:
        return Nets(_swapped_if_needed(zlib.decompress(path.read_bytes())))
    except (OSError, ValueError, zlib.error) as error:
        raise WeightsError(f"{path} is missing or damaged ({error})") from None


def write_weights(path: Path, nets: Nets) -> None:
    path.write_bytes(zlib.compress(_swapped_if_needed(nets.packed()), level=9))


@cache
def shipped_nets() -> Nets:
    return read_nets(SHIPPED_WEIGHTS)


@lru_cache(32)
def book_of(rules: Rules, rank: Rank) -> Book:
    return Book(rulebook_fields(rules, rank))


def _swapped_if_needed(packed: bytes) -> bytes:
    weights = array("h", packed)
    if sys.byteorder == "big":
        weights.byteswap()
    return weights.tobytes()
