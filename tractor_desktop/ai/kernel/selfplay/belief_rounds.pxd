"""Self-play for the belief net, which learns to tell a real deal from one with cards exchanged."""

from tractor_desktop.ai.kernel.beliefs.odds cimport GAINS, gain_of_move, score_gains
from tractor_desktop.ai.kernel.beliefs.sampler cimport (
    MOST_EXCHANGED, Exchange, Gains, World, add_hidden, empty_world, faults_of, is_banned,
    pass_round, propose, receiver,
)
from tractor_desktop.ai.kernel.moves.move_list cimport MoveList
from tractor_desktop.ai.kernel.nets.schema cimport BELIEF_NET
from tractor_desktop.ai.kernel.nets.small.policy cimport choose_small
from tractor_desktop.ai.kernel.primitives cimport Seed, random_below, random_fraction
from tractor_desktop.ai.kernel.rules.cards cimport HOLDERS, cards_of
from tractor_desktop.ai.kernel.rules.game cimport BURYING, take
from tractor_desktop.ai.kernel.search.policy cimport choose
from tractor_desktop.ai.kernel.selfplay.actor cimport Actor, sample_move
from tractor_desktop.ai.kernel.selfplay.examples cimport (
    EXCHANGES, Examples, add_int, add_position, add_scored_move,
)
from tractor_desktop.ai.kernel.selfplay.logged_round cimport (
    LoggedRound, deal_logged_round, end_logged_turn, gather_for_turn,
)
from tractor_desktop.ai.kernel.view.knowledge cimport Knowledge

cdef enum:
    RECORDED_ONE_IN = 20  # of the turns
    EXCHANGES_A_CARD = 8  # tried; those that break a constraint are left out
    NO_MOVE = -1

ctypedef struct GainPlaces:
    # Where each gain is among the recorded moves. One that the net does not weigh has NO_MOVE.
    int of[HOLDERS][GAINS]


cdef inline void play_belief_round(Actor *actor) noexcept nogil:
    cdef LoggedRound logged
    cdef MoveList moves
    seed = &actor.seed
    game = &logged.game
    deal_logged_round(actor, &logged)
    # Players differ in how closely they keep to the policy, and the net must allow for all.
    cdef float temperature = 0.02 + 0.2 * random_fraction(seed) ** 2
    # A bit for each seat that plays by the small nets, as a quarter do if there are deep ones.
    cdef int plain = random_below(seed, 16) & random_below(seed, 16) if actor.deep else 15
    while game.cards_left:
        if game.mode != BURYING and random_below(seed, RECORDED_ONE_IN) == 0:
            _record_turn(actor, &logged)
        cards = cards_of(0, 0)
        while game.needed:
            if (plain >> game.turn) & 1:
                choose_small(actor.small, game, &moves, random_below(seed, 4) == 0)
            else:
                choose(&logged.policy, game, &moves)
            move = &moves.items[sample_move(&moves, seed, temperature)]
            cards = move.cards
            take(game, move)
        end_logged_turn(&logged, cards)


cdef inline void _record_turn(Actor *actor, LoggedRound *logged) noexcept nogil:
    cdef Knowledge known
    cdef World world
    cdef GainPlaces places
    cdef MoveList moves
    examples = actor.examples + BELIEF_NET
    gather_for_turn(logged, &known)
    empty_world(&world, &known)
    for holder in range(HOLDERS):
        for gain in range(GAINS):
            places.of[holder][gain] = NO_MOVE
        if known.sizes[holder]:
            add_hidden(&world, known.game.table, holder, logged.game.hands[holder])
            score_gains(actor.small, actor.deep, &known, holder, &moves)
            add_position(examples, &moves, actor.deep != NULL)
            for index in range(moves.size):
                gain = gain_of_move(&moves.items[index])
                places.of[holder][gain] = add_scored_move(examples, &moves, index)
    for _ in range(EXCHANGES_A_CARD * world.size):
        _record_exchange(examples, &world, &known, &places, &actor.seed)


cdef inline void _record_exchange(
    Examples *examples, World *world, Knowledge *known, GainPlaces *places, Seed *seed
) noexcept nogil:
    cdef Exchange exchange
    table = known.game.table
    if not propose(world, &exchange, seed) or is_banned(world, known, &exchange):
        return
    pass_round(world, table, &exchange, False)
    if not faults_of(world, known):
        for index in range(exchange.size):
            _add_gains(examples, places.of[receiver(&exchange, index)], exchange.made[index])
        _pad(examples, exchange.size)
        for index in range(exchange.size):
            _add_gains(examples, places.of[exchange.holders[index]], exchange.lost[index])
        _pad(examples, exchange.size)
    pass_round(world, table, &exchange, True)


cdef inline void _add_gains(Examples *examples, int *places, Gains gains) noexcept nogil:
    add_int(examples, EXCHANGES, places[gains.card])
    add_int(examples, EXCHANGES, places[gains.length])


cdef inline void _pad(Examples *examples, int cards) noexcept nogil:
    for _ in range(2 * (MOST_EXCHANGED - cards)):
        add_int(examples, EXCHANGES, NO_MOVE)
