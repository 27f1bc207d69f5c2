"""Self-play that teaches the policy: play a few options out, and score each as it turned out."""

import cython
from cython import address, declare
from cython.cimports.libc.math import log
from cython.cimports.libc.string import memset
from cython.cimports.tractor_desktop.ai.kernel.layout import (
    LEADING,
    NOBODY,
    TRIALS,
    Draw,
    DrawPtr,
    Flag,
    Game,
    GamePtr,
    Int,
    LearnerPtr,
    Menu,
    MenuPtr,
    OptionReals,
    PolicyPtr,
    Real,
    Reals,
    RulebookPtr,
    Seed,
    TeamPolicies,
    Weights,
)

from tractor_desktop.ai.kernel.bits import random_below, random_fraction
from tractor_desktop.ai.kernel.deep.declaring import (
    consider_declaring,
    finish_declaring,
    mix_styles,
    seat_small_nets,
)
from tractor_desktop.ai.kernel.deep.net import blame_option, blame_rest
from tractor_desktop.ai.kernel.draw import (
    declare_cards,
    next_to_declare,
    open_draw,
    shuffle_rest,
    take_talon,
)
from tractor_desktop.ai.kernel.game import is_opponent, take
from tractor_desktop.ai.kernel.net import add_gradient, score_of
from tractor_desktop.ai.kernel.playout import advance, choose, play_out


@cython.cfunc
@cython.nogil
def _reward(points: Int, seat: Int, starter: Int) -> Real:
    """Return a total as a seat's team sees it, in the nets' unit of ten points."""
    reward: Real = max(-10, min(points, 220)) - 90
    return reward / 10 if (seat ^ starter) & 1 else -reward / 10


@cython.cfunc
@cython.nogil
def noisy_best(menu: MenuPtr, seed: Seed, heat: Real, passed_over: Reals) -> Int:
    """Draw an option, the better ones more often. Those marked as passed over are not drawn."""
    best: Int = 0
    best_score: Real = -1e9
    for index in range(menu.size):
        score: Real = score_of(menu, index) - heat * log(-log(random_fraction(seed)))
        if score > best_score and not (passed_over and passed_over[index]):
            best = index
            best_score = score
    return best


@cython.cfunc
@cython.nogil
def mark_trials(learner: LearnerPtr, menu: MenuPtr, tried: Reals) -> cython.void:
    memset(tried, 0, menu.size * cython.sizeof(Real))
    for trial in range(min(menu.size, TRIALS)):
        tried[noisy_best(menu, address(learner.seed), 0.1 + 0.15 * trial, tried)] = 1


@cython.cfunc
@cython.nogil
def learn_rewards(learner: LearnerPtr, menu: MenuPtr, tried: Reals, rewards: Reals) -> cython.void:
    """Only the differences between options matter, so their common error is left alone."""
    common: Real = 0
    for index in range(menu.size):
        if tried[index]:
            common += (score_of(menu, index) - rewards[index]) / min(menu.size, TRIALS)
    for index in range(menu.size):
        if tried[index]:
            error: Real = score_of(menu, index) - rewards[index] - common
            blame(learner, menu, index, error)
            learner.loss += error * error
            learner.lessons += 1
    finish_blaming(learner, menu)


@cython.cfunc
@cython.nogil
def blame(learner: LearnerPtr, menu: MenuPtr, index: Int, error: Real) -> cython.void:
    """Add the gradient of an option's score, times its error. ``finish_blaming`` must follow."""
    if learner.deep:
        option = address(menu.options[index])
        inputs = address(option.inputs)
        blame_option(address(menu.thought), learner.gradient, option.suit, inputs, error)
    else:
        add_gradient(learner, menu, index, error)


@cython.cfunc
@cython.nogil
def finish_blaming(learner: LearnerPtr, menu: MenuPtr) -> cython.void:
    if learner.deep and menu.size:
        blame_rest(address(menu.thought), learner.gradient)


@cython.cfunc
@cython.nogil
def _study_play(learner: LearnerPtr, game: GamePtr) -> cython.void:
    menu = declare(Menu)
    tried = declare(OptionReals)
    rewards = declare(OptionReals)
    wide: Flag = random_below(address(learner.seed), 3) == 0
    choose(learner.weights, game, address(menu), wide)
    if menu.size == 1:
        return
    mark_trials(learner, address(menu), tried)
    for index in range(menu.size):
        if tried[index]:
            trial: Game = game[0]
            take(address(trial), address(menu.options[index]))
            points = play_out(learner.weights, address(trial))
            rewards[index] = _reward(points, game.turn, game.starter)
    learn_rewards(learner, address(menu), tried, rewards)


@cython.cfunc
@cython.nogil
def _study_declaration(
    learner: LearnerPtr, teams: PolicyPtr, draw: DrawPtr, menu: MenuPtr
) -> cython.void:
    game = declare(Game)
    tried = declare(OptionReals)
    rewards = declare(OptionReals)
    mark_trials(learner, menu, tried)
    for index in range(menu.size):
        if tried[index]:
            trial: Draw = draw[0]
            declare_cards(address(trial), draw.turn, menu.options[index].cards)
            finish_declaring(teams, address(trial))
            rewards[index] = 0
            if take_talon(address(trial), address(game)):
                points = play_out(learner.weights, address(game))
                rewards[index] = _reward(points, draw.turn, game.starter)
                if draw.starter == NOBODY:
                    # Having the deal is worth about ten points besides.
                    rewards[index] += -1 if is_opponent(address(game), draw.turn) else 1
    learn_rewards(learner, menu, tried, rewards)


@cython.cfunc
@cython.nogil
def deal_round(
    learner: LearnerPtr, book: RulebookPtr, draw: DrawPtr, game: GamePtr, study: Real
) -> cython.void:
    """Deal and declare until there is a round to play, studying this share of the choices."""
    menu = declare(Menu)
    teams = declare(TeamPolicies)
    seed = address(learner.seed)
    mix_styles(teams, learner)
    while True:
        open_draw(draw, book, 0 if random_below(seed, 8) else NOBODY, 3)
        shuffle_rest(draw, seed)
        while next_to_declare(draw):
            best = consider_declaring(teams + (draw.turn & 1), draw, address(menu))
            if menu.size > 1:
                if random_fraction(seed) < study:
                    _study_declaration(learner, teams, draw, address(menu))
                best = noisy_best(address(menu), seed, 0.05, cython.NULL)
            declare_cards(draw, draw.turn, menu.options[best].cards)
        if take_talon(draw, game):
            return


@cython.cfunc
@cython.nogil
def study_round(learner: LearnerPtr, book: RulebookPtr) -> cython.void:
    draw = declare(Draw)
    game = declare(Game)
    menu = declare(Menu)
    seed = address(learner.seed)
    deal_round(learner, book, address(draw), address(game), 0.04)
    while advance(address(game)):
        if random_fraction(seed) < (0.6 if game.mode == LEADING else 0.25):
            _study_play(learner, address(game))
        best = choose(learner.weights, address(game), address(menu), False)
        if random_below(seed, 8) == 0:
            best = noisy_best(address(menu), seed, 0.3, cython.NULL)
        take(address(game), address(menu.options[best]))


@cython.cfunc
@cython.nogil
def play_between(declarers: Weights, opponents: Weights, opening: DrawPtr) -> Int:
    """Play a deal that the first seat starts, and return the opponents' total."""
    teams = declare(TeamPolicies)
    menu = declare(Menu)
    game = declare(Game)
    draw: Draw = opening[0]
    seat_small_nets(teams, declarers, opponents)
    finish_declaring(teams, address(draw))
    take_talon(address(draw), address(game))
    while advance(address(game)):
        best = choose(teams[game.turn & 1].weights, address(game), address(menu), False)
        take(address(game), address(menu.options[best]))
    return game.points
