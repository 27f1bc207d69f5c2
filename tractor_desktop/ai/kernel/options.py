"""What the seat in turn may add to its play: a few likely options, or with ``wide`` all sane ones.

Even then, of the cards that lose a trick alike only the lowest is offered. Playouts would tell
them apart by noise alone.
"""

import cython
from cython import address
from cython.cimports.tractor_desktop.ai.kernel.layout import (
    LACKS_SUIT,
    SUITS,
    Cards,
    Flag,
    GamePtr,
    Int,
    Mask,
    MenuPtr,
    OptionPtr,
    TablePtr,
    bit,
    highest,
    lowest,
)

from tractor_desktop.ai.kernel.bits import cards_of, low_bit, low_bit_of_first, only_if, tally_of
from tractor_desktop.ai.kernel.runs import run_from


@cython.cfunc
@cython.nogil
def survey(game: GamePtr, menu: MenuPtr, unseen: Cards) -> cython.void:
    masters: Mask = 0
    for suit in range(SUITS):
        masters |= unbeaten(game.table, unseen.once, suit)
    menu.unseen = unseen
    menu.masters = masters


@cython.cfunc
@cython.nogil
def unbeaten(table: TablePtr, rivals: Mask, suit: Int) -> Mask:
    """Return the slots of a suit that none of the rivals is higher than."""
    return table.suits[suit] & ~table.below[highest(rivals & table.suits[suit] | 1)]


@cython.cfunc
@cython.nogil
@cython.inline
def add_option(menu: MenuPtr, cards: Cards, top: Int, suit: Int, tally: Int) -> OptionPtr:
    option = address(menu.options[menu.size])
    menu.size += 1
    option.cards = cards
    option.top = top
    option.suit = suit
    option.tally = tally
    option.wins = False
    return option


@cython.cfunc
@cython.nogil
@cython.inline
def add_each(table: TablePtr, menu: MenuPtr, tops: Mask, copies: Int, wins: Mask) -> cython.void:
    """Add each of these slots as a single, or for two copies as a pair."""
    while tops:
        top = lowest(tops)
        cards = cards_of(bit(top), bit(top) if copies == 2 else 0)
        option = add_option(menu, cards, top, table.suit[top], table.tally[top] * copies)
        option.wins = (wins >> top) & 1
        tops &= tops - 1


@cython.cfunc
@cython.nogil
def add_group(table: TablePtr, menu: MenuPtr, cards: Cards) -> OptionPtr:
    top = highest(cards.once)
    return add_option(menu, cards, top, table.suit[top], tally_of(table, cards))


@cython.cfunc
@cython.nogil
def add_runs(
    table: TablePtr, menu: MenuPtr, pairs: Mask, tops: Mask, length: Int, wins: Mask
) -> cython.void:
    while tops:
        run = run_from(table, pairs, lowest(tops), length)
        add_group(table, menu, cards_of(run, run)).wins = (wins & low_bit(tops)) != 0
        tops &= tops - 1


@cython.cfunc
@cython.nogil
@cython.inline
def partner_may_ruff(game: GamePtr, suit: Int) -> Flag:
    return (game.lacks[suit] >> (2 * (game.turn ^ 2))) & 3 == LACKS_SUIT


@cython.cfunc
@cython.nogil
@cython.inline
def cheapest_of(table: TablePtr, held: Cards, with_points: Flag, wide: Flag) -> Mask:
    """Return a suit's lowest card without points, and others if they might be better to give."""
    plain = held.once & ~table.point_cards
    spare = low_bit(plain & ~held.twice)
    tens = held.once & table.tens
    lone_tens = tens & ~held.twice
    points = low_bit(held.once & table.fives) | low_bit_of_first(lone_tens, tens)
    dear: Flag = wide | (spare & ~table.high_cards == 0)
    return spare | only_if(dear, low_bit(plain)) | only_if(with_points | dear, points)
