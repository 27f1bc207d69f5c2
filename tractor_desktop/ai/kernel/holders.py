"""The Python objects that own the kernel's rules and weights."""

import cython
from cython import address
from cython.cimports.libc.string import memcpy
from cython.cimports.tractor_desktop.ai.kernel.layout import (
    LANES,
    LOWEST_TOTAL,
    NETS,
    POINT_STEP,
    ROWS,
    TOTALS,
    UNIT,
    WEIGHTS,
    AllWeights,
    Index,
    Rulebook,
    Weight,
    Weights,
)

NET_SHAPE: tuple[int, int, int] = (NETS, ROWS, LANES)
WEIGHT_UNIT: int = UNIT
TOTALS_LISTED = range(LOWEST_TOTAL, LOWEST_TOTAL + TOTALS * POINT_STEP, POINT_STEP)


@cython.final
@cython.cclass
class Book:
    """The rules at one trump rank, made from ``tables.rulebook_fields``."""

    book: Rulebook

    def __init__(self, fields: dict[str, object]) -> None:
        self.book = fields


@cython.final
@cython.cclass
class Nets:
    """The weights of all the nets, as 16-bit integers in this computer's byte order."""

    stored: AllWeights
    weights: Weights

    def __init__(self, packed: bytes) -> None:
        if len(packed) != WEIGHTS * cython.sizeof(Weight):
            raise ValueError("the weights are not of the size that the kernel needs")
        # The vector instructions need each row to start at a multiple of its size.
        past = cython.cast(Index, address(self.stored[0])) // cython.sizeof(Weight) % LANES
        self.weights = address(self.stored[LANES - past])
        memcpy(self.weights, cython.cast(cython.p_char, packed), len(packed))

    def packed(self) -> bytes:
        packed: bytes = cython.cast(cython.p_char, self.weights)[: WEIGHTS * cython.sizeof(Weight)]
        return packed
