"""What a whole deal is worth when a trick is about to be led, by the value net.

It sees all four hands, so it is given only sampled worlds and finished rounds. Seats count from the
leader, and it predicts by how many tens of points the leader's team will beat an even split.
"""

import cython
from cython import address, declare
from cython.cimports.tractor_desktop.ai.kernel.layout import (
    LATE_CARDS,
    LATE_VALUE_NET,
    OPTION_ROWS,
    POINT_STEP,
    SEATS,
    SUITS,
    TALLY_CARDS,
    TALLY_SHIFT,
    TALON,
    TRUMPS,
    VALUE_NET,
    Cards,
    GamePtr,
    Inputs,
    InputsPtr,
    Int,
    LearnerPtr,
    MarksPtr,
    Mask,
    Real,
    Reals,
    Thought,
    ThoughtPtr,
    bit,
    highest,
)

from tractor_desktop.ai.kernel.bits import minus, within
from tractor_desktop.ai.kernel.deep.net import (
    blame_option,
    blame_rest,
    deep_score,
    mark,
    mark_one_of,
    start_thought,
    think,
)
from tractor_desktop.ai.kernel.deep.stakes_inputs import mark_points
from tractor_desktop.ai.kernel.deep.view_inputs import mark_rules
from tractor_desktop.ai.kernel.game import is_opponent


@cython.cfunc
@cython.nogil
@cython.callspec("TD_HOT")
def foresee(deep: Reals, game: GamePtr) -> Real:
    """Return the opponents' expected total."""
    thought = declare(Thought)
    return _foresee(address(thought), deep, game)


@cython.cfunc
@cython.nogil
def learn_value(learner: LearnerPtr, game: GamePtr, total: Real) -> Real:
    """Add the gradient towards this total, and return the total that was foreseen."""
    thought = declare(Thought)
    inputs = declare(Inputs)
    foreseen = _foresee(address(thought), learner.deep, game)
    error = (foreseen - total) / _points_a_unit(game)
    for suit in range(SUITS):
        if thought.suits[suit].size:
            _ask_share(address(inputs), suit)
            blame_option(address(thought), learner.gradient, suit, address(inputs), error)
    blame_rest(address(thought), learner.gradient)
    learner.loss += error * error
    learner.lessons += 1
    return foreseen


@cython.cfunc
@cython.nogil
def _foresee(thought: ThoughtPtr, deep: Reals, game: GamePtr) -> Real:
    net: Int = LATE_VALUE_NET if game.cards_left <= LATE_CARDS else VALUE_NET
    _mark_deal(start_thought(thought, deep, net), game)
    fives: Int = 0
    for suit in range(SUITS):
        fives += game.out_tally[suit] >> TALLY_SHIFT
        held = within(minus(game.out, game.hands[TALON]), game.table.suits[suit])
        if held.once:
            _mark_cards(address(thought.suits[suit]), game, held)
            _mark_lengths(address(thought.suits[suit]), game, suit)
    think(thought)
    inputs = declare(Inputs)
    lead: Real = 0
    for suit in range(SUITS):
        if thought.suits[suit].size:
            _ask_share(address(inputs), suit)
            lead += deep_score(thought, suit, address(inputs))
    return game.points + 0.5 * POINT_STEP * fives + lead * _points_a_unit(game)


@cython.cfunc
@cython.nogil
@cython.inline
def _points_a_unit(game: GamePtr) -> Real:
    return 10 if is_opponent(game, game.turn) else -10


@cython.cfunc
@cython.nogil
@cython.inline
def _ask_share(inputs: InputsPtr, suit: Int) -> cython.void:
    """The value is the sum of a share for each suit."""
    inputs.size = 1
    inputs.rows[0] = OPTION_ROWS + (suit == TRUMPS)


@cython.cfunc
@cython.nogil
def _mark_deal(marks: MarksPtr, game: GamePtr) -> cython.void:
    table = game.table
    role = (game.turn - game.starter) & 3
    mark_rules(marks, table)
    mark(marks, 2 * game.cards_left + (role & 1), 52)
    mark(marks, 4 * min(game.buried_fives, 11) + role, 48)
    top = highest(minus(game.out, game.hands[TALON]).once | 1)
    for step in range(SEATS):
        seat = (game.turn + step) & 3
        trumps = within(game.hands[seat], table.suits[TRUMPS])
        fives: Int = 0
        for suit in range(TRUMPS):
            fives += game.tally[seat][suit] >> TALLY_SHIFT
        length = min(game.tally[seat][TRUMPS] & TALLY_CARDS, 15)
        mark(marks, 4 * length + 2 * (trumps.twice != 0) + ((trumps.once >> top) & 1), 64)
        mark(marks, fives, 14)
        mark(marks, game.cards_left - length, 22)
    mark_points(marks, game)


@cython.cfunc
@cython.nogil
def _mark_cards(marks: MarksPtr, game: GamePtr, held: Cards) -> cython.void:
    """Add who holds each face from the top down, and then each pair."""
    table = game.table
    second = game.hands[(game.turn + 1) & 3]
    third = game.hands[(game.turn + 2) & 3]
    fourth = game.hands[(game.turn + 3) & 3]
    first = game.hands[game.turn]
    pairs: Mask = first.twice | second.twice | third.twice | fourth.twice
    rest = held.once
    place: Int = 0
    pair_place: Int = 0
    pair_above: Int = 0
    pair_holders: Int = 0
    while rest:
        slot = highest(rest)
        rest ^= bit(slot)
        holders: Int = ((first.once >> slot) & 1) + 2 * ((second.once >> slot) & 1)
        holders += 4 * ((third.once >> slot) & 1) + 8 * ((fourth.once >> slot) & 1)
        sharing = holders
        if (pairs >> slot) & 1:
            seat = highest(holders)
            # No face has three holders, or none, so those four patterns are free for the pairs.
            sharing = (0xDB70 >> (4 * seat)) & 15
            linked: Int = (holders == pair_holders) & (table.rung_below[pair_above] >> slot) & 1
            mark_one_of(marks, 546 + 8 * min(pair_place, 3) + 2 * seat + linked)
            pair_place += 1
            pair_above = slot
            pair_holders = holders
        mark_one_of(marks, 42 * place + 3 * sharing + (table.tally[slot] >> TALLY_SHIFT))
        place += (place < 12) & (rest & ~table.below[slot] == 0)
    marks.next_row += 578


@cython.cfunc
@cython.nogil
def _mark_lengths(marks: MarksPtr, game: GamePtr, suit: Int) -> cython.void:
    pattern: Int = 0
    known_voids: Int = 0
    for step in range(SEATS):
        seat = (game.turn + step) & 3
        tally = game.tally[seat][suit]
        length = tally & TALLY_CARDS
        pattern = 4 * pattern + min(length, 3)
        known_voids = 2 * known_voids + ((game.lacks[suit] >> (2 * seat + 1)) & 1)
        mark(marks, 3 * min(length, 12) + min((tally >> TALLY_SHIFT) + 1 >> 1, 2), 39)
    mark(marks, pattern, 256)
    mark(marks, known_voids, 16)
    mark(marks, game.tally[TALON][suit] & TALLY_CARDS, 6)
