"""How likely each holder is to have each unseen card, given how it has declared and played."""

import cython
from cython import address, declare
from cython.cimports.libc.math import exp
from cython.cimports.tractor_desktop.ai.kernel.layout import (
    BELIEF_NET,
    CARD_CLUES,
    DISCARDED,
    GAINS,
    HOLDERS,
    LED_SUIT,
    LONGEST_WEIGHED,
    NOBODY,
    OPTION_ROWS,
    PAID_POINTS,
    RANKS,
    SLOTS,
    SUIT_ROWS,
    SUITS,
    TALLY_SHIFT,
    TALON,
    TRUMPS,
    Flag,
    Int,
    KnowledgePtr,
    Menu,
    MenuPtr,
    OddsPtr,
    OptionPtr,
    Real,
    Reals,
    Sum,
    Weights,
    bit,
    count,
    highest,
    lowest,
)

from tractor_desktop.ai.kernel.bits import cards_of, size_of, within
from tractor_desktop.ai.kernel.deep.holding_inputs import rescore_holdings
from tractor_desktop.ai.kernel.features import higher_count
from tractor_desktop.ai.kernel.net import (
    note,
    note_count,
    score_of,
    set_score,
    start_inputs,
    start_situation,
)
from tractor_desktop.ai.kernel.options import add_option
from tractor_desktop.ai.kernel.traces import clue_count


@cython.cfunc
@cython.nogil
def score_holdings(
    weights: Weights, deep: Reals, known: KnowledgePtr, holder: Int, menu: MenuPtr
) -> cython.void:
    """List, with its log odds, each way for a holding to gain a card.

    An option with cards is a first or a second copy; one without is a suit growing past ``tally``.
    """
    table = known.game.table
    situation = _holder_situation(start_situation(weights, menu, BELIEF_NET), known, holder)
    menu.size = 0
    for suit in range(SUITS):
        unseen = within(known.unseen, table.suits[suit])
        in_suit = _with_holder_suit(situation, known, holder, menu, suit)
        # The deep net reads a suit's inputs even if no option follows to close them.
        menu.suits[suit].size = in_suit.size
        for length in range(min(size_of(unseen), known.sizes[holder], LONGEST_WEIGHED)):
            option = add_option(menu, cards_of(0, 0), 0, suit, length)
            total = start_inputs(in_suit, address(option.inputs), OPTION_ROWS)
            note(address(total), length, LONGEST_WEIGHED)
            set_score(menu, menu.size - 1, total)
        rest = unseen.once & ~known.banned[holder].once
        while rest:
            slot = lowest(rest)
            for copy in range(1 + ((unseen.twice >> slot) & 1)):
                option = add_option(menu, cards_of(bit(slot), 0), slot, suit, copy)
                set_score(menu, menu.size - 1, _with_card(in_suit, known, holder, option))
            rest &= rest - 1
    if deep:
        rescore_holdings(deep, known, _chooser(known, holder), menu)


@cython.cfunc
@cython.nogil
def _chooser(known: KnowledgePtr, holder: Int) -> Int:
    """Return the seat whose choices tell of a holding."""
    return known.game.starter if holder == TALON else holder


@cython.cfunc
@cython.nogil
def _holder_situation(total: Sum, known: KnowledgePtr, holder: Int) -> Sum:
    game = address(known.game)
    inputs = address(total)
    seat = _chooser(known, holder)
    declared: Int = 0
    if game.declarer != NOBODY:
        declared = 1 + ((game.declarer - seat) & 3)
    note(inputs, TALON if holder == TALON else (holder - game.starter) & 3, HOLDERS)
    note(inputs, game.cards_left >> 1, 13)
    note(inputs, 2 * declared + (known.traces.shown[game.declarer & 3].twice != 0), 10)
    note(inputs, count(game.table.suits[TRUMPS]) > 6, 2)
    note_count(inputs, size_of(within(known.traces.played[seat], game.table.suits[TRUMPS])), 12)
    return total


@cython.cfunc
@cython.nogil
def _with_holder_suit(
    situation: Sum, known: KnowledgePtr, holder: Int, menu: MenuPtr, suit: Int
) -> Sum:
    total = start_inputs(situation, address(menu.suits[suit]), SUIT_ROWS)
    inputs = address(total)
    table = known.game.table
    seat = _chooser(known, holder)
    slots = table.suits[suit]
    once_named: Flag = False
    shown = known.traces.shown[seat].once
    while shown:
        once_named |= table.face[lowest(shown)] // RANKS == suit
        shown &= shown - 1
    role: Int = (seat == known.game.starter) + (holder == TALON)
    note(inputs, 2 * role + (suit == TRUMPS), 6)
    note(inputs, once_named, 2)
    note_count(inputs, size_of(within(known.traces.played[seat], slots)), 10)
    note_count(inputs, size_of(within(known.unseen, slots)), 20)
    note(inputs, (known.game.lacks[suit] >> (2 * seat)) & 3, 4)
    note(inputs, clue_count(address(known.traces), seat, LED_SUIT, highest(slots | 1)), 3)
    note(inputs, clue_count(address(known.traces), seat, DISCARDED, highest(slots | 1)), 3)
    note(inputs, clue_count(address(known.traces), seat, PAID_POINTS, highest(slots | 1)), 3)
    return total


@cython.cfunc
@cython.nogil
def _with_card(in_suit: Sum, known: KnowledgePtr, holder: Int, option: OptionPtr) -> Sum:
    total = start_inputs(in_suit, address(option.inputs), OPTION_ROWS + LONGEST_WEIGHED)
    inputs = address(total)
    table = known.game.table
    slot = option.top
    seat = _chooser(known, holder)
    copy = option.tally
    fives = table.tally[slot] >> TALLY_SHIFT
    buried: Int = holder == TALON
    note(inputs, 4 * table.rung[slot] + 2 * (option.suit == TRUMPS) + buried, 64)
    note(inputs, 4 * fives + 2 * copy + buried, 12)
    note(inputs, 2 * min(higher_count(table, known.game.out, slot, False), 7) + copy, 16)
    note(inputs, 2 * ((known.traces.shown[seat].once >> slot) & 1) + copy, 4)
    for clue in range(CARD_CLUES):
        note(
            inputs,
            4 * clue_count(address(known.traces), seat, clue, slot) + 2 * (fives > 0) + copy,
            12,
        )
    return total


@cython.cfunc
@cython.nogil
def weigh_holdings(
    weights: Weights, deep: Reals, known: KnowledgePtr, trust: Real, odds: OddsPtr
) -> cython.void:
    """Turn the net's scores, trusted this far, into odds. With no trust, all deals are equal."""
    menu = declare(Menu)
    for holder in range(HOLDERS):
        for slot in range(SLOTS):
            odds.gain[holder][gain_of_card(slot, 0)] = 1
            odds.gain[holder][gain_of_card(slot, 1)] = 1
        for gain in range(gain_of_length(0, 0), GAINS):
            odds.gain[holder][gain] = 1
        if known.sizes[holder]:
            score_holdings(weights, deep, known, holder, address(menu))
            for index in range(menu.size):
                gain = gain_of_option(address(menu.options[index]))
                odds.gain[holder][gain] = exp(trust * score_of(address(menu), index))


@cython.cfunc
@cython.nogil
def gain_of_card(slot: Int, copies_held: Int) -> Int:
    return 2 * slot + copies_held


@cython.cfunc
@cython.nogil
def gain_of_length(suit: Int, length: Int) -> Int:
    return 2 * SLOTS + (LONGEST_WEIGHED + 1) * suit + min(length, LONGEST_WEIGHED)


@cython.cfunc
@cython.nogil
def gain_of_option(option: OptionPtr) -> Int:
    if option.cards.once:
        return gain_of_card(option.top, option.tally)
    return gain_of_length(option.suit, option.tally)
