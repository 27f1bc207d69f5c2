"""A net of one small hidden layer, which is the sum of the rows that its inputs activate.

The rows for the situation and for each suit are added up once, so a move costs only its own few.
Whole numbers keep this quick without special instructions, and give the same scores on every
computer.
"""

cimport cython

from tractor_desktop.ai.kernel.moves.move_list cimport MoveList, clear_best, enter_score
from tractor_desktop.ai.kernel.nets.inputs cimport MOST_INPUTS, InputList, Weight
from tractor_desktop.ai.kernel.nets.schema cimport (
    GROUPS, MOVE_GROUP, SITUATION_GROUP, SUIT_GROUP, Field, Group, NetSchema, is_sound,
    record_field,
)
from tractor_desktop.ai.kernel.primitives cimport check

cdef extern from "nets/small/sums.h":
    enum: SMALL_WIDTH "TD_SMALL_WIDTH"
    ctypedef struct Layer "td_layer":
        pass
    Layer no_units "td_no_units"() noexcept nogil
    Layer add_row "td_add"(Layer layer, Weight *row) noexcept nogil
    int output_of "td_output"(Layer layer, Weight *row) noexcept nogil

cdef enum:
    SMALL_UNIT = 512  # the Weight that stands for 1.0, so that an output is in SCORE_UNIT

cdef enum:  # what scoring leaves behind; given as a constant, the compiler leaves out the rest
    KEEP_SCORES
    KEEP_ROWS  # too, for a deep net or an example
    KEEP_SCHEMA  # too, if the net is being described

ctypedef struct SmallNet:
    Weight *tables[GROUPS]
    Weight *output
    NetSchema *schema  # NULL unless the inputs are being described

ctypedef struct Accumulator:
    # Always a local of inlined functions, so that its sums stay in registers and its rows' offsets
    # become constants.
    Layer layer
    SmallNet *net
    Weight *table
    InputList *inputs
    size_t size, next_row
    bint keeps_rows
    NetSchema *schema
    Group *group


@cython.callspec("TD_ALWAYS_INLINE")
cdef inline Accumulator start_situation(
    SmallNet *small, int net, MoveList *moves, int keep
) noexcept nogil:
    cdef Accumulator total
    total.layer = no_units()
    total.net = small + net
    total.keeps_rows = keep >= KEEP_ROWS
    total.schema = total.net.schema if keep == KEEP_SCHEMA else NULL
    moves.inputs.net = net
    moves.inputs.small_schema = total.schema
    clear_best(moves)
    total = _start_group(total, SITUATION_GROUP, &moves.inputs.situation)
    one_hot(&total, "bias", 1, 0)
    return total


@cython.callspec("TD_ALWAYS_INLINE")
cdef inline Accumulator start_suit(Accumulator total, MoveList *moves, int suit) noexcept nogil:
    finish_group(total)
    return _start_group(total, SUIT_GROUP, &moves.inputs.suits[suit])


@cython.callspec("TD_ALWAYS_INLINE")
cdef inline Accumulator start_move(Accumulator total, MoveList *moves, int index) noexcept nogil:
    finish_group(total)
    return _start_group(total, MOVE_GROUP, &moves.inputs.moves[index])


@cython.callspec("TD_ALWAYS_INLINE")
cdef inline void score_move(Accumulator total, MoveList *moves, int index) noexcept nogil:
    finish_group(total)
    enter_score(moves, index, output_of(total.layer, total.net.output))


@cython.callspec("TD_ALWAYS_INLINE")
cdef inline void finish_group(Accumulator total) noexcept nogil:
    if total.keeps_rows:
        total.inputs.size = total.size
        total.inputs.rows_declared = total.next_row


@cython.callspec("TD_ALWAYS_INLINE")
cdef inline Accumulator _start_group(
    Accumulator total, int group, InputList *inputs
) noexcept nogil:
    total.table = total.net.tables[group]
    total.group = &total.schema.groups[group] if total.schema else NULL
    total.inputs = inputs
    total.size = 0
    total.next_row = 0
    return total


@cython.callspec("TD_ALWAYS_INLINE")
cdef inline Field declare(Accumulator *total, const char *name, size_t size) noexcept nogil:
    """Declare an input that may have none of its values, or several."""
    cdef Field field = Field(name, total.next_row, size)
    total.next_row += size
    if total.schema:
        record_field(total.group, field)
    return field


@cython.callspec("TD_ALWAYS_INLINE")
cdef inline void activate(Accumulator *total, Field field, size_t value) noexcept nogil:
    if total.schema and not is_sound(total.group, field, value, total.size < MOST_INPUTS):
        return
    check(value < field.size and total.size < MOST_INPUTS)
    row = field.first_row + value
    total.layer = add_row(total.layer, total.table + row * SMALL_WIDTH)
    if total.keeps_rows:
        total.inputs.rows[total.size] = row
    total.size += 1


@cython.callspec("TD_ALWAYS_INLINE")
cdef inline void one_hot(
    Accumulator *total, const char *name, size_t size, size_t value
) noexcept nogil:
    """Declare an input that has one of so many values."""
    activate(total, declare(total, name, size), value)


@cython.callspec("TD_ALWAYS_INLINE")
cdef inline void capped(
    Accumulator *total, const char *name, size_t size, size_t value
) noexcept nogil:
    """Declare an input whose last value stands for all higher ones."""
    one_hot(total, name, size, min(value, size - 1))
