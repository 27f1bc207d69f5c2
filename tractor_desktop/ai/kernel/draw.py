"""The draw and its declarations. Until there is a trump, a card's slot is its face."""

import cython
from cython import address
from cython.cimports.libc.string import memset
from cython.cimports.tractor_desktop.ai.kernel.layout import (
    BLACK_JOKER,
    DECLARE_NET,
    FACES,
    HAND_SIZE,
    NO_TRUMP_SUIT,
    NOBODY,
    OPTION_ROWS,
    RANKS,
    RED_JOKER,
    SEATS,
    SUIT_ROWS,
    TALON_SIZE,
    TRUMPS,
    Cards,
    Draw,
    DrawPtr,
    Flag,
    GamePtr,
    Int,
    Mask,
    MenuPtr,
    RulebookPtr,
    Seed,
    TablePtr,
    Weights,
    bit,
    count,
    lowest,
)

from tractor_desktop.ai.kernel.bits import (
    cards_of,
    either,
    low_bit,
    minus,
    plus,
    random_below,
    size_of,
    within,
)
from tractor_desktop.ai.kernel.game import begin_burial, give, open_game
from tractor_desktop.ai.kernel.net import (
    best_place,
    note,
    note_count,
    set_score,
    start_inputs,
    start_situation,
)
from tractor_desktop.ai.kernel.options import add_option


@cython.cfunc
@cython.nogil
def open_draw(draw: DrawPtr, book: RulebookPtr, starter: Int, turn: Int) -> cython.void:
    memset(draw, 0, cython.sizeof(Draw))
    draw.book = book
    draw.starter = starter
    draw.turn = turn
    draw.declarer = NOBODY


@cython.cfunc
@cython.nogil
def shuffle_rest(draw: DrawPtr, seed: Seed) -> cython.void:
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


@cython.cfunc
@cython.nogil
def draw_card(draw: DrawPtr, seat: Int) -> cython.void:
    draw.undrawn -= 1
    draw.hands[seat] = plus(draw.hands[seat], cards_of(bit(draw.deck[draw.undrawn]), 0))
    draw.sizes[seat] += 1


@cython.cfunc
@cython.nogil
def next_to_declare(draw: DrawPtr) -> Flag:
    """Move on to the next seat, which draws if it still can. Tell whether the draw goes on."""
    draw.turn = (draw.turn + 1) & 3
    if draw.sizes[draw.turn] < HAND_SIZE:
        draw_card(draw, draw.turn)
    elif draw.undrawn == TALON_SIZE:
        draw.passes += 1
    return draw.passes <= SEATS


@cython.cfunc
@cython.nogil
def declare_cards(draw: DrawPtr, seat: Int, cards: Cards) -> cython.void:
    if cards.once:
        draw.declarer = seat
        draw.declared_face = lowest(cards.once)
        draw.strength = _strength(draw.book, draw.declared_face, cards.twice != 0)
        draw.shown[seat] = either(draw.shown[seat], cards)
        draw.passes = min(draw.passes, 1)


@cython.cfunc
@cython.nogil
def _strength(book: RulebookPtr, face: Int, paired: Flag) -> Int:
    if face < BLACK_JOKER:
        return 1 + paired
    return 3 + (face == RED_JOKER and book.red_jokers_overcall) if paired else 0


@cython.cfunc
@cython.nogil
def named_suit(face: Int) -> Int:
    return face // RANKS


@cython.cfunc
@cython.nogil
def choose_declaration(weights: Weights, draw: DrawPtr, menu: MenuPtr) -> Int:
    """Fill the menu with passing and every legal declaration, and return the best one's place."""
    hand = draw.hands[draw.turn]
    menu.size = 0
    add_option(menu, cards_of(0, 0), 0, 0, 0).score = 0
    faces = hand.once & level_faces(draw.book)
    if draw.declarer == draw.turn and not draw.book.self_overcall:
        faces &= bit(draw.declared_face)
    while faces:
        face = lowest(faces)
        for paired in range(1 + ((hand.twice >> face) & 1)):
            if _strength(draw.book, face, paired) > draw.strength:
                cards = cards_of(bit(face), bit(face) if paired else 0)
                add_option(menu, cards, face, 0, 1 + paired)
        faces &= faces - 1
    if menu.size == 1:
        return 0
    _score_declarations(weights, draw, menu)
    return best_place(menu)


@cython.cfunc
@cython.nogil
def level_faces(book: RulebookPtr) -> Mask:
    """Return the faces that can be declared: the trump rank and the jokers."""
    faces = bit(BLACK_JOKER) | bit(RED_JOKER)
    for suit in range(TRUMPS):
        faces |= bit(RANKS * suit + book.rank)
    return faces


@cython.cfunc
@cython.nogil
def surplus(draw: DrawPtr, suit: Int) -> Int:
    """Return by how many half cards the hand's suit is longer than its share, from 0 to 19."""
    if suit == NO_TRUMP_SUIT:
        return 19
    held = within(draw.hands[draw.turn], (bit(RANKS) - 1) << (RANKS * suit))
    return max(0, min(2 * size_of(held) - (draw.sizes[draw.turn] >> 1) + 7, 18))


@cython.cfunc
@cython.nogil
def _score_declarations(weights: Weights, draw: DrawPtr, menu: MenuPtr) -> cython.void:
    seat = draw.turn
    hand = draw.hands[seat]
    longest: Int = 0
    for suit in range(TRUMPS):
        longest = max(longest, surplus(draw, suit))
    total = start_situation(weights, menu, DECLARE_NET)
    inputs = address(total)
    note(inputs, 13 if draw.passes else draw.sizes[seat] >> 1, 14)
    note(inputs, 4 if draw.starter == NOBODY else (seat - draw.starter) & 3, 5)
    note(inputs, 4 * draw.strength + ((seat - draw.declarer) & 3) if draw.strength else 0, 20)
    note(inputs, surplus(draw, named_suit(draw.declared_face)) if draw.strength else 20, 21)
    note_count(inputs, size_of(within(hand, level_faces(draw.book))), 8)
    note(inputs, longest, 19)
    note(inputs, draw.book.tables[NO_TRUMP_SUIT].equals != 0, 2)
    situation = start_inputs(total, address(menu.suits[0]), SUIT_ROWS)
    for index in range(menu.size):
        option = address(menu.options[index])
        named = named_suit(option.top)
        total = start_inputs(situation, address(option.inputs), OPTION_ROWS)
        note(inputs, option.tally + 2 * (named == NO_TRUMP_SUIT), 5)
        if option.tally:
            note(inputs, surplus(draw, named), 20)
            note_count(inputs, count((hand.twice >> (RANKS * named)) & (bit(RANKS) - 1)), 4)
            note(inputs, draw.strength > 0 and option.top == draw.declared_face, 2)
            note(inputs, (hand.twice >> option.top) & 1, 2)
        set_score(menu, index, total)


@cython.cfunc
@cython.nogil
def in_slots(table: TablePtr, faces: Cards) -> Cards:
    cards = cards_of(0, 0)
    rest = faces.once
    while rest:
        face = lowest(rest)
        cards.once |= bit(table.slot[face])
        cards.twice |= ((faces.twice >> face) & 1) << table.slot[face]
        rest &= rest - 1
    return cards


@cython.cfunc
@cython.nogil
def take_talon(draw: DrawPtr, game: GamePtr) -> Flag:
    """Set up the burial after a finished draw. Tell whether there is a round to play."""
    starter = draw.declarer if draw.starter == NOBODY else draw.starter
    if starter == NOBODY:
        return False
    face = draw.declared_face if draw.strength else _turned_face(draw)
    table = address(draw.book.tables[named_suit(face)])
    open_game(game, table, starter, draw.declarer)
    for seat in range(SEATS):
        hand = draw.hands[seat]
        if seat == starter:
            for place in range(TALON_SIZE):
                hand = plus(hand, cards_of(bit(draw.deck[place]), 0))
        give(game, seat, in_slots(table, hand))
    begin_burial(game)
    return True


@cython.cfunc
@cython.nogil
def _turned_face(draw: DrawPtr) -> Int:
    best: Int = -1
    for place in range(TALON_SIZE):
        face: Int = draw.deck[place]
        if face < BLACK_JOKER:
            if face % RANKS == draw.book.rank:
                return face
            if best < 0 or face % RANKS > best % RANKS:
                best = face
    return best
