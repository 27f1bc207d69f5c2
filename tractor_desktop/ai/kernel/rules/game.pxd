"""A round from the burial to the last trick. A turn is begun, filled with cards, and ended."""

from libc.string cimport memset

from tractor_desktop.ai.kernel.primitives cimport Mask, count, lowest, only_if
from tractor_desktop.ai.kernel.rules.cards cimport (
    HAND_SIZE, HOLDERS, NOBODY, POINT_STEP, SEATS, SUITS, TALLY_CARDS, TALLY_SHIFT, TALON,
    TALON_SIZE, TRUMPS, Cards, Table, cards_of, fall_by, minus, plus, same, size_of, tally_of,
    within,
)
from tractor_desktop.ai.kernel.rules.runs cimport RUN_BITS, Runs
from tractor_desktop.ai.kernel.rules.tricks cimport (
    Shape, can_beat, forced_lead, height_as, runs_owed, shape_of, talon_multiplier,
)

cdef enum:  # what a seat is known to lack in a suit
    LACKS_PAIRS = 1
    LACKS_SUIT = 2
    # Both bits: the suit, and trumps too.

cdef enum:  # what the seat in turn is doing
    FOLLOWING
    DISCARDING
    RUFFING
    VOID  # it may still ruff or discard
    LEADING
    BURYING

ctypedef struct Game:
    Table *table
    Cards hands[HOLDERS + 1]
    Cards out  # not yet played
    int tally[HOLDERS + 1][SUITS]
    int out_tally[SUITS]
    int lacks[SUITS]  # two bits for each seat
    int starter, burier, declarer, turn, cards_left, points, buried_fives
    int fall  # the levels that a jack in the last trick has cost the declarers
    # The trick.
    Shape lead
    int place, winner, winning_top, trick_points
    Mask winning_cards
    bint awaits_beating
    # The play in the making, which is chosen a card, a pair or a tractor at a time.
    Cards chosen
    Mask pool
    Runs owed_runs
    int mode, needed, owed_pairs
    bint must_beat

ctypedef struct Move:
    # A whole lead, or a single, a pair or a tractor towards a follow or a burial.
    Cards cards
    int top, suit, tally
    bint wins
    int leaning  # the part of the score that is not the net's
    int score  # in SCORE_UNIT


cdef inline void open_game(Game *game, Table *table, int starter, int declarer) noexcept nogil:
    """Set up the opening lead, with every holding still empty."""
    memset(game, 0, sizeof(Game))
    game.table = table
    game.starter = starter
    game.burier = starter
    game.declarer = declarer
    game.turn = starter
    game.cards_left = HAND_SIZE
    for suit in range(SUITS):
        cards = cards_of(table.suits[suit], table.suits[suit])
        game.out = plus(game.out, cards)
        game.out_tally[suit] = tally_of(table, cards)
    begin_turn(game)


cdef inline void give(Game *game, int holder, Cards cards) noexcept nogil:
    game.hands[holder] = cards
    if holder == TALON:
        game.buried_fives = tally_of(game.table, cards) >> TALLY_SHIFT
    for suit in range(SUITS):
        game.tally[holder][suit] = tally_of(game.table, within(cards, game.table.suits[suit]))


cdef inline void begin_burial(Game *game) noexcept nogil:
    game.mode = BURYING
    game.winner = game.turn
    game.needed = TALON_SIZE
    game.pool = game.out.once


cdef inline void begin_turn(Game *game) noexcept nogil:
    """Work out what the seat in turn owes, and play for it the cards that it must."""
    table = game.table
    lead = &game.lead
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


cdef inline void spend(Game *game, Cards cards, int suit, int tally) noexcept nogil:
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


cdef inline void take(Game *game, Move *move) noexcept nogil:
    """Add a move to the play in the making."""
    if game.mode == LEADING:
        attempt_lead(game, move.cards)
        return
    if game.mode == VOID:
        game.mode = DISCARDING
        if move.wins:
            game.mode = RUFFING
            game.pool = game.table.suits[TRUMPS]
            game.owed_runs = game.lead.runs
            game.owed_pairs = game.lead.pairs
    game.owed_runs <<= RUN_BITS
    game.owed_pairs -= (move.tally & TALLY_CARDS) >> 1
    game.must_beat = False
    spend(game, move.cards, move.suit, move.tally)


cdef inline void attempt_lead(Game *game, Cards cards) noexcept nogil:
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


cdef inline void fail_throw(Game *game, Cards throw, Cards forced) noexcept nogil:
    table = game.table
    game.lead = shape_of(table, forced)
    game.awaits_beating = table.must_beat
    penalty = table.flat_penalty + table.card_penalty * (size_of(throw) - game.lead.size)
    game.points += -penalty if is_opponent(game, game.turn) else penalty


cdef inline void end_turn(Game *game) noexcept nogil:
    if game.mode == BURYING:
        game.turn = game.starter
        return
    if game.place:
        _judge_follow(game)
    else:
        game.winner = game.turn
        game.winning_top = game.lead.top
        game.winning_cards = game.chosen.once
    game.turn = (game.turn + 1) & 3
    game.place += 1
    if game.place == SEATS:
        _close_trick(game)


cdef inline void play_whole(Game *game, Cards cards) noexcept nogil:
    fill_turn(game, cards)
    end_turn(game)
    begin_turn(game)


cdef inline void fill_turn(Game *game, Cards cards) noexcept nogil:
    """Complete the turn with this legal play, which includes what was chosen so far."""
    if game.mode == LEADING:
        attempt_lead(game, cards)
    else:
        spend_mixed(game, minus(cards, game.chosen))


cdef inline void spend_mixed(Game *game, Cards cards) noexcept nogil:
    while cards.once:
        suit = game.table.suit[lowest(cards.once)]
        part = within(cards, game.table.suits[suit])
        spend(game, part, suit, tally_of(game.table, part))
        cards = within(cards, ~part.once)


cdef inline void _judge_follow(Game *game) noexcept nogil:
    table = game.table
    lead = &game.lead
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
    cdef int wins = (table.beaters[game.winning_top] >> top) & 1
    game.winner ^= only_if(wins, game.winner ^ game.turn)
    game.winning_top ^= only_if(wins, game.winning_top ^ top)
    game.winning_cards ^= only_if(wins, game.winning_cards ^ play.once)


cdef inline void _close_trick(Game *game) noexcept nogil:
    game.cards_left -= game.lead.size
    if not game.cards_left:
        multiplier = talon_multiplier(game.table, &game.lead)
        game.trick_points += game.buried_fives * POINT_STEP * multiplier
        game.fall = fall_by(game.table, game.winning_cards) * is_opponent(game, game.winner)
    game.points += game.trick_points * is_opponent(game, game.winner)
    game.turn = game.winner
    game.place = 0
    game.trick_points = 0


cdef inline void _note_lack(Game *game, int lack) noexcept nogil:
    """Remember what the seat in turn has just shown that it lacks in the led suit."""
    shift = 2 * game.turn
    suit = game.lead.suit
    game.lacks[suit] = game.lacks[suit] & ~(3 << shift) | lack << shift
    if (game.lacks[TRUMPS] >> shift) & LACKS_SUIT:
        for suit in range(SUITS):
            game.lacks[suit] |= (game.lacks[suit] >> 1) & (1 << shift)


cdef inline int is_opponent(Game *game, int seat) noexcept nogil:
    return (seat ^ game.starter) & 1


cdef inline int known_pile(Game *game) noexcept nogil:
    """Return the talon if the seat in turn has seen it, else an empty holder."""
    return TALON if game.turn == game.burier else NOBODY


cdef inline Cards unseen_cards(Game *game) noexcept nogil:
    """Return the cards whose place the seat in turn does not know."""
    return minus(minus(game.out, game.hands[game.turn]), game.hands[known_pile(game)])


cdef inline int unseen_tally(Game *game, int suit) noexcept nogil:
    return game.out_tally[suit] - game.tally[game.turn][suit] - game.tally[known_pile(game)][suit]


cdef inline bint advance(Game *game) noexcept nogil:
    """End the turns that are complete. Tell whether anything is left to choose."""
    while not game.needed:
        end_turn(game)
        if not game.cards_left:
            return False
        begin_turn(game)
    return game.cards_left > 0
