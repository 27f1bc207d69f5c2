"""What a whole deal is worth when a trick is about to be led, by the value net.

It sees all four hands, so it is given only sampled worlds and finished rounds. Seats count from the
leader, and it predicts by how many tens of points the leader's team will beat an even split. That
is the sum of a share for each suit, which the net scores as it would a move.
"""

cimport cython

from tractor_desktop.ai.kernel.moves.move_list cimport MoveList, add_move
from tractor_desktop.ai.kernel.nets.deep.encoder cimport (
    Encoder, activate, capped, declare, one_hot, start_move, start_situation, start_suit,
)
from tractor_desktop.ai.kernel.nets.deep.net cimport Activations, DeepNet, forward, output_for
from tractor_desktop.ai.kernel.nets.deep.shared_inputs cimport (
    LATE_CARDS, encode_rules, encode_score,
)
from tractor_desktop.ai.kernel.nets.schema cimport LATE_VALUE_NET, VALUE_NET
from tractor_desktop.ai.kernel.primitives cimport Mask, bit, highest
from tractor_desktop.ai.kernel.rules.cards cimport (
    POINT_STEP, SEATS, SUITS, TALLY_CARDS, TALLY_SHIFT, TALON, TRUMPS, Cards, minus, within,
)
from tractor_desktop.ai.kernel.rules.game cimport Game, is_opponent


@cython.callspec("TD_HOT")
cdef inline float expected_total(DeepNet *deep, Game *game) noexcept nogil:
    """Return the opponents' expected total."""
    cdef MoveList shares
    cdef Activations activations
    encode_deal(deep, game, &shares)
    forward(deep, &shares, &activations)
    cdef float lead = 0
    for index in range(shares.size):
        lead += output_for(deep, &shares, &activations, index)
    return _even_split(game) + lead * _points_a_unit(game)


cdef inline float value_of_total(Game *game, float total) noexcept nogil:
    """Return what the shares would add up to if this total were expected."""
    return (total - _even_split(game)) / _points_a_unit(game)


cdef inline void encode_deal(DeepNet *deep, Game *game, MoveList *shares) noexcept nogil:
    cdef int net = LATE_VALUE_NET if game.cards_left <= LATE_CARDS else VALUE_NET
    inputs = start_situation(deep, net, shares)
    _encode_hands(&inputs, game)
    shares.size = 0
    for suit in range(SUITS):
        held = within(minus(game.out, game.hands[TALON]), game.table.suits[suit])
        if held.once:
            inputs = start_suit(deep, shares, suit)
            _encode_cards(&inputs, game, held)
            _encode_lengths(&inputs, game, suit)
            inputs = start_move(deep, shares, shares.size)
            one_hot(&inputs, "is_trumps", 2, suit == TRUMPS)
            add_move(shares, held, 0, suit, 0)


cdef inline double _even_split(Game *game) noexcept nogil:
    cdef int fives = 0
    for suit in range(SUITS):
        fives += game.out_tally[suit] >> TALLY_SHIFT
    return game.points + 0.5 * POINT_STEP * fives


cdef inline float _points_a_unit(Game *game) noexcept nogil:
    return 10 if is_opponent(game, game.turn) else -10


cdef inline void _encode_hands(Encoder *inputs, Game *game) noexcept nogil:
    cdef int fives
    table = game.table
    role = (game.turn - game.starter) & 3
    one_hot(inputs, "bias", 1, 0)
    encode_rules(inputs, table)
    one_hot(inputs, "cards_left", 52, 2 * game.cards_left + (role & 1))
    one_hot(inputs, "buried_points", 48, 4 * min(game.buried_fives, 11) + role)
    top = highest(minus(game.out, game.hands[TALON]).once | 1)
    for step in range(SEATS):
        seat = (game.turn + step) & 3
        trumps = within(game.hands[seat], table.suits[TRUMPS])
        fives = 0
        for suit in range(TRUMPS):
            fives += game.tally[seat][suit] >> TALLY_SHIFT
        length = min(game.tally[seat][TRUMPS] & TALLY_CARDS, 15)
        has_top = (trumps.once >> top) & 1
        one_hot(inputs, "seat_trumps", 64, 4 * length + 2 * (trumps.twice != 0) + has_top)
        capped(inputs, "seat_side_points", 14, fives)
        capped(inputs, "seat_side_cards", 22, game.cards_left - length)
    encode_score(inputs, game)


cdef inline void _encode_cards(Encoder *inputs, Game *game, Cards held) noexcept nogil:
    """Add who holds each face from the top down, and each pair."""
    cdef int holders, linked
    table = game.table
    first = game.hands[game.turn]
    second = game.hands[(game.turn + 1) & 3]
    third = game.hands[(game.turn + 2) & 3]
    fourth = game.hands[(game.turn + 3) & 3]
    cdef Mask paired = first.twice | second.twice | third.twice | fourth.twice
    faces = declare(inputs, "faces", 546)
    pairs = declare(inputs, "pairs", 32)
    rest = held.once
    cdef int place = 0, pair_place = 0, pair_above = 0, pair_holders = 0
    while rest:
        slot = highest(rest)
        rest ^= bit(slot)
        holders = ((first.once >> slot) & 1) + 2 * ((second.once >> slot) & 1)
        holders += 4 * ((third.once >> slot) & 1) + 8 * ((fourth.once >> slot) & 1)
        sharing = holders
        if (paired >> slot) & 1:
            seat = highest(holders)
            # No face has three holders, or none, so those four patterns are free for the pairs.
            sharing = (0xDB70 >> (4 * seat)) & 15
            linked = (holders == pair_holders) & (table.rung_below[pair_above] >> slot) & 1
            activate(inputs, pairs, 8 * min(pair_place, 3) + 2 * seat + linked)
            pair_place += 1
            pair_above = slot
            pair_holders = holders
        activate(inputs, faces, 42 * place + 3 * sharing + (table.tally[slot] >> TALLY_SHIFT))
        place += (place < 12) & (rest & ~table.below[slot] == 0)


cdef inline void _encode_lengths(Encoder *inputs, Game *game, int suit) noexcept nogil:
    cdef int pattern = 0, known_voids = 0
    for step in range(SEATS):
        seat = (game.turn + step) & 3
        tally = game.tally[seat][suit]
        length = tally & TALLY_CARDS
        points = min((tally >> TALLY_SHIFT) + 1 >> 1, 2)
        pattern = 4 * pattern + min(length, 3)
        known_voids = 2 * known_voids + ((game.lacks[suit] >> (2 * seat + 1)) & 1)
        one_hot(inputs, "seat_holding", 39, 3 * min(length, 12) + points)
    one_hot(inputs, "lengths", 256, pattern)
    one_hot(inputs, "known_voids", 16, known_voids)
    capped(inputs, "buried", 6, game.tally[TALON][suit] & TALLY_CARDS)
