"""Lists the whole plays and burials that a policy likes best."""

import cython
from cython import address, declare
from cython.cimports.libc.string import memcpy
from cython.cimports.tractor_desktop.ai.kernel.layout import (
    LEADING,
    Beam,
    Candidates,
    CandidatesPtr,
    Cards,
    Game,
    GamePtr,
    Int,
    Menu,
    MenuPtr,
    PolicyPtr,
)

from tractor_desktop.ai.kernel.bits import plus, same
from tractor_desktop.ai.kernel.deep.policy import consider
from tractor_desktop.ai.kernel.game import take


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
def list_plays(policy: PolicyPtr, root: GamePtr, width: Int, found: CandidatesPtr) -> cython.void:
    """Find the whole plays or burials whose choices fall least short of the policy's own."""
    menu = declare(Menu)
    if root.mode == LEADING:
        best = consider(policy, root, address(menu))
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
            _extend(policy, parents + parent, earlier.regret[parent], width, found, beam)


@cython.cfunc
@cython.nogil
def _extend(
    policy: PolicyPtr, game: GamePtr, regret: Int, width: Int, found: CandidatesPtr, beam: GamePtr
) -> cython.void:
    if not game.needed:
        place = keep_best(found, width, game.chosen, regret)
        if place >= 0:
            beam[place] = game[0]
        return
    menu = declare(Menu)
    best = consider(policy, game, address(menu))
    for index in range(menu.size):
        option = address(menu.options[index])
        more = menu.options[best].score - option.score
        place = keep_best(found, width, plus(game.chosen, option.cards), regret + more)
        if place >= 0:
            beam[place] = game[0]
            take(beam + place, option)
