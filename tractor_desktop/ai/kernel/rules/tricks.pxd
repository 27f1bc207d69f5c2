"""The engine's rules for shapes, throws, following and winning, on masks."""

from tractor_desktop.ai.kernel.primitives cimport Mask, bit, count, highest, low_bit, lowest
from tractor_desktop.ai.kernel.rules.cards cimport (
    FOLLOW_PAIRS, FOLLOW_TRACTOR, HAND_SIZE, SEATS, TWICE_CARDS, TWICE_LONGEST, Cards, Table,
    cards_of, either, same, within,
)
from tractor_desktop.ai.kernel.rules.runs cimport (
    RUN_BITS, Runs, best_filling, first_equal, fits, fitting_tops, less_run, longest_run, run_from,
    run_tops, top_run, with_run,
)

ctypedef struct Shape:
    Runs runs
    int size, suit, pairs, parts
    int top  # of the longest component


cdef inline Shape shape_of(Table *table, Cards cards) noexcept nogil:
    """Read cards of one suit."""
    cdef Shape shape
    singles = cards.once & ~cards.twice
    shape.top = highest(cards.once)
    shape.suit = table.suit[shape.top]
    if cards.once == bit(shape.top):
        shape.pairs = cards.twice != 0
        shape.size = 1 + shape.pairs
        shape.parts = 1
        shape.runs = 0
        return shape
    shape.parts = count(singles)
    shape.size = shape.parts
    shape.pairs = 0
    shape.runs = 0
    cdef int longest = 0
    pairs = cards.twice
    while pairs:
        run = top_run(table, pairs)
        length = count(run)
        if length > longest:
            longest = length
            shape.top = highest(run)
        shape.runs = with_run(shape.runs, length)
        shape.pairs += length
        shape.size += 2 * length
        shape.parts += 1
        pairs &= ~run
    return shape


cdef inline bint can_beat(Table *table, Cards holding, int top, int pairs) noexcept nogil:
    """Tell whether a holding has a higher single (for no pairs), pair or tractor in the suit."""
    tops = run_tops(table, holding.twice, pairs) if pairs else holding.once
    return (tops & table.above[top]) != 0


cdef inline Mask lone_pairs(Table *table, Mask pairs) noexcept nogil:
    """Return the pairs that stand outside the tractors in some longest reading."""
    cdef Mask lone = 0
    rest = pairs
    while rest:
        run = top_run(table, rest)
        if not run & (run - 1):
            lone |= run
        rest &= ~run
    lone |= pairs & table.twos.slots if lone & table.twos.slots else 0
    return lone | (pairs & table.levels.slots if lone & table.levels.slots else 0)


cdef inline Cards forced_lead(Table *table, Cards throw, Cards *hands, int leader) noexcept nogil:
    """Return the component that a throw is cut down to, or all of it if it stands."""
    others = either(hands[leader ^ 1], either(hands[leader ^ 2], hands[leader ^ 3]))
    single = low_bit(throw.once & ~throw.twice)
    if single and others.once & table.above[lowest(single)]:
        return cards_of(single, 0)
    pair = low_bit(lone_pairs(table, throw.twice))
    if pair and others.twice & table.above[lowest(pair)]:
        return cards_of(pair, pair)
    forced = throw
    cdef int shortest = HAND_SIZE
    rest = throw.twice
    while rest:
        run = top_run(table, rest)
        length = count(run)
        for step in range(1, SEATS):
            if length <= shortest and can_beat(table, hands[leader ^ step], highest(run), length):
                top = first_equal(table, throw.twice, highest(run))
                forced.once = forced.twice = run_from(table, throw.twice, top, length)
                shortest = length
        rest &= ~run
    return forced


cdef inline Runs runs_owed(Table *table, Shape *lead, Mask pairs) noexcept nogil:
    if not lead.runs or table.follow_tractor == FOLLOW_PAIRS:
        return 0
    if table.follow_tractor == FOLLOW_TRACTOR:
        return best_filling(table, pairs, lead.runs)
    return lead.runs if lead.parts == 1 and fits(table, pairs, lead.runs) else 0


cdef inline bint may_follow(
    Table *table, Shape *lead, Cards hand, Cards play, bint awaits_beating
) noexcept nogil:
    """Judge a play of the right size from the hand."""
    held = within(hand, table.suits[lead.suit])
    followed = within(play, table.suits[lead.suit])
    if followed.once != play.once:
        return same(followed, held)
    if lead.pairs and count(followed.twice) < min(lead.pairs, count(held.twice)):
        return False
    if lead.runs and not fits(table, followed.twice, runs_owed(table, lead, held.twice)):
        return False
    if awaits_beating and can_beat(table, held, lead.top, lead.pairs):
        return can_beat(table, followed, lead.top, lead.pairs)
    return True


cdef inline int height_as(Table *table, Shape *lead, Cards play) noexcept nogil:
    """Return the slot that a one-suit play is compared by, or 0 if it lacks the lead's shape."""
    if not lead.pairs:
        return highest(play.once)
    if count(play.twice) < lead.pairs:
        return 0
    if not lead.runs:
        return highest(play.twice)
    cdef Mask tops = 1
    lone = lead.pairs
    runs = lead.runs
    while runs:
        length = longest_run(runs)
        tops |= fitting_tops(table, play.twice, length, less_run(lead.runs, length))
        if table.ruff_by_longest:
            return highest(tops)
        lone -= length
        runs <<= RUN_BITS
    if lone:
        tops |= fitting_tops(table, play.twice, 1, lead.runs)
    return highest(tops)


cdef inline int talon_multiplier(Table *table, Shape *lead) noexcept nogil:
    if table.talon_multiplier == TWICE_CARDS:
        return 2 * lead.size
    cdef int longest = 2 * longest_run(lead.runs) if lead.runs else 1 + (lead.pairs > 0)
    # Beyond 2 to the 20th the total would overflow, and its worth is the same.
    return 2 * longest if table.talon_multiplier == TWICE_LONGEST else 1 << min(longest, 20)
