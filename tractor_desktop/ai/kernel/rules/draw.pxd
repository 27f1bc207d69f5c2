"""The draw and its declarations. Until there is a trump, a card's slot is its face."""

from libc.string cimport memset

from tractor_desktop.ai.kernel.primitives cimport Mask, Seed, bit, low_bit, lowest, random_below
from tractor_desktop.ai.kernel.rules.cards cimport (
    BLACK_JOKER, DECK_SIZE, FACES, FIRST_CARD, HAND_SIZE, HOLDERS, NOBODY, RANKS, REDEAL,
    RED_JOKER, SEATS, TALON, TALON_SIZE, TRUMPS, TURN_TALON, Cards, Rules, cards_of, either,
    in_faces, in_slots, minus, plus,
)
from tractor_desktop.ai.kernel.rules.game cimport Game, begin_burial, give, open_game

cdef enum:
    PAIR_STRENGTH = 2

ctypedef struct Draw:
    Rules *rules
    Cards hands[SEATS]  # by face, since there is no trump yet
    Cards shown[SEATS]
    int sizes[SEATS]
    unsigned char deck[DECK_SIZE]
    int undrawn, turn, passes
    int starter  # NOBODY in round one
    int declarer, declared_face, strength
    Mask pairs_shown
    Mask last_single[SEATS]  # empty if the seat's last declaration was no single


cdef inline void open_draw(Draw *draw, Rules *rules, int starter, int turn) noexcept nogil:
    memset(draw, 0, sizeof(Draw))
    draw.rules = rules
    draw.starter = starter
    draw.turn = turn
    draw.declarer = NOBODY


cdef inline void shuffle_rest(Draw *draw, Seed *seed) noexcept nogil:
    """Make the deck of all the cards that no hand holds."""
    rest = cards_of(bit(FACES) - 1, bit(FACES) - 1)
    for seat in range(SEATS):
        rest = minus(rest, draw.hands[seat])
    draw.undrawn = 0
    while rest.once:
        place = random_below(seed, draw.undrawn + 1)
        draw.deck[draw.undrawn] = draw.deck[place]
        draw.deck[place] = lowest(rest.once)
        draw.undrawn += 1
        rest = minus(rest, cards_of(low_bit(rest.once), 0))


cdef inline void draw_card(Draw *draw, int seat) noexcept nogil:
    draw.undrawn -= 1
    draw.hands[seat] = plus(draw.hands[seat], cards_of(bit(draw.deck[draw.undrawn]), 0))
    draw.sizes[seat] += 1


cdef inline bint next_to_declare(Draw *draw) noexcept nogil:
    """Move on to the next seat, which draws if it still can. Tell whether the draw goes on."""
    draw.turn = (draw.turn + 1) & 3
    if draw.sizes[draw.turn] < HAND_SIZE:
        draw_card(draw, draw.turn)
    elif draw.undrawn == TALON_SIZE:
        draw.passes += 1
    return draw.passes <= SEATS


cdef inline void declare_cards(Draw *draw, int seat, Cards cards) noexcept nogil:
    if cards.once:
        draw.declarer = seat
        draw.declared_face = lowest(cards.once)
        draw.strength = strength_of(draw.rules, draw.declared_face, cards.twice != 0)
        draw.shown[seat] = either(draw.shown[seat], cards)
        draw.pairs_shown |= cards.twice
        draw.last_single[seat] = cards.once & ~cards.twice
        draw.passes = min(draw.passes, 1)


cdef inline bint overcalls(Draw *draw, int face, bint paired) noexcept nogil:
    """Tell whether cards are stronger than the standing declaration, and not a pair seen before."""
    rules = draw.rules
    strength = strength_of(rules, face, paired)
    if paired and (draw.pairs_shown >> face) & 1:
        return False
    if strength == draw.strength == PAIR_STRENGTH:
        return rules.pair_places[named_suit(face)] > rules.pair_places[named_suit(draw.declared_face)]
    return strength > draw.strength


cdef inline bint reinforces_late(Draw *draw, int seat, int face) noexcept nogil:
    """Tell whether a seat may answer the standing pair with the pair of this face."""
    is_owed = draw.last_single[seat] & ~draw.pairs_shown & bit(face)
    return draw.rules.late_reinforce and draw.strength == PAIR_STRENGTH and is_owed != 0


cdef inline int strength_of(Rules *rules, int face, bint paired) noexcept nogil:
    if face < BLACK_JOKER:
        return 1 + paired
    if not (paired and rules.joker_declarations):
        return 0
    return 3 + (face == RED_JOKER and rules.red_jokers_overcall)


cdef inline int named_suit(int face) noexcept nogil:
    return face // RANKS


cdef inline Mask level_faces(Rules *rules) noexcept nogil:
    """Return the faces that can be declared: the trump rank and the jokers."""
    faces = bit(BLACK_JOKER) | bit(RED_JOKER)
    for suit in range(TRUMPS):
        faces |= bit(RANKS * suit + rules.rank)
    return faces


cdef inline bint take_talon(Draw *draw, Game *game) noexcept nogil:
    """Set up the burial after a finished draw. Tell whether there is a round to play."""
    starter = draw.declarer if draw.starter == NOBODY else draw.starter
    if starter == NOBODY or (not draw.strength and draw.rules.no_declaration == REDEAL):
        return False
    face = draw.declared_face if draw.strength else _turned_face(draw)
    table = &draw.rules.tables[named_suit(face)]
    open_game(game, table, starter, draw.declarer)
    for seat in range(SEATS):
        hand = draw.hands[seat]
        if seat == starter:
            for place in range(TALON_SIZE):
                hand = plus(hand, cards_of(bit(draw.deck[place]), 0))
        give(game, seat, in_slots(table, hand))
    begin_burial(game)
    return True


cdef inline Mask talon_overcalls(Draw *draw, Game *game, int seat) noexcept nogil:
    """Return the faces of the pairs with which a seat may take over a finished burial."""
    if seat == draw.declarer:
        return 0
    cdef Mask legal = 0
    rest = level_faces(draw.rules)
    while rest:
        face = lowest(rest)
        if (game.hands[seat].twice >> game.table.slot[face]) & 1 and overcalls(draw, face, True):
            legal |= bit(face)
        rest &= rest - 1
    return legal


cdef inline void take_over_talon(Draw *draw, Game *game, int seat, int face) noexcept nogil:
    """Show a pair, and set up the seat's burial under the trump that it names."""
    cdef Cards hands[HOLDERS]
    for holder in range(HOLDERS):
        hands[holder] = in_faces(game.table, game.hands[holder])
    hands[seat] = plus(hands[seat], hands[TALON])
    declare_cards(draw, seat, cards_of(bit(face), bit(face)))
    open_game(game, &draw.rules.tables[named_suit(face)], game.starter, seat)
    for holder in range(SEATS):
        give(game, holder, in_slots(game.table, hands[holder]))
    game.turn = game.burier = seat
    begin_burial(game)


cdef inline int _turned_face(Draw *draw) noexcept nogil:
    """Return a card that names the trump suit when nobody has declared."""
    cdef int face
    cdef int best = -1
    if draw.rules.no_declaration != TURN_TALON:
        return draw.deck[0] if draw.rules.no_declaration == FIRST_CARD else RED_JOKER
    for place in range(TALON_SIZE):
        face = draw.deck[place]
        if face < BLACK_JOKER:
            if face % RANKS == draw.rules.rank:
                return face
            if best < 0 or face % RANKS > best % RANKS:
                best = face
    return best
