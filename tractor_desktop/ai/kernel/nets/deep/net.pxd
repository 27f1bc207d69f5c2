"""The shape that all the deep nets share.

Each suit's inputs and the situation's make a layer for that suit, with the same weights for every
side suit. The suits together make a context. A move is scored by one more layer, over the
context, its own suit's layer and its own inputs. A unit below zero counts as zero.
"""

from libc.string cimport memset

from tractor_desktop.ai.kernel.moves.move_list cimport SCORE_UNIT, MoveList, clear_best, enter_score
from tractor_desktop.ai.kernel.nets.inputs cimport Row, Weight
from tractor_desktop.ai.kernel.nets.schema cimport (
    GROUPS, MOVE_GROUP, SITUATION_GROUP, SUIT_GROUP, TRUMPS_GROUP, NetSchema,
)
from tractor_desktop.ai.kernel.rules.cards cimport SUITS, TRUMPS

cdef extern from "nets/deep/sums.h":
    enum:
        DEEP_WIDTH "TD_WIDTH"  # units in a layer
        DEEP_UNIT "TD_ONE"  # the Weight that stands for 1.0
    const float *ZEROS "td_zeros"
    void fetch_row "td_fetch_row"(Weight *row) noexcept nogil
    void sum_rows "td_sum_rows"(
        float *out, const float *start, Weight *table, Row *rows, int size) noexcept nogil
    void add_product "td_add_product"(
        float *out, const float *start, float *units, float *matrix) noexcept nogil
    void weigh_units "td_weigh_units"(float *out, float *units, float *row) noexcept nogil

ctypedef struct DeepNet:
    Weight *tables[GROUPS]  # the situation's leads to each suit's layer
    Weight *situation_to_context
    float *sides_to_context
    float *trumps_to_context
    float *led_to_context
    float *context_to_move
    float *suit_to_move
    float *output
    NetSchema *schema  # NULL unless the inputs are being described

ctypedef struct Activations:
    float suits[SUITS][DEEP_WIDTH]
    # What the context adds to any move's layer, and with each suit's own share once it is needed.
    float shared_base[DEEP_WIDTH]
    float bases[SUITS][DEEP_WIDTH]
    int suits_with_base


cdef inline void rescore(DeepNet *deep, MoveList *moves) noexcept nogil:
    """Score the moves by the deep net that has encoded them."""
    cdef Activations activations
    forward(deep, moves, &activations)
    clear_best(moves)
    for index in range(moves.size):
        score = output_for(deep, moves, &activations, index)
        moves.items[index].leaning = 0
        enter_score(moves, index, <int>(max(-999, min(score, 999)) * SCORE_UNIT))


cdef inline void forward(DeepNet *deep, MoveList *moves, Activations *out) noexcept nogil:
    """Work out the layers that all the moves share."""
    cdef float common[DEEP_WIDTH]
    cdef float sides[DEEP_WIDTH]
    cdef float context[DEEP_WIDTH]
    cdef float *hidden
    net = deep + moves.inputs.net
    situation = &moves.inputs.deep_situation
    sum_rows(common, ZEROS, net.tables[SITUATION_GROUP], situation.rows, situation.size)
    sum_rows(context, ZEROS, net.situation_to_context, situation.rows, situation.size)
    memset(sides, 0, sizeof(sides))
    for suit in range(SUITS):
        inputs = &moves.inputs.deep_suits[suit]
        if not inputs.size:
            continue
        hidden = out.suits[suit]
        sum_rows(hidden, common, net.tables[group_of_suit(suit)], inputs.rows, inputs.size)
        if suit == TRUMPS:
            add_product(context, context, hidden, net.trumps_to_context)
        else:
            for unit in range(DEEP_WIDTH):
                sides[unit] += _relu(hidden[unit])
        if suit == moves.inputs.led_suit:
            add_product(context, context, hidden, net.led_to_context)
    add_product(context, context, sides, net.sides_to_context)
    add_product(out.shared_base, ZEROS, context, net.context_to_move)
    out.suits_with_base = 0


cdef inline float output_for(
    DeepNet *deep, MoveList *moves, Activations *activations, int index
) noexcept nogil:
    cdef float layer[DEEP_WIDTH]
    cdef float score
    net = deep + moves.inputs.net
    suit = moves.items[index].suit
    inputs = &moves.inputs.moves[index]
    cdef float *base = activations.bases[suit]
    if not (activations.suits_with_base >> suit) & 1:
        activations.suits_with_base |= 1 << suit
        add_product(base, activations.shared_base, activations.suits[suit], net.suit_to_move)
    sum_rows(layer, base, net.tables[MOVE_GROUP], inputs.rows, inputs.size)
    weigh_units(&score, layer, net.output)
    return score


cdef inline int group_of_suit(int suit) noexcept nogil:
    return TRUMPS_GROUP if suit == TRUMPS else SUIT_GROUP


cdef inline float _relu(float unit) noexcept nogil:
    return unit if unit > 0 else <float>0
