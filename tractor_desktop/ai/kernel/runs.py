"""Finding tractors among pairs, and fitting several into one holding."""

import cython
from cython.cimports.tractor_desktop.ai.kernel.layout import (
    FIRST_RUN,
    HAND_SIZE,
    RUN_BITS,
    Flag,
    Int,
    Mask,
    Runs,
    TablePtr,
    bit,
    highest,
    lowest,
)


@cython.cfunc
@cython.nogil
def step_up(table: TablePtr, mask: Mask) -> Mask:
    """Return the slots one rung above these."""
    stepped = (mask << 1) & ~table.equals
    stepped |= table.over_equals if mask & table.equals else 0
    return stepped | (table.equals if mask & table.under_equals else 0)


@cython.cfunc
@cython.nogil
def run_tops(table: TablePtr, pairs: Mask, length: Int) -> Mask:
    """Return the top of every run of this many pairs."""
    tops = pairs
    while tops and length > 1:
        tops = step_up(table, tops) & pairs
        length -= 1
    return tops


@cython.cfunc
@cython.nogil
def run_from(table: TablePtr, pairs: Mask, top: Int, length: Int) -> Mask:
    """Return the run down from a top, as far as it goes but no longer than this."""
    run = bit(top)
    while length > 1 and pairs & table.rung_below[top]:
        top = lowest(pairs & table.rung_below[top])
        run |= bit(top)
        length -= 1
    return run


@cython.cfunc
@cython.nogil
def top_run(table: TablePtr, pairs: Mask) -> Mask:
    """Return the whole run from the highest pair; of equal pairs, the first in suit order."""
    top = lowest(pairs & ~table.below[highest(pairs)] & table.suits[table.suit[highest(pairs)]])
    return run_from(table, pairs, top, HAND_SIZE)


@cython.cfunc
@cython.nogil
def with_run(runs: Runs, length: Int) -> Runs:
    """Add a tractor in its place by length. A lone pair is no tractor, and is left out."""
    if length < 2:
        return runs
    added: Runs = length
    if runs >> FIRST_RUN <= added:
        return (added << FIRST_RUN) | (runs >> RUN_BITS)
    return (runs >> FIRST_RUN << FIRST_RUN) | (with_run(runs << RUN_BITS, length) >> RUN_BITS)


@cython.cfunc
@cython.nogil
def less_run(runs: Runs, length: Int) -> Runs:
    if not runs or longest_run(runs) == length:
        return runs << RUN_BITS
    return (runs >> FIRST_RUN << FIRST_RUN) | (less_run(runs << RUN_BITS, length) >> RUN_BITS)


@cython.cfunc
@cython.nogil
def longest_run(runs: Runs) -> Int:
    return runs >> FIRST_RUN


@cython.cfunc
@cython.nogil
def fitting_tops(table: TablePtr, pairs: Mask, length: Int, others: Runs) -> Mask:
    """Return the tops of the runs of this length that leave room for the other runs."""
    tops = run_tops(table, pairs, length)
    rest: Mask = tops if others else 0
    while rest:
        top = lowest(rest)
        if not fits(table, pairs & ~run_from(table, pairs, top, length), others):
            tops ^= bit(top)
        rest &= rest - 1
    return tops


@cython.cfunc
@cython.nogil
def fits(table: TablePtr, pairs: Mask, runs: Runs) -> Flag:
    return not runs or fitting_tops(table, pairs, longest_run(runs), runs << RUN_BITS) != 0


@cython.cfunc
@cython.nogil
def best_filling(table: TablePtr, pairs: Mask, room: Runs) -> Runs:
    """Return the runs that fill the led tractors best: the longest, then the next longest."""
    length = longest_run(room)
    while length > 1 and not run_tops(table, pairs, length):
        length -= 1
    if length < 2:
        return 0
    best: Runs = 0
    tops = run_tops(table, pairs, length)
    while tops:
        rest = pairs & ~run_from(table, pairs, lowest(tops), length)
        spaces = room
        while longest_run(spaces) >= length:
            space = longest_run(spaces)
            shrunk = with_run(less_run(room, space), space - length)
            best = max(best, best_filling(table, rest, shrunk))
            spaces <<= RUN_BITS
        tops &= tops - 1
    return with_run(best, length)
