"""The clues that each seat's plays give everyone about the cards that it still holds."""

import cython
from cython import address
from cython.cimports.tractor_desktop.ai.kernel.layout import (
    DISCARDED,
    KEPT_POINTS,
    LED_OTHER_THAN_PAIR,
    LED_SUIT,
    LEFT_UNCASHED,
    LET_PASS,
    LET_POINTS_PASS,
    PAID_POINTS,
    PLAYED_HIGHER,
    PLAYED_TWIN,
    POINT_STEP,
    SUITS,
    TALLY_SHIFT,
    TRUMPS,
    WON_HIGHER,
    Cards,
    CardsPtr,
    Flag,
    GamePtr,
    Int,
    Mask,
    TracesPtr,
    highest,
    lowest,
)

from tractor_desktop.ai.kernel.bits import cards_of, copies_of, minus, plus, tally_of
from tractor_desktop.ai.kernel.options import unbeaten


@cython.cfunc
@cython.nogil
def leave_traces(traces: TracesPtr, game: GamePtr, attempted: Cards) -> cython.void:
    """Note the play that is about to end. A lead that failed was attempted with more cards."""
    clues = traces.clues[game.turn]
    cards = game.chosen
    if game.place:
        _note_follow_clues(clues, game, cards)
    else:
        _note_lead_clues(clues, game, attempted)
    _add_clue(clues, PLAYED_TWIN, cards.once & ~cards.twice)
    traces.played[game.turn] = plus(traces.played[game.turn], cards)


@cython.cfunc
@cython.nogil
@cython.inline
def clue_count(traces: TracesPtr, seat: Int, clue: Int, slot: Int) -> Int:
    """Return how often a clue was given about a card, up to twice."""
    return copies_of(traces.clues[seat][clue], slot)


@cython.cfunc
@cython.nogil
def _add_clue(clues: CardsPtr, clue: Int, slots: Mask) -> cython.void:
    clues[clue] = plus(clues[clue], cards_of(slots, 0))


@cython.cfunc
@cython.nogil
def _note_lead_clues(clues: CardsPtr, game: GamePtr, cards: Cards) -> cython.void:
    table = game.table
    suit = table.suits[game.lead.suit]
    out = plus(game.out, game.chosen)
    masters: Mask = 0
    for side_suit in range(TRUMPS):
        masters |= unbeaten(table, minus(out, cards).once, side_suit)
    cashes: Flag = not table.above[game.lead.top] & out.once
    _add_clue(clues, LEFT_UNCASHED, masters & (suit if cashes or cards.twice else ~0))
    _add_clue(clues, LED_SUIT, suit)
    if not cards.twice:
        _add_clue(clues, LED_OTHER_THAN_PAIR, suit if cashes else ~0)


@cython.cfunc
@cython.nogil
def _note_follow_clues(clues: CardsPtr, game: GamePtr, cards: Cards) -> cython.void:
    table = game.table
    lead = address(game.lead)
    ours: Flag = game.winner == game.turn ^ 2
    void: Flag = not cards.once & table.suits[lead.suit]
    singles = cards.once & ~cards.twice
    winners = table.beaters[game.winning_top] & table.suits[TRUMPS if void else lead.suit]
    if lead.size == 1 and cards.once & winners:
        _add_clue(clues, WON_HIGHER, winners & table.below[lowest(singles)])
        return
    if lead.size == 1 and not ours:
        at_stake = game.trick_points - POINT_STEP * (tally_of(table, cards) >> TALLY_SHIFT)
        _add_clue(clues, LET_POINTS_PASS if at_stake else LET_PASS, winners)
    for suit in range(SUITS):
        slots = table.suits[suit]
        plain = singles & slots & ~table.point_cards
        if plain:
            _add_clue(clues, PLAYED_HIGHER, table.below[highest(plain)])
        if singles & slots & table.point_cards and not ours and game.place > 1:
            _add_clue(clues, PAID_POINTS, slots)
        if ours and singles & ~table.point_cards and (suit == lead.suit or void):
            _add_clue(clues, KEPT_POINTS, slots & table.point_cards)
        if cards.once & slots and suit != lead.suit:
            _add_clue(clues, DISCARDED, slots)
