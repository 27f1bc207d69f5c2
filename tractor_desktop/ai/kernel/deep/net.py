"""The shape that all the deep nets share, and its gradient.

Each suit's inputs and the situation's make a layer for that suit, with the same weights for every
side suit. The suits together make a context. An option is scored by one more layer, over the
context, its own suit's layer and its own inputs.
"""

import cython
from cython import address, declare
from cython.cimports.libc.string import memset
from cython.cimports.tractor_desktop.ai.kernel.layout import (
    CONTEXT_TO_OPTION,
    DEEP_OPTIONS,
    DEEP_OUTPUT,
    DEEP_ROWS,
    DEEP_SUITS,
    DEEP_WEIGHTS,
    LED_TO_CONTEXT,
    ROWS,
    SIDES_TO_CONTEXT,
    SITUATION_TO_CONTEXT,
    SITUATION_TO_SUIT,
    SUIT_INPUTS,
    SUIT_TO_OPTION,
    SUITS,
    TRUMPS,
    TRUMPS_TO_CONTEXT,
    UNIT,
    WIDTH,
    ZEROS,
    Index,
    InputsPtr,
    Int,
    MarksPtr,
    MenuPtr,
    OptionPtr,
    Real,
    Reals,
    ThoughtPtr,
    Units,
    Weights,
    add_product,
    back_product,
    fetch_row,
    spread,
    sum_rows,
    weigh_units,
)

from tractor_desktop.ai.kernel.net import clear_best, enter_score


@cython.cfunc
@cython.nogil
@cython.inline
def rounded_of(deep: Reals) -> Weights:
    """Return the 16-bit copies of the weights, which follow the floats."""
    return cython.cast(Weights, deep + DEEP_WEIGHTS)


@cython.cfunc
@cython.nogil
def start_thought(thought: ThoughtPtr, deep: Reals, net: Int) -> MarksPtr:
    """Return the situation's inputs, to be filled. A suit that gets no inputs is left out."""
    thought.first_weight = net * DEEP_ROWS * WIDTH
    thought.net = deep + thought.first_weight
    thought.rounded = rounded_of(deep) + thought.first_weight
    thought.led = SUITS
    thought.based = 0
    thought.blamed = 0
    for suit in range(SUITS):
        thought.suits[suit].weights = thought.rounded + DEEP_SUITS * WIDTH
        thought.suits[suit].size = 0
        thought.suits[suit].next_row = SUIT_INPUTS * (suit == TRUMPS)
    situation = address(thought.situation)
    situation.weights = thought.rounded + SITUATION_TO_SUIT * WIDTH
    situation.size = 0
    situation.next_row = 0
    mark(situation, 0, 1)
    return situation


@cython.cfunc
@cython.nogil
@cython.inline
def mark(marks: MarksPtr, value: Index, values: Index) -> cython.void:
    """Add an input whose last value stands for all higher ones."""
    mark_one_of(marks, min(value, values - 1))
    marks.next_row += values


@cython.cfunc
@cython.nogil
@cython.inline
def mark_one_of(marks: MarksPtr, value: Index) -> cython.void:
    """Add one of several inputs that share their rows. The caller then moves past those rows."""
    marks.rows[marks.size] = marks.next_row + value
    marks.size += 1
    fetch_row(marks.weights + (marks.next_row + value) * WIDTH)


@cython.cfunc
@cython.nogil
def mark_all(marks: MarksPtr, inputs: InputsPtr, first: Int, end: Int) -> cython.void:
    """Add the inputs of a small net, which lie between these of its rows."""
    for index in range(inputs.size):
        mark_one_of(marks, inputs.rows[index] - first)
    marks.next_row += end - first


@cython.cfunc
@cython.nogil
@cython.inline
def add_input(option: OptionPtr, row: Int) -> cython.void:
    """Give an option an input that only the deep nets have."""
    option.inputs.rows[option.inputs.size] = ROWS + row
    option.inputs.size += 1


@cython.cfunc
@cython.nogil
def think(thought: ThoughtPtr) -> cython.void:
    net = thought.net
    rows = thought.rounded
    situation = address(thought.situation)
    common = declare(Units)
    sides: Reals = thought.sides
    context: Reals = thought.context
    sum_rows(common, ZEROS, rows + SITUATION_TO_SUIT * WIDTH, situation.rows, situation.size)
    sum_rows(context, ZEROS, rows + SITUATION_TO_CONTEXT * WIDTH, situation.rows, situation.size)
    memset(sides, 0, cython.sizeof(Units))
    for suit in range(SUITS):
        marks = address(thought.suits[suit])
        if not marks.size:
            continue
        hidden: Reals = thought.hidden[suit]
        sum_rows(hidden, common, rows + DEEP_SUITS * WIDTH, marks.rows, marks.size)
        if suit == TRUMPS:
            add_product(context, context, hidden, net + TRUMPS_TO_CONTEXT * WIDTH)
        else:
            for unit in range(WIDTH):
                sides[unit] += _active(hidden[unit], hidden[unit])
        if suit == thought.led:
            add_product(context, context, hidden, net + LED_TO_CONTEXT * WIDTH)
    add_product(context, context, sides, net + SIDES_TO_CONTEXT * WIDTH)
    add_product(thought.shared_base, ZEROS, context, net + CONTEXT_TO_OPTION * WIDTH)


@cython.cfunc
@cython.nogil
@cython.inline
def _active(unit: Real, passed: Real) -> Real:
    return passed if unit > 0 else cython.cast(Real, 0)


@cython.cfunc
@cython.nogil
def _option_layer(thought: ThoughtPtr, suit: Int, inputs: InputsPtr, layer: Reals) -> cython.void:
    base: Reals = thought.bases[suit]
    if not (thought.based >> suit) & 1:
        thought.based |= 1 << suit
        matrix = thought.net + SUIT_TO_OPTION * WIDTH
        add_product(base, thought.shared_base, thought.hidden[suit], matrix)
    sum_rows(layer, base, thought.rounded + DEEP_OPTIONS * WIDTH, inputs.rows, inputs.size)


@cython.cfunc
@cython.nogil
def deep_score(thought: ThoughtPtr, suit: Int, inputs: InputsPtr) -> Real:
    layer = declare(Units)
    score = declare(Real)
    _option_layer(thought, suit, inputs, layer)
    weigh_units(address(score), layer, thought.net + DEEP_OUTPUT * WIDTH)
    return score


@cython.cfunc
@cython.nogil
def rescore(menu: MenuPtr) -> cython.void:
    """Put the scores of the menu's thought in place of the small net's."""
    thought = address(menu.thought)
    think(thought)
    clear_best(menu)
    for index in range(menu.size):
        option = address(menu.options[index])
        score = deep_score(thought, option.suit, address(option.inputs))
        enter_score(menu, index, cython.cast(Int, max(-999, min(score, 999)) * UNIT * UNIT))


@cython.cfunc
@cython.nogil
def blame_option(
    thought: ThoughtPtr, gradient: Reals, suit: Int, inputs: InputsPtr, error: Real
) -> cython.void:
    """Add the gradient of a score's last layer, times its error. ``blame_rest`` must follow."""
    gradient += thought.first_weight
    layer = declare(Units)
    slopes = declare(Units)
    _option_layer(thought, suit, inputs, layer)
    if not (thought.blamed >> suit) & 1:
        thought.blamed |= 1 << suit
        memset(thought.slopes[suit], 0, cython.sizeof(Units))
    output = thought.net + DEEP_OUTPUT * WIDTH
    for unit in range(WIDTH):
        slopes[unit] = _active(layer[unit], error) * output[unit]
        layer[unit] *= _active(layer[unit], error)
    _add_units(gradient + DEEP_OUTPUT * WIDTH, layer)
    _add_units(thought.slopes[suit], slopes)
    spread(gradient + DEEP_OPTIONS * WIDTH, inputs.rows, inputs.size, slopes)


@cython.cfunc
@cython.nogil
def blame_rest(thought: ThoughtPtr, gradient: Reals) -> cython.void:
    """Add the gradient of the earlier layers, for all the options that were blamed."""
    gradient += thought.first_weight
    situation = address(thought.situation)
    base = declare(Units)
    context = declare(Units)
    sides = declare(Units)
    hidden = declare(Units)
    common = declare(Units)
    for unit in range(WIDTH):
        base[unit] = context[unit] = sides[unit] = common[unit] = 0
    for suit in range(SUITS):
        if (thought.blamed >> suit) & 1:
            _add_units(base, thought.slopes[suit])
    _back(thought, gradient, CONTEXT_TO_OPTION, thought.context, context, base)
    _back(thought, gradient, SIDES_TO_CONTEXT, thought.sides, sides, context)
    spread(gradient + SITUATION_TO_CONTEXT * WIDTH, situation.rows, situation.size, context)
    for suit in range(SUITS):
        marks = address(thought.suits[suit])
        if not marks.size:
            continue
        units: Reals = thought.hidden[suit]
        if suit == TRUMPS:
            memset(hidden, 0, cython.sizeof(Units))
            _back(thought, gradient, TRUMPS_TO_CONTEXT, units, hidden, context)
        else:
            for unit in range(WIDTH):
                hidden[unit] = _active(units[unit], sides[unit])
        if suit == thought.led:
            _back(thought, gradient, LED_TO_CONTEXT, units, hidden, context)
        if (thought.blamed >> suit) & 1:
            _back(thought, gradient, SUIT_TO_OPTION, units, hidden, thought.slopes[suit])
        spread(gradient + DEEP_SUITS * WIDTH, marks.rows, marks.size, hidden)
        _add_units(common, hidden)
    spread(gradient + SITUATION_TO_SUIT * WIDTH, situation.rows, situation.size, common)


@cython.cfunc
@cython.nogil
def _back(
    thought: ThoughtPtr, gradient: Reals, matrix: Int, units: Reals, earlier: Reals, later: Reals
) -> cython.void:
    """Carry the later layer's slopes back through a matrix to the earlier layer's."""
    back_product(earlier, gradient + matrix * WIDTH, units, thought.net + matrix * WIDTH, later)


@cython.cfunc
@cython.nogil
@cython.inline
def _add_units(total: Reals, more: Reals) -> cython.void:
    for unit in range(WIDTH):
        total[unit] += more[unit]
