"""What the player may do just now. The game runs ahead of the picture, and both have a say."""

from __future__ import annotations

from dataclasses import dataclass

from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.game import Game
from tractor_desktop.engine.view import Phase
from tractor_desktop.ui.table import peeks
from tractor_desktop.ui.table.picture import Picture


@dataclass(frozen=True)
class Chances:
    answer: bool = False
    """The game waits for the player, and the table has caught up with the question."""
    may_pass: bool = False
    declare: bool = False
    hint: bool = False
    undo: bool = False
    see_last_trick: bool = False
    see_talon: bool = False
    delegate: bool = False
    finish: bool = False
    is_delegated: bool = False


def chances_of(game: Game, picture: Picture) -> Chances:
    if game.round is None or not game.has_person:
        return Chances()
    view = game.round.view(PERSON)
    is_dealing = view.phase.allows_declaring
    answer = game.awaits_person and (is_dealing or picture.turn is PERSON)
    declare = game.can_declare and (is_dealing or answer)
    return Chances(
        answer=answer,
        may_pass=answer and view.phase in (Phase.LAST_CALL, Phase.OVERCALLING),
        declare=declare,
        hint=(answer or declare) and game.can_hint,
        undo=game.can_undo,
        see_last_trick=peeks.has_last_trick(view),
        see_talon=bool(peeks.known_talon(view)),
        delegate=game.can_delegate,
        finish=game.can_finish,
        is_delegated=game.is_delegated,
    )
