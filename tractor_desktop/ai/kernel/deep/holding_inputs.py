"""Describes a hidden holding to the deep belief net: every play of the seat that chose it."""

import cython
from cython import address
from cython.cimports.tractor_desktop.ai.kernel.layout import (
    BELIEF_NET,
    LED,
    SITUATION_ROWS,
    SUIT_ROWS,
    SUITS,
    TALLY_SHIFT,
    TRUMPS,
    DeedPtr,
    Int,
    KnowledgePtr,
    MarksPtr,
    MenuPtr,
    OptionPtr,
    Reals,
)

from tractor_desktop.ai.kernel.deep.net import (
    add_input,
    mark_all,
    mark_one_of,
    rescore,
    start_thought,
)
from tractor_desktop.ai.kernel.deep.view_inputs import mark_own_suit, mark_rules


@cython.cfunc
@cython.nogil
def rescore_holdings(deep: Reals, known: KnowledgePtr, seat: Int, menu: MenuPtr) -> cython.void:
    """Score a menu that the small belief net has described."""
    game = address(known.game)
    thought = address(menu.thought)
    if not menu.size:
        return
    situation = start_thought(thought, deep, BELIEF_NET)
    mark_all(situation, address(menu.situation), SITUATION_ROWS, SUIT_ROWS)
    mark_rules(situation, game.table)
    for index in range(known.deed_count):
        deed = address(known.deeds[index])
        if deed.seat == seat and deed.kind == LED:
            form: Int = 4 * (deed.suit == TRUMPS) + 2 * deed.several + deed.ours
            mark_one_of(situation, 3 * form + min(deed.higher, 2))
    for suit in range(SUITS):
        if game.table.suits[suit]:
            marks = address(thought.suits[suit])
            mark_all(marks, address(menu.suits[suit]), SUIT_ROWS, SUIT_ROWS + 64)
            mark_own_suit(marks, game, known.unseen, suit)
            _mark_deeds(marks, known, seat, suit, menu)
    rescore(menu)


@cython.cfunc
@cython.nogil
def _mark_deeds(
    marks: MarksPtr, known: KnowledgePtr, seat: Int, suit: Int, menu: MenuPtr
) -> cython.void:
    since: Int = 0
    for index in range(known.deed_count - 1, -1, -1):
        deed = address(known.deeds[index])
        if deed.seat != seat or deed.suit != suit:
            continue
        manner = _manner(deed)
        mark_one_of(marks, 12 * manner + 4 * min(deed.fives, 2) + 2 * deed.several + deed.last)
        mark_one_of(marks, 192 + 16 * manner + known.game.table.rung[deed.top])
        mark_one_of(marks, 448 + 32 * deed.kind + 8 * min(since, 3) + min(deed.higher, 7))
        since += 1
        if since <= 3:
            for place in range(menu.size):
                option = address(menu.options[place])
                if option.suit == suit and option.cards.once:
                    _compare_with_deed(option, known, deed)


@cython.cfunc
@cython.nogil
@cython.inline
def _manner(deed: DeedPtr) -> Int:
    return 4 * deed.kind + 2 * deed.ours + deed.won


@cython.cfunc
@cython.nogil
def _compare_with_deed(option: OptionPtr, known: KnowledgePtr, deed: DeedPtr) -> cython.void:
    table = known.game.table
    height: Int = (option.top >= deed.top) + (option.top > deed.top)
    points: Int = 2 * (deed.fives > 0) + (table.tally[option.top] >> TALLY_SHIFT > 0)
    add_input(option, 12 * _manner(deed) + 4 * height + points)
