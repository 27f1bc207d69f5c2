"""Describes a declaration to the deep net, from the hand in turn and the cards shown so far.

The four printed suits share their weights as side suits do. The jokers and the trump rank stand in
the trumps' place, and no trump and passing are their options.
"""

import cython
from cython import address
from cython.cimports.tractor_desktop.ai.kernel.layout import (
    BLACK_JOKER,
    DRAW_NET,
    HAND_SIZE,
    NO_TRUMP_SUIT,
    NOBODY,
    RANKS,
    RED_JOKER,
    SEATS,
    SITUATION_ROWS,
    SUIT_ROWS,
    TALLY_SHIFT,
    DrawPtr,
    Int,
    MarksPtr,
    Mask,
    MenuPtr,
    Reals,
    bit,
    count,
)

from tractor_desktop.ai.kernel.bits import copies_of, size_of, within
from tractor_desktop.ai.kernel.deep.net import mark, mark_all, mark_one_of, rescore, start_thought
from tractor_desktop.ai.kernel.deep.view_inputs import mark_rules
from tractor_desktop.ai.kernel.draw import level_faces, named_suit, surplus


@cython.cfunc
@cython.nogil
def rescore_declarations(deep: Reals, draw: DrawPtr, menu: MenuPtr) -> cython.void:
    """Score a menu that the small net has described."""
    thought = address(menu.thought)
    situation = start_thought(thought, deep, DRAW_NET)
    mark_all(situation, address(menu.situation), SITUATION_ROWS, SUIT_ROWS)
    _mark_draw(situation, draw)
    if draw.strength:
        thought.led = named_suit(draw.declared_face)
    for suit in range(NO_TRUMP_SUIT):
        _mark_printed_suit(address(thought.suits[suit]), draw, suit)
    _mark_sure_trumps(address(thought.suits[NO_TRUMP_SUIT]), draw)
    for index in range(menu.size):
        option = address(menu.options[index])
        option.suit = named_suit(option.top) if option.cards.once else NO_TRUMP_SUIT
    rescore(menu)


@cython.cfunc
@cython.nogil
def _mark_draw(marks: MarksPtr, draw: DrawPtr) -> cython.void:
    book = draw.book
    table = address(book.tables[0])
    role: Int = 2 if draw.starter == NOBODY else (draw.turn ^ draw.starter) & 1
    mark_rules(marks, table)
    mark(marks, 2 * book.self_overcall + book.red_jokers_overcall, 4)
    mark(marks, table.tally[table.slot[book.rank]] >> TALLY_SHIFT, 3)
    mark(marks, 3 * (HAND_SIZE + 1 if draw.passes else draw.sizes[draw.turn]) + role, 81)
    mark(marks, 3 * _standing(draw) + role, 27)


@cython.cfunc
@cython.nogil
def _standing(draw: DrawPtr) -> Int:
    """Return 0 before any declaration, and then 1 to 8 for its seat and whether it is a pair."""
    if not draw.strength:
        return 0
    return 1 + 2 * ((draw.declarer - draw.turn) & 3) + (draw.strength > 1)


@cython.cfunc
@cython.nogil
def _mark_printed_suit(marks: MarksPtr, draw: DrawPtr, suit: Int) -> cython.void:
    hand = draw.hands[draw.turn]
    first = RANKS * suit
    level = first + draw.book.rank
    faces: Mask = (bit(RANKS) - 1) << first
    plain = within(hand, faces & ~bit(level))
    for rank in range(RANKS):
        if (plain.once >> (first + rank)) & 1:
            mark_one_of(marks, 2 * rank + ((plain.twice >> (first + rank)) & 1))
    marks.next_row += 2 * RANKS
    mark(marks, 3 * surplus(draw, suit) + copies_of(hand, level), 57)
    mark(marks, 13 * (draw.sizes[draw.turn] >> 2) + min(size_of(plain), 12), 91)
    mark(marks, count(plain.twice), 5)
    _mark_shown(marks, draw, suit, faces)


@cython.cfunc
@cython.nogil
def _mark_sure_trumps(marks: MarksPtr, draw: DrawPtr) -> cython.void:
    hand = draw.hands[draw.turn]
    jokers = bit(BLACK_JOKER) | bit(RED_JOKER)
    levels = within(hand, level_faces(draw.book) & ~jokers)
    mark(marks, 3 * copies_of(hand, BLACK_JOKER) + copies_of(hand, RED_JOKER), 9)
    mark(marks, 3 * min(size_of(levels), 6) + min(count(levels.twice), 2), 21)
    _mark_shown(marks, draw, NO_TRUMP_SUIT, jokers)


@cython.cfunc
@cython.nogil
def _mark_shown(marks: MarksPtr, draw: DrawPtr, suit: Int, faces: Mask) -> cython.void:
    mark(marks, _standing(draw) if named_suit(draw.declared_face) == suit else 0, 9)
    for step in range(SEATS):
        mark(marks, size_of(within(draw.shown[(draw.turn + step) & 3], faces)), 3)
