"""Deals the unseen cards, each possible world as often as it is likely.

Dealing card by card around the constraints would favour some worlds. This is a Metropolis chain
instead: it passes two or three cards round between holders, and keeps the change with the
probability that the odds give it, provided that every constraint still holds.
"""

cimport cython
from libc.string cimport memset

from tractor_desktop.ai.kernel.beliefs.odds cimport Odds, gain_of_card, gain_of_length
from tractor_desktop.ai.kernel.primitives cimport (
    Mask, Seed, bit, low_bit, lowest, random_below, random_bits, random_fraction,
)
from tractor_desktop.ai.kernel.rules.cards cimport (
    DECK_SIZE, HOLDERS, SEATS, SUITS, TALON, Cards, Table, cards_of, either, minus, plus, size_of,
    within,
)
from tractor_desktop.ai.kernel.rules.game cimport Game, give
from tractor_desktop.ai.kernel.view.knowledge cimport Knowledge, constraint_holds
from tractor_desktop.ai.kernel.view.trails cimport trail_faults

cdef enum:
    MOST_REPAIRS = 40000
    MOST_EXCHANGED = 3  # cards

ctypedef struct Gains:
    int card, length

ctypedef struct Exchange:
    int size
    int places[MOST_EXCHANGED]
    int holders[MOST_EXCHANGED]
    Gains lost[MOST_EXCHANGED]
    Gains made[MOST_EXCHANGED]

ctypedef struct World:
    Cards hands[HOLDERS]
    int lengths[HOLDERS][SUITS]
    int size
    unsigned char slots[DECK_SIZE]
    unsigned char holders[DECK_SIZE]


cdef inline void empty_world(World *world, Knowledge *known) noexcept nogil:
    """Make a world of only the viewer's own cards."""
    game = &known.game
    memset(world, 0, sizeof(World))
    world.hands[known.viewer] = plus(game.hands[known.viewer], game.chosen)
    world.hands[TALON] = game.hands[TALON]


cdef inline void add_hidden(World *world, Table *table, int holder, Cards cards) noexcept nogil:
    while cards.once:
        slot = lowest(cards.once)
        world.slots[world.size] = slot
        world.holders[world.size] = holder
        world.size += 1
        put_card(world, table, holder, slot)
        cards = minus(cards, cards_of(bit(slot), 0))


cdef inline void put_card(World *world, Table *table, int holder, int slot) noexcept nogil:
    world.hands[holder] = plus(world.hands[holder], cards_of(bit(slot), 0))
    world.lengths[holder][table.suit[slot]] += 1


cdef inline void lift_card(World *world, Table *table, int holder, int slot) noexcept nogil:
    world.hands[holder] = minus(world.hands[holder], cards_of(bit(slot), 0))
    world.lengths[holder][table.suit[slot]] -= 1


cdef inline int faults_of(World *world, Knowledge *known) noexcept nogil:
    """Count the misplaced cards and the plays left unexplained."""
    game = &known.game
    buriers = plus(world.hands[game.burier], world.hands[TALON])
    faults = size_of(minus(known.held_or_buried, buriers))
    if known.trails.size:
        faults += trail_faults(known.trails, world.hands, known.evidence.played)
    for seat in range(SEATS):
        hand = world.hands[seat]
        banned = known.banned[seat]
        misplaced = either(within(hand, banned.once), cards_of(0, hand.twice & banned.twice))
        missing = minus(known.held[seat], hand)
        if misplaced.once | misplaced.twice | missing.once:
            faults += size_of(misplaced) + size_of(missing)
    for index in range(known.constraint_count):
        faults += not constraint_holds(game.table, &known.constraints[index], world.hands)
    return faults


cdef inline int first_world(World *world, Knowledge *known, Seed *seed) noexcept nogil:
    """Find a world that fits. Return the faults left, of which a real history leaves none."""
    empty_world(world, known)
    rest = known.unseen
    for holder in range(HOLDERS):
        for _ in range(known.sizes[holder]):
            if rest.once:
                card = cards_of(low_bit(rest.once), 0)
                add_hidden(world, known.game.table, holder, card)
                rest = minus(rest, card)
    faults = faults_of(world, known)
    cdef Exchange exchange
    for _ in range(MOST_REPAIRS):
        if not faults:
            break
        if propose(world, &exchange, seed):
            pass_round(world, known.game.table, &exchange, False)
            after = faults_of(world, known)
            # A rare step backwards leads out of dead ends.
            if after <= faults or (after == faults + 1 and not random_below(seed, 256)):
                faults = after
            else:
                pass_round(world, known.game.table, &exchange, True)
    return faults


cdef inline bint propose(World *world, Exchange *exchange, Seed *seed) noexcept nogil:
    """Pick cards to pass round. Some worlds can be reached from others only by three at a time."""
    cdef int place
    bits = random_bits(seed)
    exchange.size = 2 if bits >> 61 else 3
    for index in range(MOST_EXCHANGED):
        place = (((bits >> (20 * index)) & 0xFFFFF) * world.size) >> 20
        exchange.places[index] = place
        exchange.holders[index] = world.holders[place]
    holders = exchange.holders
    if exchange.size == 3 and (holders[2] == holders[0] or holders[2] == holders[1]):
        return False
    return holders[0] != holders[1]


cdef inline int receiver(Exchange *exchange, int index) noexcept nogil:
    return exchange.holders[index + 1 if index + 1 < exchange.size else 0]


cdef inline void pass_round(
    World *world, Table *table, Exchange *exchange, bint back
) noexcept nogil:
    """Make or undo an exchange, noting which gains it gives up and which it makes."""
    cdef int holder, slot
    for index in range(exchange.size):
        place = exchange.places[index]
        holder = world.holders[place]
        slot = world.slots[place]
        lift_card(world, table, holder, slot)
        exchange.lost[index] = _gains_for(world, table, holder, slot)
        holder = exchange.holders[index] if back else receiver(exchange, index)
        exchange.made[index] = _gains_for(world, table, holder, slot)
        put_card(world, table, holder, slot)
        world.holders[place] = holder


cdef inline Gains _gains_for(World *world, Table *table, int holder, int slot) noexcept nogil:
    suit = table.suit[slot]
    return Gains(
        gain_of_card(slot, (world.hands[holder].once >> slot) & 1),
        gain_of_length(suit, world.lengths[holder][suit]),
    )


cdef inline float odds_of(Exchange *exchange, Odds *odds) noexcept nogil:
    """Return how many times likelier an exchange has made the world."""
    cdef float after = 1
    cdef float before = 1
    for index in range(exchange.size):
        gain = odds.gain[exchange.holders[index]]
        before *= gain[exchange.lost[index].card] * gain[exchange.lost[index].length]
        gain = odds.gain[receiver(exchange, index)]
        after *= gain[exchange.made[index].card] * gain[exchange.made[index].length]
    return after / before


cdef inline bint is_banned(World *world, Knowledge *known, Exchange *exchange) noexcept nogil:
    cdef int slot
    cdef Mask banned = 0
    for index in range(exchange.size):
        slot = world.slots[exchange.places[index]]
        banned |= known.banned[receiver(exchange, index)].once >> slot
    return banned & 1


@cython.callspec("TD_HOT")
cdef inline double run_chain(
    World *world, Knowledge *known, Odds *odds, Seed *seed, float sweeps
) noexcept nogil:
    """Try this many exchanges for each hidden card. Return how many times likelier the world is."""
    table = known.game.table
    cdef Exchange exchange
    cdef double likelier = 1
    for _ in range(<int>(sweeps * world.size)):
        if propose(world, &exchange, seed) and not is_banned(
            world, known, &exchange
        ):
            pass_round(world, table, &exchange, False)
            ratio = odds_of(&exchange, odds)
            if random_fraction(seed) > ratio or faults_of(world, known):
                pass_round(world, table, &exchange, True)
            else:
                likelier *= ratio
    return likelier


cdef inline void enter_world(Game *game, Knowledge *known, World *world) noexcept nogil:
    game[0] = known.game
    for holder in range(HOLDERS):
        if known.sizes[holder]:
            give(game, holder, world.hands[holder])
