"""The nets' files: their 16-bit weights, low byte first, compressed with zlib's checksum."""

from __future__ import annotations

import sys
import zlib
from array import array
from functools import cache, lru_cache
from pathlib import Path
from typing import TypeVar

from tractor_desktop.ai.kernel.native import Book, Guide, Nets
from tractor_desktop.ai.kernel.tables import rulebook_fields
from tractor_desktop.engine.cards import Rank
from tractor_desktop.engine.rules import Rules
from tractor_desktop.resources import resource_path

SHIPPED_WEIGHTS = resource_path("assets", "ai", "expert.weights")
SHIPPED_GUIDE = resource_path("assets", "ai", "master.weights")
_MOST_BYTES = 16_000_000

_Holder = TypeVar("_Holder", Nets, Guide)


class WeightsError(Exception):
    """The file is missing or damaged."""


def read_weights(path: Path, holder: type[_Holder]) -> _Holder:
    try:
        with path.open("rb") as file:
            unpacker = zlib.decompressobj()
            packed = unpacker.decompress(file.read(_MOST_BYTES), _MOST_BYTES)
        if not unpacker.eof:
            raise ValueError("it does not end where it should")
        return holder(_swapped_if_needed(packed))
    except (OSError, ValueError, zlib.error) as error:
        raise WeightsError(f"{path} is missing or damaged ({error})") from None


def weights_file(packed: bytes) -> bytes:
    return zlib.compress(_swapped_if_needed(packed))


@cache
def shipped_nets() -> Nets:
    return read_weights(SHIPPED_WEIGHTS, Nets)


@cache
def shipped_guide() -> Guide:
    return read_weights(SHIPPED_GUIDE, Guide)


@lru_cache(32)
def book_of(rules: Rules, rank: Rank) -> Book:
    return Book(rulebook_fields(rules, rank))


def _swapped_if_needed(packed: bytes) -> bytes:
    if sys.byteorder == "little":
        return packed
    weights = array("h", packed)
    weights.byteswap()
    return weights.tobytes()
