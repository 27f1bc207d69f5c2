"""Where talon overcalls can have left the cards that a seat has seen, as ai/trails.py finds it."""

from tractor_desktop.ai.kernel.primitives cimport bit
from tractor_desktop.ai.kernel.rules.cards cimport (
    FACES, HOLDERS, SEATS, TALON, TALON_SIZE, Cards, copies_of, plus,
)

cdef enum:
    MOST_OVERCALLS = 6  # four suits and two pairs of jokers
    BYTE = 8

# A byte for each overcall, with the fewest copies that it must have taken. The byte after those
# counts impossibilities. The ways of several faces add up.
ctypedef unsigned long long Way

ctypedef struct Trail:
    int slot
    Way ways[HOLDERS][HOLDERS]  # by the holders of the two copies, the lower first

ctypedef struct Trails:
    int size
    Trail items[FACES]


cdef inline Way no_way() noexcept nogil:
    return bit(BYTE * MOST_OVERCALLS)


cdef inline int trail_faults(Trails *trails, Cards *hands, Cards *played) noexcept nogil:
    """Count the faces that cannot be where they are, and the cards too many for an overcall."""
    cdef int first, second, copies
    cdef Cards had[HOLDERS]
    cdef Way total = 0
    had[TALON] = hands[TALON]
    for seat in range(SEATS):
        had[seat] = plus(hands[seat], played[seat])
    for index in range(trails.size):
        trail = &trails.items[index]
        first = second = TALON
        for holder in range(HOLDERS):
            copies = copies_of(had[holder], trail.slot)
            first = min(first, holder) if copies else first
            second = holder if copies else second
        total += trail.ways[first][second]
    cdef int faults = total >> (BYTE * MOST_OVERCALLS)
    for overcall in range(MOST_OVERCALLS):
        faults += max(0, <int>((total >> (BYTE * overcall)) & 255) - TALON_SIZE)
    return faults
