"""Runs every encoder on random play, so that nets with a schema describe and check their inputs."""

from tractor_desktop.ai.kernel.beliefs.odds cimport score_gains
from tractor_desktop.ai.kernel.moves.generation cimport list_moves
from tractor_desktop.ai.kernel.moves.move_list cimport MoveList
from tractor_desktop.ai.kernel.nets.deep.play_inputs cimport rescore_moves
from tractor_desktop.ai.kernel.nets.deep.value cimport encode_deal
from tractor_desktop.ai.kernel.nets.small.net cimport KEEP_SCHEMA
from tractor_desktop.ai.kernel.nets.small.play_inputs cimport score_moves
from tractor_desktop.ai.kernel.primitives cimport random_below
from tractor_desktop.ai.kernel.rules.cards cimport HOLDERS, cards_of
from tractor_desktop.ai.kernel.rules.game cimport BURYING, LEADING, take
from tractor_desktop.ai.kernel.selfplay.actor cimport Actor
from tractor_desktop.ai.kernel.selfplay.logged_round cimport (
    LoggedRound, deal_logged_round, end_logged_turn, gather_for_turn,
)
from tractor_desktop.ai.kernel.view.knowledge cimport Knowledge

cdef enum:
    BELIEFS_ONE_IN = 16  # of the turns, since they have far more inputs


cdef inline void survey_round(Actor *actor) noexcept nogil:
    cdef LoggedRound logged
    cdef MoveList moves
    game = &logged.game
    deal_logged_round(actor, &logged)
    while game.cards_left:
        if logged.history.size % BELIEFS_ONE_IN == 0 and game.mode != BURYING:
            _survey_beliefs(actor, &logged)
        if game.mode == LEADING:
            encode_deal(actor.deep, game, &moves)
        cards = cards_of(0, 0)
        while game.needed:
            list_moves(game, &moves, True)
            score_moves(actor.small, game, &moves, KEEP_SCHEMA)
            rescore_moves(actor.deep, game, &logged.policy.evidence, &moves)
            move = &moves.items[random_below(&actor.seed, moves.size)]
            cards = move.cards
            take(game, move)
        end_logged_turn(&logged, cards)


cdef inline void _survey_beliefs(Actor *actor, LoggedRound *logged) noexcept nogil:
    cdef Knowledge known
    cdef MoveList moves
    gather_for_turn(logged, &known)
    for holder in range(HOLDERS):
        if known.sizes[holder]:
            score_gains(actor.small, actor.deep, &known, holder, &moves)
