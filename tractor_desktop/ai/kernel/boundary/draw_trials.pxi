# Trials of declarations.

cimport cython

from tractor_desktop.ai.kernel.moves.move_list cimport MoveList
from tractor_desktop.ai.kernel.rules.cards cimport NOBODY, SEATS, size_of
from tractor_desktop.ai.kernel.rules.draw cimport Draw, declare_cards, open_draw
from tractor_desktop.ai.kernel.search.candidates cimport Candidates, list_whole_moves
from tractor_desktop.ai.kernel.search.draw_worlds cimport try_declarations
from tractor_desktop.ai.kernel.search.policy cimport choose_declaration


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
