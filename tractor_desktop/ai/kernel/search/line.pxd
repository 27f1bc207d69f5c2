"""Plays a round to its end with the policy, and records each trick for the coach."""

from tractor_desktop.ai.kernel.moves.move_list cimport MoveList
from tractor_desktop.ai.kernel.rules.cards cimport HAND_SIZE, SEATS, TRUMPS, Cards, same
from tractor_desktop.ai.kernel.rules.game cimport (
    BURYING, LEADING, Game, begin_turn, end_turn, fill_turn, take,
)
from tractor_desktop.ai.kernel.search.policy cimport Policy, choose
from tractor_desktop.ai.kernel.view.evidence cimport note_evidence

ctypedef struct RecordedTrick:
    int size  # of the plays; a trick that was already begun lacks its first ones
    Cards plays[SEATS]  # as attempted
    int leader, winner, points
    int total  # the opponents', once it is over
    bint ruffed, throw_failed

ctypedef struct Line:
    int size
    RecordedTrick tricks[HAND_SIZE]


cdef inline void record_line(Policy *policy, Game *game, Cards first, Line *line) noexcept nogil:
    """The seat in turn begins with these cards. A burial is not recorded."""
    cdef MoveList moves
    line.size = 0
    line.tricks[0].size = 0
    line.tricks[0].throw_failed = False
    attempted = first
    fill_turn(game, first)
    while game.cards_left:
        while game.needed:
            move = &moves.items[choose(policy, game, &moves)]
            attempted = move.cards
            take(game, move)
        if game.mode == BURYING:
            end_turn(game)
        else:
            note_evidence(&policy.evidence, game, game.chosen)
            _end_recorded_turn(game, attempted if game.mode == LEADING else game.chosen, line)
        if game.cards_left:
            begin_turn(game)


cdef inline void _end_recorded_turn(Game *game, Cards attempted, Line *line) noexcept nogil:
    trick = &line.tricks[line.size]
    if not game.place:
        trick.size = 0
        trick.throw_failed = not same(attempted, game.chosen)
    trick.plays[trick.size] = attempted
    trick.size += 1
    trick.leader = (game.turn + SEATS - game.place) & 3
    trick.points = game.trick_points
    end_turn(game)
    if not game.place:
        trick.winner = game.winner
        trick.total = game.points
        trick.ruffed = game.table.suit[game.winning_top] == TRUMPS and game.lead.suit != TRUMPS
        line.size += 1
