"""The inputs of the deep belief net: every play of the seat that chose a hidden holding."""

from tractor_desktop.ai.kernel.moves.move_list cimport MoveList
from tractor_desktop.ai.kernel.nets.deep.encoder cimport (
    Encoder, activate, declare, extend_move, inherit_situation, inherit_suit, start_situation,
    start_suit,
)
from tractor_desktop.ai.kernel.nets.deep.net cimport DeepNet, rescore
from tractor_desktop.ai.kernel.nets.deep.shared_inputs cimport encode_own_suit, encode_rules
from tractor_desktop.ai.kernel.nets.schema cimport BELIEF_NET
from tractor_desktop.ai.kernel.nets.small.belief_inputs cimport chooser_of
from tractor_desktop.ai.kernel.rules.cards cimport SUITS, TALLY_SHIFT, TRUMPS, Table
from tractor_desktop.ai.kernel.view.knowledge cimport LED, MOST_PLAYS, Knowledge, SuitPlay

cdef enum:
    PLAYS_COMPARED = 3  # with each card: the seat's latest in its suit


cdef inline void rescore_holding(
    DeepNet *deep, Knowledge *known, int holder, MoveList *moves
) noexcept nogil:
    """Score the gains that the small belief net has listed and encoded."""
    if not moves.size:
        return
    game = &known.game
    seat = chooser_of(known, holder)
    inputs = start_situation(deep, BELIEF_NET, moves)
    inherit_situation(&inputs, moves)
    encode_rules(&inputs, game.table)
    _encode_leads(&inputs, known, seat)
    cdef SuitPlay *plays[MOST_PLAYS]
    for suit in range(SUITS):
        if not game.table.suits[suit]:
            continue
        size = _list_plays(known, seat, suit, plays)
        inputs = start_suit(deep, moves, suit)
        inherit_suit(&inputs, moves, suit)
        encode_own_suit(&inputs, game, known.unseen, suit)
        _encode_plays(&inputs, game.table, plays, size)
        for index in range(moves.size):
            move = &moves.items[index]
            if move.suit == suit and move.cards.once:
                inputs = extend_move(deep, moves, index)
                _encode_card(&inputs, game.table, move.top, plays, min(size, PLAYS_COMPARED))
    rescore(deep, moves)


cdef inline int _list_plays(Knowledge *known, int seat, int suit, SuitPlay **plays) noexcept nogil:
    """List a seat's plays in a suit, the latest first, and return their number."""
    cdef int size = 0
    for index in range(known.suit_play_count - 1, -1, -1):
        play = &known.suit_plays[index]
        if play.seat == seat and play.suit == suit:
            plays[size] = play
            size += 1
    return size


cdef inline void _encode_leads(Encoder *inputs, Knowledge *known, int seat) noexcept nogil:
    cdef int form
    leads = declare(inputs, "leads", 24)
    for index in range(known.suit_play_count):
        play = &known.suit_plays[index]
        if play.seat == seat and play.kind == LED:
            form = 4 * (play.suit == TRUMPS) + 2 * play.several + play.ours
            activate(inputs, leads, 3 * form + min(play.higher, 2))


cdef inline void _encode_plays(
    Encoder *inputs, Table *table, SuitPlay **plays, int size
) noexcept nogil:
    points = declare(inputs, "points_played", 192)
    rungs = declare(inputs, "rungs_played", 256)
    order = declare(inputs, "order_played", 128)
    for since in range(size):
        play = plays[since]
        manner = _manner(play)
        fives = min(play.fives, 2)
        activate(inputs, points, 12 * manner + 4 * fives + 2 * play.several + play.last)
        activate(inputs, rungs, 16 * manner + table.rung[play.top])
        activate(inputs, order, 32 * play.kind + 8 * min(since, 3) + min(play.higher, 7))


cdef inline void _encode_card(
    Encoder *inputs, Table *table, int slot, SuitPlay **plays, int size
) noexcept nogil:
    cdef int height, points
    compared = declare(inputs, "beside_cards_played", 192)
    for since in range(size):
        play = plays[since]
        height = (slot >= play.top) + (slot > play.top)
        points = 2 * (play.fives > 0) + (table.tally[slot] >> TALLY_SHIFT > 0)
        activate(inputs, compared, 12 * _manner(play) + 4 * height + points)


cdef inline int _manner(SuitPlay *play) noexcept nogil:
    return 4 * play.kind + 2 * play.ours + play.won
