"""The small nets' choice of a move, on which playouts and hindsight spend most of their time."""

cimport cython

from tractor_desktop.ai.kernel.moves.generation cimport list_moves
from tractor_desktop.ai.kernel.moves.leanings cimport has_leanings, lean_moves
from tractor_desktop.ai.kernel.moves.move_list cimport MoveList, best_place
from tractor_desktop.ai.kernel.nets.small.net cimport SmallNet
from tractor_desktop.ai.kernel.nets.small.play_inputs cimport score_moves
from tractor_desktop.ai.kernel.rules.game cimport Game


@cython.callspec("TD_HOT")
cdef inline int choose_small(
    SmallNet *small, Game *game, MoveList *moves, bint wide
) noexcept nogil:
    """List and score the moves, and return the place of the best."""
    list_moves(game, moves, wide)
    if moves.size == 1:
        moves.items[0].score = 0
        return 0
    score_moves(small, game, moves, False)
    if has_leanings(game):
        lean_moves(game, moves)
    return best_place(moves)
