"""The leads on a menu."""

import cython
from cython.cimports.tractor_desktop.ai.kernel.layout import (
    SAFE_UNSEEN,
    SUITS,
    TALLY_CARDS,
    TRUMPS,
    Cards,
    Flag,
    GamePtr,
    Int,
    Mask,
    MenuPtr,
    TablePtr,
    count,
    highest,
)

from tractor_desktop.ai.kernel.bits import (
    cards_of,
    low_bit,
    low_bit_of_first,
    only_if,
    top_bit,
    within,
)
from tractor_desktop.ai.kernel.game import unseen_cards, unseen_tally
from tractor_desktop.ai.kernel.judging import can_beat
from tractor_desktop.ai.kernel.options import (
    add_each,
    add_group,
    add_runs,
    cheapest_of,
    partner_may_ruff,
    survey,
    unbeaten,
)
from tractor_desktop.ai.kernel.runs import run_tops, top_run


@cython.cfunc
@cython.nogil
def list_leads(game: GamePtr, menu: MenuPtr, wide: Flag) -> cython.void:
    survey(game, menu, _unseen_by_leader(game))
    cashable: Mask = 0 if wide else _cashable(game, menu)
    held = cashable if cashable else game.hands[game.turn].once
    for suit in range(SUITS):
        if held & game.table.suits[suit]:
            _list_in_suit(game, menu, suit, wide)


@cython.cfunc
@cython.nogil
def _cashable(game: GamePtr, menu: MenuPtr) -> Mask:
    """Return the side winners that should be led before a rival runs out of their suit."""
    if game.cards_left <= SAFE_UNSEEN + 2:
        return 0
    rival_voids: Int = 0x88 >> (2 * (game.turn & 1))
    safe: Mask = 0
    for suit in range(TRUMPS):
        plenty: Flag = unseen_tally(game, suit) & TALLY_CARDS >= SAFE_UNSEEN
        safe |= only_if(plenty & (game.lacks[suit] & rival_voids == 0), game.table.suits[suit])
    return game.hands[game.turn].once & menu.masters & safe


@cython.cfunc
@cython.nogil
def _unseen_by_leader(game: GamePtr) -> Cards:
    """Return the unseen cards, less those that all three other seats are known to lack."""
    unseen = unseen_cards(game)
    others: Int = 0x55 & ~(1 << (2 * game.turn))
    for suit in range(SUITS):
        lacks = game.lacks[suit]
        if (lacks | lacks >> 1) & others == others:
            unseen.twice &= ~game.table.suits[suit]
            if (lacks >> 1) & others == others:
                unseen.once &= ~game.table.suits[suit]
    return unseen


@cython.cfunc
@cython.nogil
def _list_in_suit(game: GamePtr, menu: MenuPtr, suit: Int, wide: Flag) -> cython.void:
    unseen = menu.unseen
    table = game.table
    held = within(game.hands[game.turn], table.suits[suit])
    pairs = held.twice
    singles = held.once & ~pairs
    sure_singles = singles & menu.masters
    plain = singles & ~table.point_cards
    low = low_bit_of_first(plain, singles)
    both: Flag = wide | (suit == TRUMPS)
    likely = only_if(both | (sure_singles != 0), top_bit(singles))
    likely |= only_if(both | (sure_singles == 0), low)
    likely |= only_if(partner_may_ruff(game, suit), low_bit(singles & table.tens))
    if wide:
        likely |= cheapest_of(table, held, True, True) | top_bit(held.once)
        likely |= (singles & (table.high_cards | table.tens)) | top_bit(singles & ~table.high_cards)
    add_each(table, menu, likely, 1, 0)
    sure_pairs = pairs & unbeaten(table, unseen.twice, suit)
    if pairs:
        add_each(table, menu, pairs if wide else top_bit(pairs), 2, 0)
        if pairs & (pairs - 1) and run_tops(table, pairs, 2):
            sure_pairs |= _list_tractors(table, menu, pairs, unseen, wide)
    if not table.throws:
        return
    if wide:
        _list_throws(table, menu, held, sure_singles, sure_pairs)
    elif only_if(sure_singles | sure_pairs != 0, pairs) | sure_singles & (sure_singles - 1):
        _add_throw(table, menu, sure_singles, sure_pairs)
        if pairs & ~sure_pairs:
            _add_throw(table, menu, sure_singles, sure_pairs | top_run(table, pairs & ~sure_pairs))


@cython.cfunc
@cython.nogil
def _list_tractors(table: TablePtr, menu: MenuPtr, pairs: Mask, unseen: Cards, wide: Flag) -> Mask:
    """Add the tractors, and return the pairs of those that nobody can beat."""
    sure: Mask = 0
    while pairs:
        run = top_run(table, pairs)
        length = count(run)
        if length > 1:
            add_group(table, menu, cards_of(run, run))
            if not can_beat(table, unseen, highest(run), length):
                sure |= run
            if wide and length > 2:
                add_runs(table, menu, run, run_tops(table, run, 2), 2, 0)
        pairs &= ~run
    return sure


@cython.cfunc
@cython.nogil
def _list_throws(
    table: TablePtr, menu: MenuPtr, held: Cards, sure_singles: Mask, sure_pairs: Mask
) -> cython.void:
    """Add each choice of the top pairs with none, the sure ones, one more, or all the singles."""
    singles = held.once & ~held.twice
    one_more = sure_singles | top_bit(singles & ~sure_singles)
    pairs: Mask = 0
    while True:
        _add_throw(table, menu, 0, pairs)
        if sure_singles:
            _add_throw(table, menu, sure_singles, pairs)
        if one_more != sure_singles:
            _add_throw(table, menu, one_more, pairs)
        if singles != one_more and pairs == held.twice:
            _add_throw(table, menu, singles, pairs)
        if pairs == held.twice:
            return
        pairs |= sure_pairs if sure_pairs & ~pairs else top_run(table, held.twice & ~pairs)


@cython.cfunc
@cython.nogil
def _add_throw(table: TablePtr, menu: MenuPtr, singles: Mask, pairs: Mask) -> cython.void:
    both = singles | pairs
    if both & (both - 1) and (singles or top_run(table, pairs) != pairs):
        add_group(table, menu, cards_of(both, pairs))
