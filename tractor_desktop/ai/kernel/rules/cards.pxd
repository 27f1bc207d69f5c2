"""Sets of cards as two masks, and the table that says what each of their bits stands for.

A mask has one bit, or slot, for each of the 54 faces. tables.py lays the slots out from the trump.
"""

from tractor_desktop.ai.kernel.primitives cimport Mask, bit, count, highest, lowest, only_if

cdef enum:
    SEATS = 4
    TALON = 4  # holds cards as a seat does
    HOLDERS = 5
    NOBODY = 5  # a holder that is always empty
    SUITS = 5
    TRUMPS = 4
    NO_TRUMP_SUIT = 4
    FACES = 54
    BLACK_JOKER = 52
    RED_JOKER = 53
    RANKS = 13
    SLOTS = 64
    DECK_SIZE = 108
    HAND_SIZE = 25
    TALON_SIZE = 8
    POINT_STEP = 5
    LEVEL_POINTS = 40
    TAKEOVER_POINTS = 80
    # A tally is a number of cards, plus their points in fives shifted up by TALLY_SHIFT.
    TALLY_CARDS = 255
    TALLY_SHIFT = 8

cdef enum:  # options, in the order of the engine's enums
    FOLLOW_PAIRS = 0
    FOLLOW_TRACTOR = 1
    TWICE_CARDS = 0
    TWICE_LONGEST = 1
    TURN_TALON = 0
    FIRST_CARD = 1
    REDEAL = 3

ctypedef struct Cards:
    Mask once  # held at least once
    Mask twice

ctypedef struct Equals:
    # Cards that share a rung, and those on the rungs next to it.
    Mask slots, under, over

ctypedef struct Table:
    Mask suits[SUITS]
    Mask fives, tens, point_cards, high_cards, high_trumps
    Equals levels, twos  # of the trump rank; permanent
    Mask jacks  # that drop the declarers by winning the last trick
    Mask above[SLOTS]  # higher in the same suit
    Mask below[SLOTS]
    Mask rung_below[SLOTS]
    Mask beaters[SLOTS]  # higher, or a ruff
    int suit[SLOTS]
    int rung[SLOTS]  # for the nets
    int tally[SLOTS]
    int face[SLOTS]
    int fall[SLOTS]  # in levels, for each of those jacks
    int slot[FACES]
    int follow_tractor, talon_multiplier, card_penalty, flat_penalty, level_step
    bint ruff_by_longest, throws, must_beat

ctypedef struct Rules:
    # The options, at one trump rank.
    Table tables[SUITS]  # by trump suit
    int rank  # 0 for the twos
    int pair_places[TRUMPS]  # by suit; a pair with a higher place overcalls
    int no_declaration
    bint red_jokers_overcall, self_overcall, joker_declarations, late_reinforce, talon_overcall


cdef inline Cards cards_of(Mask once, Mask twice) noexcept nogil:
    cdef Cards cards
    cards.once = once
    cards.twice = twice
    return cards


cdef inline int copies_of(Cards cards, int slot) noexcept nogil:
    return ((cards.once >> slot) & 1) + ((cards.twice >> slot) & 1)


cdef inline Cards within(Cards cards, Mask mask) noexcept nogil:
    return cards_of(cards.once & mask, cards.twice & mask)


cdef inline Cards plus(Cards cards, Cards more) noexcept nogil:
    return cards_of(cards.once | more.once, cards.twice | more.twice | (cards.once & more.once))


cdef inline Cards minus(Cards cards, Cards gone) noexcept nogil:
    """Take away as many of these cards as are there."""
    once = (cards.once & ~gone.once) | (cards.twice & ~gone.twice)
    return cards_of(once, cards.twice & ~gone.once)


cdef inline Cards either(Cards cards, Cards others) noexcept nogil:
    """Return the fewest cards that contain both sets."""
    return cards_of(cards.once | others.once, cards.twice | others.twice)


cdef inline bint same(Cards cards, Cards others) noexcept nogil:
    return cards.once == others.once and cards.twice == others.twice


cdef inline int size_of(Cards cards) noexcept nogil:
    return count(cards.once) + count(cards.twice)


cdef inline int tally_of(Table *table, Cards cards) noexcept nogil:
    cdef int tally = 0
    rest = cards.once
    while rest:
        slot = lowest(rest)
        tally += table.tally[slot] << ((cards.twice >> slot) & 1)
        rest &= rest - 1
    return tally


cdef inline Mask unbeaten(Table *table, Mask rivals, int suit) noexcept nogil:
    """Return the slots of a suit that none of the rivals is higher than."""
    return table.suits[suit] & ~table.below[highest(rivals & table.suits[suit] | 1)]


cdef inline int higher_count(Table *table, Cards cards, int slot, int as_pairs) noexcept nogil:
    """Count the cards, or the pairs, that are higher in the suit."""
    once = only_if(1 - as_pairs, cards.once & table.above[slot])
    return count((once >> slot << 32) | ((cards.twice & table.above[slot]) >> slot))


cdef inline int fall_by(Table *table, Mask cards) noexcept nogil:
    """Return how many levels the declarers fall if these cards take the last trick from them."""
    cdef int fall = 0
    rest = cards & table.jacks
    while rest:
        fall = max(fall, table.fall[lowest(rest)])
        rest &= rest - 1
    return fall


cdef inline Cards in_faces(Table *table, Cards cards) noexcept nogil:
    faces = cards_of(0, 0)
    rest = cards.once
    while rest:
        slot = lowest(rest)
        faces.once |= bit(table.face[slot])
        faces.twice |= ((cards.twice >> slot) & 1) << table.face[slot]
        rest &= rest - 1
    return faces


cdef inline Cards in_slots(Table *table, Cards faces) noexcept nogil:
    cards = cards_of(0, 0)
    rest = faces.once
    while rest:
        face = lowest(rest)
        cards.once |= bit(table.slot[face])
        cards.twice |= ((faces.twice >> face) & 1) << table.slot[face]
        rest &= rest - 1
    return cards
