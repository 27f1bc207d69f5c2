"""The parts of a follow or a burial on a menu."""

import cython
from cython import address
from cython.cimports.tractor_desktop.ai.kernel.layout import (
    RUFFING,
    RUN_BITS,
    TALLY_CARDS,
    TRUMPS,
    VOID,
    Flag,
    GamePtr,
    Int,
    Mask,
    MenuPtr,
    Runs,
    count,
    lowest,
)

from tractor_desktop.ai.kernel.bits import low_bit, top_bit, within
from tractor_desktop.ai.kernel.options import add_each, add_runs, cheapest_of, partner_may_ruff
from tractor_desktop.ai.kernel.runs import fitting_tops, longest_run, run_tops


@cython.cfunc
@cython.nogil
def list_follows(game: GamePtr, menu: MenuPtr, wide: Flag) -> cython.void:
    table = game.table
    lead = address(game.lead)
    wins: Mask = 0
    if lead.parts == 1 and game.needed == lead.size:
        wins = table.above[game.winning_top] & game.pool
    allowed = table.above[lead.top] if game.must_beat else game.pool
    if lead.runs and not game.owed_runs:
        # No tractor is owed, but only a tractor wins.
        pairs = game.hands[game.turn].twice & game.pool
        add_runs(table, menu, pairs, run_tops(table, pairs, lead.pairs) & wins, lead.pairs, wins)
    if 2 * lead.pairs > _next_size(game.owed_runs, game.owed_pairs):
        wins = 0
    list_owed(game, menu, game.owed_runs, game.owed_pairs, allowed, wins, wide)


@cython.cfunc
@cython.nogil
def _next_size(runs: Runs, pairs: Int) -> Int:
    return 2 * longest_run(runs) if runs else 1 + (pairs > 0)


@cython.cfunc
@cython.nogil
def list_owed(
    game: GamePtr, menu: MenuPtr, runs: Runs, pairs: Int, allowed: Mask, wins: Mask, wide: Flag
) -> cython.void:
    """Add the ways to play the largest part that is owed, with its top among the allowed slots."""
    table = game.table
    held = within(game.hands[game.turn], table.suits[table.suit[lowest(allowed)]])
    if runs:
        tops = fitting_tops(table, held.twice, longest_run(runs), runs << RUN_BITS)
        add_runs(table, menu, held.twice, tops & allowed, longest_run(runs), wins)
    elif pairs > 0:
        add_each(table, menu, held.twice & allowed, 2, wins)
    else:
        held = within(held, allowed)
        winners = held.once & wins
        lone_winners = winners & ~held.twice
        with_points: Flag = _may_be_ours(game) or wins == allowed or game.mode == RUFFING
        likely = cheapest_of(table, held, with_points, wide)
        cheap_winners = low_bit(lone_winners if lone_winners else winners)
        cheap_winners |= low_bit(lone_winners & table.tens)
        if game.place < 3:
            likely |= cheap_winners | top_bit(winners) | low_bit(lone_winners & table.high_trumps)
        elif game.winner != game.turn ^ 2 or wins == allowed:
            likely |= cheap_winners
        add_each(table, menu, likely | winners if wide else likely, 1, wins)


@cython.cfunc
@cython.nogil
@cython.inline
def _may_be_ours(game: GamePtr) -> Flag:
    """Tell whether the partner is winning or could yet win, or these cards go to the talon."""
    if game.place != 1:
        return (game.place == 0) | (game.winner == game.turn ^ 2)
    beatable: Flag = game.lead.parts == 1 and game.out.once & game.table.above[game.lead.top] != 0
    return beatable or partner_may_ruff(game, game.lead.suit)


@cython.cfunc
@cython.nogil
def list_discards(game: GamePtr, menu: MenuPtr, wide: Flag) -> cython.void:
    table = game.table
    lead = address(game.lead)
    hand = within(game.hands[game.turn], game.pool)
    trumps = within(hand, table.suits[TRUMPS])
    with_points = _may_be_ours(game)
    likely: Mask = 0
    for suit in range(TRUMPS):
        likely |= cheapest_of(table, within(hand, table.suits[suit]), with_points, wide)
    if wide or not likely & ~table.point_cards:
        likely |= cheapest_of(table, trumps, with_points, wide)
    wins = table.beaters[game.winning_top] & table.suits[TRUMPS]
    may_ruff: Flag = game.mode == VOID and (trumps.once & wins) != 0
    if may_ruff and lead.size == 1:
        likely &= ~wins
    add_each(table, menu, likely, 1, 0)
    long_enough: Flag = game.tally[game.turn][TRUMPS] & TALLY_CARDS >= lead.size
    if may_ruff and long_enough and (not lead.pairs or count(trumps.twice) >= lead.pairs):
        list_owed(game, menu, lead.runs, lead.pairs, wins, wins, wide)
