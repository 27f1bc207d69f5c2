"""Self-play for the small policy: at some choices, a few moves are each played to the end."""

from tractor_desktop.ai.kernel.moves.move_list cimport MoveList
from tractor_desktop.ai.kernel.nets.small.policy cimport choose_small
from tractor_desktop.ai.kernel.primitives cimport random_below, random_fraction
from tractor_desktop.ai.kernel.rules.draw cimport Draw
from tractor_desktop.ai.kernel.rules.game cimport Game, advance, take
from tractor_desktop.ai.kernel.search.playout cimport play_out
from tractor_desktop.ai.kernel.selfplay.actor cimport (
    Actor, deal_round, record_rewards, sample_move, sample_rivals, share_compared,
)
from tractor_desktop.ai.kernel.selfplay.rewards cimport for_seat, reward_in_points


cdef inline void play_small_round(Actor *actor) noexcept nogil:
    cdef Draw draw
    cdef Game game
    cdef MoveList moves
    deal_round(actor, &draw, &game)
    while advance(&game):
        if random_fraction(&actor.seed) < share_compared(&actor.recipe, &game):
            _compare_moves(actor, &game)
        best = choose_small(actor.small, &game, &moves, False)
        if random_below(&actor.seed, 8) == 0:
            best = sample_move(&moves, &actor.seed, 0.3)
        take(&game, &moves.items[best])


cdef inline void _compare_moves(Actor *actor, Game *game) noexcept nogil:
    cdef MoveList moves
    cdef Game trial
    choose_small(actor.small, game, &moves, random_below(&actor.seed, 3) == 0)
    if moves.size == 1:
        return
    compared = sample_rivals(&moves, &actor.seed)
    for drawn in range(compared.size):
        trial = game[0]
        take(&trial, &moves.items[compared.places[drawn]])
        reward = reward_in_points(play_out(actor.small, &trial))
        compared.rewards[drawn] = for_seat(reward, game, game.turn)
    record_rewards(actor, &moves, &compared)
