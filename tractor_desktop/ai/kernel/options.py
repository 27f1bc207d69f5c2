"""What the seat in turn may add to its play: a few likely options, or with ``wide`` all sane ones.

Even then, of the cards that lose a trick alike only the lowest is offered. Playouts would tell
them apart by noise alone.
"""

import cython
from cython import address
from cython.cimports.tractor_desktop.ai.kernel.layout import (
    FOLLOWING,
    LACKS_SUIT,
    LEADING,
    RUFFING,
    RUN_BITS,
    SUITS,
    TALLY_CARDS,
    TRUMPS,
    VOID,
    Cards,
    Flag,
    GamePtr,
    Int,
    Mask,
    MenuPtr,
    OptionPtr,
    Runs,
    TablePtr,
    bit,
    count,
    highest,
    lowest,
)

from tractor_desktop.ai.kernel.bits import cards_of, low_bit, tally_of, top_bit, within
from tractor_desktop.ai.kernel.game import unseen_cards
from tractor_desktop.ai.kernel.judging import can_beat
from tractor_desktop.ai.kernel.runs import fitting_tops, longest_run, run_from, run_tops, top_run


@cython.cfunc
@cython.nogil
def list_options(game: GamePtr, menu: MenuPtr, wide: Flag) -> cython.void:
    menu.size = 0
    if game.mode == LEADING:
        survey(game, menu, unseen_by_leader(game))
        for suit in range(SUITS):
            if game.tally[game.turn][suit]:
                _list_leads(game, menu, suit, wide)
    elif game.mode == FOLLOWING:
        _list_follows(game, menu, wide)
    elif game.mode == RUFFING:
        _list_owed(game, menu, game.owed_runs, game.owed_pairs, game.pool, 0, wide)
    else:
        _list_discards(game, menu, wide)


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
def unseen_by_leader(game: GamePtr) -> Cards:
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
def _add_each(table: TablePtr, menu: MenuPtr, tops: Mask, copies: Int, wins: Mask) -> cython.void:
    """Add each of these slots as a single, or for two copies as a pair."""
    while tops:
        top = lowest(tops)
        cards = cards_of(bit(top), bit(top) if copies == 2 else 0)
        option = add_option(menu, cards, top, table.suit[top], table.tally[top] * copies)
        option.wins = (wins >> top) & 1
        tops &= tops - 1


@cython.cfunc
@cython.nogil
def _add_group(table: TablePtr, menu: MenuPtr, cards: Cards) -> OptionPtr:
    top = highest(cards.once)
    return add_option(menu, cards, top, table.suit[top], tally_of(table, cards))


@cython.cfunc
@cython.nogil
def _add_runs(
    table: TablePtr, menu: MenuPtr, pairs: Mask, tops: Mask, length: Int, wins: Mask
) -> cython.void:
    while tops:
        run = run_from(table, pairs, lowest(tops), length)
        _add_group(table, menu, cards_of(run, run)).wins = (wins & low_bit(tops)) != 0
        tops &= tops - 1


@cython.cfunc
@cython.nogil
def _list_leads(game: GamePtr, menu: MenuPtr, suit: Int, wide: Flag) -> cython.void:
    unseen = menu.unseen
    table = game.table
    held = within(game.hands[game.turn], table.suits[suit])
    pairs = held.twice
    singles = held.once & ~pairs
    likely = top_bit(singles) | low_bit(singles & ~table.point_cards)
    if (game.lacks[suit] >> (2 * (game.turn ^ 2))) & 3 == LACKS_SUIT:
        likely |= low_bit(singles & table.tens)
    if wide:
        likely |= _cheapest(table, held, True, True) | top_bit(held.once)
        likely |= (singles & (table.high_cards | table.tens)) | top_bit(singles & ~table.high_cards)
    _add_each(table, menu, likely, 1, 0)
    sure_singles = singles & menu.masters
    sure_pairs = pairs & unbeaten(table, unseen.twice, suit)
    if pairs:
        _add_each(table, menu, pairs if wide else top_bit(pairs) | low_bit(pairs), 2, 0)
        if pairs & (pairs - 1) and run_tops(table, pairs, 2):
            sure_pairs |= _list_tractors(table, menu, pairs, unseen, wide)
    if not table.throws:
        return
    if wide:
        _list_throws(table, menu, held, sure_singles, sure_pairs)
    elif sure_singles | sure_pairs:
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
            _add_group(table, menu, cards_of(run, run))
            if not can_beat(table, unseen, highest(run), length):
                sure |= run
            if wide and length > 2:
                _add_runs(table, menu, run, run_tops(table, run, 2), 2, 0)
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
        _add_group(table, menu, cards_of(both, pairs))


@cython.cfunc
@cython.nogil
def _list_follows(game: GamePtr, menu: MenuPtr, wide: Flag) -> cython.void:
    table = game.table
    lead = address(game.lead)
    wins: Mask = 0
    if lead.parts == 1 and game.needed == lead.size:
        wins = table.above[game.winning_top] & game.pool
    allowed = table.above[lead.top] if game.must_beat else game.pool
    if lead.runs and not game.owed_runs:
        # No tractor is owed, but only a tractor wins.
        pairs = game.hands[game.turn].twice & game.pool
        _add_runs(table, menu, pairs, run_tops(table, pairs, lead.pairs) & wins, lead.pairs, wins)
    if 2 * lead.pairs > _next_size(game.owed_runs, game.owed_pairs):
        wins = 0
    _list_owed(game, menu, game.owed_runs, game.owed_pairs, allowed, wins, wide)


@cython.cfunc
@cython.nogil
def _next_size(runs: Runs, pairs: Int) -> Int:
    return 2 * longest_run(runs) if runs else 1 + (pairs > 0)


@cython.cfunc
@cython.nogil
def _list_owed(
    game: GamePtr, menu: MenuPtr, runs: Runs, pairs: Int, allowed: Mask, wins: Mask, wide: Flag
) -> cython.void:
    """Add the ways to play the largest part that is owed, with its top among the allowed slots."""
    table = game.table
    held = within(game.hands[game.turn], table.suits[table.suit[lowest(allowed)]])
    if runs:
        tops = fitting_tops(table, held.twice, longest_run(runs), runs << RUN_BITS)
        _add_runs(table, menu, held.twice, tops & allowed, longest_run(runs), wins)
    elif pairs > 0:
        _add_each(table, menu, held.twice & allowed, 2, wins)
    else:
        held = within(held, allowed)
        winners = held.once & wins
        lone_winners = winners & ~held.twice
        with_points: Flag = _may_be_ours(game) or wins == allowed or game.mode == RUFFING
        likely = _cheapest(table, held, with_points, wide)
        likely |= top_bit(winners) | low_bit(lone_winners) | low_bit(lone_winners & table.tens)
        likely |= low_bit(lone_winners & table.high_trumps)
        _add_each(table, menu, likely | winners if wide else likely, 1, wins)


@cython.cfunc
@cython.nogil
@cython.inline
def _may_be_ours(game: GamePtr) -> Flag:
    """Tell whether the partner is winning or still to play, or these cards go to the talon."""
    return (game.place < 2) | (game.winner == game.turn ^ 2)


@cython.cfunc
@cython.nogil
@cython.inline
def _cheapest(table: TablePtr, held: Cards, with_points: Flag, wide: Flag) -> Mask:
    """Return a suit's lowest card without points, and others if they might be better to give."""
    plain = held.once & ~table.point_cards
    spare = low_bit(plain & ~held.twice)
    tens = held.once & table.tens
    lone_tens = tens & ~held.twice
    points = low_bit(held.once & table.fives) | low_bit(lone_tens if lone_tens else tens)
    dear: Flag = wide | (not spare & ~table.high_cards)
    return spare | (low_bit(plain) if dear else 0) | (points if with_points | dear else 0)


@cython.cfunc
@cython.nogil
def _list_discards(game: GamePtr, menu: MenuPtr, wide: Flag) -> cython.void:
    table = game.table
    lead = address(game.lead)
    hand = within(game.hands[game.turn], game.pool)
    trumps = within(hand, table.suits[TRUMPS])
    with_points = _may_be_ours(game)
    likely: Mask = 0
    for suit in range(TRUMPS):
        likely |= _cheapest(table, within(hand, table.suits[suit]), with_points, wide)
    if wide or not likely & ~table.point_cards:
        likely |= _cheapest(table, trumps, with_points, wide)
    wins = table.beaters[game.winning_top] & table.suits[TRUMPS]
    may_ruff: Flag = game.mode == VOID and (trumps.once & wins) != 0
    if may_ruff and lead.size == 1:
        likely &= ~wins
    _add_each(table, menu, likely, 1, 0)
    long_enough: Flag = game.tally[game.turn][TRUMPS] & TALLY_CARDS >= lead.size
    if may_ruff and long_enough and (not lead.pairs or count(trumps.twice) >= lead.pairs):
        _list_owed(game, menu, lead.runs, lead.pairs, wins, wins, wide)
