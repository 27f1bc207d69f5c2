"""The inputs of the deep policy: what the seat in turn knows, and no more.

The small net's inputs are kept. To them come every card of every suit, by its place among those
still in play, and what each other seat has given away about that suit.
"""

cimport cython

from tractor_desktop.ai.kernel.moves.move_list cimport MoveList
from tractor_desktop.ai.kernel.nets.deep.encoder cimport (
    Encoder, activate, capped, declare, extend_move, inherit_situation, one_hot, start_situation,
    start_suit,
)
from tractor_desktop.ai.kernel.nets.deep.net cimport DeepNet, rescore
from tractor_desktop.ai.kernel.nets.deep.shared_inputs cimport (
    LATE_CARDS, encode_own_suit, encode_rules,
)
from tractor_desktop.ai.kernel.nets.deep.stakes_inputs cimport (
    encode_ending, encode_stakes, encode_what_is_left,
)
from tractor_desktop.ai.kernel.nets.schema cimport LATE_FOLLOW_NET, LATE_LEAD_NET
from tractor_desktop.ai.kernel.primitives cimport bit, count, highest, lowest
from tractor_desktop.ai.kernel.rules.cards cimport (
    HAND_SIZE, SEATS, SUITS, TALLY_CARDS, TALLY_SHIFT, TRUMPS, Cards, higher_count, minus, size_of,
    within,
)
from tractor_desktop.ai.kernel.rules.game cimport BURYING, LEADING, Game, Move, unseen_tally
from tractor_desktop.ai.kernel.rules.runs cimport step_up
from tractor_desktop.ai.kernel.view.evidence cimport (
    DISCARDED, KEPT_POINTS, LED_OTHER_THAN_PAIR, LED_SUIT, LEFT_UNCASHED, LET_PASS,
    LET_POINTS_PASS, PAID_POINTS, PLAYED_HIGHER, Evidence, clue_count,
)


@cython.callspec("TD_HOT")
cdef inline void rescore_moves(
    DeepNet *deep, Game *game, Evidence *evidence, MoveList *moves
) noexcept nogil:
    """Score moves that a small net has encoded."""
    cdef int net = moves.inputs.net
    cdef bint is_late = game.cards_left <= LATE_CARDS
    if is_late:
        net = LATE_LEAD_NET if game.mode == LEADING else LATE_FOLLOW_NET
    inputs = start_situation(deep, net, moves)
    inherit_situation(&inputs, moves)
    encode_rules(&inputs, game.table)
    _encode_progress(&inputs, game, evidence)
    if game.mode != LEADING and game.mode != BURYING:
        moves.inputs.led_suit = game.lead.suit
        _encode_trick(&inputs, game, moves.unseen)
    encode_stakes(&inputs, game)
    if is_late:
        encode_ending(&inputs, game, moves)
    for suit in range(SUITS):
        if game.table.suits[suit]:
            inputs = start_suit(deep, moves, suit)
            encode_own_suit(&inputs, game, moves.unseen, suit)
            one_hot(&inputs, "is_led", 2, suit == moves.inputs.led_suit)
            if game.mode != BURYING:
                for step in range(1, SEATS):
                    seat = (game.turn + step) & 3
                    _encode_seat(&inputs, game, evidence, seat, suit, moves.unseen)
    for index in range(moves.size):
        inputs = extend_move(deep, moves, index)
        _encode_move(&inputs, game, &moves.items[index], moves.unseen)
        if is_late:
            encode_what_is_left(&inputs, game, &moves.items[index], moves)
    rescore(deep, moves)


cdef inline void _encode_progress(Encoder *inputs, Game *game, Evidence *evidence) noexcept nogil:
    cdef int unseen_fives = 0
    for suit in range(SUITS):
        unseen_fives += unseen_tally(game, suit) >> TALLY_SHIFT
    one_hot(inputs, "cards_left", HAND_SIZE + 1, game.cards_left)
    one_hot(inputs, "unseen_points", 21, unseen_fives >> 1)
    for step in range(1, SEATS):
        seat = (game.turn + step) & 3
        shown = evidence.shown[seat]
        unplayed = size_of(minus(shown, evidence.played[seat]))
        capped(inputs, "seat_showed", 9, 3 * unplayed + min(size_of(shown), 2))


cdef inline void _encode_trick(Encoder *inputs, Game *game, Cards unseen) noexcept nogil:
    table = game.table
    lead = &game.lead
    top = game.winning_top
    cards_after = min(game.cards_left - lead.size, 4)
    winner = (game.turn - game.winner) & 3
    one_hot(inputs, "lead_shape", 32, 4 * min(lead.size - 1, 7) + min(lead.pairs, 3))
    one_hot(inputs, "winning_rung", 32, 2 * table.rung[top] + (table.suit[top] == TRUMPS))
    capped(inputs, "above_the_lead", 8, higher_count(table, unseen, lead.top, lead.pairs > 0))
    one_hot(inputs, "cards_after_trick", 10, 5 * game.awaits_beating + cards_after)
    one_hot(inputs, "needed_and_winner", 16, 4 * min(game.needed - 1, 3) + winner)


cdef inline void _encode_seat(
    Encoder *inputs, Game *game, Evidence *evidence, int seat, int suit, Cards unseen
) noexcept nogil:
    slots = game.table.suits[suit]
    unseen = within(unseen, slots)
    clues = evidence.clues[seat]
    lacks = (game.lacks[suit] >> (2 * seat)) & 3
    played = min(size_of(within(evidence.played[seat], slots)), 7)
    one_hot(inputs, "seat_played", 32, 8 * lacks + played)
    habits = declare(inputs, "seat_habits", 18)
    doubts = declare(inputs, "seat_passed_over", 32)
    room = declare(inputs, "seat_may_hold", 22)
    if lacks > 1 or not unseen.once:
        return
    top = highest(unseen.once)
    led = clue_count(evidence, seat, LED_SUIT, top)
    discarded = clue_count(evidence, seat, DISCARDED, top)
    activate(inputs, habits, 6 * led + 2 * discarded + ((clues[PAID_POINTS].once >> top) & 1))
    cdef int passed = ((clues[LET_PASS].once | clues[LET_POINTS_PASS].once) >> top) & 1
    passed += 2 * ((clues[LET_POINTS_PASS].once >> top) & 1)
    passed += 4 * ((clues[LEFT_UNCASHED].once >> top) & 1)
    passed += 8 * (clues[KEPT_POINTS].once & slots != 0)
    passed += 16 * ((clues[LED_OTHER_THAN_PAIR].once >> top) & 1)
    activate(inputs, doubts, passed)
    activate(inputs, room, min(size_of(within(unseen, ~clues[PLAYED_HIGHER].once)), 21))


cdef inline void _encode_move(Encoder *inputs, Game *game, Move *move, Cards unseen) noexcept nogil:
    table = game.table
    cards = move.cards
    held = within(game.hands[game.turn], table.suits[move.suit])
    kept = minus(held, cards)
    left = game.tally[game.turn][move.suit] - move.tally
    above = min(count(kept.once & table.above[move.top]), 3)
    below = min(count(kept.once & table.below[move.top]), 4)
    passed = min(size_of(within(unseen, table.below[move.top])), 11)
    remainder = 4 * min(left & TALLY_CARDS, 5) + min(left >> TALLY_SHIFT, 3)
    linked = step_up(table, held.twice) & held.twice
    cdef int in_tractor = (linked & (cards.once | step_up(table, cards.once))) != 0
    one_hot(inputs, "place_in_holding", 40, 2 * (5 * above + below) + in_tractor)
    one_hot(inputs, "unseen_below", 24, 2 * passed + (move.suit == TRUMPS))
    one_hot(inputs, "remainder", 48, 2 * remainder + (kept.twice != 0))
    threats = declare(inputs, "threats_to_parts", 64)
    parts = declare(inputs, "parts", 25)
    if cards.once & (cards.once - 1):
        singles = cards.once & ~cards.twice
        by_single = 1 + min(higher_count(table, unseen, lowest(singles), 0), 6) if singles else 0
        by_pair = 1 + min(higher_count(table, unseen, lowest(cards.twice | bit(63)), 1), 6)
        activate(inputs, threats, 8 * by_single + (by_pair if cards.twice else 0))
        activate(inputs, parts, 5 * min(count(singles), 4) + min(count(cards.twice), 4))
