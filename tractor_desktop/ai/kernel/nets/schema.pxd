"""What the nets' inputs are. An input is declared once, by the line that computes it.

An input, or field, has a name and a row of weights for each of its values. The fields of a group
lie in the order in which they are declared, so an encoder needs no offsets. Running the encoders
on nets that have a ``NetSchema`` fills it in, and checks that they keep to it.
"""

from libc.string cimport strcmp

cdef enum:  # the nets
    LEAD_NET
    FOLLOW_NET
    BURY_NET
    DECLARE_NET
    BELIEF_NET
    SMALL_NETS
    # The rest are only deep.
    VALUE_NET = SMALL_NETS
    # The last tricks swing widely, so their noisy examples are kept apart from the rest.
    LATE_LEAD_NET
    LATE_FOLLOW_NET
    LATE_VALUE_NET
    DEEP_NETS

cdef enum:  # the groups of a net's inputs
    SITUATION_GROUP
    SUIT_GROUP
    TRUMPS_GROUP  # a small net counts the trumps among the suits
    MOVE_GROUP
    GROUPS

cdef enum:
    MOST_FIELDS = 96

ctypedef struct Field:
    const char *name
    size_t first_row, size

ctypedef struct Group:
    int size
    Field fields[MOST_FIELDS]
    const char *faulty_field
    const char *fault

ctypedef struct NetSchema:
    Group groups[GROUPS]


cdef inline size_t rows_of(Group *group) noexcept nogil:
    if not group.size:
        return 0
    return group.fields[group.size - 1].first_row + group.fields[group.size - 1].size


cdef inline void record_field(Group *group, Field field) noexcept nogil:
    for index in range(group.size):
        known = &group.fields[index]
        if known.first_row == field.first_row and known.size == field.size:
            if not strcmp(known.name, field.name):
                return
    if field.first_row != rows_of(group):
        _note_fault(group, field, "is not declared in the same place in every position")
    elif group.size == MOST_FIELDS:
        _note_fault(group, field, "is one field too many for MOST_FIELDS")
    else:
        group.fields[group.size] = field
        group.size += 1


cdef inline bint is_sound(Group *group, Field field, size_t value, bint has_room) noexcept nogil:
    """Tell whether a value may be activated, and note in the group why not."""
    if value >= field.size:
        _note_fault(group, field, "has a value outside its size")
    elif not has_room:
        _note_fault(group, field, "is one active input too many for its list")
    return value < field.size and has_room


cdef inline void _note_fault(Group *group, Field field, const char *fault) noexcept nogil:
    if not group.fault:
        group.faulty_field = field.name
        group.fault = fault
