"""The inputs of the belief net: how a hidden holding's seat has declared and played."""

cimport cython

from tractor_desktop.ai.kernel.moves.move_list cimport MoveList, add_move
from tractor_desktop.ai.kernel.nets.schema cimport BELIEF_NET
from tractor_desktop.ai.kernel.nets.small.net cimport (
    KEEP_SCHEMA, Accumulator, SmallNet, activate, capped, declare, finish_group, one_hot,
    score_move, start_move, start_situation, start_suit,
)
from tractor_desktop.ai.kernel.primitives cimport bit, count, highest, lowest
from tractor_desktop.ai.kernel.rules.cards cimport (
    HOLDERS, NOBODY, RANKS, SUITS, TALLY_SHIFT, TALON, TRUMPS, cards_of, copies_of, higher_count,
    size_of, within,
)
from tractor_desktop.ai.kernel.rules.game cimport Move
from tractor_desktop.ai.kernel.view.evidence cimport (
    CARD_CLUES, DISCARDED, LED_SUIT, PAID_POINTS, clue_count,
)
from tractor_desktop.ai.kernel.view.knowledge cimport Knowledge

cdef enum:
    LONGEST_WEIGHED = 14


cdef inline void score_holding(
    SmallNet *small, Knowledge *known, int holder, MoveList *moves
) noexcept nogil:
    """List, with its log odds, each way for a holding to gain a card.

    A move with cards is a first or a second copy; one without is a suit growing past ``tally``.
    """
    situation = start_situation(small, BELIEF_NET, moves, KEEP_SCHEMA)
    _encode_holder(&situation, known, holder)
    moves.size = 0
    for suit in range(SUITS):
        first = moves.size
        _list_gains(known, holder, suit, moves)
        in_suit = start_suit(situation, moves, suit)
        _encode_holder_suit(&in_suit, known, holder, suit)
        # The deep net reads a suit's inputs even if no move follows.
        finish_group(in_suit)
        for index in range(first, moves.size):
            total = start_move(in_suit, moves, index)
            _encode_gain(&total, known, holder, &moves.items[index])
            score_move(total, moves, index)


cdef inline int chooser_of(Knowledge *known, int holder) noexcept nogil:
    """Return the seat whose choices tell of a holding."""
    return known.game.burier if holder == TALON else holder


cdef inline void _list_gains(
    Knowledge *known, int holder, int suit, MoveList *moves
) noexcept nogil:
    unseen = within(known.unseen, known.game.table.suits[suit])
    for length in range(min(size_of(unseen), known.sizes[holder], LONGEST_WEIGHED)):
        add_move(moves, cards_of(0, 0), 0, suit, length)
    rest = unseen.once & ~known.banned[holder].once
    while rest:
        slot = lowest(rest)
        for copy in range(copies_of(unseen, slot)):
            add_move(moves, cards_of(bit(slot), 0), slot, suit, copy)
        rest &= rest - 1


@cython.callspec("TD_ALWAYS_INLINE")
cdef inline void _encode_holder(Accumulator *inputs, Knowledge *known, int holder) noexcept nogil:
    game = &known.game
    trumps = game.table.suits[TRUMPS]
    seat = chooser_of(known, holder)
    cdef int declared = 0 if game.declarer == NOBODY else 1 + ((game.declarer - seat) & 3)
    cdef int by_pair = known.evidence.shown[game.declarer & 3].twice != 0
    one_hot(inputs, "role", HOLDERS, TALON if holder == TALON else (holder - game.starter) & 3)
    one_hot(inputs, "stage", 13, game.cards_left >> 1)
    one_hot(inputs, "declaration", 10, 2 * declared + by_pair)
    one_hot(inputs, "has_trump_suit", 2, count(trumps) > RANKS)
    capped(inputs, "trumps_played", 12, size_of(within(known.evidence.played[seat], trumps)))


@cython.callspec("TD_ALWAYS_INLINE")
cdef inline void _encode_holder_suit(
    Accumulator *inputs, Knowledge *known, int holder, int suit
) noexcept nogil:
    table = known.game.table
    evidence = &known.evidence
    seat = chooser_of(known, holder)
    slots = table.suits[suit]
    top = highest(slots | 1)
    cdef bint once_named = False
    shown = evidence.shown[seat].once
    while shown:
        once_named |= table.face[lowest(shown)] // RANKS == suit
        shown &= shown - 1
    cdef int role = (seat == known.game.burier) + (holder == TALON)
    one_hot(inputs, "role", 6, 2 * role + (suit == TRUMPS))
    one_hot(inputs, "once_named", 2, once_named)
    capped(inputs, "played", 10, size_of(within(evidence.played[seat], slots)))
    capped(inputs, "unseen", 20, size_of(within(known.unseen, slots)))
    one_hot(inputs, "lacks", 4, (known.game.lacks[suit] >> (2 * seat)) & 3)
    one_hot(inputs, "led", 3, clue_count(evidence, seat, LED_SUIT, top))
    one_hot(inputs, "discarded", 3, clue_count(evidence, seat, DISCARDED, top))
    one_hot(inputs, "paid_points", 3, clue_count(evidence, seat, PAID_POINTS, top))


@cython.callspec("TD_ALWAYS_INLINE")
cdef inline void _encode_gain(
    Accumulator *inputs, Knowledge *known, int holder, Move *move
) noexcept nogil:
    length = declare(inputs, "length", LONGEST_WEIGHED)
    if not move.cards.once:
        activate(inputs, length, move.tally)
        return
    table = known.game.table
    slot = move.top
    seat = chooser_of(known, holder)
    copy = move.tally
    fives = table.tally[slot] >> TALLY_SHIFT
    higher = higher_count(table, known.game.out, slot, False)
    cdef int buried = holder == TALON
    one_hot(inputs, "rung", 64, 4 * table.rung[slot] + 2 * (move.suit == TRUMPS) + buried)
    one_hot(inputs, "points", 12, 4 * fives + 2 * copy + buried)
    one_hot(inputs, "higher_cards", 16, 2 * min(higher, 7) + copy)
    one_hot(inputs, "shown", 4, 2 * ((known.evidence.shown[seat].once >> slot) & 1) + copy)
    for clue in range(CARD_CLUES):
        times = clue_count(&known.evidence, seat, clue, slot)
        one_hot(inputs, "clue", 12, 4 * times + 2 * (fives > 0) + copy)
