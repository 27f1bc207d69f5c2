"""Self-play that teaches declaring: each option finishes the same draw, and the deal is valued."""

import cython
from cython import address, declare
from cython.cimports.tractor_desktop.ai.kernel.layout import (
    HAND_SIZE,
    NOBODY,
    SUITS,
    Draw,
    DrawPtr,
    Flag,
    Game,
    Int,
    LearnerPtr,
    Menu,
    MenuPtr,
    OptionReals,
    Policy,
    PolicyPtr,
    Prospects,
    ProspectsPtr,
    Real,
    RulebookPtr,
    TeamPolicies,
)

from tractor_desktop.ai.kernel.bits import random_below, random_fraction
from tractor_desktop.ai.kernel.deep.declaring import (
    consider_declaring,
    finish_declaring,
    mix_styles,
)
from tractor_desktop.ai.kernel.deep.policy import look_ahead, start_watching
from tractor_desktop.ai.kernel.deep.study import opponents_reward
from tractor_desktop.ai.kernel.draw import (
    declare_cards,
    next_to_declare,
    open_draw,
    shuffle_rest,
    take_talon,
)
from tractor_desktop.ai.kernel.game import is_opponent
from tractor_desktop.ai.kernel.learning import learn_rewards, mark_trials, noisy_best


@cython.cfunc
@cython.nogil
def study_draw(learner: LearnerPtr, book: RulebookPtr, share: Real) -> cython.void:
    """Draw one deck, studying this share of the choices and all those of the last call."""
    draw = declare(Draw)
    menu = declare(Menu)
    teams = declare(TeamPolicies)
    prospects = declare(Prospects)
    prospects.known = 0
    seed = address(learner.seed)
    mix_styles(teams, learner)
    open_draw(address(draw), book, 0 if random_below(seed, 8) else NOBODY, 3)
    shuffle_rest(address(draw), seed)
    while next_to_declare(address(draw)):
        policy = teams + (draw.turn & 1)
        consider_declaring(policy, address(draw), address(menu))
        if menu.size > 1:
            is_studied: Flag = draw.passes > 0 or random_fraction(seed) < share
            if is_studied and policy.deep != cython.NULL:
                _study_declarations(
                    learner, teams, address(draw), address(menu), address(prospects)
                )
            best = noisy_best(address(menu), seed, 0.02, cython.NULL)
            declare_cards(address(draw), draw.turn, menu.options[best].cards)


@cython.cfunc
@cython.nogil
def _study_declarations(
    learner: LearnerPtr, teams: PolicyPtr, draw: DrawPtr, menu: MenuPtr, prospects: ProspectsPtr
) -> cython.void:
    tried = declare(OptionReals)
    rewards = declare(OptionReals)
    mark_trials(learner, menu, tried)
    for index in range(menu.size):
        if tried[index]:
            trial: Draw = draw[0]
            declare_cards(address(trial), draw.turn, menu.options[index].cards)
            finish_declaring(teams, address(trial))
            rewards[index] = _reward_of_draw(learner, address(trial), draw.turn, prospects)
    learn_rewards(learner, menu, tried, rewards)


@cython.cfunc
@cython.nogil
def _reward_of_draw(learner: LearnerPtr, draw: DrawPtr, seat: Int, prospects: ProspectsPtr) -> Real:
    game = declare(Game)
    policy = declare(Policy)
    if not take_talon(draw, address(game)):
        return 0
    outcome: Int = SUITS * game.starter + (game.table - draw.book.tables)
    if not (prospects.known >> outcome) & 1:
        prospects.known |= 1 << outcome
        start_watching(address(policy), learner.weights, learner.deep, draw, address(game))
        total = look_ahead(address(policy), address(game), 0)
        prospects.rewards[outcome] = opponents_reward(total, HAND_SIZE)
    reward = prospects.rewards[outcome]
    return reward if is_opponent(address(game), seat) else -reward
