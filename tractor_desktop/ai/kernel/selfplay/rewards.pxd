"""What the opponents' total is worth to them, in the policies' unit of about ten points."""

from libc.math cimport sqrtf, tanhf

from tractor_desktop.ai.kernel.rules.cards cimport LEVEL_POINTS, POINT_STEP, TAKEOVER_POINTS
from tractor_desktop.ai.kernel.rules.game cimport Game, is_opponent


cdef inline float reward_in_points(int total) noexcept nogil:
    """The small nets do not see the score, so they play for points."""
    return (max(-10, min(total, 220)) - 90) / <float>10


cdef inline float reward_in_levels(float total, int cards_left) noexcept nogil:
    """Levels count most, each blurred by how far the total may still move, and points a little."""
    cdef int goal
    cdef float passed, levels = 0
    cdef float blur = 0.1 + 2.1 * sqrtf(cards_left)
    for step in range(6):
        goal = max(step * LEVEL_POINTS, POINT_STEP)
        passed = tanhf(0.5 * (total - goal + 0.5 * POINT_STEP) / blur)
        levels += passed if goal == TAKEOVER_POINTS else 0.5 * passed
    return 2.6 * levels + 0.02 * (min(total, 220) - TAKEOVER_POINTS)


cdef inline float for_seat(float reward, Game *game, int seat) noexcept nogil:
    return reward if is_opponent(game, seat) else -reward
