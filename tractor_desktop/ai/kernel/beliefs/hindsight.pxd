"""How well a world explains the burial and every play, if the small policy had held its hands.

The belief net weighs each card on its own. This sees whole hands: that a seat would have ruffed
with these trumps, or led that pair. The figures were fitted to games of every level of
player, so that no one style is counted on.
"""

cimport cython
from libc.math cimport expf, log

from tractor_desktop.ai.kernel.beliefs.odds cimport Odds
from tractor_desktop.ai.kernel.beliefs.sampler cimport World, run_chain
from tractor_desktop.ai.kernel.moves.move_list cimport MoveList, score_of
from tractor_desktop.ai.kernel.nets.small.net cimport SmallNet
from tractor_desktop.ai.kernel.nets.small.policy cimport choose_small
from tractor_desktop.ai.kernel.primitives cimport Seed, random_below, random_fraction
from tractor_desktop.ai.kernel.rules.cards cimport (
    HOLDERS, SEATS, SUITS, TALON, Cards, minus, plus, same,
)
from tractor_desktop.ai.kernel.rules.game cimport (
    LEADING, Game, begin_burial, begin_turn, end_turn, fill_turn, give, take,
)
from tractor_desktop.ai.kernel.view.knowledge cimport MOST_PLAYS, History, Knowledge

ctypedef struct Replay:
    # The other seats' turns. A hand holds only the cards that it was later seen to play.
    int size
    Game turns[MOST_PLAYS]
    Cards plays[MOST_PLAYS]
    SmallNet *small
    float trust
    double log_weight  # of the current world


cdef inline void start_replay(
    Replay *replay, SmallNet *small, History *history, Knowledge *known, World *world
) noexcept nogil:
    """List the other seats' turns, each with the cards played from then on. The world must fit."""
    cdef Game game = history.opening
    for seat in range(SEATS):
        give(&game, seat, plus(world.hands[seat], known.evidence.played[seat]))
    replay.size = 0
    for index in range(history.size):
        attempted = history.plays[index].attempted
        if game.turn != known.viewer:
            before = &replay.turns[replay.size]
            before[0] = game
            give(before, game.turn, minus(game.hands[game.turn], world.hands[game.turn]))
            replay.plays[replay.size] = attempted
            replay.size += 1
        begin_turn(&game)
        fill_turn(&game, attempted)
        end_turn(&game)
    replay.small = small
    replay.log_weight = _log_weight(replay, world)


cdef inline void hindsight_step(
    Replay *replay, World *world, Knowledge *known, Odds *odds, Seed *seed
) noexcept nogil:
    """Run the beliefs' chain, and keep the result with the probability that hindsight gives it."""
    cdef World proposed = world[0]
    # A short step is kept more often, and a long one can reach another reading of the play.
    cdef float sweeps = 0.75 * (1 << random_below(seed, 4))
    likelier = run_chain(&proposed, known, odds, seed, sweeps)
    log_weight = _log_weight(replay, &proposed)
    # The belief net has read the same plays, so this much of its opinion would count twice.
    cdef double repeated = 0.42 * log(likelier)
    if log(random_fraction(seed)) < replay.trust * (log_weight - replay.log_weight) - repeated:
        world[0] = proposed
        replay.log_weight = log_weight


@cython.callspec("TD_HOT")
cdef inline double _log_weight(Replay *replay, World *world) noexcept nogil:
    """Return the logarithm of a world's weight."""
    if not replay.size:
        return 0
    cdef Game hidden = replay.turns[0]
    for holder in range(HOLDERS):
        give(&hidden, holder, world.hands[holder])
    cdef Game game
    cdef double chances[SEATS]
    for seat in range(SEATS):
        chances[seat] = 1
    if replay.turns[0].turn == hidden.starter == hidden.burier:
        game = replay.turns[0]
        starters = plus(world.hands[game.turn], world.hands[TALON])
        give(&game, game.turn, plus(game.hands[game.turn], starters))
        begin_burial(&game)
        chances[hidden.starter] = _chance_of(replay.small, &game, world.hands[TALON])
    for index in range(replay.size):
        game = replay.turns[index]
        seat = game.turn
        _add_hidden_cards(&game, &hidden)
        begin_turn(&game)
        chances[seat] *= _chance_of(replay.small, &game, replay.plays[index])
    # The more a seat has surprised the policy, the less one more surprise tells of its cards: a
    # surprise counts as weight / (allowed + the seat's surprises), in nats.
    cdef double weight = 12.5, allowed = 20
    cdef double log_weight = 0
    for seat in range(SEATS):
        log_weight -= weight * log(allowed - log(chances[seat]))
    return log_weight


cdef inline void _add_hidden_cards(Game *game, Game *hidden) noexcept nogil:
    seat = game.turn
    game.hands[seat] = plus(game.hands[seat], hidden.hands[seat])
    game.hands[TALON] = hidden.hands[TALON]
    game.buried_fives = hidden.buried_fives
    for suit in range(SUITS):
        game.tally[seat][suit] += hidden.tally[seat][suit]
        game.tally[TALON][suit] = hidden.tally[TALON][suit]


cdef inline double _chance_of(SmallNet *small, Game *game, Cards cards) noexcept nogil:
    """Return how likely the seat in turn was to choose these cards, a part at a time."""
    # The logarithm of a move's odds falls by this much for ten points of the policy's score.
    cdef float sharpness = 10
    cdef double chance_of_a_slip = 0.004, chance_if_not_listed = 1e-8
    cdef int made
    cdef float all_odds, made_odds, behind, odds
    cdef double chance = 1
    cdef MoveList moves
    while game.needed:
        rest = minus(cards, game.chosen)
        best = choose_small(small, game, &moves, True)
        made = -1
        all_odds = 0
        made_odds = 0
        for index in range(moves.size):
            move = &moves.items[index]
            behind = score_of(&moves, best) - score_of(&moves, index)
            odds = expf(-sharpness * behind) if behind else 1
            all_odds += odds
            if same(move.cards, rest) or (
                game.mode != LEADING and not minus(move.cards, rest).once
            ):
                made_odds += odds
                if made < 0 or move.score > moves.items[made].score:
                    made = index
        if made < 0:
            return chance * chance_if_not_listed
        chance *= made_odds / all_odds + chance_of_a_slip
        if game.mode == LEADING:
            break
        take(game, &moves.items[made])
    return chance
