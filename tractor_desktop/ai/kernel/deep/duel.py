"""One deal between two sets of nets, without search."""

import cython
from cython import address, declare
from cython.cimports.tractor_desktop.ai.kernel.layout import (
    Draw,
    Game,
    Mask,
    Menu,
    Policy,
    TeamPolicies,
)

from tractor_desktop.ai.kernel.deep.declaring import finish_declaring
from tractor_desktop.ai.kernel.deep.guide import Guide, deep_of
from tractor_desktop.ai.kernel.deep.policy import advance_watching, consider, start_watching
from tractor_desktop.ai.kernel.draw import open_draw, shuffle_rest, take_talon
from tractor_desktop.ai.kernel.game import take
from tractor_desktop.ai.kernel.holders import Book, Nets


def duel_total(
    book: Book, nets: Nets, declarers: Guide | None, opponents: Guide | None, seed: Mask
) -> int:
    """Return the opponents' total. The small nets decide for a team that has no guide."""
    teams = declare(TeamPolicies)
    policy = declare(Policy)
    draw = declare(Draw)
    game = declare(Game)
    menu = declare(Menu)
    for team in range(2):
        teams[team].weights = nets.weights
        teams[team].deep = deep_of(opponents if team else declarers)
    with cython.nogil:
        open_draw(address(draw), address(book.book), 0, 3)
        shuffle_rest(address(draw), address(seed))
        finish_declaring(teams, address(draw))
        take_talon(address(draw), address(game))
        start_watching(address(policy), nets.weights, cython.NULL, address(draw), address(game))
        while advance_watching(address(policy), address(game)):
            policy.deep = teams[game.turn & 1].deep
            best = consider(address(policy), address(game), address(menu))
            take(address(game), address(menu.options[best]))
    total: int = game.points
    return total
