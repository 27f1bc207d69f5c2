# The objects that own the nets' weights, and the schema that says what shape those have.

import mmap
from contextlib import suppress
from zlib import crc32

cimport cython
from libc.string cimport memcpy, memset

from tractor_desktop.ai.kernel.nets.deep.net cimport DEEP_UNIT, DEEP_WIDTH, DeepNet
from tractor_desktop.ai.kernel.nets.inputs cimport Weight
from tractor_desktop.ai.kernel.nets.schema cimport (
    DEEP_NETS, GROUPS, SITUATION_GROUP, SMALL_NETS, NetSchema, rows_of,
)
from tractor_desktop.ai.kernel.nets.small.net cimport SMALL_UNIT, SMALL_WIDTH, SmallNet
from tractor_desktop.ai.kernel.primitives cimport Seed
from tractor_desktop.ai.kernel.selfplay.actor cimport Actor
from tractor_desktop.ai.kernel.selfplay.survey cimport survey_round

# In the order of their numbers in nets/schema.pxd.
_NET_NAMES = (
    "lead", "follow", "bury", "declare", "belief", "value", "late_lead", "late_follow", "late_value"
)
_GROUP_NAMES = ("situation", "suit", "trumps", "move")

cdef enum:
    CACHE_LINE = 64
    MOST_ROWS = 1 << 15  # that a Row can tell apart


@cython.final
cdef class Schema:
    cdef NetSchema small[SMALL_NETS]
    cdef NetSchema deep[DEEP_NETS]

    def survey(self, Rulebook rulebook not None, Seed seed):
        cdef SmallNet small[SMALL_NETS]
        cdef DeepNet deep[DEEP_NETS]
        # No size is known yet, so every block is the same zeros, of which few pages are ever read.
        size = MOST_ROWS * DEEP_WIDTH * sizeof(Weight)
        cdef const unsigned char[::1] memory = mmap.mmap(-1, size, access=mmap.ACCESS_COPY)
        cdef Weight *zeros = <Weight *>&memory[0]
        for net in range(DEEP_NETS):
            for group in range(GROUPS):
                deep[net].tables[group] = zeros
            deep[net].situation_to_context = zeros
            deep[net].sides_to_context = deep[net].trumps_to_context = <float *>zeros
            deep[net].led_to_context = deep[net].context_to_move = <float *>zeros
            deep[net].suit_to_move = deep[net].output = <float *>zeros
            deep[net].schema = &self.deep[net]
        for net in range(SMALL_NETS):
            small[net].tables = deep[net].tables
            small[net].output = zeros
            small[net].schema = &self.small[net]
        cdef Actor actor = actor_of(rulebook, small, deep, seed)
        survey_round(&actor)

    def small_fields(self):
        return {_NET_NAMES[net]: fields_of(&self.small[net], net) for net in range(SMALL_NETS)}

    def deep_fields(self):
        return {_NET_NAMES[net]: fields_of(&self.deep[net], net) for net in range(DEEP_NETS)}


cdef dict fields_of(NetSchema *schema, int net):
    groups = {}
    for place in range(GROUPS):
        group = &schema.groups[place]
        if group.fault:
            name = f"{_NET_NAMES[net]}.{_GROUP_NAMES[place]}.{group.faulty_field.decode()}"
            raise ValueError(f"the input {name} {group.fault.decode()}")
        groups[_GROUP_NAMES[place]] = [
            (group.fields[index].name.decode(), group.fields[index].size)
            for index in range(group.size)
        ]
    return groups


cdef class _Weights:
    cdef object memory
    cdef char *start
    cdef size_t used
    cdef dict blocks

    def checksum(self):
        return crc32(memoryview(self.memory)[: self.used])

    cdef _open(self, dict blocks):
        self.blocks = blocks
        # There is room for each block to become floats. Pages that are not written cost nothing.
        size = sum([2 * len(block) + CACHE_LINE for block in blocks.values()]) + CACHE_LINE
        self.memory = mmap.mmap(-1, size, access=mmap.ACCESS_COPY)
        # Rows are read from all over, which large pages make quicker where the system has them.
        with suppress(AttributeError, OSError):
            self.memory.madvise(mmap.MADV_HUGEPAGE)
        cdef unsigned char[::1] view = self.memory
        self.start = <char *>&view[0]

    cdef void *_reserve(self, size_t size) noexcept:
        """Each block starts a cache line, so that no row straddles more of them than it must."""
        place = self.start + self.used
        self.used += (size + CACHE_LINE - 1) // CACHE_LINE * CACHE_LINE
        return place

    cdef bytes _block(self, int net, str name, size_t weights):
        key = f"{_NET_NAMES[net]}.{name}"
        block = self.blocks.get(key, b"")
        if <size_t>len(block) != weights * sizeof(Weight):
            raise ValueError(f"{key} does not have {weights} weights")
        return block

    cdef Weight *_integers(self, int net, str name, size_t weights) except NULL:
        block = self._block(net, name, weights)
        return <Weight *>memcpy(self._reserve(len(block)), <char *>block, len(block))

    cdef float *_floats(self, int net, str name, size_t weights) except NULL:
        block = self._block(net, name, weights)
        integers = <Weight *><char *>block
        floats = <float *>self._reserve(weights * sizeof(float))
        for index in range(weights):
            floats[index] = integers[index] / <float>DEEP_UNIT
        return floats


@cython.final
cdef class SmallNets(_Weights):
    WIDTH = SMALL_WIDTH
    UNIT = SMALL_UNIT

    cdef SmallNet nets[SMALL_NETS]

    def __init__(self, Schema schema not None, dict blocks not None):
        self._open(blocks)
        for net in range(SMALL_NETS):
            for group in range(GROUPS):
                weights = rows_of(&schema.small[net].groups[group]) * SMALL_WIDTH
                self.nets[net].tables[group] = self._integers(net, _GROUP_NAMES[group], weights)
            self.nets[net].output = self._integers(net, "output", SMALL_WIDTH)
        self.blocks = None


@cython.final
cdef class DeepNets(_Weights):
    WIDTH = DEEP_WIDTH
    UNIT = DEEP_UNIT

    cdef DeepNet nets[DEEP_NETS]

    def __init__(self, Schema schema not None, dict blocks not None):
        self._open(blocks)
        cdef size_t square = DEEP_WIDTH * DEEP_WIDTH
        for net in range(DEEP_NETS):
            deep = &self.nets[net]
            for group in range(GROUPS):
                weights = rows_of(&schema.deep[net].groups[group]) * DEEP_WIDTH
                deep.tables[group] = self._integers(net, _GROUP_NAMES[group], weights)
            weights = rows_of(&schema.deep[net].groups[SITUATION_GROUP]) * DEEP_WIDTH
            deep.situation_to_context = self._integers(net, "situation_to_context", weights)
            deep.sides_to_context = self._floats(net, "sides_to_context", square)
            deep.trumps_to_context = self._floats(net, "trumps_to_context", square)
            deep.led_to_context = self._floats(net, "led_to_context", square)
            deep.context_to_move = self._floats(net, "context_to_move", square)
            deep.suit_to_move = self._floats(net, "suit_to_move", square)
            deep.output = self._floats(net, "output", DEEP_WIDTH)
        self.blocks = None


cdef DeepNet *deep_of(DeepNets deep) noexcept:
    return NULL if deep is None else &deep.nets[0]


cdef Actor actor_of(Rulebook rulebook, SmallNet *small, DeepNet *deep, Seed seed) noexcept:
    cdef Actor actor
    memset(&actor, 0, sizeof(Actor))
    actor.rules = &rulebook.rules
    actor.small = small
    actor.deep = deep
    actor.seed = seed
    return actor
