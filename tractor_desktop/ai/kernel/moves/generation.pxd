"""Generates the moves of whichever seat is in turn."""

from tractor_desktop.ai.kernel.moves.follows cimport list_discards, list_follows, list_owed
from tractor_desktop.ai.kernel.moves.leads cimport list_leads
from tractor_desktop.ai.kernel.moves.move_list cimport MoveList, add_move
from tractor_desktop.ai.kernel.primitives cimport bit, lowest
from tractor_desktop.ai.kernel.rules.cards cimport cards_of
from tractor_desktop.ai.kernel.rules.draw cimport Draw, level_faces, overcalls, reinforces_late
from tractor_desktop.ai.kernel.rules.game cimport FOLLOWING, LEADING, RUFFING, Game


cdef inline void list_moves(Game *game, MoveList *moves, bint wide) noexcept nogil:
    moves.size = 0
    if game.mode == LEADING:
        list_leads(game, moves, wide)
    elif game.mode == FOLLOWING:
        list_follows(game, moves, wide)
    elif game.mode == RUFFING:
        list_owed(game, moves, game.owed_runs, game.owed_pairs, game.pool, 0, wide)
    else:
        list_discards(game, moves, wide)


cdef inline void list_declarations(Draw *draw, MoveList *moves) noexcept nogil:
    """List passing and every legal declaration. A move's tally is its number of cards."""
    hand = draw.hands[draw.turn]
    moves.size = 0
    add_move(moves, cards_of(0, 0), 0, 0, 0).score = 0
    faces = hand.once & level_faces(draw.rules)
    if draw.declarer == draw.turn and not draw.rules.self_overcall:
        faces &= bit(draw.declared_face)
    while faces:
        face = lowest(faces)
        for paired in range(1 + ((hand.twice >> face) & 1)):
            if overcalls(draw, face, paired) or (paired and reinforces_late(draw, draw.turn, face)):
                cards = cards_of(bit(face), bit(face) if paired else 0)
                add_move(moves, cards, face, 0, 1 + paired)
        faces &= faces - 1
