"""Generates leads."""

from tractor_desktop.ai.kernel.moves.move_list cimport (
    MoveList, add_each, add_group, add_runs, cheapest_of, note_unseen, partner_may_ruff,
)
from tractor_desktop.ai.kernel.primitives cimport (
    Mask, count, highest, low_bit, low_bit_of_first, only_if, top_bit,
)
from tractor_desktop.ai.kernel.rules.cards cimport (
    SUITS, TALLY_CARDS, TRUMPS, Cards, Table, cards_of, unbeaten, within,
)
from tractor_desktop.ai.kernel.rules.game cimport Game, unseen_cards, unseen_tally
from tractor_desktop.ai.kernel.rules.runs cimport run_tops, top_run
from tractor_desktop.ai.kernel.rules.tricks cimport can_beat

cdef enum:
    SAFE_UNSEEN = 6  # with so many cards of a suit unseen, a ruff is unlikely


cdef inline void list_leads(Game *game, MoveList *moves, bint wide) noexcept nogil:
    note_unseen(game, moves, _unseen_by_leader(game))
    cdef Mask cashable = 0 if wide else _cashable(game, moves)
    held = cashable if cashable else game.hands[game.turn].once
    for suit in range(SUITS):
        if held & game.table.suits[suit]:
            _list_in_suit(game, moves, suit, wide)


cdef inline Mask _cashable(Game *game, MoveList *moves) noexcept nogil:
    """Return the side winners that should be led before a rival runs out of their suit."""
    cdef bint plenty
    if game.cards_left <= SAFE_UNSEEN + 2:
        return 0
    cdef int rival_voids = 0x88 >> (2 * (game.turn & 1))
    cdef Mask safe = 0
    for suit in range(TRUMPS):
        plenty = unseen_tally(game, suit) & TALLY_CARDS >= SAFE_UNSEEN
        safe |= only_if(plenty & (game.lacks[suit] & rival_voids == 0), game.table.suits[suit])
    return game.hands[game.turn].once & moves.masters & safe


cdef inline Cards _unseen_by_leader(Game *game) noexcept nogil:
    """Return the unseen cards, less those that all three other seats are known to lack."""
    unseen = unseen_cards(game)
    cdef int others = 0x55 & ~(1 << (2 * game.turn))
    for suit in range(SUITS):
        lacks = game.lacks[suit]
        if (lacks | lacks >> 1) & others == others:
            unseen.twice &= ~game.table.suits[suit]
            if (lacks >> 1) & others == others:
                unseen.once &= ~game.table.suits[suit]
    return unseen


cdef inline void _list_in_suit(Game *game, MoveList *moves, int suit, bint wide) noexcept nogil:
    unseen = moves.unseen
    table = game.table
    held = within(game.hands[game.turn], table.suits[suit])
    pairs = held.twice
    singles = held.once & ~pairs
    sure_singles = singles & moves.masters
    plain = singles & ~table.point_cards
    low = low_bit_of_first(plain, singles)
    cdef bint both = wide | (suit == TRUMPS)
    likely = only_if(both | (sure_singles != 0), top_bit(singles))
    likely |= only_if(both | (sure_singles == 0), low)
    likely |= only_if(partner_may_ruff(game, suit), low_bit(singles & table.tens))
    if wide:
        likely |= cheapest_of(table, held, True, True) | top_bit(held.once)
        likely |= (singles & (table.high_cards | table.tens)) | top_bit(singles & ~table.high_cards)
    add_each(table, moves, likely, 1, 0)
    sure_pairs = pairs & unbeaten(table, unseen.twice, suit)
    if pairs:
        add_each(table, moves, pairs if wide else top_bit(pairs), 2, 0)
        if pairs & (pairs - 1) and run_tops(table, pairs, 2):
            sure_pairs |= _list_tractors(table, moves, pairs, unseen, wide)
    if not table.throws:
        return
    if wide:
        _list_throws(table, moves, held, sure_singles, sure_pairs)
    elif only_if(sure_singles | sure_pairs != 0, pairs) | sure_singles & (sure_singles - 1):
        _add_throw(table, moves, sure_singles, sure_pairs)
        if pairs & ~sure_pairs:
            _add_throw(table, moves, sure_singles, sure_pairs | top_run(table, pairs & ~sure_pairs))


cdef inline Mask _list_tractors(
    Table *table, MoveList *moves, Mask pairs, Cards unseen, bint wide
) noexcept nogil:
    """Add the tractors, and return the pairs of those that nobody can beat."""
    cdef Mask sure = 0
    while pairs:
        run = top_run(table, pairs)
        length = count(run)
        if length > 1:
            add_group(table, moves, cards_of(run, run))
            if not can_beat(table, unseen, highest(run), length):
                sure |= run
            if wide and length > 2:
                add_runs(table, moves, run, run_tops(table, run, 2), 2, 0)
        pairs &= ~run
    return sure


cdef inline void _list_throws(
    Table *table, MoveList *moves, Cards held, Mask sure_singles, Mask sure_pairs
) noexcept nogil:
    """Add each choice of the top pairs with none, the sure ones, one more, or all the singles."""
    singles = held.once & ~held.twice
    one_more = sure_singles | top_bit(singles & ~sure_singles)
    cdef Mask pairs = 0
    while True:
        _add_throw(table, moves, 0, pairs)
        if sure_singles:
            _add_throw(table, moves, sure_singles, pairs)
        if one_more != sure_singles:
            _add_throw(table, moves, one_more, pairs)
        if singles != one_more and pairs == held.twice:
            _add_throw(table, moves, singles, pairs)
        if pairs == held.twice:
            return
        pairs |= sure_pairs if sure_pairs & ~pairs else top_run(table, held.twice & ~pairs)


cdef inline void _add_throw(Table *table, MoveList *moves, Mask singles, Mask pairs) noexcept nogil:
    both = singles | pairs
    if both & (both - 1) and (singles or top_run(table, pairs) != pairs):
        add_group(table, moves, cards_of(both, pairs))
