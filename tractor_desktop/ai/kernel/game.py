"""A round from the burial to the last trick. A turn is begun, filled with cards, and ended."""

import cython
from cython import address
from cython.cimports.libc.string import memset
from cython.cimports.tractor_desktop.ai.kernel.layout import (
    BURYING,
    DISCARDING,
    FOLLOWING,
    HAND_SIZE,
    LACKS_PAIRS,
    LACKS_SUIT,
    LEADING,
    NOBODY,
    POINT_STEP,
    RUFFING,
    RUN_BITS,
    SEATS,
    SUITS,
    TALLY_CARDS,
    TALLY_SHIFT,
    TALON,
    TALON_SIZE,
    TRUMPS,
    VOID,
    Cards,
    Game,
    GamePtr,
    Int,
    OptionPtr,
    TablePtr,
    count,
    lowest,
)

from tractor_desktop.ai.kernel.bits import (
    cards_of,
    minus,
    only_if,
    plus,
    same,
    size_of,
    tally_of,
    within,
)
from tractor_desktop.ai.kernel.judging import (
    can_beat,
    forced_lead,
    height_as,
    runs_owed,
    shape_of,
    talon_multiplier,
)


@cython.cfunc
@cython.nogil
def open_game(game: GamePtr, table: TablePtr, starter: Int, declarer: Int) -> cython.void:
    """Set up the opening lead, with every holding still empty."""
    memset(game, 0, cython.sizeof(Game))
    game.table = table
    game.starter = starter
    game.declarer = declarer
    game.turn = starter
    game.cards_left = HAND_SIZE
    for suit in range(SUITS):
        cards = cards_of(table.suits[suit], table.suits[suit])
        game.out = plus(game.out, cards)
        game.out_tally[suit] = tally_of(table, cards)
    begin_turn(game)


@cython.cfunc
@cython.nogil
def give(game: GamePtr, holder: Int, cards: Cards) -> cython.void:
    game.hands[holder] = cards
    if holder == TALON:
        game.buried_fives = tally_of(game.table, cards) >> TALLY_SHIFT
    for suit in range(SUITS):
        game.tally[holder][suit] = tally_of(game.table, within(cards, game.table.suits[suit]))


@cython.cfunc
@cython.nogil
def begin_burial(game: GamePtr) -> cython.void:
    game.mode = BURYING
    game.winner = game.turn
    game.needed = TALON_SIZE
    game.pool = game.out.once


@cython.cfunc
@cython.nogil
def begin_turn(game: GamePtr) -> cython.void:
    """Work out what the seat in turn owes, and play for it the cards that it must."""
    table = game.table
    lead = address(game.lead)
    game.chosen = cards_of(0, 0)
    game.owed_runs = 0
    game.owed_pairs = 0
    game.must_beat = False
    if not game.place:
        game.mode = LEADING
        game.needed = 1
        return
    game.needed = lead.size
    game.pool = table.suits[lead.suit]
    held = within(game.hands[game.turn], game.pool)
    tally = game.tally[game.turn][lead.suit]
    if tally & TALLY_CARDS <= lead.size:
        game.mode = DISCARDING if tally else VOID
        game.pool = ~game.pool
        spend(game, held, lead.suit, tally)
        return
    game.mode = FOLLOWING
    if lead.pairs and held.twice:
        game.owed_pairs = min(lead.pairs, count(held.twice))
        game.owed_runs = runs_owed(table, lead, held.twice)
    if game.awaits_beating and can_beat(table, held, lead.top, lead.pairs):
        game.must_beat = True
        game.owed_runs = lead.runs


@cython.cfunc
@cython.nogil
@cython.inline
def spend(game: GamePtr, cards: Cards, suit: Int, tally: Int) -> cython.void:
    """Move cards of one suit from the hand in turn to the trick, or to the talon."""
    game.hands[game.turn] = minus(game.hands[game.turn], cards)
    game.tally[game.turn][suit] -= tally
    game.chosen = plus(game.chosen, cards)
    game.needed -= tally & TALLY_CARDS
    if game.mode == BURYING:
        game.hands[TALON] = game.chosen
        game.tally[TALON][suit] += tally
        game.buried_fives += tally >> TALLY_SHIFT
    else:
        game.out = minus(game.out, cards)
        game.out_tally[suit] -= tally
        game.trick_points += (tally >> TALLY_SHIFT) * POINT_STEP


@cython.cfunc
@cython.nogil
def take(game: GamePtr, option: OptionPtr) -> cython.void:
    """Add one of the menu's options to the play in the making."""
    if game.mode == LEADING:
        attempt_lead(game, option.cards)
        return
    if game.mode == VOID:
        game.mode = DISCARDING
        if option.wins:
            game.mode = RUFFING
            game.pool = game.table.suits[TRUMPS]
            game.owed_runs = game.lead.runs
            game.owed_pairs = game.lead.pairs
    game.owed_runs <<= RUN_BITS
    game.owed_pairs -= (option.tally & TALLY_CARDS) >> 1
    game.must_beat = False
    spend(game, option.cards, option.suit, option.tally)


@cython.cfunc
@cython.nogil
def attempt_lead(game: GamePtr, cards: Cards) -> cython.void:
    table = game.table
    game.lead = shape_of(table, cards)
    game.awaits_beating = False
    if game.lead.parts > 1:
        forced = forced_lead(table, cards, game.hands, game.turn)
        if not same(forced, cards):
            fail_throw(game, cards, forced)
            cards = forced
    spend(game, cards, game.lead.suit, tally_of(table, cards))
    game.needed = 0


@cython.cfunc
@cython.nogil
def fail_throw(game: GamePtr, throw: Cards, forced: Cards) -> cython.void:
    table = game.table
    game.lead = shape_of(table, forced)
    game.awaits_beating = table.must_beat
    penalty = table.flat_penalty + table.card_penalty * (size_of(throw) - game.lead.size)
    game.points += -penalty if is_opponent(game, game.turn) else penalty


@cython.cfunc
@cython.nogil
def end_turn(game: GamePtr) -> cython.void:
    if game.mode == BURYING:
        return
    if game.place:
        _judge_follow(game)
    else:
        game.winner = game.turn
        game.winning_top = game.lead.top
    game.turn = (game.turn + 1) & 3
    game.place += 1
    if game.place == SEATS:
        _close_trick(game)


@cython.cfunc
@cython.nogil
def play_whole(game: GamePtr, cards: Cards) -> cython.void:
    fill_turn(game, cards)
    end_turn(game)
    begin_turn(game)


@cython.cfunc
@cython.nogil
def fill_turn(game: GamePtr, cards: Cards) -> cython.void:
    """Complete the turn with this legal play, which includes what was chosen so far."""
    if game.mode == LEADING:
        attempt_lead(game, cards)
    else:
        spend_mixed(game, minus(cards, game.chosen))


@cython.cfunc
@cython.nogil
def spend_mixed(game: GamePtr, cards: Cards) -> cython.void:
    while cards.once:
        suit = game.table.suit[lowest(cards.once)]
        part = within(cards, game.table.suits[suit])
        spend(game, part, suit, tally_of(game.table, part))
        cards = within(cards, ~part.once)


@cython.cfunc
@cython.nogil
def _judge_follow(game: GamePtr) -> cython.void:
    table = game.table
    lead = address(game.lead)
    play = game.chosen
    if play.once & ~table.suits[lead.suit]:
        _note_lack(game, LACKS_SUIT)
        if play.once & ~table.suits[TRUMPS] or lead.suit == TRUMPS:
            return
    else:
        if lead.pairs and count(play.twice) < lead.pairs:
            _note_lack(game, LACKS_PAIRS)
        if lead.parts > 1:
            return
        if game.awaits_beating and can_beat(table, play, lead.top, lead.pairs):
            game.awaits_beating = False
    top = height_as(table, lead, play)
    wins: Int = (table.beaters[game.winning_top] >> top) & 1
    game.winner ^= only_if(wins, game.winner ^ game.turn)
    game.winning_top ^= only_if(wins, game.winning_top ^ top)


@cython.cfunc
@cython.nogil
def _close_trick(game: GamePtr) -> cython.void:
    game.cards_left -= game.lead.size
    if not game.cards_left:
        multiplier = talon_multiplier(game.table, address(game.lead))
        game.trick_points += game.buried_fives * POINT_STEP * multiplier
    game.points += game.trick_points * is_opponent(game, game.winner)
    game.turn = game.winner
    game.place = 0
    game.trick_points = 0


@cython.cfunc
@cython.nogil
def _note_lack(game: GamePtr, lack: Int) -> cython.void:
    """Remember what the seat in turn has just shown that it lacks in the led suit."""
    shift = 2 * game.turn
    suit = game.lead.suit
    game.lacks[suit] = game.lacks[suit] & ~(3 << shift) | lack << shift
    if (game.lacks[TRUMPS] >> shift) & LACKS_SUIT:
        for suit in range(SUITS):
            game.lacks[suit] |= (game.lacks[suit] >> 1) & (1 << shift)


@cython.cfunc
@cython.nogil
@cython.inline
def is_opponent(game: GamePtr, seat: Int) -> Int:
    return (seat ^ game.starter) & 1


@cython.cfunc
@cython.nogil
def known_pile(game: GamePtr) -> Int:
    """Return the talon if the seat in turn has seen it, else an empty holder."""
    return TALON if game.turn == game.starter else NOBODY


@cython.cfunc
@cython.nogil
def unseen_cards(game: GamePtr) -> Cards:
    """Return the cards whose place the seat in turn does not know."""
    return minus(minus(game.out, game.hands[game.turn]), game.hands[known_pile(game)])


@cython.cfunc
@cython.nogil
def unseen_tally(game: GamePtr, suit: Int) -> Int:
    return game.out_tally[suit] - game.tally[game.turn][suit] - game.tally[known_pile(game)][suit]
