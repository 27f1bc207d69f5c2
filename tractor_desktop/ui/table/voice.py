"""All that the table makes heard: sounds, and sentences for screen readers."""

from __future__ import annotations

from PySide6.QtCore import QObject

from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.game import Game
from tractor_desktop.engine.round import Round
from tractor_desktop.ui.accessibility import announce
from tractor_desktop.ui.look.sounds import Sound, Sounds
from tractor_desktop.ui.table.director import Director
from tractor_desktop.ui.table.hand.pointer import PlayView
from tractor_desktop.ui.table.moves import Moves
from tractor_desktop.ui.table.panels.summary import headline
from tractor_desktop.ui.table.script import Beat
from tractor_desktop.ui.table.speech import Speech
from tractor_desktop.ui.words.cards import card_names


class Voice(QObject):
    """Make it after the page has connected itself, so that the prompt it reads out is current."""

    def __init__(
        self,
        game: Game,
        view: PlayView,
        director: Director,
        moves: Moves,
        speech: Speech,
        sounds: Sounds,
    ) -> None:
        super().__init__(view)
        self._game, self._view, self._director = game, view, director
        self._moves, self._speech, self._sounds = moves, speech, sounds
        self._told_of: Round | None = None
        director.beat_began.connect(self._on_beat)
        # A slow computer player can put the last call to the player after the table has settled.
        director.settled.connect(self._on_rest)
        game.changed.connect(self._on_rest)
        moves.remarked.connect(self._on_remark)
        speech.spoke.connect(self._on_speech)
        view.pressed.connect(self._on_press)

    def _on_beat(self, beat: Beat) -> None:
        if beat.sound is not None:
            self._sounds.play(beat.sound)
        announce(self._view, beat.spoken or beat.picture.caption)

    def _on_rest(self) -> None:
        state = self._game.round
        if state is None or state is self._told_of or not self._director.is_settled:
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

    def _on_remark(self) -> None:
        announce(self._view, self._moves.remark)
        self._sounds.play(Sound.REFUSE)

    def _on_speech(self) -> None:
        raised = card_names(self._view.selection.cards)
        announce(
            self._view, "\n".join(filter(None, (self._speech.heading, raised, self._speech.text)))
        )

    def _on_press(self, sprite: object) -> None:
        if sprite is not None:
            self._sounds.play(Sound.SELECT)
