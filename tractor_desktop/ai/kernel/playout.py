"""The policy: plays a round to its end, and lists the plays that it likes best."""

import cython
from cython import address, declare
from cython.cimports.libc.string import memcpy
from cython.cimports.tractor_desktop.ai.kernel.layout import (
    FOLLOWING,
    LEADING,
    RUFFING,
    Beam,
    Candidates,
    CandidatesPtr,
    Cards,
    Flag,
    Game,
    GamePtr,
    Int,
    Menu,
    MenuPtr,
    Weights,
)

from tractor_desktop.ai.kernel.bits import plus, same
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
def play_out(weights: Weights, game: GamePtr) -> Int:
    """Play on with the policy in every seat, and return the opponents' total."""
    menu = declare(Menu)
    while advance(game):
        best = choose(weights, game, address(menu), False)
        take(game, address(menu.options[best]))
    return game.points


@cython.cfunc
@cython.nogil
def keep_best(found: CandidatesPtr, width: Int, cards: Cards, regret: Int) -> Int:
    """Put cards among the few with the least regret. Return their place, or -1 if left out."""
    place = found.size
    for index in range(found.size):
        if same(found.cards[index], cards):
            place = index
    if place == width:
        place = 0
        for index in range(width):
            if found.regret[index] > found.regret[place]:
                place = index
    if place < found.size and found.regret[place] <= regret:
        return -1
    found.size = max(found.size, place + 1)
    found.cards[place] = cards
    found.regret[place] = regret
    return place


@cython.cfunc
@cython.nogil
def list_whole_options(menu: MenuPtr, best: Int, width: Int, found: CandidatesPtr) -> cython.void:
    found.size = 0
    for index in range(menu.size):
        regret = menu.options[best].score - menu.options[index].score
        keep_best(found, width, menu.options[index].cards, regret)


@cython.cfunc
@cython.nogil
def list_plays(weights: Weights, root: GamePtr, width: Int, found: CandidatesPtr) -> cython.void:
    """Find the whole plays or burials whose choices fall least short of the policy's own."""
    menu = declare(Menu)
    if root.mode == LEADING:
        best = choose(weights, root, address(menu), True)
        list_whole_options(address(menu), best, width, found)
        return
    beam = declare(Beam)
    parents = declare(Beam)
    earlier = declare(Candidates)
    found.size = 0
    beam[keep_best(found, width, root.chosen, 0)] = root[0]
    for _ in range(root.needed):
        earlier = found[0]
        memcpy(parents, beam, found.size * cython.sizeof(Game))
        found.size = 0
        for parent in range(earlier.size):
            _extend(weights, parents + parent, earlier.regret[parent], width, found, beam)


@cython.cfunc
@cython.nogil
def _extend(
    weights: Weights, game: GamePtr, regret: Int, width: Int, found: CandidatesPtr, beam: GamePtr
) -> cython.void:
    if not game.needed:
        place = keep_best(found, width, game.chosen, regret)
        if place >= 0:
            beam[place] = game[0]
        return
    menu = declare(Menu)
    best = choose(weights, game, address(menu), True)
    for index in range(menu.size):
        option = address(menu.options[index])
        more = menu.options[best].score - option.score
        place = keep_best(found, width, plus(game.chosen, option.cards), regret + more)
        if place >= 0:
            beam[place] = game[0]
            take(beam + place, option)
