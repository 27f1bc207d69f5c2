"""A position as a net sees it: the rows that its inputs have activated, group by group."""

from tractor_desktop.ai.kernel.nets.schema cimport NetSchema
from tractor_desktop.ai.kernel.rules.cards cimport SUITS

cdef enum:
    MOST_MOVES = 200
    MOST_INPUTS = 22
    MOST_DEEP_INPUTS = 160

ctypedef short Weight
ctypedef short Row

ctypedef struct InputList:
    Row size
    Row rows_declared
    Row rows[MOST_INPUTS]

ctypedef struct LongInputList:
    Row size
    Row rows[MOST_DEEP_INPUTS]

ctypedef struct Inputs:
    int net
    NetSchema *small_schema
    InputList situation
    InputList suits[SUITS]
    InputList moves[MOST_MOVES]  # a deep net adds its own to the small net's
    LongInputList deep_situation
    LongInputList deep_suits[SUITS]  # a suit without inputs is left out
    int led_suit  # SUITS for none
