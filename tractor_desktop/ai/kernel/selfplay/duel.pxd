"""One deal between two policies, without search."""

from tractor_desktop.ai.kernel.moves.move_list cimport MoveList
from tractor_desktop.ai.kernel.primitives cimport Seed
from tractor_desktop.ai.kernel.rules.cards cimport Rules
from tractor_desktop.ai.kernel.rules.draw cimport Draw
from tractor_desktop.ai.kernel.rules.game cimport Game, take
from tractor_desktop.ai.kernel.search.overcalls cimport reach_last_burial
from tractor_desktop.ai.kernel.search.playout cimport advance_noting, deal_afresh
from tractor_desktop.ai.kernel.search.policy cimport Policy, choose, start_policy


cdef inline int play_duel(Rules *rules, Policy *teams, Seed seed) noexcept nogil:
    """The first team has the deal. Return the second's total."""
    cdef Policy policy
    cdef Draw draw
    cdef Game game
    cdef MoveList moves
    deal_afresh(teams, rules, 0, &draw, &game, &seed)
    start_policy(&policy, teams[0].small, NULL, &draw, &game)
    reach_last_burial(&policy, &draw, &game)
    while advance_noting(&policy, &game):
        policy.small = teams[game.turn & 1].small
        policy.deep = teams[game.turn & 1].deep
        best = choose(&policy, &game, &moves)
        take(&game, &moves.items[best])
    return game.points
