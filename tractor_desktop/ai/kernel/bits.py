"""Sets of cards as two masks, and random numbers."""

import cython
from cython import declare
from cython.cimports.tractor_desktop.ai.kernel.layout import (
    Cards,
    Flag,
    Int,
    Mask,
    Real,
    Seed,
    TablePtr,
    bit,
    count,
    highest,
    lowest,
    random_bits,
)


@cython.cfunc
@cython.nogil
@cython.inline
def only_if(condition: Int, mask: Mask) -> Mask:
    """Return the mask for 1 and nothing for 0, without a branch for the processor to misguess."""
    return mask & -cython.cast(Mask, condition)


@cython.cfunc
@cython.nogil
@cython.inline
def copies_of(cards: Cards, slot: Int) -> Int:
    return ((cards.once >> slot) & 1) + ((cards.twice >> slot) & 1)


@cython.cfunc
@cython.nogil
def low_bit(mask: Mask) -> Mask:
    return mask & (~mask + 1)


@cython.cfunc
@cython.nogil
def low_bit_of_first(preferred: Mask, otherwise: Mask) -> Mask:
    return low_bit(preferred | only_if(preferred == 0, otherwise))


@cython.cfunc
@cython.nogil
def top_bit(mask: Mask) -> Mask:
    return bit(highest(mask | 1)) & mask


@cython.cfunc
@cython.nogil
def cards_of(once: Mask, twice: Mask) -> Cards:
    cards = declare(Cards)
    cards.once = once
    cards.twice = twice
    return cards


@cython.cfunc
@cython.nogil
def within(cards: Cards, mask: Mask) -> Cards:
    return cards_of(cards.once & mask, cards.twice & mask)


@cython.cfunc
@cython.nogil
def plus(cards: Cards, more: Cards) -> Cards:
    return cards_of(cards.once | more.once, cards.twice | more.twice | (cards.once & more.once))


@cython.cfunc
@cython.nogil
def minus(cards: Cards, gone: Cards) -> Cards:
    """Take away as many of these cards as are there."""
    once = (cards.once & ~gone.once) | (cards.twice & ~gone.twice)
    return cards_of(once, cards.twice & ~gone.once)


@cython.cfunc
@cython.nogil
def either(cards: Cards, others: Cards) -> Cards:
    """Return the fewest cards that contain both sets."""
    return cards_of(cards.once | others.once, cards.twice | others.twice)


@cython.cfunc
@cython.nogil
def same(cards: Cards, others: Cards) -> Flag:
    return cards.once == others.once and cards.twice == others.twice


@cython.cfunc
@cython.nogil
def size_of(cards: Cards) -> Int:
    return count(cards.once) + count(cards.twice)


@cython.cfunc
@cython.nogil
def tally_of(table: TablePtr, cards: Cards) -> Int:
    tally: Int = 0
    rest = cards.once
    while rest:
        slot = lowest(rest)
        tally += table.tally[slot] << ((cards.twice >> slot) & 1)
        rest &= rest - 1
    return tally


@cython.cfunc
@cython.nogil
def random_below(seed: Seed, bound: Int) -> Int:
    return ((random_bits(seed) >> 32) * bound) >> 32


@cython.cfunc
@cython.nogil
def random_fraction(seed: Seed) -> Real:
    """Return a number strictly between 0 and 1."""
    return (random_below(seed, 1 << 22) + 0.5) / (1 << 22)
