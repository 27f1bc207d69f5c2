"""Plays with the deep policy, for a few tricks or to the end."""

import cython
from cython import address, declare
from cython.cimports.libc.string import memset
from cython.cimports.tractor_desktop.ai.kernel.layout import (
    BURYING,
    LEADING,
    PLAYED_OUT,
    SEATS,
    WHIM_CARDS,
    DrawPtr,
    Flag,
    GamePtr,
    Int,
    Mask,
    Menu,
    MenuPtr,
    Policy,
    PolicyPtr,
    Real,
    Reals,
    Weights,
)

from tractor_desktop.ai.kernel.bits import random_fraction
from tractor_desktop.ai.kernel.deep.value import foresee
from tractor_desktop.ai.kernel.deep.view_inputs import rescore_options
from tractor_desktop.ai.kernel.draw import in_slots
from tractor_desktop.ai.kernel.game import begin_turn, end_turn, take
from tractor_desktop.ai.kernel.net import best_place, score_of
from tractor_desktop.ai.kernel.playout import choose
from tractor_desktop.ai.kernel.traces import leave_traces


@cython.cfunc
@cython.nogil
def start_watching(
    policy: PolicyPtr, weights: Weights, deep: Reals, draw: DrawPtr, game: GamePtr
) -> cython.void:
    """Take these nets, and no traces but the draw's declarations."""
    memset(policy, 0, cython.sizeof(Policy))
    policy.weights = weights
    policy.deep = deep
    for seat in range(SEATS):
        policy.traces.shown[seat] = in_slots(game.table, draw.shown[seat])


@cython.cfunc
@cython.nogil
def consider(policy: PolicyPtr, game: GamePtr, menu: MenuPtr) -> Int:
    """Fill the menu with every sane option and return the place of the best."""
    best = choose(policy.weights, game, menu, True)
    if menu.size == 1 or not policy.deep:
        return best
    policy.thoughts += 1
    rescore_options(policy.deep, game, address(policy.traces), menu)
    return _best_to_taste(policy, game, menu) if policy.whim else best_place(menu)


@cython.cfunc
@cython.nogil
def _best_to_taste(policy: PolicyPtr, game: GamePtr, menu: MenuPtr) -> Int:
    """A taste follows from the cards alone, so the trials of one world stay alike."""
    whim: Real = policy.whim * WHIM_CARDS / max(game.cards_left, WHIM_CARDS)
    best: Int = 0
    best_score: Real = -1e9
    for index in range(menu.size):
        cards = menu.options[index].cards
        taste: Mask = policy.tastes + game.turn + SEATS * (cards.once + 3 * cards.twice)
        score: Real = score_of(menu, index) + whim * random_fraction(address(taste))
        if score > best_score:
            best = index
            best_score = score
    return best


@cython.cfunc
@cython.nogil
def advance_watching(policy: PolicyPtr, game: GamePtr) -> Flag:
    """End the turns that are complete, noting their traces. Tell whether a choice is left."""
    while game.cards_left and not game.needed:
        if game.mode != BURYING:
            leave_traces(address(policy.traces), game, game.chosen)
        end_turn(game)
        if game.cards_left:
            begin_turn(game)
    return game.cards_left > 0


@cython.cfunc
@cython.nogil
@cython.callspec("TD_HOT")
def look_ahead(policy: PolicyPtr, game: GamePtr, tricks: Int) -> Real:
    """Finish the trick or burial, play so many more, and return the opponents' expected total."""
    menu = declare(Menu)
    while advance_watching(policy, game):
        if game.mode == LEADING:
            if tricks <= 0 and game.cards_left > PLAYED_OUT:
                policy.thoughts += 1
                return foresee(policy.deep, game)
            tricks -= 1
        best = consider(policy, game, address(menu))
        take(game, address(menu.options[best]))
    return game.points
