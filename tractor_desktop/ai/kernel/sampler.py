"""Deals the unseen cards, each possible world as often as it is likely.

Dealing card by card around the constraints would favour some worlds. This is a Metropolis chain
instead: it passes two or three cards round between holders, and keeps the change with the
probability that the odds give it, provided that every constraint still holds.
"""

import cython
from cython import address, declare
from cython.cimports.libc.string import memset
from cython.cimports.tractor_desktop.ai.kernel.layout import (
    HOLDERS,
    MOST_REPAIRS,
    SEATS,
    TALON,
    Cards,
    Exchange,
    ExchangePtr,
    Flag,
    Gains,
    GamePtr,
    Int,
    KnowledgePtr,
    Mask,
    OddsPtr,
    Real,
    Seed,
    TablePtr,
    Wide,
    World,
    WorldPtr,
    bit,
    lowest,
    random_bits,
)

from tractor_desktop.ai.kernel.belief import gain_of_card, gain_of_length
from tractor_desktop.ai.kernel.bits import (
    cards_of,
    either,
    low_bit,
    minus,
    plus,
    random_below,
    random_fraction,
    size_of,
    within,
)
from tractor_desktop.ai.kernel.game import give
from tractor_desktop.ai.kernel.knowledge import fact_holds


@cython.cfunc
@cython.nogil
def empty_world(world: WorldPtr, known: KnowledgePtr) -> cython.void:
    """Make a world of only the viewer's own cards."""
    game = address(known.game)
    memset(world, 0, cython.sizeof(World))
    world.hands[known.viewer] = plus(game.hands[known.viewer], game.chosen)
    world.hands[TALON] = game.hands[TALON]


@cython.cfunc
@cython.nogil
def add_hidden(world: WorldPtr, table: TablePtr, holder: Int, cards: Cards) -> cython.void:
    while cards.once:
        slot = lowest(cards.once)
        world.slots[world.size] = slot
        world.holders[world.size] = holder
        world.size += 1
        put_card(world, table, holder, slot)
        cards = minus(cards, cards_of(bit(slot), 0))


@cython.cfunc
@cython.nogil
@cython.inline
def put_card(world: WorldPtr, table: TablePtr, holder: Int, slot: Int) -> cython.void:
    world.hands[holder] = plus(world.hands[holder], cards_of(bit(slot), 0))
    world.lengths[holder][table.suit[slot]] += 1


@cython.cfunc
@cython.nogil
@cython.inline
def lift_card(world: WorldPtr, table: TablePtr, holder: Int, slot: Int) -> cython.void:
    world.hands[holder] = minus(world.hands[holder], cards_of(bit(slot), 0))
    world.lengths[holder][table.suit[slot]] -= 1


@cython.cfunc
@cython.nogil
def faults_of(world: WorldPtr, known: KnowledgePtr) -> Int:
    """Count the misplaced cards and the plays left unexplained."""
    game = address(known.game)
    starters = plus(world.hands[game.starter], world.hands[TALON])
    faults = size_of(minus(known.held_or_buried, starters))
    for seat in range(SEATS):
        hand = world.hands[seat]
        banned = known.banned[seat]
        misplaced = either(within(hand, banned.once), cards_of(0, hand.twice & banned.twice))
        missing = minus(known.held[seat], hand)
        if misplaced.once | misplaced.twice | missing.once:
            faults += size_of(misplaced) + size_of(missing)
    for index in range(known.fact_count):
        faults += not fact_holds(game.table, address(known.facts[index]), world.hands)
    return faults


@cython.cfunc
@cython.nogil
def first_world(world: WorldPtr, known: KnowledgePtr, seed: Seed) -> Int:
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
    exchange = declare(Exchange)
    for _ in range(MOST_REPAIRS):
        if not faults:
            break
        if propose(world, address(exchange), seed):
            pass_round(world, known.game.table, address(exchange), False)
            after = faults_of(world, known)
            # A rare step backwards leads out of dead ends.
            if after <= faults or (after == faults + 1 and not random_below(seed, 256)):
                faults = after
            else:
                pass_round(world, known.game.table, address(exchange), True)
    return faults


@cython.cfunc
@cython.nogil
@cython.inline
def propose(world: WorldPtr, exchange: ExchangePtr, seed: Seed) -> Flag:
    """Pick cards to pass round. Some worlds can be reached from others only by three at a time."""
    bits = random_bits(seed)
    exchange.size = 2 if bits >> 61 else 3
    for index in range(3):
        place: Int = (((bits >> (20 * index)) & 0xFFFFF) * world.size) >> 20
        exchange.places[index] = place
        exchange.holders[index] = world.holders[place]
    holders = exchange.holders
    if exchange.size == 3 and (holders[2] == holders[0] or holders[2] == holders[1]):
        return False
    return holders[0] != holders[1]


@cython.cfunc
@cython.nogil
@cython.inline
def receiver(exchange: ExchangePtr, index: Int) -> Int:
    return exchange.holders[index + 1 if index + 1 < exchange.size else 0]


@cython.cfunc
@cython.nogil
@cython.inline
def pass_round(world: WorldPtr, table: TablePtr, exchange: ExchangePtr, back: Flag) -> cython.void:
    """Make or undo an exchange, noting which gains it gives up and which it makes."""
    for index in range(exchange.size):
        place = exchange.places[index]
        holder: Int = world.holders[place]
        slot: Int = world.slots[place]
        lift_card(world, table, holder, slot)
        exchange.lost[index] = _gains_for(world, table, holder, slot)
        holder = exchange.holders[index] if back else receiver(exchange, index)
        exchange.made[index] = _gains_for(world, table, holder, slot)
        put_card(world, table, holder, slot)
        world.holders[place] = holder


@cython.cfunc
@cython.nogil
@cython.inline
def _gains_for(world: WorldPtr, table: TablePtr, holder: Int, slot: Int) -> Gains:
    suit = table.suit[slot]
    return Gains(
        gain_of_card(slot, (world.hands[holder].once >> slot) & 1),
        gain_of_length(suit, world.lengths[holder][suit]),
    )


@cython.cfunc
@cython.nogil
@cython.inline
def odds_of(exchange: ExchangePtr, odds: OddsPtr) -> Real:
    """Return how many times likelier an exchange has made the world."""
    after: Real = 1
    before: Real = 1
    for index in range(exchange.size):
        gain = odds.gain[exchange.holders[index]]
        before *= gain[exchange.lost[index].card] * gain[exchange.lost[index].length]
        gain = odds.gain[receiver(exchange, index)]
        after *= gain[exchange.made[index].card] * gain[exchange.made[index].length]
    return after / before


@cython.cfunc
@cython.nogil
@cython.inline
def is_banned(world: WorldPtr, known: KnowledgePtr, exchange: ExchangePtr) -> Flag:
    banned: Mask = 0
    for index in range(exchange.size):
        slot: Int = world.slots[exchange.places[index]]
        banned |= known.banned[receiver(exchange, index)].once >> slot
    return banned & 1


@cython.cfunc
@cython.nogil
@cython.callspec("TD_HOT")
def stir(world: WorldPtr, known: KnowledgePtr, odds: OddsPtr, seed: Seed, sweeps: Real) -> Wide:
    """Try this many exchanges for each hidden card. Return how many times likelier the world is."""
    table = known.game.table
    exchange = declare(Exchange)
    likelier: Wide = 1
    for _ in range(cython.cast(Int, sweeps * world.size)):
        if propose(world, address(exchange), seed) and not is_banned(
            world, known, address(exchange)
        ):
            pass_round(world, table, address(exchange), False)
            ratio = odds_of(address(exchange), odds)
            if random_fraction(seed) > ratio or faults_of(world, known):
                pass_round(world, table, address(exchange), True)
            else:
                likelier *= ratio
    return likelier


@cython.cfunc
@cython.nogil
def enter_world(game: GamePtr, known: KnowledgePtr, world: WorldPtr) -> cython.void:
    game[0] = known.game
    for holder in range(HOLDERS):
        if known.sizes[holder]:
            give(game, holder, world.hands[holder])
