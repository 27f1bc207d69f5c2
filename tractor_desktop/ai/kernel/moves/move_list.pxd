"""What the seat in turn may add to its play: a few likely moves, or with ``wide`` all sane ones.

Even then, of the cards that lose a trick alike only the lowest is offered. Playouts would tell
them apart by noise alone.
"""

from libc.limits cimport INT_MIN

from tractor_desktop.ai.kernel.nets.inputs cimport MOST_MOVES, Inputs
from tractor_desktop.ai.kernel.primitives cimport (
    Mask, bit, check, highest, low_bit, low_bit_of_first, lowest, only_if,
)
from tractor_desktop.ai.kernel.rules.cards cimport SUITS, Cards, Table, cards_of, tally_of, unbeaten
from tractor_desktop.ai.kernel.rules.game cimport LACKS_SUIT, Game, Move
from tractor_desktop.ai.kernel.rules.runs cimport run_from

cdef enum:
    SCORE_UNIT = 1 << 18  # the score that stands for a net's output of 1.0

ctypedef struct MoveList:
    int size
    Cards unseen
    Mask masters  # the slots that no unseen card of their suit is higher than
    Move items[MOST_MOVES]
    # What the nets were last told of the position, and their verdict.
    long long best
    Inputs inputs


cdef inline void note_unseen(Game *game, MoveList *moves, Cards unseen) noexcept nogil:
    cdef Mask masters = 0
    for suit in range(SUITS):
        masters |= unbeaten(game.table, unseen.once, suit)
    moves.unseen = unseen
    moves.masters = masters


cdef inline Move *add_move(
    MoveList *moves, Cards cards, int top, int suit, int tally
) noexcept nogil:
    check(moves.size < MOST_MOVES)
    move = &moves.items[moves.size]
    moves.size += 1
    move.cards = cards
    move.top = top
    move.suit = suit
    move.tally = tally
    move.wins = False
    move.leaning = 0
    return move


cdef inline void add_each(
    Table *table, MoveList *moves, Mask tops, int copies, Mask wins
) noexcept nogil:
    """Add each of these slots as a single, or for two copies as a pair."""
    while tops:
        top = lowest(tops)
        cards = cards_of(bit(top), bit(top) if copies == 2 else 0)
        move = add_move(moves, cards, top, table.suit[top], table.tally[top] * copies)
        move.wins = (wins >> top) & 1
        tops &= tops - 1


cdef inline Move *add_group(Table *table, MoveList *moves, Cards cards) noexcept nogil:
    top = highest(cards.once)
    return add_move(moves, cards, top, table.suit[top], tally_of(table, cards))


cdef inline void add_runs(
    Table *table, MoveList *moves, Mask pairs, Mask tops, int length, Mask wins
) noexcept nogil:
    while tops:
        run = run_from(table, pairs, lowest(tops), length)
        add_group(table, moves, cards_of(run, run)).wins = (wins & low_bit(tops)) != 0
        tops &= tops - 1


cdef inline bint partner_may_ruff(Game *game, int suit) noexcept nogil:
    return (game.lacks[suit] >> (2 * (game.turn ^ 2))) & 3 == LACKS_SUIT


cdef inline Mask cheapest_of(Table *table, Cards held, bint with_points, bint wide) noexcept nogil:
    """Return a suit's lowest card without points, and others if they might be better to give."""
    plain = held.once & ~table.point_cards
    spare = low_bit(plain & ~held.twice)
    tens = held.once & table.tens
    lone_tens = tens & ~held.twice
    points = low_bit(held.once & table.fives) | low_bit_of_first(lone_tens, tens)
    cdef bint dear = wide | (spare & ~table.high_cards == 0)
    return spare | only_if(dear, low_bit(plain)) | only_if(with_points | dear, points)


cdef inline void clear_best(MoveList *moves) noexcept nogil:
    moves.best = <long long>INT_MIN * 256


cdef inline void enter_score(MoveList *moves, int index, int score) noexcept nogil:
    moves.items[index].score = score
    # The score with the place in its low bits, so that the maximum finds both without a branch.
    moves.best = max(moves.best, <long long>score * 256 + 255 - index)


cdef inline int best_place(MoveList *moves) noexcept nogil:
    return 255 - (moves.best & 255)


cdef inline float score_of(MoveList *moves, int index) noexcept nogil:
    return moves.items[index].score / <float>SCORE_UNIT


cdef inline float net_score_of(MoveList *moves, int index) noexcept nogil:
    return (moves.items[index].score - moves.items[index].leaning) / <float>SCORE_UNIT
