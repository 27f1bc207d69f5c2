"""The luck of the draw that playing a deal twice does not cancel.

While the two rounds stand at different trumps, each card drawn may suit one better than the other.
The value net says by how much, and what the undrawn cards promised on average is taken off. That
has a mean of exactly nothing, however wrong the net is, so it biases no estimate.
"""

from __future__ import annotations

from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING

from tractor_desktop.ai.player import derive_seed
from tractor_desktop.ai.roster import PlayerUnavailableError, load_judge
from tractor_desktop.engine.actions import Declare, Draw
from tractor_desktop.engine.declaring import Declaration
from tractor_desktop.engine.round import Round

if TYPE_CHECKING:
    from tractor_desktop.ai.search.player import SearchPlayer

_LEVELS_A_POINT = 0.025


def luck_of_draw(attacked: Round, defended: Round, seed: int) -> float:
    """Return in levels a round the luck of the side that attacked in one and defended the other."""
    judge = _judge()
    # A round that was dealt again never had a declaration.
    if judge is None or attacked.opening != defended.opening:
        return 0.0
    # It needs the compiled simulator, which a judge shows to be there.
    from tractor_desktop.ai.search.draw_value import total_after_draw

    def gap(standing: tuple[Declaration, ...], drawn: int) -> float:
        shuffle = derive_seed(seed, drawn)
        ours, theirs = (
            total_after_draw(judge, attacked.opening, drawn, each, shuffle) for each in standing
        )
        return ours - theirs

    points, drawn = 0.0, 0
    by_card = zip(_standing(attacked), _standing(defended), strict=True)
    for (first, second), cards in groupby(by_card):
        start, drawn = drawn, drawn + len(list(cards))
        if first and second and first.suit != second.suit:
            points += gap((first, second), drawn) - gap((first, second), start)
    return _LEVELS_A_POINT * points / 2


@cache
def _judge() -> SearchPlayer | None:
    try:
        judge = load_judge()
    except PlayerUnavailableError:
        return None
    return judge if judge.deep else None


def _standing(played: Round) -> list[Declaration | None]:
    """List the declaration that stood as each card was drawn."""
    standing = None
    by_card: list[Declaration | None] = []
    for action in played.log:
        if isinstance(action, Draw):
            by_card.append(standing)
        elif isinstance(action, Declare):
            standing = Declaration(action.seat, action.cards)
    return by_card
