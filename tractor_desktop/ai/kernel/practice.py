"""Whole rounds inside the kernel: for training the nets, comparing them and timing them."""

from time import thread_time_ns

import cython
from cython import address, declare
from cython.cimports.libc.string import memset
from cython.cimports.tractor_desktop.ai.kernel.layout import (
    MOST_CANDIDATES,
    WEIGHTS,
    Beam,
    Draw,
    Int,
    Learner,
    Mask,
    Menu,
    Real,
)

from tractor_desktop.ai.kernel.belief_learning import study_beliefs_of_round
from tractor_desktop.ai.kernel.draw import open_draw, shuffle_rest
from tractor_desktop.ai.kernel.game import take
from tractor_desktop.ai.kernel.holders import Book, Nets
from tractor_desktop.ai.kernel.learning import deal_round, play_between, study_round
from tractor_desktop.ai.kernel.playout import choose, play_out


def study_beliefs(
    book: Book, nets: Nets, seed: int, rounds: Int, gradient: Real[::1]
) -> tuple[float, int]:
    """Add to the gradient of the log loss. Return that loss and the number of its terms."""
    learner = _learner(nets, seed, gradient)
    with cython.nogil:
        for _ in range(rounds):
            study_beliefs_of_round(address(learner), address(book.book))
    return learner.loss, learner.lessons


def study_policy(
    book: Book, nets: Nets, seed: int, rounds: Int, gradient: Real[::1]
) -> tuple[float, int]:
    """Add to the gradient of the squared error. Return that error and the number of its terms."""
    learner = _learner(nets, seed, gradient)
    with cython.nogil:
        for _ in range(rounds):
            study_round(address(learner), address(book.book))
    return learner.loss, learner.lessons


@cython.cfunc
@cython.exceptval(check=True)
def _learner(nets: Nets, seed: Mask, gradient: Real[::1]) -> Learner:
    if len(gradient) != WEIGHTS:
        raise ValueError("the gradient must have a place for each weight")
    learner = player_of(nets, seed)
    learner.gradient = address(gradient[0])
    return learner


@cython.cfunc
def player_of(nets: Nets, seed: Mask) -> Learner:
    learner = declare(Learner)
    memset(address(learner), 0, cython.sizeof(Learner))
    learner.weights = nets.weights
    learner.seed = seed
    return learner


def paired_totals(book: Book, first: Nets, second: Nets, seed: Mask) -> tuple[int, int]:
    """Play a deal twice. Return the opponents' total with the first nets as each side."""
    draw = declare(Draw)
    open_draw(address(draw), address(book.book), 0, 3)
    shuffle_rest(address(draw), address(seed))
    as_opponents = play_between(second.weights, first.weights, address(draw))
    return as_opponents, play_between(first.weights, second.weights, address(draw))


def repeat_playouts(book: Book, nets: Nets, seed: Mask, deals: Int) -> int:
    """Play deals from the opening lead to the end, and return the processor time in nanoseconds."""
    learner = player_of(nets, seed)
    draw = declare(Draw)
    menu = declare(Menu)
    games = declare(Beam)
    spent = 0
    for first in range(0, deals, MOST_CANDIDATES):
        batch: Int = min(deals - first, MOST_CANDIDATES)
        for index in range(batch):
            game = games + index
            deal_round(address(learner), address(book.book), address(draw), game, 0)
            while game.needed:
                best = choose(nets.weights, game, address(menu), False)
                take(game, address(menu.options[best]))
        started = thread_time_ns()
        with cython.nogil:
            for index in range(batch):
                play_out(nets.weights, games + index)
        spent += thread_time_ns() - started
    return spent
