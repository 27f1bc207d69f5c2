# Trials of declarations.

cimport cython

from tractor_desktop.ai.kernel.moves.move_list cimport MoveList
from tractor_desktop.ai.kernel.primitives cimport Seed
from tractor_desktop.ai.kernel.rules.cards cimport HAND_SIZE, NOBODY, SEATS, size_of
from tractor_desktop.ai.kernel.rules.draw cimport Draw, declare_cards, open_draw
from tractor_desktop.ai.kernel.search.candidates cimport Candidates, list_whole_moves
from tractor_desktop.ai.kernel.search.draw_worlds cimport total_if_standing, try_declarations
from tractor_desktop.ai.kernel.search.policy cimport Policy, choose_declaration


@cython.final
cdef class DrawTrials(Trials):
    cdef Draw draw

    def observe(self, int seat, starter, hand, declarations, bint last_call):
        draw = &self.draw
        cdef int first = NOBODY if starter is None else checked(starter, SEATS, "seat")
        open_draw(draw, &self.rulebook.rules, first, checked(seat, SEATS, "seat"))
        self.search.seat = seat
        for declarer, faces in declarations:
            declare_cards(draw, checked(declarer, SEATS, "seat"), cards_from(faces))
        for other in range(SEATS):
            draw.hands[other] = cards_from(hand) if other == seat else draw.shown[other]
            draw.sizes[other] = size_of(draw.hands[other])
        draw.passes = last_call

    cdef void _suggest(self, int width, Candidates *found) noexcept nogil:
        cdef MoveList moves
        best = choose_declaration(&self.search.policy, &self.draw, &moves)
        list_whole_moves(&moves, best, width, found)

    cdef void _try_world(self) noexcept nogil:
        try_declarations(&self.comparison, &self.search, &self.draw)


def mean_total(Rulebook rulebook not None, nets, hands, starter, standing, Seed seed, int shuffles):
    cdef SmallNets small = <SmallNets?>nets[0]
    cdef DeepNets deep = <DeepNets?>nets[1]
    cdef Policy policy
    cdef Draw draw
    cdef double total = 0
    policy.small, policy.deep = small.nets, deep.nets
    open_draw(&draw, &rulebook.rules, checked(starter, SEATS, "seat"), 0)
    declare_cards(&draw, checked(standing[0], SEATS, "seat"), cards_from(standing[1]))
    for seat in range(SEATS):
        draw.hands[seat] = cards_from(hands[seat])
        draw.sizes[seat] = checked(size_of(draw.hands[seat]), HAND_SIZE + 1, "hand's size")
    with nogil:
        for _ in range(shuffles):
            total += total_if_standing(&policy, &draw, &seed)
    return total / shuffles
