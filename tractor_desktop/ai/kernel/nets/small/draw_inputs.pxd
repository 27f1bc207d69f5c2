"""The inputs of the net that declares: the hand in turn, and the cards shown so far."""

cimport cython

from tractor_desktop.ai.kernel.moves.move_list cimport MoveList
from tractor_desktop.ai.kernel.nets.schema cimport DECLARE_NET
from tractor_desktop.ai.kernel.nets.small.net cimport (
    KEEP_SCHEMA, Accumulator, SmallNet, capped, one_hot, score_move, start_move, start_situation,
    start_suit,
)
from tractor_desktop.ai.kernel.primitives cimport bit, count
from tractor_desktop.ai.kernel.rules.cards cimport (
    NOBODY, NO_TRUMP_SUIT, RANKS, TRUMPS, size_of, within,
)
from tractor_desktop.ai.kernel.rules.draw cimport Draw, level_faces, named_suit
from tractor_desktop.ai.kernel.rules.game cimport Move


cdef inline void score_declarations(SmallNet *small, Draw *draw, MoveList *moves) noexcept nogil:
    situation = start_situation(small, DECLARE_NET, moves, KEEP_SCHEMA)
    _encode_draw(&situation, draw)
    without_suit = start_suit(situation, moves, 0)
    for index in range(moves.size):
        total = start_move(without_suit, moves, index)
        _encode_declaration(&total, draw, &moves.items[index])
        score_move(total, moves, index)


cdef inline int surplus(Draw *draw, int suit) noexcept nogil:
    """Return by how many half cards the hand's suit is longer than its share, from 0 to 19."""
    if suit == NO_TRUMP_SUIT:
        return 19
    held = within(draw.hands[draw.turn], (bit(RANKS) - 1) << (RANKS * suit))
    return max(0, min(2 * size_of(held) - (draw.sizes[draw.turn] >> 1) + 7, 18))


@cython.callspec("TD_ALWAYS_INLINE")
cdef inline void _encode_draw(Accumulator *inputs, Draw *draw) noexcept nogil:
    seat = draw.turn
    cdef int longest = 0
    for suit in range(TRUMPS):
        longest = max(longest, surplus(draw, suit))
    standing = 4 * draw.strength + ((seat - draw.declarer) & 3) if draw.strength else 0
    declared = surplus(draw, named_suit(draw.declared_face)) if draw.strength else 20
    one_hot(inputs, "stage", 14, 13 if draw.passes else draw.sizes[seat] >> 1)
    one_hot(inputs, "role", 5, 4 if draw.starter == NOBODY else (seat - draw.starter) & 3)
    one_hot(inputs, "standing", 20, standing)
    one_hot(inputs, "length_in_declared_suit", 21, declared)
    capped(inputs, "sure_trumps", 8, size_of(within(draw.hands[seat], level_faces(draw.rules))))
    one_hot(inputs, "longest_suit", 19, longest)
    level_trumps = draw.rules.tables[NO_TRUMP_SUIT].levels.slots
    one_hot(inputs, "level_cards_stay_trumps", 2, level_trumps != 0)


@cython.callspec("TD_ALWAYS_INLINE")
cdef inline void _encode_declaration(Accumulator *inputs, Draw *draw, Move *move) noexcept nogil:
    hand = draw.hands[draw.turn]
    named = named_suit(move.top)
    one_hot(inputs, "kind", 5, move.tally + 2 * (named == NO_TRUMP_SUIT))
    if move.tally:
        one_hot(inputs, "length", 20, surplus(draw, named))
        capped(inputs, "pairs", 4, count((hand.twice >> (RANKS * named)) & (bit(RANKS) - 1)))
        one_hot(inputs, "reinforces", 2, draw.strength > 0 and move.top == draw.declared_face)
        one_hot(inputs, "holds_the_pair", 2, (hand.twice >> move.top) & 1)
