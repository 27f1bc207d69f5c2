"""All that a seat can prove about the hidden cards, gathered by replaying what it has seen."""

import cython
from cython import address, declare
from cython.cimports.libc.string import memset
from cython.cimports.tractor_desktop.ai.kernel.layout import (
    FOLLOW_PAIRS,
    FOLLOWED,
    LED,
    MOST_PLAYS,
    SEATS,
    SUITS,
    TALLY_SHIFT,
    TALON,
    TALON_SIZE,
    THREW_OFF,
    TRUMPED,
    TRUMPS,
    Cards,
    CardsPtr,
    FactPtr,
    Flag,
    Game,
    HistoryPtr,
    Int,
    Knowledge,
    KnowledgePtr,
    Mask,
    Play,
    SeatHands,
    TablePtr,
    count,
    highest,
    lowest,
)

from tractor_desktop.ai.kernel.bits import (
    cards_of,
    either,
    minus,
    plus,
    same,
    size_of,
    tally_of,
    within,
)
from tractor_desktop.ai.kernel.game import begin_turn, end_turn, fail_throw, give, spend_mixed
from tractor_desktop.ai.kernel.judging import (
    can_beat,
    forced_lead,
    lone_pairs,
    may_follow,
    shape_of,
)
from tractor_desktop.ai.kernel.traces import leave_traces


@cython.cfunc
@cython.nogil
def gather(known: KnowledgePtr, history: HistoryPtr, hand: Cards, buried: Cards) -> cython.void:
    """Replay the history for the seat in turn, who holds this hand and has buried these cards."""
    game = address(known.game)
    memset(known, 0, cython.sizeof(Knowledge))
    game[0] = history.opening
    for seat in range(SEATS):
        known.traces.shown[seat] = history.shown[seat]
        if seat == game.starter:
            known.held_or_buried = either(history.shown[seat], history.exposed)
        else:
            known.held[seat] = history.shown[seat]
    for index in range(history.size):
        _replay(known, history.plays[index])
    known.viewer = game.turn
    known.unseen = minus(minus(game.out, hand), buried)
    for seat in range(SEATS):
        has_played: Int = 0 < (game.turn - seat) & 3 <= game.place
        known.sizes[seat] = game.cards_left - has_played * game.lead.size
        give(game, seat, cards_of(0, 0))
    known.sizes[game.turn] = 0
    known.sizes[TALON] = 0 if game.turn == game.starter else TALON_SIZE
    give(game, game.turn, hand)
    give(game, TALON, buried)
    begin_turn(game)


@cython.cfunc
@cython.nogil
def _replay(known: KnowledgePtr, play: Play) -> cython.void:
    game = address(known.game)
    seat = game.turn
    game.chosen = cards_of(0, 0)
    if game.place:
        _infer_from_follow(known, play.cards)
    else:
        game.lead = shape_of(game.table, play.attempted)
        game.awaits_beating = False
        if game.lead.parts > 1:
            _infer_from_throw(known, play)
        if not same(play.cards, play.attempted):
            fail_throw(game, play.attempted, play.cards)
    # Whoever could not hold a pair, and plays one copy, has no other.
    known.banned[seat].once |= known.banned[seat].twice & play.cards.once
    known.held[seat] = minus(known.held[seat], play.cards)
    if seat == game.starter:
        known.held_or_buried = minus(known.held_or_buried, play.cards)
    for index in range(known.fact_count):
        known.facts[index].since[seat] = plus(known.facts[index].since[seat], play.cards)
    spend_mixed(game, play.cards)
    leave_traces(address(known.traces), game, play.attempted)
    _note_deeds(known, play.cards)
    end_turn(game)


@cython.cfunc
@cython.nogil
def _add_fact(known: KnowledgePtr, play: Play) -> cython.void:
    fact = address(known.facts[known.fact_count])
    known.fact_count += 1
    fact.play = play
    fact.lead = known.game.lead
    fact.seat = known.game.turn
    fact.leads = not known.game.place
    fact.awaits_beating = known.game.awaits_beating


@cython.cfunc
@cython.nogil
def _infer_from_follow(known: KnowledgePtr, cards: Cards) -> cython.void:
    game = address(known.game)
    table = game.table
    lead = address(game.lead)
    banned = address(known.banned[game.turn])
    suit = table.suits[lead.suit]
    if cards.once & ~suit:
        banned.once |= suit
        return
    if count(cards.twice) < lead.pairs:
        banned.twice |= suit & ~cards.twice
    could_not_beat: Flag = game.awaits_beating and not can_beat(table, cards, lead.top, lead.pairs)
    if could_not_beat and not lead.pairs:
        banned.once |= table.above[lead.top]
    elif could_not_beat and not lead.runs:
        banned.twice |= table.above[lead.top]
    elif lead.runs and (could_not_beat or table.follow_tractor != FOLLOW_PAIRS):
        _add_fact(known, Play(cards, cards))


@cython.cfunc
@cython.nogil
def _infer_from_throw(known: KnowledgePtr, play: Play) -> cython.void:
    """Components are tried smallest first, so those smaller than a forced one were unbeatable."""
    table = known.game.table
    leader = known.game.turn
    throw = play.attempted
    stood = same(play.cards, throw)
    singles: Mask = throw.once & ~throw.twice if stood or play.cards.twice else 0
    pairs: Mask = lone_pairs(table, throw.twice) if stood or count(play.cards.twice) > 1 else 0
    for step in range(1, SEATS):
        known.banned[leader ^ step].once |= table.above[lowest(singles)] if singles else 0
        known.banned[leader ^ step].twice |= table.above[lowest(pairs)] if pairs else 0
    known.held[leader] = either(known.held[leader], throw)
    if not stood or known.game.lead.runs:
        _add_fact(known, play)


@cython.cfunc
@cython.nogil
def fact_holds(table: TablePtr, fact: FactPtr, hands: CardsPtr) -> Flag:
    """Tell whether the play would have gone as it did, had the seats kept these hands."""
    if not fact.leads:
        hand = plus(hands[fact.seat], fact.since[fact.seat])
        return may_follow(table, address(fact.lead), hand, fact.play.cards, fact.awaits_beating)
    then = declare(SeatHands)
    for seat in range(SEATS):
        then[seat] = plus(hands[seat], fact.since[seat])
    return same(forced_lead(table, fact.play.attempted, then, fact.seat), fact.play.cards)


@cython.cfunc
@cython.nogil
def _note_deeds(known: KnowledgePtr, cards: Cards) -> cython.void:
    """List the play that is about to end, a suit at a time."""
    game = address(known.game)
    table = game.table
    after: Game = game[0]
    end_turn(address(after))
    for suit in range(SUITS):
        part = within(cards, table.suits[suit])
        if part.once and known.deed_count < MOST_PLAYS:
            deed = address(known.deeds[known.deed_count])
            known.deed_count += 1
            deed.seat = game.turn
            deed.suit = suit
            deed.kind = TRUMPED if suit == TRUMPS else THREW_OFF
            if suit == game.lead.suit:
                deed.kind = FOLLOWED if game.place else LED
            deed.top = highest(part.once)
            deed.fives = tally_of(table, part) >> TALLY_SHIFT
            deed.higher = size_of(within(game.out, table.above[deed.top]))
            deed.several = game.lead.size > 1
            deed.ours = game.winner == game.turn ^ 2 if game.place else part.twice != 0
            deed.last = game.place == SEATS - 1
            deed.won = after.winner == game.turn
