"""One deal between two policies, without search."""

from tractor_desktop.ai.kernel.moves.move_list cimport MoveList
from tractor_desktop.ai.kernel.primitives cimport Seed
from tractor_desktop.ai.kernel.rules.cards cimport Rules
from tractor_desktop.ai.kernel.rules.draw cimport Draw, open_draw, shuffle_rest, take_talon
from tractor_desktop.ai.kernel.rules.game cimport Game, take
from tractor_desktop.ai.kernel.search.playout cimport advance_noting, finish_declaring
from tractor_desktop.ai.kernel.search.policy cimport Policy, choose, start_policy


cdef inline int play_duel(Rules *rules, Policy *teams, Seed seed) noexcept nogil:
    """The first team has the deal. Return the second's total."""
    cdef Policy policy
    cdef Draw draw
    cdef Game game
    cdef MoveList moves
    open_draw(&draw, rules, 0, 3)
    shuffle_rest(&draw, &seed)
    finish_declaring(teams, &draw)
    take_talon(&draw, &game)
    start_policy(&policy, NULL, NULL, &draw, &game)
    while advance_noting(&policy, &game):
        policy.small = teams[game.turn & 1].small
        policy.deep = teams[game.turn & 1].deep
        best = choose(&policy, &game, &moves)
        take(&game, &moves.items[best])
    return game.points
