"""Generates the parts of a follow or a burial."""

from tractor_desktop.ai.kernel.moves.move_list cimport (
    MoveList, add_each, add_runs, cheapest_of, partner_may_ruff,
)
from tractor_desktop.ai.kernel.primitives cimport (
    Mask, count, low_bit, low_bit_of_first, lowest, only_if, top_bit,
)
from tractor_desktop.ai.kernel.rules.cards cimport TALLY_CARDS, TRUMPS, within
from tractor_desktop.ai.kernel.rules.game cimport RUFFING, VOID, Game
from tractor_desktop.ai.kernel.rules.runs cimport (
    RUN_BITS, Runs, fitting_tops, longest_run, run_tops,
)


cdef inline void list_follows(Game *game, MoveList *moves, bint wide) noexcept nogil:
    table = game.table
    lead = &game.lead
    cdef bint whole = (lead.parts == 1) & (game.needed == lead.size)
    wins = only_if(whole, table.above[game.winning_top] & game.pool)
    allowed = table.above[lead.top] if game.must_beat else game.pool
    if lead.runs and not game.owed_runs:
        # No tractor is owed, but only a tractor wins.
        pairs = game.hands[game.turn].twice & game.pool
        add_runs(table, moves, pairs, run_tops(table, pairs, lead.pairs) & wins, lead.pairs, wins)
    wins = only_if(2 * lead.pairs <= _next_size(game.owed_runs, game.owed_pairs), wins)
    list_owed(game, moves, game.owed_runs, game.owed_pairs, allowed, wins, wide)


cdef inline int _next_size(Runs runs, int pairs) noexcept nogil:
    return 2 * longest_run(runs) if runs else 1 + (pairs > 0)


cdef inline void list_owed(
    Game *game, MoveList *moves, Runs runs, int pairs, Mask allowed, Mask wins, bint wide
) noexcept nogil:
    """Add the ways to play the largest part that is owed, with its top among the allowed slots."""
    cdef bint with_points, may_win
    table = game.table
    held = within(game.hands[game.turn], table.suits[table.suit[lowest(allowed)]])
    if runs:
        tops = fitting_tops(table, held.twice, longest_run(runs), runs << RUN_BITS)
        add_runs(table, moves, held.twice, tops & allowed, longest_run(runs), wins)
    elif pairs > 0:
        add_each(table, moves, held.twice & allowed, 2, wins)
    else:
        held = within(held, allowed)
        winners = held.once & wins
        lone_winners = winners & ~held.twice
        with_points = _may_be_ours(game) | (wins == allowed) | (game.mode == RUFFING)
        likely = cheapest_of(table, held, with_points, wide)
        cheap_winners = low_bit_of_first(lone_winners, winners)
        cheap_winners |= low_bit(lone_winners & table.tens)
        sure_winners = top_bit(winners) | low_bit(lone_winners & table.high_trumps)
        may_win = (game.place < 3) | (game.winner != game.turn ^ 2) | (wins == allowed)
        likely |= only_if(may_win, cheap_winners) | only_if(game.place < 3, sure_winners)
        add_each(table, moves, likely | winners if wide else likely, 1, wins)


cdef inline bint _may_be_ours(Game *game) noexcept nogil:
    """Tell whether the partner is winning or could yet win, or these cards go to the talon."""
    lead = &game.lead
    cdef bint beatable = (lead.parts == 1) & (game.out.once & game.table.above[lead.top] != 0)
    cdef bint could_win = (game.place == 1) & (beatable | partner_may_ruff(game, lead.suit))
    return could_win | (game.place == 0) | (game.winner == game.turn ^ 2)


cdef inline void list_discards(Game *game, MoveList *moves, bint wide) noexcept nogil:
    table = game.table
    lead = &game.lead
    hand = within(game.hands[game.turn], game.pool)
    trumps = within(hand, table.suits[TRUMPS])
    with_points = _may_be_ours(game)
    cdef Mask likely = 0
    for suit in range(TRUMPS):
        likely |= cheapest_of(table, within(hand, table.suits[suit]), with_points, wide)
    if wide or not likely & ~table.point_cards:
        likely |= cheapest_of(table, trumps, with_points, wide)
    wins = table.beaters[game.winning_top] & table.suits[TRUMPS]
    cdef bint may_ruff = game.mode == VOID and (trumps.once & wins) != 0
    if may_ruff and lead.size == 1:
        likely &= ~wins
    add_each(table, moves, likely, 1, 0)
    cdef bint long_enough = game.tally[game.turn][TRUMPS] & TALLY_CARDS >= lead.size
    if may_ruff and long_enough and (not lead.pairs or count(trumps.twice) >= lead.pairs):
        list_owed(game, moves, lead.runs, lead.pairs, wins, wins, wide)
