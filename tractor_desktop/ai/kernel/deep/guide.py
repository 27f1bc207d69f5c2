"""The Python object that owns the deep nets' weights."""

import mmap
from contextlib import suppress

import cython
from cython import address, declare
from cython.cimports.libc.limits import SHRT_MAX
from cython.cimports.libc.string import memcpy
from cython.cimports.tractor_desktop.ai.kernel.layout import (
    CONTEXT_TO_OPTION,
    DEEP_NETS,
    DEEP_OPTIONS,
    DEEP_OUTPUT,
    DEEP_ROWS,
    DEEP_SUITS,
    DEEP_UNIT,
    DEEP_WEIGHTS,
    OPTION_ROWS,
    SIDES_TO_CONTEXT,
    SITUATION_TO_CONTEXT,
    SITUATION_TO_SUIT,
    SUIT_INPUTS,
    WIDTH,
    Real,
    Reals,
    Weight,
)

from tractor_desktop.ai.kernel.deep.net import rounded_of

GUIDE_SHAPE: tuple[int, int, int] = (DEEP_NETS, DEEP_ROWS, WIDTH)
# A net's rows, by what they lead from and to.
GUIDE_BLOCKS: dict[str, slice] = {
    "suits to context": slice(SIDES_TO_CONTEXT, CONTEXT_TO_OPTION),
    "context and suit to option": slice(CONTEXT_TO_OPTION, DEEP_OUTPUT),
    "output": slice(DEEP_OUTPUT, SITUATION_TO_SUIT),
    "situation to suit": slice(SITUATION_TO_SUIT, SITUATION_TO_CONTEXT),
    "situation to context": slice(SITUATION_TO_CONTEXT, DEEP_SUITS),
    "side suit": slice(DEEP_SUITS, DEEP_SUITS + SUIT_INPUTS),
    "trumps": slice(DEEP_SUITS + SUIT_INPUTS, DEEP_OPTIONS + OPTION_ROWS),
    "option": slice(DEEP_OPTIONS + OPTION_ROWS, DEEP_ROWS),
}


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
        deep = self.deep
        rounded = rounded_of(deep)
        for index in range(DEEP_WEIGHTS):
            scaled: Real = max(-SHRT_MAX, min(deep[index] * DEEP_UNIT, SHRT_MAX))
            rounded[index] = cython.cast(Weight, scaled + (-0.5 if scaled < 0 else 0.5))

    def packed(self) -> bytes:
        """Return the integers, as the constructor takes them."""
        rounded = cython.cast(cython.p_char, rounded_of(self.deep))
        packed: bytes = rounded[: DEEP_WEIGHTS * cython.sizeof(Weight)]
        return packed


@cython.cfunc
def deep_of(guide: Guide | None) -> Reals:
    return cython.NULL if guide is None else guide.deep
