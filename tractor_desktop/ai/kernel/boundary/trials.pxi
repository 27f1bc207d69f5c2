# One seat's decision: its candidates, tried on the same sampled worlds.

from libc.math cimport sqrt
from libc.string cimport memset

from tractor_desktop.ai.kernel.moves.move_list cimport SCORE_UNIT
from tractor_desktop.ai.kernel.primitives cimport Seed
from tractor_desktop.ai.kernel.rules.cards cimport POINT_STEP, Cards
from tractor_desktop.ai.kernel.search.candidates cimport MOST_CANDIDATES, Candidates
from tractor_desktop.ai.kernel.search.comparison cimport Comparison, add_world
from tractor_desktop.ai.kernel.search.rollout cimport LOWEST_TOTAL, TOTALS, Search

TOTALS_LISTED = range(LOWEST_TOTAL, LOWEST_TOTAL + TOTALS * POINT_STEP, POINT_STEP)


cdef class Trials:
    cdef Rulebook rulebook
    cdef SmallNets small
    cdef DeepNets deep
    cdef Search search
    cdef Comparison comparison
    cdef readonly double persistence

    def __init__(self, Rulebook rulebook not None, SmallNets small not None, Seed seed):
        self.rulebook = rulebook
        self.small = small
        self.search.policy.small = small.nets
        self.search.seed = seed
        self.persistence = 1

    @property
    def worlds(self):
        return self.comparison.worlds

    @property
    def work(self):
        return self.search.work

    def use_deep_nets(self, DeepNets deep not None, rollout):
        self.deep = deep
        self.search.policy.deep = deep.nets
        self.search.rollout = rollout
        self.search.rollout.stops = max(1, self.search.rollout.stops)

    def set_worth(self, by_declaring_team):
        self.search.worth = by_declaring_team

    def set_chances(self, by_declaring_team):
        self.search.chances = by_declaring_team

    def suggestions(self, int width):
        cdef Candidates found
        width = max(1, min(width, MOST_CANDIDATES))
        with nogil:
            self._suggest(width, &found)
        order = sorted([(found.regret[index], index) for index in range(found.size)])
        return [
            (self._faces(found.cards[place]), 10 * (regret - order[0][0]) / SCORE_UNIT)
            for regret, place in order
        ]

    def compare(self, candidates):
        if len(candidates) > MOST_CANDIDATES:
            raise ValueError(f"at most {MOST_CANDIDATES} choices can be compared")
        memset(&self.comparison, 0, sizeof(Comparison))
        for index in range(len(candidates)):
            self.comparison.candidates.cards[index] = self._cards(candidates[index])
            self.comparison.active[index] = True
        self.comparison.candidates.size = len(candidates)

    def drop(self, int index):
        self.comparison.active[self._checked(index)] = False

    def run(self, int worlds, int work):
        with nogil:
            while self.comparison.worlds < worlds and self.search.work < work:
                self._try_world()
                add_world(&self.comparison)

    def mean(self, int index):
        self._checked(index)
        return self._estimate(self.comparison.sums[index], self.comparison.products[index][index])

    def mean_forecast(self, int index):
        sums = self.comparison.forecast_sums[self._checked(index)]
        return sums.chance / self.comparison.worlds, sums.total / self.comparison.worlds

    def lead_over(self, int index, int other):
        self._checked(index)
        self._checked(other)
        compared = &self.comparison
        squares = compared.products[index][index] + compared.products[other][other]
        squares -= 2 * compared.products[index][other]
        return self._estimate(compared.sums[index] - compared.sums[other], squares)

    cdef int _checked(self, int index) except -1:
        if not 0 <= index < self.comparison.candidates.size:
            raise IndexError(index)
        return index

    cdef tuple _estimate(self, double total, double squares):
        worlds = self.comparison.worlds
        if worlds < 2:
            return total, float("inf")
        mean = total / worlds
        variance = max(0.0, squares / worlds - mean * mean)
        return mean, sqrt(self.persistence * variance / (worlds - 1))

    cdef Cards _cards(self, faces) except *:
        return cards_from(faces)

    cdef list _faces(self, Cards cards):
        return slots_in(cards)

    cdef void _suggest(self, int width, Candidates *found) noexcept nogil:
        found.size = 0

    cdef void _try_world(self) noexcept nogil:
        """Sample a world, and keep the result of each active candidate in it."""
