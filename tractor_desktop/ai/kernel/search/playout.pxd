"""Plays on with a policy in every seat: to the end, or until the value net takes over."""

cimport cython

from tractor_desktop.ai.kernel.moves.move_list cimport MoveList
from tractor_desktop.ai.kernel.nets.deep.value cimport expected_total
from tractor_desktop.ai.kernel.nets.small.net cimport SmallNet
from tractor_desktop.ai.kernel.nets.small.policy cimport choose_in_playout
from tractor_desktop.ai.kernel.primitives cimport Seed
from tractor_desktop.ai.kernel.rules.cards cimport Rules
from tractor_desktop.ai.kernel.rules.draw cimport (
    Draw, declare_cards, next_to_declare, open_draw, shuffle_rest, take_talon,
)
from tractor_desktop.ai.kernel.rules.game cimport (
    BURYING, LEADING, Game, advance, begin_turn, end_turn, take,
)
from tractor_desktop.ai.kernel.search.policy cimport Policy, choose, choose_declaration
from tractor_desktop.ai.kernel.view.evidence cimport note_evidence

cdef enum:
    PLAYED_OUT = 2  # so few cards a hand are played rather than valued


@cython.callspec("TD_HOT")
cdef inline int play_out(SmallNet *small, Game *game) noexcept nogil:
    """Play on with the policy in every seat, and return the opponents' total."""
    cdef MoveList moves
    while advance(game):
        best = choose_in_playout(small, game, &moves)
        take(game, &moves.items[best])
    return game.points


@cython.callspec("TD_HOT")
cdef inline float look_ahead(Policy *policy, Game *game, int tricks) noexcept nogil:
    """Finish the trick or burial, play so many more, and return the opponents' expected total."""
    cdef MoveList moves
    while advance_noting(policy, game):
        if game.mode == LEADING:
            if tricks <= 0 and game.cards_left > PLAYED_OUT:
                policy.evaluations += 1
                return expected_total(policy.deep, game)
            tricks -= 1
        best = choose(policy, game, &moves)
        take(game, &moves.items[best])
    return game.points


cdef inline bint advance_noting(Policy *policy, Game *game) noexcept nogil:
    """End the turns that are complete, noting their evidence. Tell whether a choice is left."""
    while game.cards_left and not game.needed:
        if game.mode != BURYING:
            note_evidence(&policy.evidence, game, game.chosen)
        end_turn(game)
        if game.cards_left:
            begin_turn(game)
    return game.cards_left > 0


cdef inline void finish_declaring(Policy *teams, Draw *draw) noexcept nogil:
    """Go on to the end of the last call, with a policy for each team."""
    cdef MoveList moves
    while next_to_declare(draw):
        best = choose_declaration(teams + (draw.turn & 1), draw, &moves)
        declare_cards(draw, draw.turn, moves.items[best].cards)


cdef inline void deal_afresh(
    Policy *teams, Rules *rules, int starter, Draw *draw, Game *game, Seed *seed
) noexcept nogil:
    """Deal and declare until a starter has a talon to bury."""
    while True:
        open_draw(draw, rules, starter, (starter + 3) & 3)
        shuffle_rest(draw, seed)
        finish_declaring(teams, draw)
        if take_talon(draw, game):
            return
