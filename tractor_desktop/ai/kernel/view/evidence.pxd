"""The clues that each seat's plays give everyone about the cards that it still holds."""

from tractor_desktop.ai.kernel.primitives cimport Mask, highest, lowest
from tractor_desktop.ai.kernel.rules.cards cimport (
    POINT_STEP, SEATS, SUITS, TALLY_SHIFT, TRUMPS, Cards, cards_of, copies_of, minus, plus,
    tally_of, unbeaten,
)
from tractor_desktop.ai.kernel.rules.game cimport Game

cdef enum:  # ways in which a seat's plays make a card more or less likely
    PLAYED_TWIN
    PLAYED_HIGHER
    KEPT_POINTS
    LET_PASS
    LET_POINTS_PASS
    WON_HIGHER
    LEFT_UNCASHED
    LED_OTHER_THAN_PAIR
    CARD_CLUES
    LED_SUIT = CARD_CLUES  # from here on, a clue is about a whole suit
    PAID_POINTS
    DISCARDED
    CLUES

ctypedef struct Evidence:
    # What every seat has seen each seat do.
    Cards shown[SEATS]
    Cards played[SEATS]
    Cards clues[SEATS][CLUES]  # seen once, and again


cdef inline void note_evidence(Evidence *evidence, Game *game, Cards attempted) noexcept nogil:
    """Note the play that is about to end. A lead that failed was attempted with more cards."""
    clues = evidence.clues[game.turn]
    cards = game.chosen
    if game.place:
        _note_follow_clues(clues, game, cards)
    else:
        _note_lead_clues(clues, game, attempted)
    _add_clue(clues, PLAYED_TWIN, cards.once & ~cards.twice)
    evidence.played[game.turn] = plus(evidence.played[game.turn], cards)


cdef inline int clue_count(Evidence *evidence, int seat, int clue, int slot) noexcept nogil:
    """Return how often a clue was given about a card, up to twice."""
    return copies_of(evidence.clues[seat][clue], slot)


cdef inline void _add_clue(Cards *clues, int clue, Mask slots) noexcept nogil:
    clues[clue] = plus(clues[clue], cards_of(slots, 0))


cdef inline void _note_lead_clues(Cards *clues, Game *game, Cards cards) noexcept nogil:
    table = game.table
    suit = table.suits[game.lead.suit]
    out = plus(game.out, game.chosen)
    cdef Mask masters = 0
    for side_suit in range(TRUMPS):
        masters |= unbeaten(table, minus(out, cards).once, side_suit)
    cdef bint cashes = not table.above[game.lead.top] & out.once
    _add_clue(clues, LEFT_UNCASHED, masters & (suit if cashes or cards.twice else ~0))
    _add_clue(clues, LED_SUIT, suit)
    if not cards.twice:
        _add_clue(clues, LED_OTHER_THAN_PAIR, suit if cashes else ~0)


cdef inline void _note_follow_clues(Cards *clues, Game *game, Cards cards) noexcept nogil:
    table = game.table
    lead = &game.lead
    cdef bint ours = game.winner == game.turn ^ 2
    cdef bint void = not cards.once & table.suits[lead.suit]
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
