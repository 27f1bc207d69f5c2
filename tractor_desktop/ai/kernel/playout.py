"""The small nets' policy, which plays a round to its end."""

import cython
from cython import address, declare
from cython.cimports.tractor_desktop.ai.kernel.layout import (
    FOLLOWING,
    LEADING,
    RUFFING,
    Flag,
    GamePtr,
    Int,
    Menu,
    MenuPtr,
    Weights,
)

from tractor_desktop.ai.kernel.features import score_leads, score_parts
from tractor_desktop.ai.kernel.follow_options import list_discards, list_follows, list_owed
from tractor_desktop.ai.kernel.game import begin_turn, end_turn, take, unseen_cards
from tractor_desktop.ai.kernel.lead_options import list_leads
from tractor_desktop.ai.kernel.net import best_place
from tractor_desktop.ai.kernel.options import survey


@cython.cfunc
@cython.nogil
def advance(game: GamePtr) -> Flag:
    """End the turns that are complete. Tell whether anything is left to choose."""
    while not game.needed:
        end_turn(game)
        if not game.cards_left:
            return False
        begin_turn(game)
    return game.cards_left > 0


@cython.cfunc
@cython.nogil
def list_options(game: GamePtr, menu: MenuPtr, wide: Flag) -> cython.void:
    menu.size = 0
    if game.mode == LEADING:
        list_leads(game, menu, wide)
    elif game.mode == FOLLOWING:
        list_follows(game, menu, wide)
    elif game.mode == RUFFING:
        list_owed(game, menu, game.owed_runs, game.owed_pairs, game.pool, 0, wide)
    else:
        list_discards(game, menu, wide)


@cython.cfunc
@cython.nogil
@cython.callspec("TD_HOT")
def choose(weights: Weights, game: GamePtr, menu: MenuPtr, wide: Flag) -> Int:
    """Fill the menu and return the place of its best option."""
    list_options(game, menu, wide)
    if menu.size == 1:
        menu.options[0].score = 0
        return 0
    if game.mode == LEADING:
        score_leads(weights, game, menu)
    else:
        survey(game, menu, unseen_cards(game))
        score_parts(weights, game, menu)
    return best_place(menu)


@cython.cfunc
@cython.nogil
@cython.callspec("TD_HOT")
def play_out(weights: Weights, game: GamePtr) -> Int:
    """Play on with the policy in every seat, and return the opponents' total."""
    menu = declare(Menu)
    while advance(game):
        best = choose(weights, game, address(menu), False)
        take(game, address(menu.options[best]))
    return game.points
