"""The small nets' choice of a move, on which playouts and hindsight spend most of their time."""

cimport cython

from tractor_desktop.ai.kernel.moves.generation cimport list_moves
from tractor_desktop.ai.kernel.moves.leanings cimport has_leanings, lean_moves
from tractor_desktop.ai.kernel.moves.move_list cimport MoveList, best_place
from tractor_desktop.ai.kernel.nets.small.net cimport KEEP_ROWS, KEEP_SCORES, SmallNet
from tractor_desktop.ai.kernel.nets.small.play_inputs cimport score_moves
from tractor_desktop.ai.kernel.rules.game cimport Game


@cython.callspec("TD_HOT")
cdef inline int choose_small(
    SmallNet *small, Game *game, MoveList *moves, bint wide
) noexcept nogil:
    """List and score the moves, and return the place of the best."""
    return _choose(small, game, moves, wide, KEEP_ROWS)


@cython.callspec("TD_ALWAYS_INLINE")
cdef inline int choose_in_playout(SmallNet *small, Game *game, MoveList *moves) noexcept nogil:
    """The same choice among the likely moves, but quicker, since no inputs are kept."""
    return _choose(small, game, moves, False, KEEP_SCORES)


@cython.callspec("TD_ALWAYS_INLINE")
cdef inline int _choose(
    SmallNet *small, Game *game, MoveList *moves, bint wide, int keep
) noexcept nogil:
    list_moves(game, moves, wide)
    if moves.size == 1:
        moves.items[0].score = 0
        return 0
    score_moves(small, game, moves, keep)
    if has_leanings(game):
        lean_moves(game, moves)
    return best_place(moves)
