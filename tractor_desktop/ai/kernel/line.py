"""Plays a round to its end with the policy, and records each trick for the coach."""

import cython
from cython import address, declare
from cython.cimports.tractor_desktop.ai.kernel.layout import (
    BURYING,
    LEADING,
    SEATS,
    TRUMPS,
    Cards,
    GamePtr,
    LinePtr,
    Menu,
    PolicyPtr,
)

from tractor_desktop.ai.kernel.bits import same
from tractor_desktop.ai.kernel.deep.policy import consider
from tractor_desktop.ai.kernel.game import begin_turn, end_turn, fill_turn, take
from tractor_desktop.ai.kernel.traces import leave_traces


@cython.cfunc
@cython.nogil
def record_line(policy: PolicyPtr, game: GamePtr, first: Cards, line: LinePtr) -> cython.void:
    """The seat in turn begins with these cards. A burial is not recorded."""
    menu = declare(Menu)
    line.size = 0
    line.tricks[0].size = 0
    line.tricks[0].throw_failed = False
    attempted = first
    fill_turn(game, first)
    while game.cards_left:
        while game.needed:
            option = address(menu.options[consider(policy, game, address(menu))])
            attempted = option.cards
            take(game, option)
        if game.mode != BURYING:
            leave_traces(address(policy.traces), game, game.chosen)
            _end_recorded_turn(game, attempted if game.mode == LEADING else game.chosen, line)
        if game.cards_left:
            begin_turn(game)


@cython.cfunc
@cython.nogil
def _end_recorded_turn(game: GamePtr, attempted: Cards, line: LinePtr) -> cython.void:
    trick = address(line.tricks[line.size])
    if not game.place:
        trick.size = 0
        trick.throw_failed = not same(attempted, game.chosen)
    trick.plays[trick.size] = attempted
    trick.size += 1
    trick.leader = (game.turn + SEATS - game.place) & 3
    trick.points = game.trick_points
    end_turn(game)
    if not game.place:
        trick.winner = game.winner
        trick.total = game.points
        trick.ruffed = game.table.suit[game.winning_top] == TRUMPS and game.lead.suit != TRUMPS
        line.size += 1
