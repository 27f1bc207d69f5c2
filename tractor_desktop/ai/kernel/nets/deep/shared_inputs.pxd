"""Inputs that several of the deep nets have."""

from tractor_desktop.ai.kernel.nets.deep.encoder cimport Encoder, activate, capped, declare, one_hot
from tractor_desktop.ai.kernel.primitives cimport bit, count, highest, lowest
from tractor_desktop.ai.kernel.rules.cards cimport (
    LEVEL_POINTS, POINT_STEP, TALLY_CARDS, TALLY_SHIFT, TRUMPS, Cards, Table, copies_of,
    higher_count, within,
)
from tractor_desktop.ai.kernel.rules.game cimport Game, is_opponent, known_pile, unseen_tally
from tractor_desktop.ai.kernel.rules.runs cimport step_up

cdef enum:
    LATE_CARDS = 8  # from so many cards a hand, the late nets take over


cdef inline void encode_rules(Encoder *inputs, Table *table) noexcept nogil:
    cdef int penalty = 2 * (table.card_penalty > 0) + (table.flat_penalty > 0)
    one_hot(inputs, "throw_rules", 7, 1 + 2 * penalty + table.must_beat if table.throws else 0)
    one_hot(inputs, "talon_and_tractor_rules", 9, 3 * table.talon_multiplier + table.follow_tractor)
    # The trumps are the jokers alone, the trump rank too, or a suit besides.
    capped(inputs, "kind_of_trumps", 3, count(table.suits[TRUMPS]) // 6)
    house = declare(inputs, "house_rules", 2)
    if table.twos.slots:
        activate(inputs, house, 0)
    if table.level_step != LEVEL_POINTS:
        activate(inputs, house, 1)


cdef inline void encode_score(Encoder *inputs, Game *game) noexcept nogil:
    fives = min(max(game.points, 0) // POINT_STEP, 33)
    one_hot(inputs, "score", 68, 2 * fives + is_opponent(game, game.turn))


cdef inline void encode_own_suit(
    Encoder *inputs, Game *game, Cards unseen, int suit
) noexcept nogil:
    """Add the seat's cards of a suit and the unseen ones, from the top down."""
    cdef int own, others, sharing
    table = game.table
    held = within(game.hands[game.turn], table.suits[suit])
    faces = declare(inputs, "faces", 180)
    rest = held.once | (unseen.once & table.suits[suit])
    cdef int place = 0
    while rest:
        slot = highest(rest)
        rest ^= bit(slot)
        own = copies_of(held, slot)
        others = copies_of(unseen, slot)
        # The five ways to share a face: 0 and 1, 0 and 2, 1 and 0, 1 and 1, 2 and 0.
        sharing = 2 * own + others - (own == 0)
        activate(inputs, faces, 15 * place + 3 * sharing + (table.tally[slot] >> TALLY_SHIFT))
        place += (place < 11) & (rest & ~table.below[slot] == 0)
    pairs = declare(inputs, "pairs", 12)
    rest = held.twice
    linked = step_up(table, held.twice)
    while rest:
        slot = lowest(rest)
        rest &= rest - 1
        higher = min(higher_count(table, unseen, slot, 1), 5)
        activate(inputs, pairs, 2 * higher + ((linked >> slot) & 1))
    own = game.tally[game.turn][suit]
    others = unseen_tally(game, suit)
    one_hot(inputs, "own_length", 60, 4 * min(own & TALLY_CARDS, 14) + min(count(held.twice), 3))
    capped(inputs, "unseen_length", 28, others & TALLY_CARDS)
    one_hot(inputs, "points", 55, 5 * min(others >> TALLY_SHIFT, 10) + min(own >> TALLY_SHIFT, 4))
    one_hot(inputs, "buried", 10, game.tally[known_pile(game)][suit] & TALLY_CARDS)
