"""How well a world explains the burial and every play, if the small policy had held its hands.

The belief net weighs each card on its own. This sees whole hands: that a seat would have ruffed
with these trumps, or led that pair. The figures were fitted to games of every level of
player, so that no one style is counted on.
"""

import cython
from cython import address, declare
from cython.cimports.libc.math import expf, log
from cython.cimports.tractor_desktop.ai.kernel.layout import (
    HOLDERS,
    LEADING,
    SEATS,
    SUITS,
    TALON,
    Cards,
    Game,
    GamePtr,
    HistoryPtr,
    Int,
    KnowledgePtr,
    Menu,
    OddsPtr,
    PastPtr,
    Real,
    SeatChances,
    Seed,
    Weights,
    Wide,
    World,
    WorldPtr,
)

from tractor_desktop.ai.kernel.bits import minus, plus, random_below, random_fraction, same
from tractor_desktop.ai.kernel.game import begin_burial, begin_turn, end_turn, fill_turn, give, take
from tractor_desktop.ai.kernel.net import score_of
from tractor_desktop.ai.kernel.playout import choose
from tractor_desktop.ai.kernel.sampler import stir

# The belief net has read the same plays, so this much of its opinion would count twice.
_REPEATED_BELIEF = declare(Wide, 0.42)
# The more a seat has surprised the policy, the less one more surprise tells of its cards: a
# surprise counts as _SURPRISE_WEIGHT / (_SURPRISE_ALLOWED + the seat's surprises), in nats.
_SURPRISE_WEIGHT = declare(Wide, 12.5)
_SURPRISE_ALLOWED = declare(Wide, 20)
# The logarithm of a choice's odds falls by this much for ten points of the policy's score.
_SHARPNESS = declare(Real, 10)
_CHANCE_OF_A_SLIP = declare(Wide, 0.004)
_CHANCE_OFF_THE_MENU = declare(Wide, 1e-8)


@cython.cfunc
@cython.nogil
def recall(
    past: PastPtr, weights: Weights, history: HistoryPtr, known: KnowledgePtr, world: WorldPtr
) -> cython.void:
    """List the other seats' turns, each with the cards played from then on. The world must fit."""
    game: Game = history.opening
    for seat in range(SEATS):
        give(address(game), seat, plus(world.hands[seat], known.traces.played[seat]))
    past.size = 0
    for index in range(history.size):
        attempted = history.plays[index].attempted
        if game.turn != known.viewer:
            before = address(past.turns[past.size])
            before[0] = game
            give(before, game.turn, minus(game.hands[game.turn], world.hands[game.turn]))
            past.plays[past.size] = attempted
            past.size += 1
        begin_turn(address(game))
        fill_turn(address(game), attempted)
        end_turn(address(game))
    past.weights = weights
    past.plausibility = _plausibility(past, world)


@cython.cfunc
@cython.nogil
def try_step(
    past: PastPtr, world: WorldPtr, known: KnowledgePtr, odds: OddsPtr, seed: Seed
) -> cython.void:
    """Stir by the beliefs, and keep the result with the probability that hindsight gives it."""
    stirred: World = world[0]
    # A short step is kept more often, and a long one can reach another reading of the play.
    sweeps: Real = 0.75 * (1 << random_below(seed, 4))
    likelier = stir(address(stirred), known, odds, seed, sweeps)
    plausibility = _plausibility(past, address(stirred))
    repeated: Wide = _REPEATED_BELIEF * log(likelier)
    if log(random_fraction(seed)) < past.trust * (plausibility - past.plausibility) - repeated:
        world[0] = stirred
        past.plausibility = plausibility


@cython.cfunc
@cython.nogil
@cython.callspec("TD_HOT")
def _plausibility(past: PastPtr, world: WorldPtr) -> Wide:
    """Return the logarithm of a world's weight."""
    if not past.size:
        return 0
    hidden: Game = past.turns[0]
    for holder in range(HOLDERS):
        give(address(hidden), holder, world.hands[holder])
    game = declare(Game)
    chances = declare(SeatChances)
    for seat in range(SEATS):
        chances[seat] = 1
    if past.turns[0].turn == hidden.starter:
        game = past.turns[0]
        starters = plus(world.hands[game.turn], world.hands[TALON])
        give(address(game), game.turn, plus(game.hands[game.turn], starters))
        begin_burial(address(game))
        chances[hidden.starter] = _chance_of(past.weights, address(game), world.hands[TALON])
    for index in range(past.size):
        game = past.turns[index]
        seat = game.turn
        _add_hidden_cards(address(game), address(hidden))
        begin_turn(address(game))
        chances[seat] *= _chance_of(past.weights, address(game), past.plays[index])
    plausibility: Wide = 0
    for seat in range(SEATS):
        plausibility -= _SURPRISE_WEIGHT * log(_SURPRISE_ALLOWED - log(chances[seat]))
    return plausibility


@cython.cfunc
@cython.nogil
def _add_hidden_cards(game: GamePtr, hidden: GamePtr) -> cython.void:
    seat = game.turn
    game.hands[seat] = plus(game.hands[seat], hidden.hands[seat])
    game.hands[TALON] = hidden.hands[TALON]
    game.buried_fives = hidden.buried_fives
    for suit in range(SUITS):
        game.tally[seat][suit] += hidden.tally[seat][suit]
        game.tally[TALON][suit] = hidden.tally[TALON][suit]


@cython.cfunc
@cython.nogil
def _chance_of(weights: Weights, game: GamePtr, cards: Cards) -> Wide:
    """Return how likely the seat in turn was to choose these cards, a part at a time."""
    chance: Wide = 1
    menu = declare(Menu)
    while game.needed:
        rest = minus(cards, game.chosen)
        best = choose(weights, game, address(menu), True)
        made: Int = -1
        all_odds: Real = 0
        made_odds: Real = 0
        for index in range(menu.size):
            option = address(menu.options[index])
            behind: Real = score_of(address(menu), best) - score_of(address(menu), index)
            odds: Real = expf(-_SHARPNESS * behind) if behind else 1
            all_odds += odds
            if same(option.cards, rest) or (
                game.mode != LEADING and not minus(option.cards, rest).once
            ):
                made_odds += odds
                if made < 0 or option.score > menu.options[made].score:
                    made = index
        if made < 0:
            return chance * _CHANCE_OFF_THE_MENU
        chance *= made_odds / all_odds + _CHANCE_OF_A_SLIP
        if game.mode == LEADING:
            break
        take(game, address(menu.options[made]))
    return chance
