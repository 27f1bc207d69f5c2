"""A page on which a game is played. It draws the game's picture and the table's state."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent, QShowEvent

from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.game import Game
from tractor_desktop.controller.hint import Hint
from tractor_desktop.controller.table.model import TableModel
from tractor_desktop.controller.table.state import Refused, Said, TableState
from tractor_desktop.engine.cards import Card
from tractor_desktop.engine.view import SeatView
from tractor_desktop.store.settings import Settings
from tractor_desktop.ui.appearance import Appearance
from tractor_desktop.ui.rulebook.sections import section_for
from tractor_desktop.ui.table.announcer import Announcer
from tractor_desktop.ui.table.cast import Cast
from tractor_desktop.ui.table.chances import Chances, chances_of
from tractor_desktop.ui.table.commands import TableCommands
from tractor_desktop.ui.table.director import Director
from tractor_desktop.ui.table.gestures import Gestures
from tractor_desktop.ui.table.hand.keyboard import HandControl
from tractor_desktop.ui.table.hand.pointer import PlayView
from tractor_desktop.ui.table.hints import hint_words
from tractor_desktop.ui.table.overlays import Overlay, Overlays
from tractor_desktop.ui.table.pace import TOP_SPEED, Pace
from tractor_desktop.ui.table.panels.action_row import ActionRow
from tractor_desktop.ui.table.panels.bubble import Bubble
from tractor_desktop.ui.table.panels.sheets import Choice, pause_sheet
from tractor_desktop.ui.table.peeks import peeked
from tractor_desktop.ui.table.picture import picture_of
from tractor_desktop.ui.table.prompts import prompt_for, refusal_prompt
from tractor_desktop.ui.table.scored_page import ScoredPage
from tractor_desktop.ui.words.translate import translate


class TablePage(ScoredPage):
    """A kind of game overrides ``overlay`` and perhaps ``prompt``, and calls ``begin`` last."""

    refreshed = Signal()

    def __init__(
        self,
        game: Game,
        settings: Settings,
        appearance: Appearance,
        state: TableState | None = None,
    ) -> None:
        deck = appearance.deck
        view = PlayView(settings, deck)
        super().__init__(view, deck, tracks_cards=settings.tracker)
        self.view, self.game, self.deck = view, game, deck
        self.model = TableModel(game, state, self)
        game.jumped.connect(self._recast)
        self.commands = TableCommands(self)
        self.hand_control = HandControl(view)
        self.buttons = ActionRow(view, deck, self.commands, self.tips)
        self.speech = Bubble(view, appearance.deck)
        self.overlays = Overlays(self, view)
        self.director = Director(game, view, TOP_SPEED if game.autoplayer else Pace.of(settings))
        self.gestures = Gestures(
            self.hand_control, view, game, self.model, self.director, self.overlays
        )
        self._drawn: object = None
        self._answers: Sequence[Choice] = ()
        self._connect()
        self.announcer = Announcer(
            self.hand_control, game, view, self.director, self.model, self.speech, appearance.sounds
        )
        self.refreshed.connect(self.announcer.follow)
        self.hand_control.position_requested.connect(
            lambda: self.announcer.tell_position(self.score_bar.spoken)
        )
        self.director.hold(self, True)

    @property
    def state(self) -> TableState:
        """What a new page of the same game starts from. A question is its asker's to repeat."""
        state = self.model.state
        return TableState(state.selection) if state.question else state

    @property
    def is_at_rest(self) -> bool:
        return self.director.is_settled and self.model.state.peek is None

    @property
    def chances(self) -> Chances:
        state = self.model.state
        is_active = self.isVisible() and not state.paused and state.question is None
        return chances_of(self.game, self.view.picture) if is_active else Chances()

    def begin(self) -> None:
        """Show the game as it stands."""
        self._recast()
        self.director.catch_up()

    def overlay(self) -> Overlay | None:
        """Return the sheet that should lie on the felt just now."""
        return None

    def prompt(self) -> str:
        game, view, state = self.game, self.view, self.model.state
        if game.is_advising:
            return translate("Hint", "Looking for a hint…")
        if state.holds_deal:
            return translate("Prompt", "The deal waits. Declare, or press Esc to go on.")
        if game.is_delegated and not view.picture.caption:
            return translate("Prompt", "The computer is playing for you.")
        selected = state.selection.cards
        return prompt_for(view.picture, view.cast, selected, awaited=game.awaits_person)

    def press_enter(self) -> None:
        self.gestures.enter(self.chances)

    def ask(self, heading: str, text: str, choices: Sequence[Choice]) -> None:
        """Hold the game until a choice is made. Enter takes the last, and Esc the first."""
        self._answers = choices
        self.model.say(Said(heading, text, tuple(name for name, _ in choices)))

    def refresh(self) -> None:
        """Draw everything that depends on the game, its picture and the table's state."""
        game, view, model = self.game, self.view, self.model
        peek = model.state.peek
        self.director.hold(model, model.state.holds_game)
        self.director.look_aside(peek and peeked(peek, picture_of(game.round), view.cast))
        picture, log = view.picture, game.log
        shown = picture.view if game.has_person else None
        if shown is not None and picture.turn is PERSON and not game.is_delegated:
            model.meet_turn(shown)
        state, chances = model.state, self.chances
        self._drawn = self._facts()
        self.score_bar.show_view(picture.view, view.cast, log.match.round_number if log else 0)
        view.show_selection(state.selection, _unplayable(shown))
        self.hand_control.follow_hand()
        if self.tracker is not None:
            self.tracker.show_view(picture.view)
        self._show_overlay()
        self.buttons.show_state(shown, state, chances)
        self._show_words()
        self._offer_commands(chances)
        self.refreshed.emit()

    def retire(self) -> None:
        """Let go of the game, for a new page to take it over."""
        self.director.detach()
        self.hide()

    def take_focus(self) -> None:
        # A focus proxy would take the page's place in the Tab order, and cut out the score bar.
        # Focus passed on in focusInEvent is reported out of order, which silences screen readers.
        (self.overlays.sheet or self.hand_control).setFocus()

    def showEvent(self, event: QShowEvent, /) -> None:
        self.director.hold(self, False)
        self.refresh()

    def hideEvent(self, event: QHideEvent, /) -> None:
        # A minimised window waits for its player, but autoplay has none to wait for.
        self.director.hold(self, self.game.has_person or not event.spontaneous())
        self._offer_commands(Chances())

    def _connect(self) -> None:
        self.gestures.listen(self.buttons, self.commands)
        self.gestures.answered.connect(self._answer)
        self.hand_control.confirmed.connect(lambda: self.press_enter())
        self.buttons.rule_requested.connect(self._ask_for_rule)
        self.speech.chosen.connect(self._answer)
        self.speech.dismissed.connect(lambda: self.model.say(None))
        self.director.beat_began.connect(self._on_beat)
        self.game.changed.connect(self._on_game_change)
        self.model.changed.connect(self.refresh)
        self.view.pressed.connect(self.tips.hide)

    def _facts(self) -> tuple[object, ...]:
        game = self.game
        waits = game.awaits_person, game.is_advising, game.is_delegated, game.can_undo
        return game.round, waits, self.model.state

    def _on_beat(self) -> None:
        self.refresh()

    def _on_game_change(self) -> None:
        # After a step, its first beat has already drawn all this.
        if self._facts() != self._drawn:
            self.refresh()

    def _answer(self, place: int) -> None:
        if self.model.state.question is not None:
            self.model.say(None)
            self.hand_control.setFocus()
            self._answers[place][1]()

    def _ask_for_rule(self) -> None:
        if isinstance(refused := self.model.state.remark, Refused):
            self.rule_requested.emit(section_for(refused.refusal.reason))

    def _recast(self) -> None:
        self.view.cancel_drag()
        self.view.cast = Cast(self.game.players) if self.game.log else Cast()
        self.score_bar.setVisible(self.game.log is not None)

    def _show_words(self) -> None:
        remark, view = self.model.state.remark, self.view.picture.view
        if isinstance(remark, Refused) and view is not None:
            self.view.set_prompt(refusal_prompt(remark, view), warning=True)
        else:
            self.view.set_prompt("" if self.model.state.question else self.prompt())
        if isinstance(remark, Hint) and view is not None:
            self.speech.tell(hint_words(remark, view, self.view.cast))
        else:
            self.speech.tell(remark if isinstance(remark, Said) else None)

    def _show_overlay(self) -> None:
        had_sheet = self.overlays.sheet is not None
        if self.model.state.paused:
            resume = self.model.resume
            self.overlays.show(Overlay("pause", lambda scale, _: pause_sheet(resume, scale)))
        else:
            self.overlays.show(self.overlay())
        sheet = self.overlays.sheet
        # While Enter is being tapped the hand keeps the focus, so no summary is skipped.
        came_or_went = (sheet is not None) != had_sheet
        if came_or_went and (had_sheet or self.gestures.is_hurrying) and self.isVisible():
            self.hand_control.setFocus()

    def _offer_commands(self, chances: Chances) -> None:
        commands, game, is_visible = self.commands, self.game, self.isVisible()
        commands.offer(chances, self.buttons.declare_bar.offers)
        commands.pause.setEnabled(is_visible and game.log is not None)
        commands.pause.setChecked(self.model.state.paused)
        commands.play_for_me.setChecked(game.is_delegated)
        commands.all_tricks.setEnabled(is_visible and bool(game.round and game.round.tricks))


@lru_cache(1)
def _unplayable(view: SeatView | None) -> frozenset[Card]:
    """Return the cards that cannot be played to the trick on show."""
    if view is None or any(play.seat is PERSON for play in view.trick):
        return frozenset()
    duty = view.duty()
    return frozenset(view.hand) - duty.playable() if duty else frozenset()
