"""Lists the whole plays and burials that a policy likes best."""

from libc.string cimport memcpy

from tractor_desktop.ai.kernel.moves.move_list cimport MoveList
from tractor_desktop.ai.kernel.rules.cards cimport Cards, plus, same
from tractor_desktop.ai.kernel.rules.game cimport LEADING, Game, take
from tractor_desktop.ai.kernel.search.policy cimport Policy, choose

cdef enum:
    MOST_CANDIDATES = 48

ctypedef struct Candidates:
    int size
    Cards cards[MOST_CANDIDATES]
    int regret[MOST_CANDIDATES]


cdef inline int keep_best(Candidates *found, int width, Cards cards, int regret) noexcept nogil:
    """Put cards among the few with the least regret. Return their place, or -1 if left out."""
    place = found.size
    for index in range(found.size):
        if same(found.cards[index], cards):
            place = index
    if place == width:
        place = 0
        for index in range(width):
            if found.regret[index] > found.regret[place]:
                place = index
    if place < found.size and found.regret[place] <= regret:
        return -1
    found.size = max(found.size, place + 1)
    found.cards[place] = cards
    found.regret[place] = regret
    return place


cdef inline void list_whole_moves(
    MoveList *moves, int best, int width, Candidates *found
) noexcept nogil:
    found.size = 0
    for index in range(moves.size):
        regret = moves.items[best].score - moves.items[index].score
        keep_best(found, width, moves.items[index].cards, regret)


cdef inline void list_plays(
    Policy *policy, Game *root, int width, Candidates *found
) noexcept nogil:
    """Find the whole plays or burials whose choices fall least short of the policy's own."""
    cdef MoveList moves
    if root.mode == LEADING:
        best = choose(policy, root, &moves)
        list_whole_moves(&moves, best, width, found)
        return
    cdef Game beam[MOST_CANDIDATES]
    cdef Game parents[MOST_CANDIDATES]
    cdef Candidates earlier
    found.size = 0
    beam[keep_best(found, width, root.chosen, 0)] = root[0]
    for _ in range(root.needed):
        earlier = found[0]
        memcpy(parents, beam, found.size * sizeof(Game))
        found.size = 0
        for parent in range(earlier.size):
            _extend(policy, parents + parent, earlier.regret[parent], width, found, beam)


cdef inline void _extend(
    Policy *policy, Game *game, int regret, int width, Candidates *found, Game *beam
) noexcept nogil:
    if not game.needed:
        place = keep_best(found, width, game.chosen, regret)
        if place >= 0:
            beam[place] = game[0]
        return
    cdef MoveList moves
    best = choose(policy, game, &moves)
    for index in range(moves.size):
        move = &moves.items[index]
        more = moves.items[best].score - move.score
        place = keep_best(found, width, plus(game.chosen, move.cards), regret + more)
        if place >= 0:
            beam[place] = game[0]
            take(beam + place, move)
