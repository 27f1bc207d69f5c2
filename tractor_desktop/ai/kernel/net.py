"""Scores the options of a menu with a net of one small hidden layer.

Every input is one of a few values and selects a row of weights. The rows for the situation and
for each suit are added up once, so an option costs only its own few rows. Whole numbers keep this
quick without special instructions, and give the same scores on every computer.
"""

import cython
from cython import address, declare
from cython.cimports.libc.limits import INT_MIN
from cython.cimports.libc.string import memcpy
from cython.cimports.tractor_desktop.ai.kernel.layout import (
    BIAS_ROW,
    LANES,
    ROWS,
    SITUATION_ROWS,
    UNIT,
    Index,
    InputsPtr,
    Int,
    LaneArray,
    Layer,
    LearnerPtr,
    Long,
    MenuPtr,
    Real,
    RealLanes,
    Reals,
    Sum,
    SumPtr,
    Weights,
    add_row,
    load_row,
    output_of,
)


@cython.cfunc
@cython.nogil
@cython.inline
def start_situation(weights: Weights, menu: MenuPtr, net: Int) -> Sum:
    total = declare(Sum)
    menu.net = net
    clear_best(menu)
    total.net = weights + net * ROWS * LANES
    total.layer = load_row(total.net + BIAS_ROW * LANES)
    total.inputs = address(menu.situation)
    total.size = 0
    total.next_row = SITUATION_ROWS
    return total


@cython.cfunc
@cython.nogil
@cython.inline
def start_inputs(total: Sum, inputs: InputsPtr, first_row: Int) -> Sum:
    """Go on from a sum with a suit's or an option's inputs, which are also kept for learning."""
    total.inputs.size = total.size
    total.inputs = inputs
    total.size = 0
    total.next_row = first_row
    return total


@cython.cfunc
@cython.nogil
@cython.inline
def note(total: SumPtr, value: Index, values: Index) -> cython.void:
    """Add an input that has this many values."""
    row = total.next_row + value
    total.layer = add_row(total.layer, total.net + row * LANES)
    total.inputs.rows[total.size] = row
    total.size += 1
    total.next_row += values


@cython.cfunc
@cython.nogil
@cython.inline
def note_count(total: SumPtr, value: Index, values: Index) -> cython.void:
    """Add an input whose last value stands for all higher ones."""
    note(total, min(value, values - 1), values)


@cython.cfunc
@cython.nogil
@cython.inline
def set_score(menu: MenuPtr, index: Int, total: Sum) -> cython.void:
    """Give an option its score, in UNIT squared."""
    total.inputs.size = total.size
    enter_score(menu, index, output_of(total.layer, total.net))


@cython.cfunc
@cython.nogil
@cython.inline
def clear_best(menu: MenuPtr) -> cython.void:
    menu.best = cython.cast(Long, INT_MIN) * 256


@cython.cfunc
@cython.nogil
@cython.inline
def enter_score(menu: MenuPtr, index: Int, score: Int) -> cython.void:
    menu.options[index].score = score
    # The score with the place in its low bits, so that the maximum finds both without a branch.
    menu.best = max(menu.best, cython.cast(Long, score) * 256 + 255 - index)


@cython.cfunc
@cython.nogil
@cython.inline
def best_place(menu: MenuPtr) -> Int:
    return 255 - (menu.best & 255)


@cython.cfunc
@cython.nogil
def score_of(menu: MenuPtr, index: Int) -> Real:
    score: Real = menu.options[index].score
    return score / (UNIT * UNIT)


@cython.cfunc
@cython.nogil
def add_gradient(learner: LearnerPtr, menu: MenuPtr, index: Int, error: Real) -> cython.void:
    """Add the gradient of one option's score, times its error, to the learner's total."""
    net = learner.weights + menu.net * ROWS * LANES
    gradient = learner.gradient + menu.net * ROWS * LANES
    option = address(menu.options[index])
    lanes = declare(LaneArray)
    slopes = declare(RealLanes)
    layer = _add_inputs(net, address(menu.situation), load_row(net + BIAS_ROW * LANES))
    layer = _add_inputs(net, address(menu.suits[option.suit]), layer)
    layer = _add_inputs(net, address(option.inputs), layer)
    memcpy(lanes, address(layer), cython.sizeof(LaneArray))
    error /= UNIT
    for lane in range(LANES):
        active: Real = error * (lanes[lane] > 0)
        slopes[lane] = active * net[lane]
        gradient[lane] += active * lanes[lane]
        gradient[BIAS_ROW * LANES + lane] += slopes[lane]
    _add_slopes(gradient, address(menu.situation), slopes)
    _add_slopes(gradient, address(menu.suits[option.suit]), slopes)
    _add_slopes(gradient, address(option.inputs), slopes)


@cython.cfunc
@cython.nogil
def _add_inputs(net: Weights, inputs: InputsPtr, layer: Layer) -> Layer:
    for index in range(inputs.size):
        layer = add_row(layer, net + inputs.rows[index] * LANES)
    return layer


@cython.cfunc
@cython.nogil
def _add_slopes(gradient: Reals, inputs: InputsPtr, slopes: Reals) -> cython.void:
    for index in range(inputs.size):
        row = gradient + inputs.rows[index] * LANES
        for lane in range(LANES):
            row[lane] += slopes[lane]
