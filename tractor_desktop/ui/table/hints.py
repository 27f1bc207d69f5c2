"""Asks for a hint and shows it: the cards raised, and the reason in the coach's bubble."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QObject

from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.game import Game
from tractor_desktop.engine.cards import Cards
from tractor_desktop.engine.view import Phase, SeatView
from tractor_desktop.ui.table.director import Director
from tractor_desktop.ui.table.hand.selection import Selection
from tractor_desktop.ui.table.speech import Speech
from tractor_desktop.ui.words.translate import translate


class Hints(QObject):
    """The deal is stopped for a hint, as its cards are drawn faster than one can be read."""

    def __init__(
        self,
        game: Game,
        director: Director,
        selection: Selection,
        speech: Speech,
        explain: Callable[[SeatView, Cards], str],
    ) -> None:
        super().__init__(speech)
        self._game, self._director, self._selection = game, director, selection
        self._speech, self._explain = speech, explain
        self.holds_deal = False
        game.hinted.connect(self._show)
        game.advanced.connect(self._release)
        game.jumped.connect(self._release)

    def request(self) -> None:
        self._director.end_peek()
        self.hold_deal()
        self._game.request_hint()

    def hold_deal(self) -> None:
        """Stop the draw, if it is running and the player could declare."""
        if self._game.can_hint and not self._game.awaits_person:
            self.holds_deal = True
            self._director.hold(self, True)

    def resume_deal(self) -> None:
        if self.holds_deal:
            self._release()
            self._selection.replace()
            self._game.cancel_hint()

    def _release(self) -> None:
        self.holds_deal = False
        self._director.hold(self, False)

    def _show(self, cards: Cards) -> None:
        assert self._game.round is not None
        view = self._game.round.view(PERSON)
        self._director.end_peek()
        self._selection.replace(cards)
        self._speech.say(_advice(view.phase, cards), self._explain(view, cards))


def _advice(phase: Phase, cards: Cards) -> str:
    if phase is Phase.PLAYING:
        return translate("Hint", "Hint: play the %n raised card(s).", "", len(cards))
    if phase is Phase.BURYING:
        return translate("Hint", "Hint: bury the raised cards.")
    if cards:
        return translate("Hint", "Hint: declare with the %n raised card(s).", "", len(cards))
    if phase is Phase.DRAWING:
        return translate("Hint", "Hint: do not declare yet.")
    return translate("Hint", "Hint: pass.")
