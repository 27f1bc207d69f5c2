"""The examples that self-play leaves for a trainer: growing columns of numbers, for each net.

A position has a list of active rows for its situation and for each of its suits, and each of its
moves has one too. A group's lists lie end to end, with their lengths in a column of their own.
"""

from libc.stdlib cimport realloc
from libc.string cimport memcpy

from tractor_desktop.ai.kernel.moves.move_list cimport MoveList, net_score_of
from tractor_desktop.ai.kernel.nets.deep.net cimport group_of_suit
from tractor_desktop.ai.kernel.nets.inputs cimport Row
from tractor_desktop.ai.kernel.nets.schema cimport GROUPS, MOVE_GROUP, SITUATION_GROUP, SUIT_GROUP
from tractor_desktop.ai.kernel.rules.cards cimport SUITS

cdef enum:  # the columns, as boundary/selfplay.pxi names them
    ROWS = 0  # one for each group
    LENGTHS = GROUPS  # likewise
    LED_SUITS = 2 * GROUPS  # for each position
    MOVE_POSITIONS
    MOVE_SUITS
    MOVE_SCORES  # by the nets that played
    TARGETS  # a reward for each move of a policy, or the sum of a value net's shares
    EXCHANGES  # for the beliefs: the moves that a false world has gained, then those it has lost
    COLUMNS

ctypedef struct Column:
    char *data
    size_t size, capacity
    bint out_of_memory

ctypedef struct Examples:
    Column columns[COLUMNS]
    int positions, moves


cdef inline void add_position(Examples *examples, MoveList *moves, bint deep) noexcept nogil:
    """Add the position that a net has just scored. Some of its moves must follow."""
    cdef int has_moves = 0
    inputs = &moves.inputs
    examples.positions += 1
    add_int(examples, LED_SUITS, inputs.led_suit if deep else SUITS)
    if deep:
        _add_list(examples, SITUATION_GROUP, inputs.deep_situation.rows, inputs.deep_situation.size)
        for suit in range(SUITS):
            rows = &inputs.deep_suits[suit]
            _add_list(examples, group_of_suit(suit), rows.rows, rows.size)
        return
    _add_list(examples, SITUATION_GROUP, inputs.situation.rows, inputs.situation.size)
    for index in range(moves.size):
        has_moves |= 1 << moves.items[index].suit
    for suit in range(SUITS):
        size = inputs.suits[suit].size if (has_moves >> suit) & 1 else 0
        _add_list(examples, SUIT_GROUP, inputs.suits[suit].rows, size)


cdef inline int add_scored_move(Examples *examples, MoveList *moves, int index) noexcept nogil:
    """Add a move to the latest position, and return its place among all the moves."""
    _add_list(examples, MOVE_GROUP, moves.inputs.moves[index].rows, moves.inputs.moves[index].size)
    add_int(examples, MOVE_POSITIONS, examples.positions - 1)
    add_int(examples, MOVE_SUITS, moves.items[index].suit)
    add_float(examples, MOVE_SCORES, net_score_of(moves, index))
    examples.moves += 1
    return examples.moves - 1


cdef inline void add_int(Examples *examples, int column, int value) noexcept nogil:
    _append(&examples.columns[column], &value, sizeof(value))


cdef inline void add_float(Examples *examples, int column, float value) noexcept nogil:
    _append(&examples.columns[column], &value, sizeof(value))


cdef inline void _add_list(Examples *examples, int group, Row *rows, Row size) noexcept nogil:
    _append(&examples.columns[ROWS + group], rows, size * sizeof(Row))
    _append(&examples.columns[LENGTHS + group], &size, sizeof(size))


cdef inline void _append(Column *column, void *data, size_t size) noexcept nogil:
    if column.size + size >= column.capacity:
        grown = <char *>realloc(column.data, 2 * (column.size + size) + 1024)
        if not grown:
            column.out_of_memory = True
            return
        column.data = grown
        column.capacity = 2 * (column.size + size) + 1024
    memcpy(column.data + column.size, data, size)
    column.size += size
