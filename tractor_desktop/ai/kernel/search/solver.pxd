"""Solves the last few tricks of one world exactly, by alpha-beta over every legal play."""

from libc.limits cimport INT_MAX, INT_MIN

from tractor_desktop.ai.kernel.primitives cimport low_bit
from tractor_desktop.ai.kernel.rules.cards cimport (
    POINT_STEP, SUITS, TALLY_SHIFT, Cards, Table, cards_of, fall_by, plus, size_of, within,
)
from tractor_desktop.ai.kernel.rules.game cimport FOLLOWING, LEADING, Game, is_opponent, play_whole
from tractor_desktop.ai.kernel.rules.tricks cimport may_follow, shape_of

cdef enum:
    ENDGAME_CARDS = 7
    FALL_BITS = 4


cdef inline int _score(Table *table, int total, int fall) noexcept nogil:
    """Rank an ending by its points, a level fallen counting as a level's. The fall is kept too."""
    return (total + fall * table.level_step) * (1 << FALL_BITS) + fall


cdef inline int fall_in(int score) noexcept nogil:
    return score & ((1 << FALL_BITS) - 1)


cdef inline int total_in(Table *table, int score) noexcept nogil:
    return (score >> FALL_BITS) - fall_in(score) * table.level_step


cdef inline int solve(Game *game, int low, int high, int *nodes_left) noexcept nogil:
    """Return the opponents' score under best play, or a bound on it if it is not in the window.

    The answer means nothing if the nodes have run out.
    """
    table = game.table
    so_far = _score(table, game.points, game.fall)
    if not game.cards_left or so_far >= high or nodes_left[0] <= 0:
        return so_far
    if _score(table, _most_points(game), fall_by(table, table.jacks)) <= low:
        return low
    cdef Cards plays[1 << ENDGAME_CARDS]
    cdef Game after
    cdef bint gains = is_opponent(game, game.turn)
    cdef int best = INT_MIN if gains else INT_MAX
    for index in range(list_legal_plays(game, plays)):
        nodes_left[0] -= 1
        after = game[0]
        play_whole(&after, plays[index])
        score = solve(&after, low, high, nodes_left)
        if gains:
            best = max(best, score)
            low = max(low, score)
        else:
            best = min(best, score)
            high = min(high, score)
        if low >= high:
            break
    return best


cdef inline int _most_points(Game *game) noexcept nogil:
    """Bound the total under best play, in which the declarers need pay no penalty."""
    cdef int tally = 0
    for suit in range(SUITS):
        tally += game.out_tally[suit]
    fives = (tally >> TALLY_SHIFT) + game.buried_fives * ((1 << game.cards_left) - 1)
    return game.points + game.trick_points + POINT_STEP * fives


cdef inline int list_legal_plays(Game *game, Cards *plays) noexcept nogil:
    """List every legal play from a hand of at most ENDGAME_CARDS, throws that fail included."""
    table = game.table
    hand = game.hands[game.turn]
    cdef int size = 0
    if game.mode == LEADING:
        for suit in range(SUITS):
            size += _list_subsets(game, within(hand, table.suits[suit]), plays + size)
        return size
    if not game.needed:
        plays[0] = game.chosen
        return 1
    if game.needed > 1:
        return _list_subsets(game, within(hand, game.pool), plays)
    rest = hand.once & (table.above[game.lead.top] if game.must_beat else game.pool)
    winners = rest & table.beaters[game.winning_top] if game.winner != game.turn ^ 2 else 0
    while rest:
        card = low_bit(rest & winners if rest & winners else rest)
        plays[size] = plus(game.chosen, cards_of(card, 0))
        size += 1
        rest ^= card
    return size


cdef inline int _list_subsets(Game *game, Cards pool, Cards *plays) noexcept nogil:
    cdef int size = 0
    once = pool.once
    while once:
        twice = pool.twice & once
        while True:
            if _is_legal(game, cards_of(once, twice)):
                plays[size] = plus(game.chosen, cards_of(once, twice))
                size += 1
            if not twice:
                break
            twice = (twice - 1) & pool.twice & once
        once = (once - 1) & pool.once
    return size


cdef inline bint _is_legal(Game *game, Cards cards) noexcept nogil:
    if game.mode == LEADING:
        return game.table.throws or shape_of(game.table, cards).parts == 1
    if size_of(cards) != game.needed:
        return False
    hand = game.hands[game.turn]
    lead = &game.lead
    return game.mode != FOLLOWING or may_follow(game.table, lead, hand, cards, game.awaits_beating)
