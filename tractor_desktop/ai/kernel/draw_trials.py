"""Trials of declarations."""

from collections.abc import Sequence

import cython
from cython import address, declare
from cython.cimports.tractor_desktop.ai.kernel.layout import (
    DECK_SIZE,
    NOBODY,
    SEATS,
    CandidatesPtr,
    Draw,
    Game,
    Int,
    Menu,
)

from tractor_desktop.ai.kernel.bits import random_below, size_of
from tractor_desktop.ai.kernel.candidates import list_whole_options
from tractor_desktop.ai.kernel.deep.policy import start_watching
from tractor_desktop.ai.kernel.draw import (
    choose_declaration,
    declare_cards,
    draw_card,
    finish_draw,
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
        best = choose_declaration(self.nets.weights, address(self.draw), address(menu))
        list_whole_options(address(menu), best, width, found)

    @cython.cfunc
    @cython.nogil
    def _try_world(self) -> cython.void:
        game = declare(Game)
        trial = declare(Draw)
        draw: Draw = self.draw
        seat = draw.turn
        shuffle_rest(address(draw), address(self.seed))
        first = random_below(address(self.seed), SEATS) if draw.starter == NOBODY else draw.starter
        for other in range(SEATS):
            behind: Int = not draw.passes and (other - first) & 3 > (seat - first) & 3
            while draw.sizes[other] < draw.sizes[seat] - behind:
                draw_card(address(draw), other)
        for index in range(self.plays.size):
            if self.active[index]:
                trial = draw
                declare_cards(address(trial), seat, self.plays.cards[index])
                finish_draw(self.nets.weights, address(trial))
                self.results[index] = 0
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
                    self.results[index] = self._worth_ahead(address(game))
