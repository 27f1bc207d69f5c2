"""Tries burials and talon overcalls in one sampled world, with the overcalls that would follow."""

from tractor_desktop.ai.kernel.moves.move_list cimport MoveList
from tractor_desktop.ai.kernel.nets.small.policy cimport choose_small
from tractor_desktop.ai.kernel.primitives cimport bit, lowest
from tractor_desktop.ai.kernel.rules.cards cimport (
    BLACK_JOKER, HAND_SIZE, RANKS, SEATS, TALON, Cards, Rules, cards_of, in_faces, plus, size_of,
    within,
)
from tractor_desktop.ai.kernel.rules.draw cimport (
    Draw, level_faces, named_suit, take_over_talon, talon_overcalls,
)
from tractor_desktop.ai.kernel.rules.game cimport (
    BURYING, Game, begin_burial, begin_turn, fill_turn, give, take,
)
from tractor_desktop.ai.kernel.search.candidates cimport MOST_CANDIDATES, Candidates, keep_best
from tractor_desktop.ai.kernel.search.comparison cimport Comparison, keep_result
from tractor_desktop.ai.kernel.search.policy cimport Policy, note_declarations
from tractor_desktop.ai.kernel.search.rollout cimport Search, roll_out

cdef enum:
    # How much longer than the standing suit a seat's own must be for it to overcall, in halves of
    # a card: when a rival has buried, and when its partner has.
    RIVAL_EDGE = -6
    PARTNER_EDGE = 0
    AVERAGE_LENGTH = 12  # which is how no trump suit counts


cdef inline bint may_be_overcalled(Draw *draw) noexcept nogil:
    return draw.rules.talon_overcall and draw.strength > 0


cdef inline void list_overcalls(Draw *draw, Game *game, Candidates *found) noexcept nogil:
    """List passing and each legal pair. No net has an opinion on them."""
    found.size = 0
    keep_best(found, MOST_CANDIDATES, cards_of(0, 0), 0)
    faces = talon_overcalls(draw, game, game.turn)
    while faces:
        pair = bit(game.table.slot[lowest(faces)])
        keep_best(found, MOST_CANDIDATES, cards_of(pair, pair), 0)
        faces &= faces - 1


cdef inline void try_before_play(
    Comparison *comparison, Search *search, Game *root, Draw *seen
) noexcept nogil:
    """Keep the result of each active burial, or of each answer to another seat's burial."""
    cdef Game game
    cdef Draw draw
    for index in range(comparison.candidates.size):
        if comparison.active[index]:
            cards = comparison.candidates.cards[index]
            game = root[0]
            draw = seen[0]
            if game.mode == BURYING:
                fill_turn(&game, cards)
            elif cards.once:
                take_over_talon(&draw, &game, game.turn, game.table.face[lowest(cards.once)])
            search.work += finish_overcalls(&search.policy, &draw, &game)
            search.work += SEATS * (HAND_SIZE + 1)
            keep_result(comparison, index, search, roll_out(search, &game))
    note_declarations(&search.policy, seen, root)


cdef inline int finish_overcalls(Policy *policy, Draw *draw, Game *game) noexcept nogil:
    """Go on to the opening lead from a seat that is burying, has buried or has passed.

    Return the work done.
    """
    cdef MoveList moves
    cdef int work = 0
    seat = game.turn
    while True:
        while game.mode == BURYING and game.needed:
            best = choose_small(policy.small, game, &moves, False)
            take(game, &moves.items[best])
            work += 1
        seat = (seat + 1) & 3
        if seat == game.burier:
            break
        face = _chosen_pair(draw, game, seat)
        if face >= 0:
            take_over_talon(draw, game, seat, face)
    game.turn = game.starter
    begin_turn(game)
    note_declarations(policy, draw, game)
    return work


cdef inline void reach_last_burial(Policy *policy, Draw *draw, Game *game) noexcept nogil:
    """From the starter's burial, go on to the one that stands, and leave it to be made."""
    if may_be_overcalled(draw):
        finish_overcalls(policy, draw, game)
        game.turn = game.burier
        give(game, game.burier, plus(game.hands[game.burier], game.hands[TALON]))
        give(game, TALON, cards_of(0, 0))
        begin_burial(game)


cdef inline int _chosen_pair(Draw *draw, Game *game, int seat) noexcept nogil:
    """Return the face that a seat overcalls with, as the club player would, or -1 to pass."""
    cdef int chosen = -1
    faces = talon_overcalls(draw, game, seat)
    if not faces:
        return chosen
    hand = in_faces(game.table, game.hands[seat])
    cdef int needed = PARTNER_EDGE if game.burier == seat ^ 2 else RIVAL_EDGE
    needed += _length(hand, draw.declared_face, draw.rules)
    while faces:
        length = _length(hand, lowest(faces), draw.rules)
        if length >= needed:
            chosen = lowest(faces)
            needed = length + 1
        faces &= faces - 1
    return chosen


cdef inline int _length(Cards hand, int face, Rules *rules) noexcept nogil:
    """Count, in halves, the plain cards of the suit that a face names."""
    if face >= BLACK_JOKER:
        return AVERAGE_LENGTH
    suit = (bit(RANKS) - 1) << (RANKS * named_suit(face))
    return 2 * size_of(within(hand, suit & ~level_faces(rules)))
