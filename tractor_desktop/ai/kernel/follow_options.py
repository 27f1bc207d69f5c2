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

from tractor_desktop.ai.kernel.bits import low_bit, low_bit_of_first, only_if, top_bit, within
from tractor_desktop.ai.kernel.options import add_each, add_runs, cheapest_of, partner_may_ruff
from tractor_desktop.ai.kernel.runs import fitting_tops, longest_run, run_tops


@cython.cfunc
@cython.nogil
def list_follows(game: GamePtr, menu: MenuPtr, wide: Flag) -> cython.void:
    table = game.table
    lead = address(game.lead)
    whole: Flag = (lead.parts == 1) & (game.needed == lead.size)
    wins = only_if(whole, table.above[game.winning_top] & game.pool)
    allowed = table.above[lead.top] if game.must_beat else game.pool
    if lead.runs and not game.owed_runs:
        # No tractor is owed, but only a tractor wins.
        pairs = game.hands[game.turn].twice & game.pool
        add_runs(table, menu, pairs, run_tops(table, pairs, lead.pairs) & wins, lead.pairs, wins)
    wins = only_if(2 * lead.pairs <= _next_size(game.owed_runs, game.owed_pairs), wins)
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
        with_points: Flag = _may_be_ours(game) | (wins == allowed) | (game.mode == RUFFING)
        likely = cheapest_of(table, held, with_points, wide)
        cheap_winners = low_bit_of_first(lone_winners, winners)
        cheap_winners |= low_bit(lone_winners & table.tens)
        sure_winners = top_bit(winners) | low_bit(lone_winners & table.high_trumps)
        may_win: Flag = (game.place < 3) | (game.winner != game.turn ^ 2) | (wins == allowed)
        likely |= only_if(may_win, cheap_winners) | only_if(game.place < 3, sure_winners)
        add_each(table, menu, likely | winners if wide else likely, 1, wins)


@cython.cfunc
@cython.nogil
@cython.inline
def _may_be_ours(game: GamePtr) -> Flag:
    """Tell whether the partner is winning or could yet win, or these cards go to the talon."""
    lead = address(game.lead)
    beatable: Flag = (lead.parts == 1) & (game.out.once & game.table.above[lead.top] != 0)
    could_win: Flag = (game.place == 1) & (beatable | partner_may_ruff(game, lead.suit))
    return could_win | (game.place == 0) | (game.winner == game.turn ^ 2)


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
