"""Turns a position in one world into its worth to the deciding seat, by playing on."""

from tractor_desktop.ai.kernel.primitives cimport Seed
from tractor_desktop.ai.kernel.rules.cards cimport POINT_STEP
from tractor_desktop.ai.kernel.rules.game cimport Game
from tractor_desktop.ai.kernel.search.playout cimport look_ahead, play_out
from tractor_desktop.ai.kernel.search.policy cimport Policy

cdef enum:
    # The worth of a round is listed for totals from LOWEST_TOTAL up, POINT_STEP apart.
    LOWEST_TOTAL = -40
    TOTALS = 81
    DEEP_EVALUATION_WORK = 24  # cards that a small net plays while a deep one answers once

ctypedef struct Rollout:
    # As in ai/search/settings.py.
    int tricks, stops
    float noise, small_share, finish_share, shown_card_cost
    bint hindsight

ctypedef struct Forecast:
    double chance  # that the deciding seat's team wins the round
    double total  # of the opponents

ctypedef struct Search:
    Policy policy
    Rollout rollout
    Seed seed
    int work
    int seat  # that decides
    # By the declaring team and the opponents' total.
    float worth[2][TOTALS]
    float chances[2][TOTALS]
    Forecast forecast  # of the candidate that is being tried


cdef inline float roll_out(Search *search, Game *game) noexcept nogil:
    """Play on from here, as far as the nets need to tell what it is worth."""
    if not search.policy.deep:
        return _play_to_end(search, game, 1)
    share = search.rollout.small_share
    if not share:
        return _roll_out_deeply(search, game, 1)
    # Each policy has its own blind spots, which do not average out over the worlds.
    cdef Game copy = game[0]
    small = _play_to_end(search, &copy, share)
    return share * small + (1 - share) * _roll_out_deeply(search, game, 1 - share)


cdef inline float worth_of(Search *search, int starter, float total, float share) noexcept nogil:
    """The total also makes up this share of the forecast."""
    search.forecast.chance += share * _at_total(search.chances[starter & 1], total)
    search.forecast.total += share * min(total, LOWEST_TOTAL + TOTALS * POINT_STEP)
    return _at_total(search.worth[starter & 1], total)


cdef inline float worth_of_fall(Search *search, int starter, int fall) noexcept nogil:
    return fall if (search.seat ^ starter) & 1 else -fall


cdef inline float _play_to_end(Search *search, Game *game, float share) noexcept nogil:
    worth = worth_of(search, game.starter, play_out(search.policy.small, game), share)
    return worth + worth_of_fall(search, game.starter, game.fall)


cdef inline Policy noisy_policy(Search *search, float noise) noexcept nogil:
    """Return the policy with the noise of the current world."""
    cdef Policy policy = search.policy
    policy.evaluations = 0
    policy.noise = noise
    policy.noise_seed = search.seed
    return policy


cdef inline float _roll_out_deeply(Search *search, Game *game, float weight) noexcept nogil:
    stops = search.rollout.stops
    cdef Policy policy = noisy_policy(search, search.rollout.noise)
    # A later value is noisier but truer, and counts for more.
    cdef float total = 0
    for stop in range(1, stops + 1):
        total += stop * look_ahead(&policy, game, search.rollout.tricks)
    search.work += DEEP_EVALUATION_WORK * policy.evaluations
    share = search.rollout.finish_share
    total = 2 * total / (stops * (stops + 1))
    valued = worth_of(search, game.starter, total, weight * (1 - share))
    # The value net knows of no jack drop, which only playing to the end can show.
    if not share and not game.table.jacks:
        return valued
    total = play_out(policy.small, game) if game.cards_left else game.points
    worth = share * worth_of(search, game.starter, total, weight * share) + (1 - share) * valued
    return worth + worth_of_fall(search, game.starter, game.fall)


cdef inline float _at_total(float *listed, float total) noexcept nogil:
    """An expected total lies between two that are listed."""
    cdef float place = max(0, min((total - LOWEST_TOTAL) / POINT_STEP, TOTALS - 2))
    cdef int below = <int>place
    return listed[below] + (place - below) * (listed[below + 1] - listed[below])
