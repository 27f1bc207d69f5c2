"""Tells the deep nets what hangs on a choice: the next level, and the last trick."""

import cython
from cython import address
from cython.cimports.tractor_desktop.ai.kernel.layout import (
    LATE_CARDS,
    LEADING,
    LEVEL_POINTS,
    POINT_STEP,
    SEATS,
    SUITS,
    TAKEOVER_POINTS,
    TALLY_CARDS,
    TALLY_SHIFT,
    TRUMPS,
    GamePtr,
    Int,
    MarksPtr,
    MenuPtr,
    OptionPtr,
    highest,
)

from tractor_desktop.ai.kernel.bits import minus, size_of, tally_of, within
from tractor_desktop.ai.kernel.deep.net import add_input, mark
from tractor_desktop.ai.kernel.features import higher_count
from tractor_desktop.ai.kernel.game import is_opponent, known_pile, unseen_tally


@cython.cfunc
@cython.nogil
def mark_points(marks: MarksPtr, game: GamePtr) -> cython.void:
    mark(marks, 2 * min(max(game.points, 0) // POINT_STEP, 33) + is_opponent(game, game.turn), 68)


@cython.cfunc
@cython.nogil
def mark_stakes(marks: MarksPtr, game: GamePtr) -> cython.void:
    """Add how near the opponents are to the next level, with this trick and with all the rest."""
    mark_points(marks, game)
    needed = _fives_needed(game)
    left: Int = 0
    for suit in range(SUITS):
        left += (game.out_tally[suit] - game.tally[known_pile(game)][suit]) >> TALLY_SHIFT
    mark(marks, 2 * max(needed, 0) + (_goal(game) == TAKEOVER_POINTS), 18)
    mark(marks, max(left - needed + 4, 0), 20)


@cython.cfunc
@cython.nogil
def mark_ending(marks: MarksPtr, game: GamePtr, menu: MenuPtr) -> cython.void:
    """Add the pairs of counts that decide the last tricks, and what each option would leave."""
    trumps = game.table.suits[TRUMPS]
    counts: Int = LATE_CARDS + 1
    needed = max(_fives_needed(game), 0)
    own = game.tally[game.turn][TRUMPS] & TALLY_CARDS
    others = min(unseen_tally(game, TRUMPS) & TALLY_CARDS, LATE_CARDS)
    losers = size_of(within(game.hands[game.turn], ~trumps & ~menu.masters))
    beyond_talon: Int = 0
    if game.turn == game.starter and game.buried_fives:
        beyond_talon = 1 + max(needed - 2 * game.buried_fives + 6, 0)
    mark(marks, beyond_talon, 14)
    mark(marks, counts * own + others, counts * counts)
    mark(marks, counts * game.cards_left + others, counts * counts)
    mark(marks, counts * game.cards_left + losers, counts * counts)
    stage = counts * game.cards_left + min(needed, LATE_CARDS)
    mark(marks, 2 * stage + is_opponent(game, game.turn), 2 * counts * counts)
    for index in range(menu.size):
        _mark_outlook(address(menu.options[index]), game, menu, needed)


@cython.cfunc
@cython.nogil
def _mark_outlook(option: OptionPtr, game: GamePtr, menu: MenuPtr, needed: Int) -> cython.void:
    table = game.table
    kept = minus(game.hands[game.turn], option.cards)
    trumps = within(kept, table.suits[TRUMPS])
    wins: Int = game.mode == LEADING or option.wins
    attacks = is_opponent(game, game.turn)
    captured = attacks if wins else is_opponent(game, game.winner)
    standing: Int = 4 * attacks + 2 * captured + (game.place == SEATS - 1)
    still_needed = max(0, min(needed - (option.tally >> TALLY_SHIFT), 5))
    outranked: Int = 5
    if trumps.once:
        outranked = min(higher_count(table, menu.unseen, highest(trumps.once), 0), 4)
    losers = min(size_of(within(kept, ~table.suits[TRUMPS] & ~menu.masters)), 4)
    fives = min(tally_of(table, kept) >> TALLY_SHIFT, 5)
    add_input(option, 208 + 6 * standing + still_needed)
    add_input(option, 256 + 10 * outranked + 2 * min(size_of(kept), 4) + (trumps.twice != 0))
    add_input(option, 316 + 10 * losers + 2 * min(size_of(trumps), 4) + wins)
    add_input(option, 366 + 4 * fives + 2 * attacks + wins)


@cython.cfunc
@cython.nogil
@cython.inline
def _goal(game: GamePtr) -> Int:
    """Return the total at which the result next changes."""
    return (game.points // LEVEL_POINTS + 1) * LEVEL_POINTS if game.points > 0 else POINT_STEP


@cython.cfunc
@cython.nogil
@cython.inline
def _fives_needed(game: GamePtr) -> Int:
    """Return how far short of the goal the opponents would be with the trick as it stands."""
    return (_goal(game) - max(game.points, 0) - game.trick_points) // POINT_STEP
