"""A round that keeps its history as it is played, so that a seat's knowledge can be gathered."""

from tractor_desktop.ai.kernel.rules.cards cimport Cards, cards_of, plus
from tractor_desktop.ai.kernel.rules.draw cimport Draw
from tractor_desktop.ai.kernel.rules.game cimport (
    BURYING, Game, begin_turn, end_turn, known_pile, open_game,
)
from tractor_desktop.ai.kernel.search.policy cimport Policy, start_policy
from tractor_desktop.ai.kernel.selfplay.actor cimport Actor, deal_round
from tractor_desktop.ai.kernel.view.evidence cimport note_evidence
from tractor_desktop.ai.kernel.view.knowledge cimport History, Knowledge, Play, gather_knowledge

ctypedef struct LoggedRound:
    Game game
    Policy policy
    History history


cdef inline void deal_logged_round(Actor *actor, LoggedRound *logged) noexcept nogil:
    cdef Draw draw
    game = &logged.game
    deal_round(actor, &draw, game)
    start_policy(&logged.policy, actor.small, actor.deep, &draw, game)
    open_game(&logged.history.opening, game.table, game.starter, game.declarer)
    logged.history.shown = logged.policy.evidence.shown
    logged.history.exposed = cards_of(0, 0)
    logged.history.overcalled = 0
    logged.history.trails.size = 0
    logged.history.size = 0


cdef inline void end_logged_turn(LoggedRound *logged, Cards last_move) noexcept nogil:
    game = &logged.game
    history = &logged.history
    if game.mode != BURYING:
        history.plays[history.size] = Play(game.chosen, game.chosen if game.place else last_move)
        history.size += 1
        note_evidence(&logged.policy.evidence, game, last_move)
    end_turn(game)
    begin_turn(game)


cdef inline void gather_for_turn(LoggedRound *logged, Knowledge *known) noexcept nogil:
    game = &logged.game
    hand = plus(game.hands[game.turn], game.chosen)
    gather_knowledge(known, &logged.history, hand, game.hands[known_pile(game)])
