"""Self-play that teaches the belief net to tell a real deal from one with a few cards exchanged."""

import cython
from cython import address, declare
from cython.cimports.libc.math import log
from cython.cimports.libc.string import memset
from cython.cimports.tractor_desktop.ai.kernel.layout import (
    BURYING,
    HOLDERS,
    Draw,
    Exchange,
    Game,
    GamePtr,
    History,
    HistoryPtr,
    Int,
    Knowledge,
    KnowledgePtr,
    LearnerPtr,
    Menu,
    Odds,
    OddsPtr,
    Play,
    Policy,
    Real,
    RulebookPtr,
    World,
    WorldPtr,
)

from tractor_desktop.ai.kernel.belief import gain_of_option, score_holdings, weigh_holdings
from tractor_desktop.ai.kernel.bits import cards_of, plus, random_below, random_fraction
from tractor_desktop.ai.kernel.deep.policy import consider, start_watching
from tractor_desktop.ai.kernel.game import begin_turn, end_turn, known_pile, open_game, take
from tractor_desktop.ai.kernel.knowledge import gather
from tractor_desktop.ai.kernel.learning import blame, deal_round, finish_blaming, noisy_best
from tractor_desktop.ai.kernel.playout import choose
from tractor_desktop.ai.kernel.sampler import (
    add_hidden,
    empty_world,
    faults_of,
    is_banned,
    odds_of,
    pass_round,
    propose,
    receiver,
)
from tractor_desktop.ai.kernel.traces import leave_traces


@cython.cfunc
@cython.nogil
def study_beliefs_of_round(learner: LearnerPtr, book: RulebookPtr) -> cython.void:
    draw = declare(Draw)
    game = declare(Game)
    menu = declare(Menu)
    history = declare(History)
    policy = declare(Policy)
    seed = address(learner.seed)
    deal_round(learner, book, address(draw), address(game), 0)
    open_game(address(history.opening), game.table, game.starter, game.declarer)
    history.exposed = cards_of(0, 0)
    history.size = 0
    start_watching(address(policy), learner.weights, learner.deep, address(draw), address(game))
    history.shown = policy.traces.shown
    # Players differ in how closely they keep to the policy, and the net must allow for all.
    heat: Real = 0.02 + 0.2 * random_fraction(seed) ** 2
    # A bit for each seat that plays by the small nets, as a quarter do if there are deep ones.
    plain: Int = random_below(seed, 16) & random_below(seed, 16) if learner.deep else 15
    while game.cards_left:
        if game.mode != BURYING and random_below(seed, 20) == 0:
            _study_position(learner, address(history), address(game))
        attempted = cards_of(0, 0)
        while game.needed:
            if (plain >> game.turn) & 1:
                choose(learner.weights, address(game), address(menu), random_below(seed, 4) == 0)
            else:
                consider(address(policy), address(game), address(menu))
            option = address(menu.options[noisy_best(address(menu), seed, heat, cython.NULL)])
            attempted = option.cards
            take(address(game), option)
        if game.mode != BURYING:
            history.plays[history.size] = Play(
                game.chosen, game.chosen if game.place else attempted
            )
            history.size += 1
            leave_traces(address(policy.traces), address(game), attempted)
        end_turn(address(game))
        begin_turn(address(game))


@cython.cfunc
@cython.nogil
def _study_position(learner: LearnerPtr, history: HistoryPtr, game: GamePtr) -> cython.void:
    known = declare(Knowledge)
    world = declare(World)
    odds = declare(Odds)
    errors = declare(Odds)
    menu = declare(Menu)
    hand = plus(game.hands[game.turn], game.chosen)
    gather(address(known), history, hand, game.hands[known_pile(game)])
    empty_world(address(world), address(known))
    for holder in range(HOLDERS):
        if known.sizes[holder]:
            add_hidden(address(world), game.table, holder, game.hands[holder])
    weigh_holdings(learner.weights, learner.deep, address(known), 1, address(odds))
    memset(address(errors), 0, cython.sizeof(Odds))
    for _ in range(8 * world.size):
        _study_exchange(learner, address(world), address(known), address(odds), address(errors))
    for holder in range(HOLDERS):
        if known.sizes[holder]:
            score_holdings(learner.weights, learner.deep, address(known), holder, address(menu))
            for index in range(menu.size):
                error = errors.gain[holder][gain_of_option(address(menu.options[index]))]
                if error:
                    blame(learner, address(menu), index, error / 8)
            finish_blaming(learner, address(menu))


@cython.cfunc
@cython.nogil
def _study_exchange(
    learner: LearnerPtr, world: WorldPtr, known: KnowledgePtr, odds: OddsPtr, errors: OddsPtr
) -> cython.void:
    table = known.game.table
    exchange = declare(Exchange)
    seed = address(learner.seed)
    if not propose(world, address(exchange), seed) or is_banned(world, known, address(exchange)):
        return
    pass_round(world, table, address(exchange), False)
    if not faults_of(world, known):
        ratio = odds_of(address(exchange), odds)
        error = ratio / (1 + ratio)
        learner.loss += log(1 + ratio)
        learner.lessons += 1
        for index in range(exchange.size):
            lost = errors.gain[exchange.holders[index]]
            lost[exchange.lost[index].card] -= error
            lost[exchange.lost[index].length] -= error
            made = errors.gain[receiver(address(exchange), index)]
            made[exchange.made[index].card] += error
            made[exchange.made[index].length] += error
    pass_round(world, table, address(exchange), True)
