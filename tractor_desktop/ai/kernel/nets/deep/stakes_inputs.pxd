"""Tells the deep policy what hangs on a choice: the next level, and the last trick."""

from tractor_desktop.ai.kernel.moves.move_list cimport MoveList
from tractor_desktop.ai.kernel.nets.deep.encoder cimport Encoder, activate, capped, declare, one_hot
from tractor_desktop.ai.kernel.nets.deep.shared_inputs cimport LATE_CARDS, encode_score
from tractor_desktop.ai.kernel.primitives cimport highest
from tractor_desktop.ai.kernel.rules.cards cimport (
    LEVEL_POINTS, POINT_STEP, SEATS, SUITS, TAKEOVER_POINTS, TALLY_CARDS, TALLY_SHIFT, TRUMPS,
    higher_count, minus, size_of, tally_of, within,
)
from tractor_desktop.ai.kernel.rules.game cimport (
    LEADING, Game, Move, is_opponent, known_pile, unseen_tally,
)


cdef inline void encode_stakes(Encoder *inputs, Game *game) noexcept nogil:
    """Add how near the opponents are to the next level, with this trick and with all the rest."""
    encode_score(inputs, game)
    needed = _fives_needed(game)
    cdef int left = 0
    for suit in range(SUITS):
        left += (game.out_tally[suit] - game.tally[known_pile(game)][suit]) >> TALLY_SHIFT
    one_hot(inputs, "points_needed", 18, 2 * max(needed, 0) + (_goal(game) == TAKEOVER_POINTS))
    capped(inputs, "points_to_spare", 20, max(left - needed + 4, 0))
    overcalled = declare(inputs, "talon_taken_over_by", 2 * SEATS)
    if game.burier != game.starter:
        burier = (game.burier - game.turn) & 3
        activate(inputs, overcalled, 2 * burier + is_opponent(game, game.turn))


cdef inline void encode_ending(Encoder *inputs, Game *game, MoveList *moves) noexcept nogil:
    """Add the pairs of counts that decide the last tricks."""
    trumps = game.table.suits[TRUMPS]
    cdef int counts = LATE_CARDS + 1
    needed = max(_fives_needed(game), 0)
    own = game.tally[game.turn][TRUMPS] & TALLY_CARDS
    others = min(unseen_tally(game, TRUMPS) & TALLY_CARDS, LATE_CARDS)
    losers = size_of(within(game.hands[game.turn], ~trumps & ~moves.masters))
    cdef int beyond_talon = 0
    if game.turn == game.starter == game.burier and game.buried_fives:
        beyond_talon = 1 + max(needed - 2 * game.buried_fives + 6, 0)
    stage = counts * game.cards_left
    race = 2 * (stage + min(needed, LATE_CARDS)) + is_opponent(game, game.turn)
    capped(inputs, "needed_beyond_talon", 14, beyond_talon)
    one_hot(inputs, "own_by_unseen_trumps", counts * counts, counts * own + others)
    one_hot(inputs, "cards_by_unseen_trumps", counts * counts, stage + others)
    one_hot(inputs, "cards_by_losers", counts * counts, stage + losers)
    one_hot(inputs, "cards_by_points_needed", 2 * counts * counts, race)


cdef inline void encode_what_is_left(
    Encoder *inputs, Game *game, Move *move, MoveList *moves
) noexcept nogil:
    table = game.table
    kept = minus(game.hands[game.turn], move.cards)
    trumps = within(kept, table.suits[TRUMPS])
    cdef int wins = game.mode == LEADING or move.wins
    attacks = is_opponent(game, game.turn)
    captured = attacks if wins else is_opponent(game, game.winner)
    cdef int standing = 4 * attacks + 2 * captured + (game.place == SEATS - 1)
    still_needed = max(0, min(_fives_needed(game) - (move.tally >> TALLY_SHIFT), 5))
    cdef int outranked = 5
    if trumps.once:
        outranked = min(higher_count(table, moves.unseen, highest(trumps.once), 0), 4)
    cards = min(size_of(kept), 4)
    losers = min(size_of(within(kept, ~table.suits[TRUMPS] & ~moves.masters)), 4)
    fives = min(tally_of(table, kept) >> TALLY_SHIFT, 5)
    one_hot(inputs, "still_needed", 48, 6 * standing + still_needed)
    one_hot(inputs, "best_trump_left", 60, 10 * outranked + 2 * cards + (trumps.twice != 0))
    one_hot(inputs, "losers_left", 50, 10 * losers + 2 * min(size_of(trumps), 4) + wins)
    one_hot(inputs, "points_left", 24, 4 * fives + 2 * attacks + wins)


cdef inline int _goal(Game *game) noexcept nogil:
    """Return the total at which the result next changes."""
    return (game.points // LEVEL_POINTS + 1) * LEVEL_POINTS if game.points > 0 else POINT_STEP


cdef inline int _fives_needed(Game *game) noexcept nogil:
    """Return how far short of the goal the opponents would be with the trick as it stands."""
    return (_goal(game) - max(game.points, 0) - game.trick_points) // POINT_STEP
