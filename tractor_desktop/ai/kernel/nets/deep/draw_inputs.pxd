"""The inputs of the deep net that declares: the hand in turn, and the cards shown so far.

The four printed suits share their weights as side suits do. The jokers and the trump rank stand in
the trumps' place, and no trump and passing are their moves.
"""

from tractor_desktop.ai.kernel.moves.move_list cimport MoveList
from tractor_desktop.ai.kernel.nets.deep.encoder cimport (
    Encoder, activate, capped, declare, extend_move, inherit_situation, one_hot, start_situation,
    start_suit,
)
from tractor_desktop.ai.kernel.nets.deep.net cimport DeepNet, rescore
from tractor_desktop.ai.kernel.nets.deep.shared_inputs cimport encode_rules
from tractor_desktop.ai.kernel.nets.schema cimport DECLARE_NET
from tractor_desktop.ai.kernel.nets.small.draw_inputs cimport surplus
from tractor_desktop.ai.kernel.primitives cimport Mask, bit, count
from tractor_desktop.ai.kernel.rules.cards cimport (
    BLACK_JOKER, HAND_SIZE, NOBODY, NO_TRUMP_SUIT, RANKS, RED_JOKER, SEATS, TALLY_SHIFT, copies_of,
    size_of, within,
)
from tractor_desktop.ai.kernel.rules.draw cimport Draw, level_faces, named_suit


cdef inline void rescore_declarations(DeepNet *deep, Draw *draw, MoveList *moves) noexcept nogil:
    """Score declarations that the small net has encoded."""
    inputs = start_situation(deep, DECLARE_NET, moves)
    inherit_situation(&inputs, moves)
    _encode_draw(&inputs, draw)
    if draw.strength:
        moves.inputs.led_suit = named_suit(draw.declared_face)
    for suit in range(NO_TRUMP_SUIT):
        inputs = start_suit(deep, moves, suit)
        _encode_printed_suit(&inputs, draw, suit)
    inputs = start_suit(deep, moves, NO_TRUMP_SUIT)
    _encode_sure_trumps(&inputs, draw)
    for index in range(moves.size):
        move = &moves.items[index]
        move.suit = named_suit(move.top) if move.cards.once else NO_TRUMP_SUIT
        extend_move(deep, moves, index)
    rescore(deep, moves)


cdef inline void _encode_draw(Encoder *inputs, Draw *draw) noexcept nogil:
    rules = draw.rules
    table = &rules.tables[0]
    cdef int role = 2 if draw.starter == NOBODY else (draw.turn ^ draw.starter) & 1
    cdef int drawn = HAND_SIZE + 1 if draw.passes else draw.sizes[draw.turn]
    encode_rules(inputs, table)
    one_hot(inputs, "overcall_rules", 4, 2 * rules.self_overcall + rules.red_jokers_overcall)
    one_hot(inputs, "points_of_rank", 3, table.tally[table.slot[rules.rank]] >> TALLY_SHIFT)
    one_hot(inputs, "drawn_by_role", 81, 3 * drawn + role)
    one_hot(inputs, "standing_by_role", 27, 3 * _standing(draw) + role)


cdef inline void _encode_printed_suit(Encoder *inputs, Draw *draw, int suit) noexcept nogil:
    hand = draw.hands[draw.turn]
    first = RANKS * suit
    level = first + draw.rules.rank
    cdef Mask faces = (bit(RANKS) - 1) << first
    plain = within(hand, faces & ~bit(level))
    ranks = declare(inputs, "ranks", 2 * RANKS)
    for rank in range(RANKS):
        if (plain.once >> (first + rank)) & 1:
            activate(inputs, ranks, 2 * rank + ((plain.twice >> (first + rank)) & 1))
    one_hot(inputs, "surplus", 57, 3 * surplus(draw, suit) + copies_of(hand, level))
    one_hot(inputs, "length", 91, 13 * (draw.sizes[draw.turn] >> 2) + min(size_of(plain), 12))
    capped(inputs, "pairs", 5, count(plain.twice))
    _encode_shown(inputs, draw, suit, faces)


cdef inline void _encode_sure_trumps(Encoder *inputs, Draw *draw) noexcept nogil:
    hand = draw.hands[draw.turn]
    jokers = bit(BLACK_JOKER) | bit(RED_JOKER)
    levels = within(hand, level_faces(draw.rules) & ~jokers)
    one_hot(inputs, "jokers", 9, 3 * copies_of(hand, BLACK_JOKER) + copies_of(hand, RED_JOKER))
    one_hot(inputs, "level_cards", 21, 3 * min(size_of(levels), 6) + min(count(levels.twice), 2))
    _encode_shown(inputs, draw, NO_TRUMP_SUIT, jokers)


cdef inline void _encode_shown(Encoder *inputs, Draw *draw, int suit, Mask faces) noexcept nogil:
    one_hot(inputs, "standing", 9, _standing(draw) if named_suit(draw.declared_face) == suit else 0)
    for step in range(SEATS):
        shown = draw.shown[(draw.turn + step) & 3]
        capped(inputs, "seat_showed", 3, size_of(within(shown, faces)))


cdef inline int _standing(Draw *draw) noexcept nogil:
    """Return 0 before any declaration, and then 1 to 8 for its seat and whether it is a pair."""
    if not draw.strength:
        return 0
    return 1 + 2 * ((draw.declarer - draw.turn) & 3) + (draw.strength > 1)
