"""The Python object that owns the deep nets' weights, and the step that trains them."""

import mmap
from contextlib import suppress

import cython
from cython import address, declare
from cython.cimports.libc.limits import SHRT_MAX
from cython.cimports.libc.math import sqrtf
from cython.cimports.libc.string import memcpy
from cython.cimports.tractor_desktop.ai.kernel.layout import (
    DEEP_NETS,
    DEEP_OUTPUT,
    DEEP_ROWS,
    DEEP_UNIT,
    DEEP_WEIGHTS,
    WIDTH,
    Flag,
    Int,
    Real,
    Reals,
    Weight,
)

from tractor_desktop.ai.kernel.deep.net import rounded_of

GUIDE_SHAPE: tuple[int, int, int] = (DEEP_NETS, DEEP_ROWS, WIDTH)
GUIDE_OUTPUT_ROW: int = DEEP_OUTPUT
GUIDE_UNIT: int = DEEP_UNIT


@cython.final
@cython.cclass
class Guide:
    """Each weight of the deep nets as a float and as a 16-bit integer: zero, or read from those."""

    floats = declare(object, visibility="readonly")
    deep: Reals

    def __init__(self, packed: bytes | None = None) -> None:
        float_bytes = DEEP_WEIGHTS * cython.sizeof(Real)
        rounded_bytes = DEEP_WEIGHTS * cython.sizeof(Weight)
        # Mapped memory starts on a page, so that no row straddles more cache lines than it must.
        memory = mmap.mmap(-1, float_bytes + rounded_bytes, access=mmap.ACCESS_COPY)
        # Rows are read from all over, which large pages make quicker where the system has them.
        with suppress(AttributeError, OSError):
            memory.madvise(mmap.MADV_HUGEPAGE)
        self.floats = memoryview(memory)[:float_bytes].cast("f")
        view: Real[::1] = self.floats
        self.deep = address(view[0])
        if packed is None:
            return
        if len(packed) != rounded_bytes:
            raise ValueError("the weights are not of the size that the kernel needs")
        rounded = rounded_of(self.deep)
        memcpy(rounded, cython.cast(cython.p_char, packed), rounded_bytes)
        for index in range(DEEP_WEIGHTS):
            self.deep[index] = rounded[index] / cython.cast(Real, DEEP_UNIT)

    def round_floats(self) -> None:
        """Bring the integers up to date, after writing to ``floats``."""
        _round_weights(self.deep, 0, DEEP_WEIGHTS)


@cython.cfunc
@cython.nogil
def _round_weights(deep: Reals, first: Int, size: Int) -> cython.void:
    rounded = rounded_of(deep)
    for index in range(first, first + size):
        scaled: Real = max(-SHRT_MAX, min(deep[index] * DEEP_UNIT, SHRT_MAX))
        rounded[index] = cython.cast(Weight, scaled + (-0.5 if scaled < 0 else 0.5))


@cython.cfunc
def deep_of(guide: Guide | None) -> Reals:
    return cython.NULL if guide is None else guide.deep


def adam_step(
    weights: Guide, gradient: Guide, momentum: Guide, spread: Guide, rate: Real, decay: Real
) -> None:
    """Move the rows that have a gradient, and clear it. Most rows have none in any one step."""
    with cython.nogil:
        for row in range(DEEP_NETS * DEEP_ROWS):
            first: Int = row * WIDTH
            if _any_slope(gradient.deep + first):
                _adam_row(
                    weights.deep + first,
                    gradient.deep + first,
                    momentum.deep + first,
                    spread.deep + first,
                    rate,
                    decay,
                )
                _round_weights(weights.deep, first, WIDTH)


def move_gradient(total: Guide, part: Guide) -> None:
    """Add one gradient to another, and clear it."""
    with cython.nogil:
        for row in range(DEEP_NETS * DEEP_ROWS):
            first: Int = row * WIDTH
            if _any_slope(part.deep + first):
                for index in range(first, first + WIDTH):
                    total.deep[index] += part.deep[index]
                    part.deep[index] = 0


@cython.cfunc
@cython.nogil
def _any_slope(row: Reals) -> Flag:
    found: Int = 0
    for unit in range(WIDTH):
        found |= row[unit] != 0
    return found


@cython.cfunc
@cython.nogil
def _adam_row(
    weights: Reals, gradient: Reals, momentum: Reals, spread: Reals, rate: Real, decay: Real
) -> cython.void:
    fast: Real = 0.2
    slow: Real = 0.01
    # Added to each slope, since numbers that dwindle towards zero become very slow to work with.
    speck: Real = 1e-12
    # Keeps a rare input from leaping at its first few lessons.
    floor: Real = 0.004
    for unit in range(WIDTH):
        slope = gradient[unit] + speck
        moving = momentum[unit] + fast * (slope - momentum[unit])
        squared = spread[unit] + slow * (slope * slope - spread[unit])
        weights[unit] -= rate * (moving / (sqrtf(squared) + floor) + decay * weights[unit])
        momentum[unit] = moving
        spread[unit] = squared
        gradient[unit] = 0
