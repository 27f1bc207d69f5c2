"""Tries plays or burials in one sampled world."""

from libc.limits cimport INT_MAX, INT_MIN

from tractor_desktop.ai.kernel.rules.cards cimport SEATS, minus, size_of
from tractor_desktop.ai.kernel.rules.game cimport Game, fill_turn, play_whole
from tractor_desktop.ai.kernel.search.comparison cimport Comparison, keep_result
from tractor_desktop.ai.kernel.search.rollout cimport Search, roll_out, worth_of, worth_of_fall
from tractor_desktop.ai.kernel.search.solver cimport fall_in, solve, total_in

cdef enum:
    SOLVED_ONE_IN = 3  # of the worlds that deep nets could leave to the solver
    MOST_NODES = 40000  # in solving one world
    NODES_PER_WORK = 2


cdef inline void try_plays(
    Comparison *comparison, Search *search, Game *root, bint may_solve
) noexcept nogil:
    """Keep the result of each active candidate in this world."""
    cdef Game game
    # Real players see less than the solver and slip less than a policy, so deep nets share
    # the worlds with it.
    cdef bint shared = search.policy.deep != NULL and comparison.worlds % SOLVED_ONE_IN > 0
    if may_solve and not shared and _solve_world(comparison, search, root):
        return
    for index in range(comparison.candidates.size):
        if comparison.active[index]:
            cards = comparison.candidates.cards[index]
            game = root[0]
            fill_turn(&game, cards)
            search.work += SEATS * (game.cards_left + 1 - _closing_size(&game))
            cost = search.rollout.shown_card_cost * size_of(minus(cards, game.chosen))
            keep_result(comparison, index, search, roll_out(search, &game) - cost)


cdef inline bint _solve_world(Comparison *comparison, Search *search, Game *root) noexcept nogil:
    """Tell whether it was solved. The rare world that would take too long is given up."""
    cdef Game game
    cdef int nodes_left = MOST_NODES
    for index in range(comparison.candidates.size):
        if comparison.active[index]:
            game = root[0]
            play_whole(&game, comparison.candidates.cards[index])
            score = solve(&game, INT_MIN, INT_MAX, &nodes_left)
            worth = worth_of(search, game.starter, total_in(game.table, score), 1)
            worth += worth_of_fall(search, game.starter, fall_in(score))
            keep_result(comparison, index, search, worth)
    search.work += (MOST_NODES - nodes_left) // NODES_PER_WORK
    return nodes_left > 0


cdef inline int _closing_size(Game *game) noexcept nogil:
    """Return the size of the trick if this turn ends it, and otherwise nothing."""
    return game.lead.size if game.place == SEATS - 1 else 0
