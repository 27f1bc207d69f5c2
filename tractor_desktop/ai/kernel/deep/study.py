"""Self-play that teaches the deep policy and the value net together.

At some choices a few options are each played to the end of the trick and valued, or in the last
tricks played out. The policy learns their differences. The value net learns how the round went on.
"""

import cython
from cython import address, declare
from cython.cimports.libc.math import sqrtf, tanhf
from cython.cimports.tractor_desktop.ai.kernel.layout import (
    BURYING,
    HAND_SIZE,
    LATE_CARDS,
    LEADING,
    LEVEL_POINTS,
    POINT_STEP,
    TAKEOVER_POINTS,
    Beam,
    Draw,
    Flag,
    Game,
    GamePtr,
    Int,
    LearnerPtr,
    Menu,
    MenuPtr,
    OptionReals,
    Plan,
    Policy,
    PolicyPtr,
    Real,
    RulebookPtr,
)

from tractor_desktop.ai.kernel.bits import random_below, random_fraction
from tractor_desktop.ai.kernel.deep.policy import (
    advance_watching,
    consider,
    look_ahead,
    start_watching,
)
from tractor_desktop.ai.kernel.deep.value import learn_value
from tractor_desktop.ai.kernel.game import is_opponent, take
from tractor_desktop.ai.kernel.learning import (
    deal_round,
    learn_rewards,
    mark_trials,
    noisy_best,
)


@cython.cfunc
@cython.nogil
def study_deep_round(
    player: LearnerPtr, finisher: LearnerPtr, critic: LearnerPtr, book: RulebookPtr, plan: Plan
) -> cython.void:
    draw = declare(Draw)
    game = declare(Game)
    menu = declare(Menu)
    policy = declare(Policy)
    leads = declare(Beam)
    tricks: Int = 0
    has_ended: Flag = False
    seed = address(player.seed)
    deal_round(player, book, address(draw), address(game), 0)
    start_watching(address(policy), player.weights, player.deep, address(draw), address(game))
    while advance_watching(address(policy), address(game)):
        share = plan.burials if game.mode == BURYING else plan.follows
        if game.mode == LEADING:
            share = plan.leads
            leads[tricks] = game
            tricks += 1
            if game.cards_left <= LATE_CARDS and not has_ended:
                has_ended = True
                if random_fraction(seed) < plan.endings:
                    _study_ending(finisher, address(policy), address(game), plan)
        best = consider(address(policy), address(game), address(menu))
        if menu.size > 1:
            if game.cards_left > LATE_CARDS and random_fraction(seed) < share:
                _study_options(player, address(policy), address(game), address(menu), plan)
            # The value net must also know the positions that a second-best choice leads to.
            heat: Real = 0.02 if random_below(seed, 16) else 0.25
            best = noisy_best(address(menu), seed, heat, cython.NULL)
        take(address(game), address(menu.options[best]))
    _study_leads(critic, leads, tricks, game.points, plan.memory)


@cython.cfunc
@cython.nogil
def _study_ending(
    learner: LearnerPtr, before: PolicyPtr, start: GamePtr, plan: Plan
) -> cython.void:
    """Study every choice of the last tricks, from a score near the real one."""
    menu = declare(Menu)
    policy: Policy = before[0]
    game: Game = start[0]
    seed = address(learner.seed)
    game.points = max(0, game.points + POINT_STEP * (random_below(seed, 5) - 2))
    while advance_watching(address(policy), address(game)):
        best = consider(address(policy), address(game), address(menu))
        if menu.size > 1:
            _study_options(learner, address(policy), address(game), address(menu), plan)
            best = noisy_best(address(menu), seed, 0.08, cython.NULL)
        take(address(game), address(menu.options[best]))


@cython.cfunc
@cython.nogil
def _study_options(
    learner: LearnerPtr, policy: PolicyPtr, game: GamePtr, menu: MenuPtr, plan: Plan
) -> cython.void:
    tried = declare(OptionReals)
    rewards = declare(OptionReals)
    tricks: Int = HAND_SIZE if game.cards_left <= LATE_CARDS else 0
    mark_trials(learner, menu, tried)
    for index in range(menu.size):
        if tried[index]:
            trial: Game = game[0]
            watching: Policy = policy[0]
            take(address(trial), address(menu.options[index]))
            total = look_ahead(address(watching), address(trial), tricks)
            reward = opponents_reward(total, trial.cards_left)
            rewards[index] = reward if is_opponent(game, game.turn) else -reward
    learn_rewards(learner, menu, tried, rewards)


@cython.cfunc
@cython.nogil
def opponents_reward(total: Real, cards_left: Int) -> Real:
    """Return what an expected total is worth, in the nets' unit of about ten points.

    Levels count most, each blurred by how far the total may still move, and every point a little.
    """
    blur: Real = 0.1 + 2.1 * sqrtf(cards_left)
    levels: Real = 0
    for step in range(6):
        goal: Int = max(step * LEVEL_POINTS, POINT_STEP)
        passed: Real = tanhf(0.5 * (total - goal + 0.5 * POINT_STEP) / blur)
        levels += passed if goal == TAKEOVER_POINTS else 0.5 * passed
    return 2.6 * levels + 0.02 * (min(total, 220) - TAKEOVER_POINTS)


@cython.cfunc
@cython.nogil
def _study_leads(
    critic: LearnerPtr, leads: GamePtr, tricks: Int, total: Real, memory: Real
) -> cython.void:
    """TD(lambda): a lead's target blends the next one's value with that one's own target."""
    total = min(total, 250)
    for trick in range(tricks - 1, -1, -1):
        foreseen = learn_value(critic, leads + trick, total)
        total = memory * total + (1 - memory) * foreseen
