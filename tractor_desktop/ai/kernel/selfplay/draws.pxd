"""Self-play for declaring: a few declarations each finish the same draw, and the deal is judged."""

from tractor_desktop.ai.kernel.moves.move_list cimport MoveList
from tractor_desktop.ai.kernel.primitives cimport random_fraction
from tractor_desktop.ai.kernel.rules.cards cimport HAND_SIZE, NOBODY, SEATS, SUITS
from tractor_desktop.ai.kernel.rules.draw cimport Draw, declare_cards, next_to_declare, take_talon
from tractor_desktop.ai.kernel.rules.game cimport Game
from tractor_desktop.ai.kernel.search.playout cimport finish_declaring, look_ahead, play_out
from tractor_desktop.ai.kernel.search.policy cimport Policy, choose_declaration, start_policy
from tractor_desktop.ai.kernel.selfplay.actor cimport (
    Actor, record_rewards, sample_move, sample_rivals, start_draw,
)
from tractor_desktop.ai.kernel.selfplay.rewards cimport for_seat, reward_in_levels, reward_in_points

ctypedef struct Prospects:
    # The opponents' reward from one deck, for each starter and trump that has come up.
    int known
    float rewards[SEATS * SUITS]


cdef inline void play_draw(Actor *actor) noexcept nogil:
    """Compare declarations at a share of the choices, and at all those of the last call."""
    cdef Draw draw
    cdef MoveList moves
    cdef Policy teams[2]
    cdef Prospects prospects
    cdef bint is_drawn
    prospects.known = 0
    start_draw(actor, &draw, teams)
    while next_to_declare(&draw):
        policy = teams + (draw.turn & 1)
        choose_declaration(policy, &draw, &moves)
        if moves.size > 1:
            is_drawn = draw.passes > 0 or random_fraction(&actor.seed) < actor.recipe.declarations
            if is_drawn and policy.deep == actor.deep:
                _compare_declarations(actor, teams, &draw, &moves, &prospects)
            best = sample_move(&moves, &actor.seed, 0.02)
            declare_cards(&draw, draw.turn, moves.items[best].cards)


cdef inline void _compare_declarations(
    Actor *actor, Policy *teams, Draw *draw, MoveList *moves, Prospects *prospects
) noexcept nogil:
    cdef Draw trial
    compared = sample_rivals(moves, &actor.seed)
    for drawn in range(compared.size):
        trial = draw[0]
        declare_cards(&trial, draw.turn, moves.items[compared.places[drawn]].cards)
        finish_declaring(teams, &trial)
        compared.rewards[drawn] = _reward_of_draw(actor, &trial, draw.turn, prospects)
    record_rewards(actor, moves, &compared)


cdef inline float _reward_of_draw(
    Actor *actor, Draw *draw, int seat, Prospects *prospects
) noexcept nogil:
    cdef Game game
    if not take_talon(draw, &game):
        return 0
    cdef int outcome = SUITS * game.starter + (game.table - draw.rules.tables)
    if not (prospects.known >> outcome) & 1:
        prospects.known |= 1 << outcome
        prospects.rewards[outcome] = _reward_of_deal(actor, draw, &game)
    return for_seat(prospects.rewards[outcome], &game, seat)


cdef inline float _reward_of_deal(Actor *actor, Draw *draw, Game *game) noexcept nogil:
    cdef Policy policy
    if not actor.deep:
        # Where the deal is still to be won, it is worth about ten points besides.
        return reward_in_points(play_out(actor.small, game)) - (draw.starter == NOBODY)
    start_policy(&policy, actor.small, actor.deep, draw, game)
    return reward_in_levels(look_ahead(&policy, game, 0), HAND_SIZE)
