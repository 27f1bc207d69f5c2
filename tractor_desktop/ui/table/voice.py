"""All that the table makes heard: sounds, and sentences for screen readers."""

from __future__ import annotations

from PySide6.QtCore import QObject

from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.game import Game
from tractor_desktop.controller.table.model import TableModel
from tractor_desktop.controller.table.state import Refused, TableState
from tractor_desktop.engine.round import Round
from tractor_desktop.ui.accessibility import announce
from tractor_desktop.ui.look.sounds import Sound, Sounds
from tractor_desktop.ui.table.director import Director
from tractor_desktop.ui.table.hand.pointer import PlayView
from tractor_desktop.ui.table.panels.bubble import Bubble
from tractor_desktop.ui.table.panels.summary import headline
from tractor_desktop.ui.table.script import Beat
from tractor_desktop.ui.words.cards import card_names


class Voice(QObject):
    def __init__(
        self,
        game: Game,
        view: PlayView,
        director: Director,
        model: TableModel,
        speech: Bubble,
        sounds: Sounds,
    ) -> None:
        super().__init__(view)
        self._game, self._view, self._director = game, view, director
        self._model, self._speech, self._sounds = model, speech, sounds
        self._told_of: Round | None = None
        self._state: TableState = model.state
        director.beat_began.connect(self._on_beat)
        view.pressed.connect(self._on_press)

    def follow(self) -> None:
        """Say what is new, once the page has drawn it."""
        before, state = self._state, self._model.state
        self._state = state
        if state.remark is not before.remark:
            self._tell_remark(state)
        if state.peek not in (None, before.peek):
            announce(self._view, self._view.picture.caption)
        if self._director.is_settled and self._game.round is not self._told_of:
            self._tell_rest()

    def _on_beat(self, beat: Beat) -> None:
        if beat.sound is not None and not self._game.is_finishing:
            self._sounds.play(beat.sound)
        announce(self._view, beat.spoken or beat.picture.caption)

    def _tell_rest(self) -> None:
        state = self._game.round
        if state is None:
            return
        if self._game.awaits_person:
            self._told_of = state
            announce(self._view, self._view.prompt)
            if state.phase.allows_declaring:
                self._sounds.play(Sound.YOUR_TURN)
        elif result := state.result:
            self._told_of = state
            announce(self._view, headline(result))
            won = Sound.LEVEL_UP if result.levels != state.opening.levels else Sound.ROUND_WON
            self._sounds.play(won if result.winners is PERSON.team else Sound.ROUND_LOST)

    def _tell_remark(self, state: TableState) -> None:
        if isinstance(state.remark, Refused):
            announce(self._view, self._view.prompt)
            self._sounds.play(Sound.REFUSE)
        elif said := self._speech.said:
            lines = said.heading, card_names(state.selection.cards), said.text
            announce(self._view, "\n".join(filter(None, lines)))

    def _on_press(self, held: object) -> None:
        if held is not None:
            self._sounds.play(Sound.SELECT)
