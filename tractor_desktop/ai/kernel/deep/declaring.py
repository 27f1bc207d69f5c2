"""Declares with each team's own net, deep or small."""

import cython
from cython import address, declare
from cython.cimports.tractor_desktop.ai.kernel.layout import (
    DrawPtr,
    Int,
    LearnerPtr,
    Menu,
    MenuPtr,
    PolicyPtr,
    Weights,
)

from tractor_desktop.ai.kernel.bits import random_below
from tractor_desktop.ai.kernel.deep.draw_inputs import rescore_declarations
from tractor_desktop.ai.kernel.draw import choose_declaration, declare_cards, next_to_declare
from tractor_desktop.ai.kernel.net import best_place


@cython.cfunc
@cython.nogil
def consider_declaring(policy: PolicyPtr, draw: DrawPtr, menu: MenuPtr) -> Int:
    """Fill the menu with passing and every legal declaration, and return the best one's place."""
    best = choose_declaration(policy.weights, draw, menu)
    if menu.size == 1 or not policy.deep:
        return best
    rescore_declarations(policy.deep, draw, menu)
    return best_place(menu)


@cython.cfunc
@cython.nogil
def seat_small_nets(teams: PolicyPtr, first: Weights, second: Weights) -> cython.void:
    for team in range(2):
        teams[team].weights = second if team else first
        teams[team].deep = cython.NULL


@cython.cfunc
@cython.nogil
def mix_styles(teams: PolicyPtr, learner: LearnerPtr) -> cython.void:
    """Give one team the small net in half the draws, so that the deep nets meet both styles."""
    plain: Int = random_below(address(learner.seed), 4) if learner.deep else 0
    seat_small_nets(teams, learner.weights, learner.weights)
    for team in range(2):
        if team != plain:
            teams[team].deep = learner.deep


@cython.cfunc
@cython.nogil
def finish_declaring(teams: PolicyPtr, draw: DrawPtr) -> cython.void:
    """Go on to the end of the last call, with a policy for each team."""
    menu = declare(Menu)
    while next_to_declare(draw):
        best = consider_declaring(teams + (draw.turn & 1), draw, address(menu))
        declare_cards(draw, draw.turn, menu.options[best].cards)
