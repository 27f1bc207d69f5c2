"""Plays with the deep policy, for a few tricks or to the end."""

import cython
from cython import address, declare
from cython.cimports.libc.string import memset
from cython.cimports.tractor_desktop.ai.kernel.layout import (
    BURYING,
    LEADING,
    PLAYED_OUT,
    SEATS,
    DrawPtr,
    Flag,
    GamePtr,
    Int,
    Menu,
    MenuPtr,
    Policy,
    PolicyPtr,
    Real,
    Reals,
    Weights,
)

from tractor_desktop.ai.kernel.deep.value import foresee
from tractor_desktop.ai.kernel.deep.view_inputs import rescore_options
from tractor_desktop.ai.kernel.draw import in_slots
from tractor_desktop.ai.kernel.game import begin_turn, end_turn, take
from tractor_desktop.ai.kernel.net import best_place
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
    return best_place(menu)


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
