"""Lists the rows that a deep net's inputs activate. Most groups begin with the small net's."""

cimport cython

from tractor_desktop.ai.kernel.moves.move_list cimport MoveList
from tractor_desktop.ai.kernel.nets.deep.net cimport DEEP_WIDTH, DeepNet, fetch_row, group_of_suit
from tractor_desktop.ai.kernel.nets.inputs cimport (
    MOST_DEEP_INPUTS, MOST_INPUTS, InputList, LongInputList, Row, Weight,
)
from tractor_desktop.ai.kernel.nets.schema cimport (
    MOVE_GROUP, SITUATION_GROUP, SUIT_GROUP, Field, Group, is_sound, record_field,
)
from tractor_desktop.ai.kernel.primitives cimport check
from tractor_desktop.ai.kernel.rules.cards cimport SUITS

ctypedef struct Encoder:
    Weight *table
    Row *rows
    Row *size
    int room
    size_t next_row
    Group *group  # NULL unless the inputs are being described


cdef inline Encoder start_situation(DeepNet *deep, int net, MoveList *moves) noexcept nogil:
    inputs = &moves.inputs
    inputs.net = net
    inputs.led_suit = SUITS
    for suit in range(SUITS):
        inputs.deep_suits[suit].size = 0
    return _start_long_list(deep + net, SITUATION_GROUP, &inputs.deep_situation)


cdef inline Encoder start_suit(DeepNet *deep, MoveList *moves, int suit) noexcept nogil:
    inputs = &moves.inputs
    return _start_long_list(deep + inputs.net, group_of_suit(suit), &inputs.deep_suits[suit])


cdef inline Encoder start_move(DeepNet *deep, MoveList *moves, int index) noexcept nogil:
    """Begin a move that no small net has encoded."""
    inputs = &moves.inputs.moves[index]
    inputs.size = 0
    return _start(deep + moves.inputs.net, MOVE_GROUP, inputs.rows, &inputs.size, MOST_INPUTS)


cdef inline Encoder extend_move(DeepNet *deep, MoveList *moves, int index) noexcept nogil:
    """Go on from the small net's inputs for a move, which stay where they are."""
    inputs = &moves.inputs.moves[index]
    encoder = _start(deep + moves.inputs.net, MOVE_GROUP, inputs.rows, &inputs.size, MOST_INPUTS)
    _inherit_fields(&encoder, moves, MOVE_GROUP, inputs)
    return encoder


cdef inline void inherit_situation(Encoder *encoder, MoveList *moves) noexcept nogil:
    _inherit(encoder, moves, SITUATION_GROUP, &moves.inputs.situation)


cdef inline void inherit_suit(Encoder *encoder, MoveList *moves, int suit) noexcept nogil:
    _inherit(encoder, moves, SUIT_GROUP, &moves.inputs.suits[suit])


@cython.callspec("TD_ALWAYS_INLINE")
cdef inline Field declare(Encoder *encoder, const char *name, size_t size) noexcept nogil:
    """Declare an input that may have none of its values, or several."""
    cdef Field field = Field(name, encoder.next_row, size)
    encoder.next_row += size
    if encoder.group:
        record_field(encoder.group, field)
    return field


@cython.callspec("TD_ALWAYS_INLINE")
cdef inline void activate(Encoder *encoder, Field field, size_t value) noexcept nogil:
    size = encoder.size[0]
    if encoder.group and not is_sound(encoder.group, field, value, size < encoder.room):
        return
    check(value < field.size and size < encoder.room)
    encoder.rows[size] = field.first_row + value
    encoder.size[0] = size + 1
    fetch_row(encoder.table + (field.first_row + value) * DEEP_WIDTH)


@cython.callspec("TD_ALWAYS_INLINE")
cdef inline void one_hot(
    Encoder *encoder, const char *name, size_t size, size_t value
) noexcept nogil:
    """Declare an input that has one of so many values."""
    activate(encoder, declare(encoder, name, size), value)


@cython.callspec("TD_ALWAYS_INLINE")
cdef inline void capped(
    Encoder *encoder, const char *name, size_t size, size_t value
) noexcept nogil:
    """Declare an input whose last value stands for all higher ones."""
    one_hot(encoder, name, size, min(value, size - 1))


cdef inline Encoder _start_long_list(DeepNet *net, int group, LongInputList *inputs) noexcept nogil:
    inputs.size = 0
    return _start(net, group, inputs.rows, &inputs.size, MOST_DEEP_INPUTS)


cdef inline Encoder _start(DeepNet *net, int group, Row *rows, Row *size, int room) noexcept nogil:
    cdef Group *described = &net.schema.groups[group] if net.schema else NULL
    return Encoder(net.tables[group], rows, size, room, 0, described)


cdef inline void _inherit(
    Encoder *encoder, MoveList *moves, int group, InputList *inputs
) noexcept nogil:
    cdef Field inherited = Field("the small net's inputs", 0, inputs.rows_declared)
    _inherit_fields(encoder, moves, group, inputs)
    for index in range(inputs.size):
        activate(encoder, inherited, inputs.rows[index])


cdef inline void _inherit_fields(
    Encoder *encoder, MoveList *moves, int group, InputList *inputs
) noexcept nogil:
    """They come first in their group, so their rows keep their numbers."""
    encoder.next_row = inputs.rows_declared
    if encoder.group:
        small = &moves.inputs.small_schema.groups[group]
        for index in range(small.size):
            record_field(encoder.group, small.fields[index])
