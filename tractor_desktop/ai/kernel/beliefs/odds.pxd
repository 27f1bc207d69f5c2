"""The belief net's scores as factors, by which the sampler weighs a world."""

from libc.math cimport exp

from tractor_desktop.ai.kernel.moves.move_list cimport MoveList, score_of
from tractor_desktop.ai.kernel.nets.deep.belief_inputs cimport rescore_holding
from tractor_desktop.ai.kernel.nets.deep.net cimport DeepNet
from tractor_desktop.ai.kernel.nets.small.belief_inputs cimport LONGEST_WEIGHED, score_holding
from tractor_desktop.ai.kernel.nets.small.net cimport SmallNet
from tractor_desktop.ai.kernel.rules.cards cimport HOLDERS, SLOTS, SUITS
from tractor_desktop.ai.kernel.rules.game cimport Move
from tractor_desktop.ai.kernel.view.knowledge cimport Knowledge

cdef enum:
    GAINS = 2 * SLOTS + SUITS * (LONGEST_WEIGHED + 1)

ctypedef struct Odds:
    # The factors by which a further copy of a card, or card of a suit, makes a holding likelier.
    float gain[HOLDERS][GAINS]


cdef inline void score_gains(
    SmallNet *small, DeepNet *deep, Knowledge *known, int holder, MoveList *moves
) noexcept nogil:
    score_holding(small, known, holder, moves)
    if deep:
        rescore_holding(deep, known, holder, moves)


cdef inline void weigh_holdings(
    SmallNet *small, DeepNet *deep, Knowledge *known, float trust, Odds *odds
) noexcept nogil:
    """Turn the net's scores, trusted this far, into odds. With no trust, all deals are equal."""
    cdef MoveList moves
    for holder in range(HOLDERS):
        for slot in range(SLOTS):
            odds.gain[holder][gain_of_card(slot, 0)] = 1
            odds.gain[holder][gain_of_card(slot, 1)] = 1
        for gain in range(gain_of_length(0, 0), GAINS):
            odds.gain[holder][gain] = 1
        if known.sizes[holder]:
            score_gains(small, deep, known, holder, &moves)
            for index in range(moves.size):
                gain = gain_of_move(&moves.items[index])
                odds.gain[holder][gain] = exp(trust * score_of(&moves, index))


cdef inline int gain_of_card(int slot, int copies_held) noexcept nogil:
    return 2 * slot + copies_held


cdef inline int gain_of_length(int suit, int length) noexcept nogil:
    return 2 * SLOTS + (LONGEST_WEIGHED + 1) * suit + min(length, LONGEST_WEIGHED)


cdef inline int gain_of_move(Move *move) noexcept nogil:
    if move.cards.once:
        return gain_of_card(move.top, move.tally)
    return gain_of_length(move.suit, move.tally)
