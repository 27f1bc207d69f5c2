"""Finding tractors among pairs, and fitting several into one holding."""

from tractor_desktop.ai.kernel.primitives cimport Mask, bit, highest, lowest
from tractor_desktop.ai.kernel.rules.cards cimport HAND_SIZE, Equals, Table

# Lengths of tractors in pairs, four bits each, the longest in the top bits.
ctypedef unsigned long long Runs

cdef enum:
    RUN_BITS = 4
    FIRST_RUN = 60  # the shift that reads the longest of some Runs


cdef inline Mask step_up(Table *table, Mask mask) noexcept nogil:
    """Return the slots one rung above these."""
    stepped = (mask << 1) & ~(table.levels.slots | table.twos.slots)
    return stepped | _step_among(&table.levels, mask) | _step_among(&table.twos, mask)


cdef inline Mask _step_among(Equals *equals, Mask mask) noexcept nogil:
    """Return the steps up from some equal cards, and onto them."""
    return (equals.over if mask & equals.slots else 0) | (equals.slots if mask & equals.under else 0)


cdef inline int first_equal(Table *table, Mask cards, int slot) noexcept nogil:
    """Return the first in suit order of the cards on this one's rung."""
    return lowest(cards & ~table.below[slot] & table.suits[table.suit[slot]])


cdef inline Mask run_tops(Table *table, Mask pairs, int length) noexcept nogil:
    """Return the top of every run of this many pairs."""
    tops = pairs
    while tops and length > 1:
        tops = step_up(table, tops) & pairs
        length -= 1
    return tops


cdef inline Mask run_from(Table *table, Mask pairs, int top, int length) noexcept nogil:
    """Return the run down from a top, as far as it goes but no longer than this."""
    run = bit(top)
    while length > 1 and pairs & table.rung_below[top]:
        top = lowest(pairs & table.rung_below[top])
        run |= bit(top)
        length -= 1
    return run


cdef inline Mask top_run(Table *table, Mask pairs) noexcept nogil:
    """Return the whole run from the highest pair; of equal pairs, the first in suit order."""
    return run_from(table, pairs, first_equal(table, pairs, highest(pairs)), HAND_SIZE)


cdef inline Runs with_run(Runs runs, int length) noexcept nogil:
    """Add a tractor in its place by length. A lone pair is no tractor, and is left out."""
    if length < 2:
        return runs
    cdef Runs added = length
    if runs >> FIRST_RUN <= added:
        return (added << FIRST_RUN) | (runs >> RUN_BITS)
    return (runs >> FIRST_RUN << FIRST_RUN) | (with_run(runs << RUN_BITS, length) >> RUN_BITS)


cdef inline Runs less_run(Runs runs, int length) noexcept nogil:
    if not runs or longest_run(runs) == length:
        return runs << RUN_BITS
    return (runs >> FIRST_RUN << FIRST_RUN) | (less_run(runs << RUN_BITS, length) >> RUN_BITS)


cdef inline int longest_run(Runs runs) noexcept nogil:
    return runs >> FIRST_RUN


cdef inline Mask fitting_tops(Table *table, Mask pairs, int length, Runs others) noexcept nogil:
    """Return the tops of the runs of this length that leave room for the other runs."""
    tops = run_tops(table, pairs, length)
    cdef Mask rest = tops if others else 0
    while rest:
        top = lowest(rest)
        if not fits(table, pairs & ~run_from(table, pairs, top, length), others):
            tops ^= bit(top)
        rest &= rest - 1
    return tops


cdef inline bint fits(Table *table, Mask pairs, Runs runs) noexcept nogil:
    return not runs or fitting_tops(table, pairs, longest_run(runs), runs << RUN_BITS) != 0


cdef inline Runs best_filling(Table *table, Mask pairs, Runs room) noexcept nogil:
    """Return the runs that fill the led tractors best: the longest, then the next longest."""
    length = longest_run(room)
    while length > 1 and not run_tops(table, pairs, length):
        length -= 1
    if length < 2:
        return 0
    cdef Runs best = 0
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
