"""Self-play for the deep policy and the value net together.

At some choices a few moves are each played to the end of the trick and valued, or in the last
tricks played out. The value net's examples are the round's own leads.
"""

from tractor_desktop.ai.kernel.moves.move_list cimport MoveList
from tractor_desktop.ai.kernel.nets.deep.net cimport rescore
from tractor_desktop.ai.kernel.nets.deep.shared_inputs cimport LATE_CARDS
from tractor_desktop.ai.kernel.nets.deep.value cimport encode_deal, expected_total, value_of_total
from tractor_desktop.ai.kernel.nets.small.policy cimport choose_small
from tractor_desktop.ai.kernel.primitives cimport random_below, random_fraction
from tractor_desktop.ai.kernel.rules.cards cimport HAND_SIZE, POINT_STEP, SEATS
from tractor_desktop.ai.kernel.rules.draw cimport Draw
from tractor_desktop.ai.kernel.rules.game cimport LEADING, Game, take
from tractor_desktop.ai.kernel.search.overcalls cimport reach_last_burial
from tractor_desktop.ai.kernel.search.playout cimport advance_noting, look_ahead
from tractor_desktop.ai.kernel.search.policy cimport Policy, choose, start_policy
from tractor_desktop.ai.kernel.selfplay.actor cimport (
    Actor, deal_round, record_rewards, sample_move, sample_rivals, share_compared,
)
from tractor_desktop.ai.kernel.selfplay.examples cimport (
    TARGETS, add_float, add_position, add_scored_move,
)
from tractor_desktop.ai.kernel.selfplay.rewards cimport for_seat, reward_in_levels

cdef enum:
    STRANGER_ONE_IN = 4  # of the rounds


cdef inline void play_deep_round(Actor *actor) noexcept nogil:
    cdef Draw draw
    cdef Game game
    cdef MoveList moves
    cdef Policy policy
    cdef Game leads[HAND_SIZE]
    cdef int tricks = 0
    cdef bint is_late = False
    seed = &actor.seed
    deal_round(actor, &draw, &game)
    start_policy(&policy, actor.small, actor.deep, &draw, &game)
    reach_last_burial(&policy, &draw, &game)
    # A person does not play as the nets do, so in some rounds one seat has a style of its own.
    cdef int stranger = random_below(seed, SEATS * STRANGER_ONE_IN)
    cdef float carelessness = 0.3 * random_fraction(seed) ** 2
    while advance_noting(&policy, &game):
        if game.mode == LEADING:
            leads[tricks] = game
            tricks += 1
            if game.cards_left <= LATE_CARDS and not is_late:
                is_late = True
                if random_fraction(seed) < actor.recipe.endings:
                    _play_ending(actor, policy, game)
        best = choose(&policy, &game, &moves)
        if moves.size > 1:
            if not is_late and random_fraction(seed) < share_compared(&actor.recipe, &game):
                _compare_moves(actor, &policy, &game, &moves)
            # The value net must also know the positions that a second-best choice leads to.
            best = sample_move(&moves, seed, 0.02 if random_below(seed, 16) else 0.25)
            if game.turn == stranger:
                choose_small(actor.small, &game, &moves, True)
                best = sample_move(&moves, seed, carelessness)
        take(&game, &moves.items[best])
    _record_values(actor, leads, tricks, game.points)


cdef inline void _play_ending(Actor *actor, Policy policy, Game game) noexcept nogil:
    """Compare moves at every choice of the last tricks, from a score near the real one."""
    cdef MoveList moves
    game.points = max(0, game.points + POINT_STEP * (random_below(&actor.seed, 5) - 2))
    while advance_noting(&policy, &game):
        best = choose(&policy, &game, &moves)
        if moves.size > 1:
            _compare_moves(actor, &policy, &game, &moves)
            best = sample_move(&moves, &actor.seed, 0.08)
        take(&game, &moves.items[best])


cdef inline void _compare_moves(
    Actor *actor, Policy *policy, Game *game, MoveList *moves
) noexcept nogil:
    cdef Game trial
    cdef Policy copy
    cdef int tricks = HAND_SIZE if game.cards_left <= LATE_CARDS else 0
    compared = sample_rivals(moves, &actor.seed)
    for drawn in range(compared.size):
        trial = game[0]
        copy = policy[0]
        take(&trial, &moves.items[compared.places[drawn]])
        total = look_ahead(&copy, &trial, tricks)
        reward = reward_in_levels(total, trial.cards_left)
        compared.rewards[drawn] = for_seat(reward, game, game.turn)
    record_rewards(actor, moves, &compared)


cdef inline void _record_values(Actor *actor, Game *leads, int tricks, float total) noexcept nogil:
    """TD(lambda): a lead's target blends the next one's value with that one's own target."""
    cdef MoveList shares
    total = min(total, 250)
    for trick in range(tricks - 1, -1, -1):
        game = leads + trick
        encode_deal(actor.deep, game, &shares)
        rescore(actor.deep, &shares)
        examples = actor.examples + shares.inputs.net
        add_position(examples, &shares, True)
        for index in range(shares.size):
            add_scored_move(examples, &shares, index)
        add_float(examples, TARGETS, value_of_total(game, total))
        total += (1 - actor.recipe.td_lambda) * (expected_total(actor.deep, game) - total)
