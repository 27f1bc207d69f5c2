"""What is added to the nets' scores under house rules that they do not know.

The deep nets have learned what to bury after a talon overcall, and take only the rest.

The amounts are those that serve the club player best, in points. They steer the playouts, so that
the search meets the positions in which a rule matters.
"""

from tractor_desktop.ai.kernel.moves.move_list cimport SCORE_UNIT, MoveList, clear_best, enter_score
from tractor_desktop.ai.kernel.primitives cimport highest, only_if
from tractor_desktop.ai.kernel.rules.cards cimport NOBODY, TALLY_SHIFT, Cards, fall_by, minus
from tractor_desktop.ai.kernel.rules.draw cimport Draw
from tractor_desktop.ai.kernel.rules.game cimport BURYING, Game, Move, is_opponent

cdef enum:
    POINT = SCORE_UNIT // 10
    JACK_KEPT = 4  # for each level that it could cost the declarers
    JACK_GUARDED = 2  # likewise, for a declarer's last card that stops it
    FIVE_BURIED = 2  # by an opponent, whose side may win it with the last trick
    PAIR_SAVED = 30


cdef inline bint has_leanings(Game *game) noexcept nogil:
    return game.table.jacks != 0 or (game.mode == BURYING and is_opponent(game, game.turn))


cdef inline void lean_moves(Game *game, MoveList *moves) noexcept nogil:
    clear_best(moves)
    for index in range(moves.size):
        move = &moves.items[index]
        move.leaning = POINT * _leaning(game, move, moves.unseen)
        enter_score(moves, index, move.score + move.leaning)


cdef inline void lean_declarations(Draw *draw, MoveList *moves) noexcept nogil:
    """A pair that is kept back can take the talon. The starter has the talon anyway."""
    if not draw.rules.talon_overcall or draw.starter == NOBODY or draw.starter == draw.turn:
        return
    cdef bint spent
    clear_best(moves)
    for index in range(moves.size):
        move = &moves.items[index]
        spent = move.cards.once & draw.hands[draw.turn].twice != 0
        move.leaning = -POINT * PAIR_SAVED * spent
        enter_score(moves, index, move.score + move.leaning)


cdef inline int _leaning(Game *game, Move *move, Cards unseen) noexcept nogil:
    table = game.table
    hand = game.hands[game.turn]
    kept = minus(hand, move.cards)
    cdef int fives = only_if(game.mode == BURYING, move.tally >> TALLY_SHIFT)
    if is_opponent(game, game.turn):
        lost = fall_by(table, hand.once) - fall_by(table, kept.once)
        return FIVE_BURIED * fives - JACK_KEPT * (0 if _is_last_trick(game, kept) else lost)
    jacks = unseen.once & table.jacks
    if not jacks or _is_last_trick(game, kept):
        return 0
    guards = table.above[highest(jacks)]
    if kept.once & guards or not hand.once & guards:
        return 0
    return -JACK_GUARDED * fall_by(table, jacks)


cdef inline bint _is_last_trick(Game *game, Cards kept) noexcept nogil:
    return game.lead.size == game.cards_left if game.place else not kept.once
