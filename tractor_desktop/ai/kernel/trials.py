"""Tries candidates on the same sampled worlds, and keeps the sums that compare them."""

from collections.abc import Sequence

import cython
from cython import address, declare
from cython.cimports.libc.math import sqrt
from cython.cimports.libc.string import memset
from cython.cimports.tractor_desktop.ai.kernel.layout import (
    FACES,
    LOWEST_TOTAL,
    MOST_CANDIDATES,
    POINT_STEP,
    THOUGHT_WORK,
    TOTALS,
    UNIT,
    CandidateFlags,
    Candidates,
    CandidatesPtr,
    Cards,
    Forecast,
    Forecasts,
    Game,
    GamePtr,
    Int,
    Mask,
    Outlook,
    Policy,
    Products,
    Real,
    Reals,
    Sums,
    Wide,
    Worth,
    bit,
    lowest,
)

from tractor_desktop.ai.kernel.bits import cards_of, low_bit, minus, plus
from tractor_desktop.ai.kernel.deep.guide import Guide
from tractor_desktop.ai.kernel.deep.policy import look_ahead
from tractor_desktop.ai.kernel.holders import Book, Nets
from tractor_desktop.ai.kernel.playout import play_out


@cython.cclass
class Trials:
    """The decision of one seat. Cards come and go as the engine's face numbers."""

    book: Book
    nets: Nets
    guide: Guide | None
    policy: Policy
    outlook: Outlook
    seed: Mask
    worth: Worth
    chances: Worth
    plays: Candidates
    active: CandidateFlags
    results: Sums
    sums: Sums
    products: Products
    forecast: Forecast  # of the choice that is being tried
    forecasts: Forecasts
    forecast_sums: Forecasts
    worlds = declare(Int, visibility="readonly")
    work = declare(Int, visibility="readonly")
    # So many worlds in a row tell as much as one that is drawn afresh.
    persistence = declare(Wide, visibility="readonly")

    def __init__(self, book: Book, nets: Nets, seed: Mask) -> None:
        self.book = book
        self.nets = nets
        self.policy.weights = nets.weights
        self.persistence = 1
        self.seed = seed

    def use_guide(self, guide: Guide, outlook: dict[str, float]) -> None:
        """Let the deep nets suggest, and play on in each world as the outlook says."""
        self.guide = guide
        self.policy.deep = guide.deep
        self.outlook = outlook
        self.outlook.stops = max(1, self.outlook.stops)

    def set_worth(self, by_declaring_team: list[list[float]]) -> None:
        """Say what each of ``TOTALS_LISTED`` is worth to the seat, whichever team has the deal."""
        self.worth = by_declaring_team

    def set_chances(self, by_declaring_team: list[list[float]]) -> None:
        """Say likewise how likely the seat's team is to win the round at each total."""
        self.chances = by_declaring_team

    def suggestions(self, width: Int) -> list[tuple[list[int], float]]:
        """Return the policy's best choices, best first, and the points that each falls short by."""
        found = declare(Candidates)
        width = max(1, min(width, MOST_CANDIDATES))
        with cython.nogil:
            self._suggest(width, address(found))
        order = sorted([(found.regret[index], index) for index in range(found.size)])
        return [
            (self._faces(found.cards[index]), 10 * (regret - order[0][0]) / (UNIT * UNIT))
            for regret, index in order
        ]

    def compare(self, candidates: Sequence[Sequence[int]]) -> None:
        """Start afresh with these legal choices."""
        if len(candidates) > MOST_CANDIDATES:
            raise ValueError(f"at most {MOST_CANDIDATES} choices can be compared")
        self.plays.size = len(candidates)
        for index in range(self.plays.size):
            self.plays.cards[index] = self._cards(candidates[index])
            self.active[index] = True
        self.worlds = 0
        memset(address(self.sums[0]), 0, cython.sizeof(Sums))
        memset(address(self.products[0]), 0, cython.sizeof(Products))
        memset(address(self.forecast_sums[0]), 0, cython.sizeof(Forecasts))

    def drop(self, index: Int) -> None:
        self.active[self._checked(index)] = False

    def run(self, worlds: Int, work: Int) -> None:
        """Go on until so many worlds are tried, or so much work (in cards played) is done."""
        with cython.nogil:
            while self.worlds < worlds and self.work < work:
                self._try_world()
                self.worlds += 1
                for first in range(self.plays.size):
                    if self.active[first]:
                        self.sums[first] += self.results[first]
                        self.forecast_sums[first].chance += self.forecasts[first].chance
                        self.forecast_sums[first].total += self.forecasts[first].total
                        for second in range(self.plays.size):
                            self.products[first][second] += (
                                self.results[first] * self.results[second]
                            )

    def mean(self, index: Int) -> tuple[float, float]:
        """Return a choice's mean worth and its standard error."""
        self._checked(index)
        return self._estimate(self.sums[index], self.products[index][index])

    def mean_forecast(self, index: Int) -> tuple[float, float]:
        """Return an undropped choice's chance of winning the round, and the opponents' total."""
        sums = self.forecast_sums[self._checked(index)]
        return sums.chance / self.worlds, sums.total / self.worlds

    def lead_over(self, index: Int, other: Int) -> tuple[float, float]:
        """Return by how much one undropped choice beats another, and the standard error."""
        self._checked(index)
        self._checked(other)
        squares = self.products[index][index] + self.products[other][other]
        squares -= 2 * self.products[index][other]
        return self._estimate(self.sums[index] - self.sums[other], squares)

    @cython.cfunc
    def _checked(self, index: Int) -> Int:
        if not 0 <= index < self.plays.size:
            raise IndexError(index)
        return index

    def _estimate(self, total: Wide, squares: Wide) -> tuple[float, float]:
        if self.worlds < 2:
            return total, float("inf")
        mean = total / self.worlds
        variance = max(0.0, squares / self.worlds - mean * mean)
        return mean, sqrt(self.persistence * variance / (self.worlds - 1))

    @cython.cfunc
    def _cards(self, faces: Sequence[int]) -> Cards:
        return cards_from(faces)

    @cython.cfunc
    def _faces(self, cards: Cards) -> list[int]:
        faces: list[int] = faces_in(cards)
        return faces

    @cython.cfunc
    @cython.nogil
    def _worth_of(self, starter: Int, total: Real, share: Real) -> Real:
        """The total also makes up this share of the forecast."""
        self.forecast.chance += share * _at_total(self.chances[starter & 1], total)
        self.forecast.total += share * min(total, LOWEST_TOTAL + TOTALS * POINT_STEP)
        return _at_total(self.worth[starter & 1], total)

    @cython.cfunc
    @cython.nogil
    def _keep_result(self, index: Int, worth: Wide) -> cython.void:
        self.results[index] = worth
        self.forecasts[index] = self.forecast
        self.forecast.chance = self.forecast.total = 0

    @cython.cfunc
    @cython.nogil
    def _worth_ahead(self, game: GamePtr) -> Real:
        """Play on from here, as far as the nets need to tell what it is worth."""
        if not self.policy.deep:
            return self._worth_of(game.starter, play_out(self.policy.weights, game), 1)
        share = self.outlook.small_share
        if not share:
            return self._deep_worth(game, 1)
        # Each policy has its own blind spots, which do not average out over the worlds.
        copy: Game = game[0]
        small = self._worth_of(game.starter, play_out(self.policy.weights, address(copy)), share)
        return share * small + (1 - share) * self._deep_worth(game, 1 - share)

    @cython.cfunc
    @cython.nogil
    def _deep_worth(self, game: GamePtr, weight: Real) -> Real:
        stops = self.outlook.stops
        policy: Policy = self.policy
        policy.thoughts = 0
        policy.whim = self.outlook.whim
        policy.tastes = self.seed
        # A later value is noisier but truer, and counts for more.
        total: Real = 0
        for stop in range(1, stops + 1):
            total += stop * look_ahead(address(policy), game, self.outlook.tricks)
        self.work += THOUGHT_WORK * policy.thoughts
        share = self.outlook.finish_share
        total = 2 * total / (stops * (stops + 1))
        valued = self._worth_of(game.starter, total, weight * (1 - share))
        if not share:
            return valued
        total = play_out(policy.weights, game) if game.cards_left else game.points
        return share * self._worth_of(game.starter, total, weight * share) + (1 - share) * valued

    @cython.cfunc
    @cython.nogil
    def _suggest(self, width: Int, found: CandidatesPtr) -> cython.void:
        found.size = 0

    @cython.cfunc
    @cython.nogil
    def _try_world(self) -> cython.void:
        """Sample a world, and put the worth of each active choice in it into ``results``."""


@cython.cfunc
@cython.nogil
def _at_total(listed: Reals, total: Real) -> Real:
    """An expected total lies between two that are listed."""
    place: Real = max(0, min((total - LOWEST_TOTAL) / POINT_STEP, TOTALS - 2))
    below: Int = cython.cast(Int, place)
    return listed[below] + (place - below) * (listed[below + 1] - listed[below])


@cython.cfunc
@cython.exceptval(check=True)
def cards_from(faces: Sequence[int]) -> Cards:
    """Return the cards with each face's number as its slot."""
    cards = cards_of(0, 0)
    for face in faces:
        if not 0 <= face < FACES:
            raise ValueError(f"{face} is not a face")
        cards = plus(cards, cards_of(bit(face), 0))
    return cards


@cython.cfunc
def faces_in(cards: Cards) -> list[int]:
    faces = []
    while cards.once:
        faces.append(lowest(cards.once))
        cards = minus(cards, cards_of(low_bit(cards.once), 0))
    return faces
