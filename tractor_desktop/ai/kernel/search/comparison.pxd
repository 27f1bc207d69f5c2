"""The sums that compare candidates which are tried on the same worlds."""

from tractor_desktop.ai.kernel.search.candidates cimport MOST_CANDIDATES, Candidates
from tractor_desktop.ai.kernel.search.rollout cimport Forecast, Search

ctypedef struct Comparison:
    Candidates candidates
    bint active[MOST_CANDIDATES]
    int worlds
    # In the current world.
    double results[MOST_CANDIDATES]
    Forecast forecasts[MOST_CANDIDATES]
    # Over all worlds.
    double sums[MOST_CANDIDATES]
    double products[MOST_CANDIDATES][MOST_CANDIDATES]
    Forecast forecast_sums[MOST_CANDIDATES]


cdef inline void keep_result(
    Comparison *comparison, int index, Search *search, double worth
) noexcept nogil:
    """Take a candidate's worth in the current world, and the forecast made along the way."""
    comparison.results[index] = worth
    comparison.forecasts[index] = search.forecast
    search.forecast.chance = search.forecast.total = 0


cdef inline void add_world(Comparison *comparison) noexcept nogil:
    cdef double *results = comparison.results
    comparison.worlds += 1
    for first in range(comparison.candidates.size):
        if comparison.active[first]:
            comparison.sums[first] += results[first]
            comparison.forecast_sums[first].chance += comparison.forecasts[first].chance
            comparison.forecast_sums[first].total += comparison.forecasts[first].total
            for second in range(comparison.candidates.size):
                comparison.products[first][second] += results[first] * results[second]
