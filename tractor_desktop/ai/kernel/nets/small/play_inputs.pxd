"""The inputs of the nets that lead, follow and bury: what the seat in turn knows, and no more."""

cimport cython

from tractor_desktop.ai.kernel.moves.move_list cimport MoveList, note_unseen
from tractor_desktop.ai.kernel.nets.schema cimport BURY_NET, FOLLOW_NET, LEAD_NET
from tractor_desktop.ai.kernel.nets.small.net cimport (
    Accumulator, SmallNet, activate, capped, declare, one_hot, score_move, start_move,
    start_situation, start_suit,
)
from tractor_desktop.ai.kernel.primitives cimport Mask, count, lowest, only_if
from tractor_desktop.ai.kernel.rules.cards cimport (
    NOBODY, POINT_STEP, TALLY_CARDS, TALLY_SHIFT, TALON_SIZE, TRUMPS, Cards, higher_count, size_of,
    within,
)
from tractor_desktop.ai.kernel.rules.game cimport (
    BURYING, FOLLOWING, LEADING, Game, Move, unseen_cards, unseen_tally,
)
from tractor_desktop.ai.kernel.rules.runs cimport top_run
from tractor_desktop.ai.kernel.rules.tricks cimport lone_pairs


@cython.callspec("TD_ALWAYS_INLINE")
cdef inline void score_moves(
    SmallNet *small, Game *game, MoveList *moves, int keep
) noexcept nogil:
    if game.mode == LEADING:
        _score_leads(small, game, moves, keep)
    else:
        note_unseen(game, moves, unseen_cards(game))
        _score_parts(small, game, moves, keep)


@cython.callspec("TD_ALWAYS_INLINE")
cdef inline void _score_leads(
    SmallNet *small, Game *game, MoveList *moves, int keep
) noexcept nogil:
    situation = start_situation(small, LEAD_NET, moves, keep)
    _encode_leading(&situation, game, moves)
    in_suit = situation
    cdef int suit = -1
    for index in range(moves.size):
        move = &moves.items[index]
        if move.suit != suit:
            suit = move.suit
            in_suit = start_suit(situation, moves, suit)
            _encode_suit(&in_suit, game, moves, suit)
        total = start_move(in_suit, moves, index)
        _encode_lead(&total, game, move, moves.unseen)
        score_move(total, moves, index)


@cython.callspec("TD_ALWAYS_INLINE")
cdef inline void _score_parts(
    SmallNet *small, Game *game, MoveList *moves, int keep
) noexcept nogil:
    """Score singles, pairs and tractors that are to be followed with, discarded or buried."""
    cdef Accumulator situation
    if game.mode == BURYING:
        situation = start_situation(small, BURY_NET, moves, keep)
        _encode_burying(&situation, game, moves)
    else:
        situation = start_situation(small, FOLLOW_NET, moves, keep)
        _encode_following(&situation, game, moves)
    cdef int standing = (game.winner == game.turn ^ 2) + 2 * (game.place == 3)
    in_suit = situation
    cdef int suit = -1
    for index in range(moves.size):
        move = &moves.items[index]
        if move.suit != suit:
            suit = move.suit
            in_suit = start_suit(situation, moves, suit)
            _encode_suit(&in_suit, game, moves, suit)
        total = start_move(in_suit, moves, index)
        _encode_part(&total, game, move, moves.unseen, standing)
        score_move(total, moves, index)


@cython.callspec("TD_ALWAYS_INLINE")
cdef inline void _encode_hand(Accumulator *inputs, Game *game, MoveList *moves) noexcept nogil:
    hand = game.hands[game.turn]
    trumps = game.table.suits[TRUMPS]
    masters = hand.once & moves.masters
    # The nets have only ever seen the starter bury.
    cdef int role = only_if(game.mode != BURYING, (game.turn - game.starter) & 3)
    cdef int buried = only_if(game.turn == game.burier, game.buried_fives)
    capped(inputs, "role", 8, role + only_if(role == 0, 4 + ((buried + 1) >> 1)))
    one_hot(inputs, "stage", 17, min(game.cards_left, 4 + (game.cards_left >> 1)))
    capped(inputs, "own_trumps", 16, game.tally[game.turn][TRUMPS] & TALLY_CARDS)
    capped(inputs, "unseen_trumps", 19, ((unseen_tally(game, TRUMPS) & TALLY_CARDS) + 1) >> 1)
    in_sides = 4 * _few(masters & ~trumps) + _few(hand.twice & ~trumps)
    cdef int in_trumps = 2 * (masters & trumps != 0) + (hand.twice & trumps != 0)
    one_hot(inputs, "masters_and_pairs", 64, 4 * in_sides + in_trumps)


@cython.callspec("TD_ALWAYS_INLINE")
cdef inline void _encode_leading(Accumulator *inputs, Game *game, MoveList *moves) noexcept nogil:
    _encode_hand(inputs, game, moves)
    cdef int declarer = NOBODY if game.declarer == NOBODY else (game.declarer - game.turn) & 3
    one_hot(inputs, "declarer", 6, declarer)
    one_hot(inputs, "others_lack_trumps", 64, _others_lack(game, TRUMPS))
    capped(inputs, "high_trumps", 8, count(game.hands[game.turn].once & game.table.high_trumps))


@cython.callspec("TD_ALWAYS_INLINE")
cdef inline void _encode_burying(Accumulator *inputs, Game *game, MoveList *moves) noexcept nogil:
    _encode_hand(inputs, game, moves)
    high_trumps = within(game.hands[game.turn], game.table.high_trumps)
    one_hot(inputs, "left_to_bury", TALON_SIZE + 1, game.needed)
    capped(inputs, "high_trumps", 10, size_of(high_trumps))
    one_hot(inputs, "not_our_suit", 2, game.declarer == NOBODY or (game.declarer ^ game.turn) & 1)
    capped(inputs, "buried_points", 12, game.buried_fives)


@cython.callspec("TD_ALWAYS_INLINE")
cdef inline void _encode_following(Accumulator *inputs, Game *game, MoveList *moves) noexcept nogil:
    table = game.table
    lead = &game.lead
    _encode_hand(inputs, game, moves)
    cdef int ours = game.winner == game.turn ^ 2
    cdef int ruffed = table.suit[game.winning_top] != lead.suit
    cdef int kind = 2 if lead.runs else (lead.pairs > 0) + 3 * (lead.parts > 1)
    cdef int threat = higher_count(table, moves.unseen, game.winning_top, lead.pairs > 0)
    threat = only_if((lead.parts == 1) | ruffed, threat)
    cdef int led = 2 * kind + (lead.suit == TRUMPS)
    one_hot(inputs, "lead_and_duty", 80, 8 * led + 2 * game.mode + (game.needed > 1))
    one_hot(inputs, "trick_points", 14, 2 * min(game.trick_points // POINT_STEP, 6) + ours)
    one_hot(inputs, "winner", 60, 10 * min(threat, 5) + 5 * ruffed + game.place - 1 + 2 * ours)
    # Only the seats that are still to play matter.
    cdef int to_play = (1 << (6 - 2 * game.place)) - 1
    lacks = _others_lack(game, lead.suit) & to_play
    one_hot(inputs, "later_seats_lack", 33, 16 * (game.place - 1) + lacks)
    unseen = declare(inputs, "unseen_in_led_suit", 18)
    if game.mode != FOLLOWING:
        activate(inputs, unseen, min(unseen_tally(game, lead.suit) & TALLY_CARDS, 17))


@cython.callspec("TD_ALWAYS_INLINE")
cdef inline void _encode_suit(
    Accumulator *inputs, Game *game, MoveList *moves, int suit
) noexcept nogil:
    held = within(game.hands[game.turn], game.table.suits[suit])
    own = game.tally[game.turn][suit]
    others = unseen_tally(game, suit)
    cdef int trumps = suit == TRUMPS
    cdef int strengths = 2 * (held.once & moves.masters != 0) + (held.twice != 0)
    one_hot(inputs, "holding", 96, 8 * min(own & TALLY_CARDS, 11) + 2 * strengths + trumps)
    one_hot(inputs, "unseen", 44, 2 * min(others & TALLY_CARDS, 21) + trumps)
    own_points = min((own >> TALLY_SHIFT) + 1 >> 1, 3)
    one_hot(inputs, "points", 48, 4 * (others >> TALLY_SHIFT >> 1) + own_points)
    if game.mode == BURYING:
        losers = count(held.once & ~held.twice & ~moves.masters)
        one_hot(inputs, "losers", 80, 10 * (game.needed - 1) + min(losers, 9))
    else:
        one_hot(inputs, "others_lack", 128, 2 * _others_lack(game, suit) + trumps)


@cython.callspec("TD_ALWAYS_INLINE")
cdef inline void _encode_part(
    Accumulator *inputs, Game *game, Move *move, Cards unseen, int standing
) noexcept nogil:
    table = game.table
    form = _form(game, move)
    cdef int trumps = move.suit == TRUMPS
    fives = min(move.tally >> TALLY_SHIFT, 3)
    threat = min(higher_count(table, unseen, move.top, form >> 1), 9)
    cdef int backed = game.hands[game.turn].once & table.above[move.top] != 0
    one_hot(inputs, "points", 96, 32 * form + 8 * fives + 2 * standing + move.wins)
    one_hot(inputs, "rung", 96, 6 * table.rung[move.top] + 3 * trumps + form)
    cdef int kind = 4 * (form >> 1) + 2 * trumps + move.wins
    one_hot(inputs, "threat", 160, 16 * threat + 8 * backed + kind)


@cython.callspec("TD_ALWAYS_INLINE")
cdef inline void _encode_lead(
    Accumulator *inputs, Game *game, Move *move, Cards unseen
) noexcept nogil:
    cdef int risk
    table = game.table
    cards = move.cards
    size = move.tally & TALLY_CARDS
    cdef int trumps = move.suit == TRUMPS
    cdef int paired = cards.twice != 0
    # The kinds: single, pair, tractor, then throws that a single or only a pair could spoil.
    kind = paired
    threat = higher_count(table, unseen, move.top, paired)
    cdef int backed = game.hands[game.turn].once & table.above[move.top] != 0
    shape = 2 * _form(game, move) + backed
    if cards.once & (cards.once - 1):
        singles = cards.once & ~cards.twice
        kind = 2
        if singles or top_run(table, cards.twice) != cards.twice:
            lone = lone_pairs(table, cards.twice)
            threat = higher_count(table, unseen, lowest(singles), False) if singles else 0
            kind = 3 if threat or not paired else 4
            if lone and not threat:
                threat = higher_count(table, unseen, lowest(lone), True)
        risk = (1 + (table.card_penalty > 0)) if threat and kind > 2 else 0
        shape = 6 + 20 * risk + 5 * _few(cards.twice) + min(size - 2, 4)
    fives = min(move.tally >> TALLY_SHIFT, 4)
    cards_kept = min(game.cards_left - size, 3)
    one_hot(inputs, "threat", 100, 10 * min(threat, 9) + 2 * kind + trumps)
    one_hot(inputs, "rung", 64, 4 * table.rung[move.top] + 2 * trumps + paired)
    one_hot(inputs, "points", 80, 20 * cards_kept + 4 * fives + 2 * (threat > 0) + paired)
    one_hot(inputs, "shape", 66, shape)


cdef inline int _few(Mask mask) noexcept nogil:
    """Count the slots, up to three."""
    second = mask & (mask - 1)
    return (mask != 0) + (second != 0) + (second & (second - 1) != 0)


cdef inline int _others_lack(Game *game, int suit) noexcept nogil:
    """Return what the next three seats lack in a suit, two bits each."""
    return ((game.lacks[suit] * 0x101) >> (2 * game.turn + 2)) & 63


cdef inline int _form(Game *game, Move *move) noexcept nogil:
    """Return 0 for a lone single, 1 for half of a pair and 2 for a pair or more."""
    return (game.hands[game.turn].twice & move.cards.once != 0) + (move.cards.twice != 0)
