"""What all self-play shares: dealing, exploring, and recording the moves that were compared."""

from libc.math cimport logf

from tractor_desktop.ai.kernel.moves.move_list cimport MoveList, score_of
from tractor_desktop.ai.kernel.nets.deep.net cimport DeepNet
from tractor_desktop.ai.kernel.nets.small.net cimport SmallNet
from tractor_desktop.ai.kernel.primitives cimport Seed, random_below, random_fraction
from tractor_desktop.ai.kernel.rules.cards cimport NOBODY, Rules
from tractor_desktop.ai.kernel.rules.draw cimport (
    Draw, declare_cards, next_to_declare, open_draw, shuffle_rest, take_talon,
)
from tractor_desktop.ai.kernel.rules.game cimport BURYING, LEADING, Game
from tractor_desktop.ai.kernel.search.policy cimport Policy, choose_declaration, seat_small_nets
from tractor_desktop.ai.kernel.selfplay.examples cimport (
    TARGETS, Examples, add_float, add_position, add_scored_move,
)

cdef enum:
    MOST_COMPARED = 4  # moves at one choice

ctypedef struct Recipe:
    # As in tools/training/recipes.py.
    int rounds, belief_rounds, draws
    float leads, follows, burials, endings, declarations, td_lambda

ctypedef struct Actor:
    Rules *rules
    SmallNet *small
    DeepNet *deep  # if there are deep nets, the examples are theirs
    Seed seed
    Recipe recipe
    Examples *examples  # for each net

ctypedef struct Compared:
    int size
    int places[MOST_COMPARED]
    float rewards[MOST_COMPARED]


cdef inline int sample_move(MoveList *moves, Seed *seed, float temperature) noexcept nogil:
    """Draw a move by the softmax of the scores."""
    return _sample_other_than(moves, seed, temperature, NULL, 0)


cdef inline Compared sample_rivals(MoveList *moves, Seed *seed) noexcept nogil:
    """Draw different moves to compare, each more freely than the last."""
    cdef Compared compared
    compared.size = min(moves.size, MOST_COMPARED)
    for drawn in range(compared.size):
        temperature = 0.1 + 0.15 * drawn
        place = _sample_other_than(moves, seed, temperature, compared.places, drawn)
        compared.places[drawn] = place
    return compared


cdef inline void record_rewards(Actor *actor, MoveList *moves, Compared *compared) noexcept nogil:
    examples = actor.examples + moves.inputs.net
    add_position(examples, moves, actor.deep != NULL)
    for drawn in range(compared.size):
        add_scored_move(examples, moves, compared.places[drawn])
        add_float(examples, TARGETS, compared.rewards[drawn])


cdef inline float share_compared(Recipe *recipe, Game *game) noexcept nogil:
    if game.mode == LEADING:
        return recipe.leads
    return recipe.burials if game.mode == BURYING else recipe.follows


cdef inline void start_draw(Actor *actor, Draw *draw, Policy *teams) noexcept nogil:
    """One team declares by the small net in half the draws, so that deep nets meet both styles."""
    plain_team = random_below(&actor.seed, 4)
    seat_small_nets(teams, actor.small)
    for team in range(2):
        if team != plain_team:
            teams[team].deep = actor.deep
    open_draw(draw, actor.rules, 0 if random_below(&actor.seed, 8) else NOBODY, 3)
    shuffle_rest(draw, &actor.seed)


cdef inline void deal_round(Actor *actor, Draw *draw, Game *game) noexcept nogil:
    """Deal and declare until there is a round to play."""
    cdef MoveList moves
    cdef Policy teams[2]
    while True:
        start_draw(actor, draw, teams)
        while next_to_declare(draw):
            best = choose_declaration(teams + (draw.turn & 1), draw, &moves)
            if moves.size > 1:
                best = sample_move(&moves, &actor.seed, 0.05)
            declare_cards(draw, draw.turn, moves.items[best].cards)
        if take_talon(draw, game):
            return


cdef inline int _sample_other_than(
    MoveList *moves, Seed *seed, float temperature, int *taken, int taken_count
) noexcept nogil:
    cdef int best = -1
    cdef float score, best_score = 0
    cdef bint is_taken
    for index in range(moves.size):
        is_taken = False
        for earlier in range(taken_count):
            is_taken |= taken[earlier] == index
        score = score_of(moves, index) - temperature * logf(-logf(random_fraction(seed)))
        if not is_taken and (best < 0 or score > best_score):
            best = index
            best_score = score
    return best
