# The rules, and cards as they cross the boundary: by the engine's face numbers.

cimport cython

from tractor_desktop.ai.kernel.primitives cimport bit, low_bit, lowest
from tractor_desktop.ai.kernel.rules.cards cimport FACES, Cards, Rules, cards_of, minus, plus


@cython.final
cdef class Rulebook:
    cdef Rules rules

    def __init__(self, fields):
        self.rules = fields


cdef int checked(int number, int bound, str kind) except -1:
    if not 0 <= number < bound:
        raise ValueError(f"{number} is not a {kind}")
    return number


cdef Cards cards_from(faces) except *:
    """Return the cards with each face's number as its slot."""
    cards = cards_of(0, 0)
    for face in faces:
        cards = plus(cards, cards_of(bit(checked(face, FACES, "face")), 0))
    return cards


cdef list slots_in(Cards cards):
    slots = []
    while cards.once:
        slots.append(lowest(cards.once))
        cards = minus(cards, cards_of(low_bit(cards.once), 0))
    return slots
