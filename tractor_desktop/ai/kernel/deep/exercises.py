"""Whole rounds inside the kernel, for training the deep nets and comparing them."""

import cython
from cython import address, declare
from cython.cimports.tractor_desktop.ai.kernel.layout import Draw, Game, Int, Learner, Mask, Plan

from tractor_desktop.ai.kernel.belief_learning import study_beliefs_of_round
from tractor_desktop.ai.kernel.deep.guide import Guide, deep_of
from tractor_desktop.ai.kernel.deep.study import duel, study_deep_round
from tractor_desktop.ai.kernel.holders import Book, Nets
from tractor_desktop.ai.kernel.learning import deal_round
from tractor_desktop.ai.kernel.practice import player_of


def study_deeply(
    book: Book, nets: Nets, guide: Guide, gradient: Guide, seed: Mask, plan: dict[str, float]
) -> list[tuple[float, int]]:
    """Add to the gradient. Return the policy's, value's and beliefs' loss and number of terms."""
    fields: Plan = plan
    player = _deep_player(nets, guide, seed)
    player.gradient = gradient.deep
    critic: Learner = player
    guesser: Learner = player
    guesser.seed = ~seed
    with cython.nogil:
        for _ in range(fields.rounds):
            study_deep_round(address(player), address(critic), address(book.book), fields)
        for _ in range(fields.belief_rounds):
            study_beliefs_of_round(address(guesser), address(book.book))
    return [
        (player.loss, player.lessons),
        (critic.loss, critic.lessons),
        (guesser.loss, guesser.lessons),
    ]


def duel_totals(
    book: Book, nets: Nets, first: Guide | None, second: Guide | None, seed: Mask
) -> tuple[int, int]:
    """Play a deal twice. Return the opponents' total with the first policy as each side.

    The small nets declare for both, and play for a side that has no guide.
    """
    one = _deep_player(nets, first, seed)
    other = _deep_player(nets, second, seed)
    draw = declare(Draw)
    game = declare(Game)
    with cython.nogil:
        deal_round(address(one), address(book.book), address(draw), address(game), 0)
        attacking: Int = duel(address(one), address(other), address(draw), address(game), 1)
        defending: Int = duel(address(one), address(other), address(draw), address(game), 0)
    return attacking, defending


@cython.cfunc
def _deep_player(nets: Nets, guide: Guide | None, seed: Mask) -> Learner:
    learner = player_of(nets, seed)
    learner.deep = deep_of(guide)
    return learner
