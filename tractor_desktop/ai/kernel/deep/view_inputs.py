"""Describes a choice to the deep policy, from what the seat in turn knows and nothing else.

The small net's inputs are kept. To them come every card of every suit, by its place among those
still in play, and what each other seat has given away about that suit.
"""

import cython
from cython import address
from cython.cimports.tractor_desktop.ai.kernel.layout import (
    BURYING,
    DISCARDED,
    HABIT_ROWS,
    KEPT_POINTS,
    LATE_CARDS,
    LATE_FOLLOW_NET,
    LATE_LEAD_NET,
    LEADING,
    LED_OTHER_THAN_PAIR,
    LED_SUIT,
    LEFT_UNCASHED,
    LET_PASS,
    LET_POINTS_PASS,
    PAID_POINTS,
    PLAYED_HIGHER,
    SEATS,
    SITUATION_ROWS,
    SUIT_ROWS,
    SUITS,
    TALLY_CARDS,
    TALLY_SHIFT,
    TRICK_ROWS,
    TRUMPS,
    Cards,
    GamePtr,
    Int,
    MarksPtr,
    MenuPtr,
    OptionPtr,
    Reals,
    TablePtr,
    TracesPtr,
    bit,
    count,
    highest,
    lowest,
)

from tractor_desktop.ai.kernel.bits import copies_of, minus, size_of, within
from tractor_desktop.ai.kernel.deep.net import (
    add_input,
    mark,
    mark_all,
    mark_one_of,
    rescore,
    start_thought,
)
from tractor_desktop.ai.kernel.deep.stakes_inputs import mark_ending, mark_stakes
from tractor_desktop.ai.kernel.features import higher_count
from tractor_desktop.ai.kernel.game import known_pile, unseen_tally
from tractor_desktop.ai.kernel.runs import step_up
from tractor_desktop.ai.kernel.traces import clue_count


@cython.cfunc
@cython.nogil
@cython.callspec("TD_HOT")
def rescore_options(deep: Reals, game: GamePtr, traces: TracesPtr, menu: MenuPtr) -> cython.void:
    """Score a menu that a small net has described."""
    thought = address(menu.thought)
    net = menu.net
    if game.cards_left <= LATE_CARDS:
        net = LATE_LEAD_NET if game.mode == LEADING else LATE_FOLLOW_NET
    situation = start_thought(thought, deep, net)
    mark_all(situation, address(menu.situation), SITUATION_ROWS, SUIT_ROWS)
    mark_rules(situation, game.table)
    _mark_progress(situation, game, traces)
    if game.mode != LEADING and game.mode != BURYING:
        thought.led = game.lead.suit
        _mark_trick(situation, game, menu.unseen)
    else:
        situation.next_row += TRICK_ROWS
    mark_stakes(situation, game)
    for suit in range(SUITS):
        if game.table.suits[suit]:
            marks = address(thought.suits[suit])
            mark_own_suit(marks, game, menu.unseen, suit)
            mark(marks, suit == thought.led, 2)
            if game.mode != BURYING:
                for step in range(1, SEATS):
                    _mark_seat(marks, game, traces, (game.turn + step) & 3, suit, menu.unseen)
    for index in range(menu.size):
        _mark_option(address(menu.options[index]), game, menu.unseen)
    if game.cards_left <= LATE_CARDS:
        mark_ending(situation, game, menu)
    rescore(menu)


@cython.cfunc
@cython.nogil
def mark_rules(marks: MarksPtr, table: TablePtr) -> cython.void:
    penalty: Int = 2 * (table.card_penalty > 0) + (table.flat_penalty > 0)
    mark(marks, 1 + 2 * penalty + table.must_beat if table.throws else 0, 7)
    mark(marks, 3 * table.talon_multiplier + table.follow_tractor, 9)
    # The trumps are the jokers alone, the trump rank too, or a suit besides.
    mark(marks, count(table.suits[TRUMPS]) // 6, 3)


@cython.cfunc
@cython.nogil
def _mark_progress(marks: MarksPtr, game: GamePtr, traces: TracesPtr) -> cython.void:
    unseen_fives: Int = 0
    for suit in range(SUITS):
        unseen_fives += unseen_tally(game, suit) >> TALLY_SHIFT
    mark(marks, game.cards_left, 26)
    mark(marks, unseen_fives >> 1, 21)
    for step in range(1, SEATS):
        seat = (game.turn + step) & 3
        shown = traces.shown[seat]
        mark(marks, 3 * size_of(minus(shown, traces.played[seat])) + min(size_of(shown), 2), 9)


@cython.cfunc
@cython.nogil
def _mark_trick(marks: MarksPtr, game: GamePtr, unseen: Cards) -> cython.void:
    table = game.table
    lead = address(game.lead)
    top = game.winning_top
    mark(marks, 4 * min(lead.size - 1, 7) + min(lead.pairs, 3), 32)
    mark(marks, 2 * table.rung[top] + (table.suit[top] == TRUMPS), 32)
    mark(marks, higher_count(table, unseen, lead.top, lead.pairs > 0), 8)
    mark(marks, 5 * game.awaits_beating + min(game.cards_left - lead.size, 4), 10)
    mark(marks, 4 * min(game.needed - 1, 3) + ((game.turn - game.winner) & 3), 16)


@cython.cfunc
@cython.nogil
def mark_own_suit(marks: MarksPtr, game: GamePtr, unseen: Cards, suit: Int) -> cython.void:
    """Add the seat's cards of a suit and the unseen ones, from the top down: 345 rows."""
    table = game.table
    held = within(game.hands[game.turn], table.suits[suit])
    rest = held.once | (unseen.once & table.suits[suit])
    place: Int = 0
    while rest:
        slot = highest(rest)
        rest ^= bit(slot)
        own: Int = copies_of(held, slot)
        others: Int = copies_of(unseen, slot)
        # The five ways to share a face: 0 and 1, 0 and 2, 1 and 0, 1 and 1, 2 and 0.
        sharing: Int = 2 * own + others - (own == 0)
        mark_one_of(marks, 15 * place + 3 * sharing + (table.tally[slot] >> TALLY_SHIFT))
        place += (place < 11) & (rest & ~table.below[slot] == 0)
    marks.next_row += 180
    rest = held.twice
    linked = step_up(table, held.twice)
    while rest:
        slot = lowest(rest)
        rest &= rest - 1
        mark_one_of(
            marks, 2 * min(higher_count(table, unseen, slot, 1), 5) + ((linked >> slot) & 1)
        )
    marks.next_row += 12
    own = game.tally[game.turn][suit]
    others = unseen_tally(game, suit)
    mark(marks, 4 * min(own & TALLY_CARDS, 14) + min(count(held.twice), 3), 60)
    mark(marks, others & TALLY_CARDS, 28)
    mark(marks, 5 * min(others >> TALLY_SHIFT, 10) + min(own >> TALLY_SHIFT, 4), 55)
    mark(marks, game.tally[known_pile(game)][suit] & TALLY_CARDS, 10)


@cython.cfunc
@cython.nogil
def _mark_seat(
    marks: MarksPtr, game: GamePtr, traces: TracesPtr, seat: Int, suit: Int, unseen: Cards
) -> cython.void:
    table = game.table
    slots = table.suits[suit]
    unseen = within(unseen, slots)
    clues = traces.clues[seat]
    lacks = (game.lacks[suit] >> (2 * seat)) & 3
    played = min(size_of(within(traces.played[seat], slots)), 7)
    mark(marks, 8 * lacks + played, 32)
    if lacks > 1 or not unseen.once:
        marks.next_row += HABIT_ROWS
        return
    top = highest(unseen.once)
    habits = 3 * clue_count(traces, seat, LED_SUIT, top) + clue_count(traces, seat, DISCARDED, top)
    mark(marks, 2 * habits + ((clues[PAID_POINTS].once >> top) & 1), 18)
    doubts: Int = ((clues[LET_PASS].once | clues[LET_POINTS_PASS].once) >> top) & 1
    doubts += 2 * ((clues[LET_POINTS_PASS].once >> top) & 1)
    doubts += 4 * ((clues[LEFT_UNCASHED].once >> top) & 1)
    doubts += 8 * (clues[KEPT_POINTS].once & slots != 0)
    mark(marks, doubts + 16 * ((clues[LED_OTHER_THAN_PAIR].once >> top) & 1), 32)
    mark(marks, size_of(within(unseen, ~clues[PLAYED_HIGHER].once)), 22)


@cython.cfunc
@cython.nogil
def _mark_option(option: OptionPtr, game: GamePtr, unseen: Cards) -> cython.void:
    table = game.table
    cards = option.cards
    held = within(game.hands[game.turn], table.suits[option.suit])
    kept = minus(held, cards)
    left = game.tally[game.turn][option.suit] - option.tally
    above = min(count(kept.once & table.above[option.top]), 3)
    below = min(count(kept.once & table.below[option.top]), 4)
    passed = min(size_of(within(unseen, table.below[option.top])), 11)
    remainder = 4 * min(left & TALLY_CARDS, 5) + min(left >> TALLY_SHIFT, 3)
    linked = step_up(table, held.twice) & held.twice
    in_tractor: Int = (linked & (cards.once | step_up(table, cards.once))) != 0
    add_input(option, 2 * (5 * above + below) + in_tractor)
    add_input(option, 40 + 2 * passed + (option.suit == TRUMPS))
    add_input(option, 64 + 2 * remainder + (kept.twice != 0))
    if cards.once & (cards.once - 1):
        singles = cards.once & ~cards.twice
        by_single = 1 + min(higher_count(table, unseen, lowest(singles), 0), 6) if singles else 0
        by_pair = 1 + min(higher_count(table, unseen, lowest(cards.twice | bit(63)), 1), 6)
        add_input(option, 112 + 8 * by_single + (by_pair if cards.twice else 0))
        add_input(option, 176 + 5 * min(count(singles), 4) + min(count(cards.twice), 4))
