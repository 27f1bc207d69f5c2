"""Trials of declarations."""

from collections.abc import Sequence

import cython
from cython import address, declare
from cython.cimports.tractor_desktop.ai.kernel.layout import (
    DECK_SIZE,
    NOBODY,
    RANKS,
    SEATS,
    CandidatesPtr,
    Draw,
    DrawPtr,
    Game,
    Int,
    Menu,
    TeamPolicies,
    bit,
)

from tractor_desktop.ai.kernel.bits import random_below, size_of, within
from tractor_desktop.ai.kernel.candidates import list_whole_options
from tractor_desktop.ai.kernel.deep.declaring import (
    consider_declaring,
    finish_declaring,
    seat_small_nets,
)
from tractor_desktop.ai.kernel.deep.policy import start_watching
from tractor_desktop.ai.kernel.draw import (
    declare_cards,
    draw_card,
    named_suit,
    open_draw,
    shuffle_rest,
    take_talon,
)
from tractor_desktop.ai.kernel.trials import Trials, cards_from


@cython.final
@cython.cclass
class DrawTrials(Trials):
    """Call ``observe`` before anything else."""

    draw: Draw

    def observe(
        self,
        seat: Int,
        starter: int | None,
        hand: Sequence[int],
        declarations: Sequence[tuple[int, Sequence[int]]],
        last_call: bool,
    ) -> None:
        draw = address(self.draw)
        open_draw(draw, address(self.book.book), NOBODY if starter is None else starter, seat)
        for declarer, faces in declarations:
            declare_cards(draw, declarer, cards_from(faces))
        for other in range(SEATS):
            draw.hands[other] = cards_from(hand) if other == seat else draw.shown[other]
            draw.sizes[other] = size_of(draw.hands[other])
        draw.passes = last_call

    @cython.cfunc
    @cython.nogil
    def _suggest(self, width: Int, found: CandidatesPtr) -> cython.void:
        menu = declare(Menu)
        best = consider_declaring(address(self.policy), address(self.draw), address(menu))
        list_whole_options(address(menu), best, width, found)

    @cython.cfunc
    @cython.nogil
    def _deal_so_far(self, draw: DrawPtr) -> cython.void:
        draw[0] = self.draw
        seat = draw.turn
        shuffle_rest(draw, address(self.seed))
        first = random_below(address(self.seed), SEATS) if draw.starter == NOBODY else draw.starter
        for other in range(SEATS):
            behind: Int = not draw.passes and (other - first) & 3 > (seat - first) & 3
            while draw.sizes[other] < draw.sizes[seat] - behind:
                draw_card(draw, other)

    @cython.cfunc
    @cython.nogil
    def _try_world(self) -> cython.void:
        game = declare(Game)
        trial = declare(Draw)
        draw = declare(Draw)
        teams = declare(TeamPolicies)
        seat_small_nets(teams, self.nets.weights, self.nets.weights)
        seat = self.draw.turn
        self._deal_so_far(address(draw))
        # Whoever declares is long in the suit, by about as much as the longest of three hands.
        for _ in range(2 if self.policy.deep else 0):
            self._deal_so_far(address(trial))
            if _declared_length(address(trial)) > _declared_length(address(draw)):
                draw = trial
        for index in range(self.plays.size):
            if self.active[index]:
                trial = draw
                declare_cards(address(trial), seat, self.plays.cards[index])
                finish_declaring(teams, address(trial))
                self._keep_result(index, 0)
                self.work += 2 * DECK_SIZE
                if take_talon(address(trial), address(game)):
                    weights = self.policy.weights
                    start_watching(
                        address(self.policy),
                        weights,
                        self.policy.deep,
                        address(trial),
                        address(game),
                    )
                    self._keep_result(index, self._worth_ahead(address(game)))


@cython.cfunc
@cython.nogil
def _declared_length(draw: DrawPtr) -> Int:
    if not draw.strength:
        return 0
    faces = (bit(RANKS) - 1) << (RANKS * named_suit(draw.declared_face))
    return size_of(within(draw.hands[draw.declarer], faces))
