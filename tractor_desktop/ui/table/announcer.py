"""All that the table makes heard: sounds, and sentences for screen readers."""

from __future__ import annotations

from PySide6.QtCore import QObject

from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.game import Game
from tractor_desktop.controller.table.model import TableModel
from tractor_desktop.controller.table.state import Refused, TableState
from tractor_desktop.engine.cards import Cards
from tractor_desktop.engine.declaring import Declaration
from tractor_desktop.engine.result import RoundResult
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.seats import SEATS
from tractor_desktop.engine.view import Phase
from tractor_desktop.ui.accessibility import announce
from tractor_desktop.ui.look.sounds import Sound, Sounds
from tractor_desktop.ui.table import narration
from tractor_desktop.ui.table.director import Director
from tractor_desktop.ui.table.explanations import declaration, voids
from tractor_desktop.ui.table.hand.keyboard import HandControl
from tractor_desktop.ui.table.hand.pointer import PlayView
from tractor_desktop.ui.table.panels.bubble import Bubble
from tractor_desktop.ui.table.panels.declare_bar import DECLARABLE
from tractor_desktop.ui.table.panels.summary import headline
from tractor_desktop.ui.table.picture import CENTRE
from tractor_desktop.ui.table.script import Beat
from tractor_desktop.ui.table.stage.labels import voids_of
from tractor_desktop.ui.words.cards import card_names, suit_name
from tractor_desktop.ui.words.translate import translate


class Announcer(QObject):
    def __init__(
        self,
        hand: HandControl,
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
        self._celebrated: Round | None = None
        self._offered: tuple[Cards, ...] = ()
        self._state: TableState = model.state
        director.beat_began.connect(self._on_beat)
        view.pressed.connect(self._on_press)
        hand.reached.connect(self.say)
        hand.hand_requested.connect(self._tell_hand)

    def say(self, *lines: str) -> None:
        announce(self._view, "\n".join(filter(None, lines)))

    def tell_position(self, score: str) -> None:
        view, cast = self._view.picture.view, self._view.cast
        if view is not None:
            declared = (declaration(each, cast).text for each in view.declarations[-1:])
            lacks = (
                voids(seat, suits, cast).text
                for seat, suits in zip(SEATS, voids_of(view), strict=True)
                if suits
            )
            self.say(*self._on_the_table(), *self._task(), score, *declared, *lacks)

    def follow(self) -> None:
        """Say what is new, once the page has drawn it."""
        before, state = self._state, self._model.state
        self._state = state
        if state.remark is not before.remark:
            self._tell_remark(state)
        if state.peek not in (None, before.peek):
            self.say(*self._on_the_table(), self._view.picture.caption)
        if self._director.is_settled and self._game.round is not self._told_of:
            self._tell_rest()

    def _on_beat(self, beat: Beat) -> None:
        state = self._game.round
        if self._game.is_finishing or state is None:
            return
        if beat.sound is not None:
            self._sounds.play(beat.sound)
        if beat.fanfare is not None and state.result is not None:
            self._celebrated = state
            self._sound_result(state, state.result)
        self.say(beat.spoken or beat.picture.caption)
        offered = state.view(PERSON).legal_declarations() if self._game.can_declare else ()
        if set(offered) - set(self._offered) and not self._game.awaits_person:
            self.say(*self._declarations())
        self._offered = offered

    def _tell_rest(self) -> None:
        state = self._game.round
        if state is None:
            return
        if self._game.awaits_person:
            self._told_of = state
            self.say(*self._task())
            if state.phase.allows_passing:
                self._sounds.play(Sound.YOUR_TURN)
        elif result := state.result:
            self._told_of = state
            self.say(headline(result))
            if state is not self._celebrated:
                self._sound_result(state, result)

    def _sound_result(self, state: Round, result: RoundResult) -> None:
        rose = result.levels[result.winners] > state.opening.levels[result.winners]
        won = Sound.LEVEL_UP if rose else Sound.ROUND_WON
        self._sounds.play(won if result.winners is PERSON.team else Sound.ROUND_LOST)

    def _tell_remark(self, state: TableState) -> None:
        if isinstance(state.remark, Refused):
            self.say(self._view.prompt)
            self._sounds.play(Sound.REFUSE)
        elif said := self._speech.said:
            keys = translate("Voice", "Enter: {last}. Escape: {first}.")
            ways = keys.format(last=said.choices[-1], first=said.choices[0]) if said.choices else ""
            self.say(said.heading, card_names(state.selection.cards), said.text, ways)

    def _tell_hand(self) -> None:
        cards = card_names(held.card for held in self._view.cards.hand)
        self.say(translate("Voice", "You hold: {cards}.").format(cards=cards))

    def _task(self) -> list[str]:
        """The prompt, and what the eye would take from the hand and the lit buttons."""
        lines = [self._view.prompt, *self._declarations()]
        if cards := self._model.selection.cards:
            lines.append(translate("Voice", "Selected: {cards}.").format(cards=card_names(cards)))
        return lines

    def _declarations(self) -> list[str]:
        view = self._view.picture.view
        offers = view.legal_declarations() if view and self._game.can_declare else ()
        suits = {Declaration(PERSON, cards).suit for cards in offers}
        text = translate("Voice", "Press {key} to declare: {suit}.")
        if view and view.phase is Phase.OVERCALLING:
            text = translate("Voice", "Press {key} to take over the talon: {suit}.")
        keys = enumerate(DECLARABLE, start=1)
        return [text.format(key=key, suit=suit_name(suit)) for key, suit in keys if suit in suits]

    def _on_the_table(self) -> list[str]:
        picture = self._view.picture
        shown = card_names(card for card in picture.piles.get(CENTRE, ()) if card)
        return [*(narration.played(self._view.cast, play) for play in picture.trick), shown]

    def _on_press(self, held: object) -> None:
        if held is not None:
            self._sounds.play(Sound.SELECT)
