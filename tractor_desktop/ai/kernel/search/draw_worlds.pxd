"""Tries declarations in one sampled draw."""

from tractor_desktop.ai.kernel.primitives cimport Seed, bit, random_below
from tractor_desktop.ai.kernel.rules.cards cimport (
    DECK_SIZE, HAND_SIZE, NOBODY, RANKS, SEATS, size_of, within,
)
from tractor_desktop.ai.kernel.rules.draw cimport (
    Draw, declare_cards, draw_card, named_suit, shuffle_rest, take_talon,
)
from tractor_desktop.ai.kernel.rules.game cimport Game
from tractor_desktop.ai.kernel.search.comparison cimport Comparison, keep_result
from tractor_desktop.ai.kernel.search.overcalls cimport finish_overcalls, may_be_overcalled
from tractor_desktop.ai.kernel.search.playout cimport deal_afresh, finish_declaring, look_ahead
from tractor_desktop.ai.kernel.search.policy cimport Policy, seat_small_nets, start_policy
from tractor_desktop.ai.kernel.search.rollout cimport Search, roll_out


cdef inline void try_declarations(
    Comparison *comparison, Search *search, Draw *seen
) noexcept nogil:
    """Deal what the seat has not seen, and keep the result of each active candidate."""
    cdef Game game
    cdef Draw draw, trial
    cdef Policy teams[2]
    policy = &search.policy
    seat_small_nets(teams, policy.small)
    _deal_so_far(&draw, seen, &search.seed)
    # Whoever declares is long in the suit, by about as much as the longest of three hands.
    for _ in range(2 if policy.deep else 0):
        _deal_so_far(&trial, seen, &search.seed)
        if _declared_length(&trial) > _declared_length(&draw):
            draw = trial
    for index in range(comparison.candidates.size):
        if comparison.active[index]:
            trial = draw
            declare_cards(&trial, seen.turn, comparison.candidates.cards[index])
            finish_declaring(teams, &trial)
            search.work += 2 * DECK_SIZE
            if not take_talon(&trial, &game):
                if trial.starter == NOBODY:
                    keep_result(comparison, index, search, 0)
                    continue
                deal_afresh(teams, trial.rules, trial.starter, &trial, &game, &search.seed)
            start_policy(policy, policy.small, policy.deep, &trial, &game)
            if may_be_overcalled(&trial):
                search.work += finish_overcalls(policy, &trial, &game)
            keep_result(comparison, index, search, roll_out(search, &game))


cdef inline float total_if_standing(Policy *policy, Draw *seen, Seed *seed) noexcept nogil:
    """Draw the rest at random with no further declaration, and value the deal."""
    cdef Game game
    cdef Draw draw = seen[0]
    shuffle_rest(&draw, seed)
    for seat in range(SEATS):
        while draw.sizes[seat] < HAND_SIZE:
            draw_card(&draw, seat)
    take_talon(&draw, &game)
    start_policy(policy, policy.small, policy.deep, &draw, &game)
    return look_ahead(policy, &game, 0)


cdef inline void _deal_so_far(Draw *draw, Draw *seen, Seed *seed) noexcept nogil:
    cdef int behind
    draw[0] = seen[0]
    seat = draw.turn
    shuffle_rest(draw, seed)
    first = random_below(seed, SEATS) if draw.starter == NOBODY else draw.starter
    for other in range(SEATS):
        behind = not draw.passes and (other - first) & 3 > (seat - first) & 3
        while draw.sizes[other] < draw.sizes[seat] - behind:
            draw_card(draw, other)


cdef inline int _declared_length(Draw *draw) noexcept nogil:
    if not draw.strength:
        return 0
    faces = (bit(RANKS) - 1) << (RANKS * named_suit(draw.declared_face))
    return size_of(within(draw.hands[draw.declarer], faces))
