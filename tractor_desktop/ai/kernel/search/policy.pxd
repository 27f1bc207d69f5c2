"""Chooses a move by the nets alone."""

from libc.string cimport memset

from tractor_desktop.ai.kernel.moves.generation cimport list_declarations
from tractor_desktop.ai.kernel.moves.leanings cimport lean_declarations, lean_moves
from tractor_desktop.ai.kernel.moves.move_list cimport MoveList, best_place, score_of
from tractor_desktop.ai.kernel.nets.deep.draw_inputs cimport rescore_declarations
from tractor_desktop.ai.kernel.nets.deep.net cimport DeepNet
from tractor_desktop.ai.kernel.nets.deep.play_inputs cimport rescore_moves
from tractor_desktop.ai.kernel.nets.small.draw_inputs cimport score_declarations
from tractor_desktop.ai.kernel.nets.small.net cimport SmallNet
from tractor_desktop.ai.kernel.nets.small.policy cimport choose_small
from tractor_desktop.ai.kernel.primitives cimport Seed, random_fraction
from tractor_desktop.ai.kernel.rules.cards cimport SEATS, in_slots
from tractor_desktop.ai.kernel.rules.draw cimport Draw
from tractor_desktop.ai.kernel.rules.game cimport BURYING, Game
from tractor_desktop.ai.kernel.view.evidence cimport Evidence

cdef enum:
    NOISIEST_CARDS = 6  # with more cards the policy errs less, and its noise shrinks

ctypedef struct Policy:
    SmallNet *small
    DeepNet *deep  # NULL if the small nets decide
    int evaluations  # by the deep nets, so far
    float noise  # the most that is added to a deep net's score of a move
    Seed noise_seed
    Evidence evidence


cdef inline void start_policy(
    Policy *policy, SmallNet *small, DeepNet *deep, Draw *draw, Game *game
) noexcept nogil:
    """Take these nets, and no evidence but the draw's declarations."""
    memset(policy, 0, sizeof(Policy))
    policy.small = small
    policy.deep = deep
    note_declarations(policy, draw, game)


cdef inline void note_declarations(Policy *policy, Draw *draw, Game *game) noexcept nogil:
    for seat in range(SEATS):
        policy.evidence.shown[seat] = in_slots(game.table, draw.shown[seat])


cdef inline void seat_small_nets(Policy *teams, SmallNet *small) noexcept nogil:
    for team in range(2):
        teams[team].small = small
        teams[team].deep = NULL


cdef inline int choose(Policy *policy, Game *game, MoveList *moves) noexcept nogil:
    """List and score every sane move, and return the place of the best."""
    best = choose_small(policy.small, game, moves, True)
    if moves.size == 1 or not policy.deep:
        return best
    policy.evaluations += 1
    rescore_moves(policy.deep, game, &policy.evidence, moves)
    if game.table.jacks and game.mode != BURYING:
        lean_moves(game, moves)
    return _best_with_noise(policy, game, moves) if policy.noise else best_place(moves)


cdef inline int _best_with_noise(Policy *policy, Game *game, MoveList *moves) noexcept nogil:
    """The noise follows from the seat and the cards alone, so one world's trials stay alike."""
    cdef Seed seed
    cdef float score
    cdef float noise = policy.noise * NOISIEST_CARDS / max(game.cards_left, NOISIEST_CARDS)
    cdef int best = 0
    cdef float best_score = -1e9
    for index in range(moves.size):
        cards = moves.items[index].cards
        seed = policy.noise_seed + game.turn + SEATS * (cards.once + 3 * cards.twice)
        score = score_of(moves, index) + noise * random_fraction(&seed)
        if score > best_score:
            best = index
            best_score = score
    return best


cdef inline int choose_declaration(Policy *policy, Draw *draw, MoveList *moves) noexcept nogil:
    """List passing and every legal declaration, and return the best one's place."""
    list_declarations(draw, moves)
    if moves.size == 1:
        return 0
    score_declarations(policy.small, draw, moves)
    if policy.deep:
        rescore_declarations(policy.deep, draw, moves)
    lean_declarations(draw, moves)
    return best_place(moves)
