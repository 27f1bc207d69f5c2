"""Whole rounds inside the kernel, for training the deep nets."""

import cython
from cython import address
from cython.cimports.tractor_desktop.ai.kernel.layout import Learner, Mask, Plan

from tractor_desktop.ai.kernel.belief_learning import study_beliefs_of_round
from tractor_desktop.ai.kernel.deep.draw_study import study_draw
from tractor_desktop.ai.kernel.deep.guide import Guide
from tractor_desktop.ai.kernel.deep.study import study_deep_round
from tractor_desktop.ai.kernel.holders import Book, Nets
from tractor_desktop.ai.kernel.practice import player_of

SUBJECTS = ("policy", "endings", "value", "beliefs", "declaring")


def study_deeply(
    book: Book, nets: Nets, guide: Guide, gradient: Guide, seed: Mask, plan: dict[str, float]
) -> list[tuple[float, int]]:
    """Add to the gradient. Return the loss and the number of its terms for each of SUBJECTS."""
    fields: Plan = plan
    player = player_of(nets, seed)
    player.deep = guide.deep
    player.gradient = gradient.deep
    finisher: Learner = player
    finisher.seed = 5 * seed + 2
    critic: Learner = player
    guesser: Learner = player
    guesser.seed = ~seed
    declarer: Learner = player
    declarer.seed = 3 * seed + 1
    with cython.nogil:
        for _ in range(fields.rounds):
            study_deep_round(
                address(player), address(finisher), address(critic), address(book.book), fields
            )
        for _ in range(fields.belief_rounds):
            study_beliefs_of_round(address(guesser), address(book.book))
        for _ in range(fields.draws):
            study_draw(address(declarer), address(book.book), fields.declarations)
    return [
        (player.loss, player.lessons),
        (finisher.loss, finisher.lessons),
        (critic.loss, critic.lessons),
        (guesser.loss, guesser.lessons),
        (declarer.loss, declarer.lessons),
    ]
