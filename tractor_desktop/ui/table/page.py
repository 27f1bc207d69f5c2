"""A page on which a game is played. It joins the table's parts to the game."""

from __future__ import annotations

import math
import time
from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent, QShowEvent

from tractor_desktop.controller.game import Game
from tractor_desktop.engine.cards import Cards
from tractor_desktop.engine.refusals import Reason
from tractor_desktop.engine.view import SeatView
from tractor_desktop.store.settings import Settings
from tractor_desktop.ui.appearance import Appearance
from tractor_desktop.ui.table import peeks
from tractor_desktop.ui.table.cast import Cast
from tractor_desktop.ui.table.chances import Chances, chances_of
from tractor_desktop.ui.table.commands import TableCommands
from tractor_desktop.ui.table.director import Director
from tractor_desktop.ui.table.hand.keyboard import HandList
from tractor_desktop.ui.table.hand.pointer import PlayView
from tractor_desktop.ui.table.hints import Hints
from tractor_desktop.ui.table.moves import Moves
from tractor_desktop.ui.table.overlays import Overlay, Overlays
from tractor_desktop.ui.table.pace import TOP_SPEED, Pace
from tractor_desktop.ui.table.panels.action_row import ActionRow
from tractor_desktop.ui.table.panels.sheets import pause_sheet
from tractor_desktop.ui.table.picture import Picture, picture_of
from tractor_desktop.ui.table.prompts import button_text, prompt_for
from tractor_desktop.ui.table.scored_page import ScoredPage
from tractor_desktop.ui.table.script import Beat
from tractor_desktop.ui.table.speech import Speech
from tractor_desktop.ui.table.tracker import show_tracker
from tractor_desktop.ui.table.voice import Voice
from tractor_desktop.ui.widgets import set_primary
from tractor_desktop.ui.words.translate import translate

_TAPPING_SECONDS = 0.7


class TablePage(ScoredPage):
    """A subclass says what lies on the felt, and calls ``_open`` once it is built."""

    rule_requested = Signal(Reason)

    def __init__(self, game: Game, settings: Settings, appearance: Appearance) -> None:
        deck = appearance.deck
        view = PlayView(settings, deck)
        super().__init__(view, deck)
        self.view = view
        self.game, self._settings, self._deck = game, settings, deck
        self._hurried_at = -math.inf
        self.commands = TableCommands(self)
        self.hand_list = HandList(self.view)
        self.buttons = ActionRow(self.view, deck, self.commands)
        self.overlays = Overlays(self.view)
        self.moves = Moves(game, self.view)
        game.jumped.connect(self._recast)
        pace = TOP_SPEED if game.autoplayer else Pace.of(settings)
        self.director = Director(game, self.view, pace)
        self.speech = Speech(game, view)
        self.hints = Hints(game, self.director, view.selection, self.speech, self._explain)
        self.setFocusProxy(self.hand_list)
        self._connect_input()
        self._connect_display()
        Voice(game, view, self.director, self.moves, self.speech, appearance.sounds)
        self.director.hold(self, True)

    def take_over_from(self, old: TablePage) -> None:
        """Carry on where an outdated page of the same game stood."""
        self.commands.pause.setChecked(old.commands.pause.isChecked())
        if old.hints.holds_deal:
            self.hints.hold_deal()
        self.view.selection.copy(old.view.selection)

    def retire(self) -> None:
        """Let go of the game, for a new page to take it over."""
        self.director.detach()
        self.hide()

    def showEvent(self, event: QShowEvent, /) -> None:
        self.director.hold(self, False)
        self._refresh()

    def hideEvent(self, event: QHideEvent, /) -> None:
        # A minimised window waits for its player, but autoplay has none to wait for.
        self.director.hold(self, self.game.has_person or not event.spontaneous())
        self._enable_commands(Chances())

    def _open(self) -> None:
        self._recast()
        self.director.catch_up()

    def _overlay(self) -> Overlay | None:
        raise NotImplementedError

    def _explain(self, view: SeatView, cards: Cards) -> str:
        from tractor_desktop.ai.coach.reasons import reason_for
        from tractor_desktop.ui.words.reasons import reason_text

        return reason_text(reason_for(view, cards))

    def _connect_input(self) -> None:
        commands, game = self.commands, self.game
        self.view.pressed.connect(self._on_press)
        self.view.dropped.connect(self.moves.drop)
        self.hand_list.confirmed.connect(self._on_enter)
        self.hand_list.cancelled.connect(self._cancel)
        self.buttons.confirmed.connect(self._confirm)
        self.buttons.rule_requested.connect(self._ask_for_rule)
        self.buttons.declare_bar.chosen.connect(self.moves.submit)
        commands.undo.triggered.connect(game.undo)
        commands.hint.triggered.connect(self.hints.request)
        commands.pause.toggled.connect(self._pause)
        commands.last_trick.triggered.connect(lambda: self._peek(peeks.last_trick))
        commands.talon.triggered.connect(lambda: self._peek(peeks.talon))
        for suit, action in commands.declare.items():
            action.triggered.connect(self.buttons.declare_bar.buttons[suit].click)

    def _connect_display(self) -> None:
        self.director.beat_began.connect(self._on_beat)
        self.game.changed.connect(self._refresh)
        self.view.selection.changed.connect(self._refresh)
        self.view.laid_out.connect(self._show_tracker)
        self.moves.remarked.connect(self._refresh)

    def _end_interruption(self) -> bool:
        """Come back from a pause or a peek, and tell whether there was one."""
        interrupted = self.director.is_peeking or self.commands.pause.isChecked()
        self.director.end_peek()
        self.commands.pause.setChecked(False)
        return interrupted

    def _on_press(self, sprite: object) -> None:
        if self.overlays.sheet is None:
            self.hand_list.setFocus()
        if not self._end_interruption() and sprite is None:
            self.hints.resume_deal()
            self.director.skip()

    def _on_enter(self) -> None:
        """Enter hurries the table, and that must not run on into a pass or the next round."""
        chances, sheet = self._chances(), self.overlays.sheet
        is_tapping_on = self._is_hurrying() and (chances.last_call or sheet is not None)
        if self._end_interruption():
            return
        if sheet is not None and not is_tapping_on:
            sheet.buttons[-1].click()
        elif (
            self.view.selection.cards
            or self.hints.holds_deal
            or (chances.answer and not is_tapping_on)
        ):
            self._confirm()
        else:
            self._hurried_at = time.monotonic()
            self.director.skip()

    def _confirm(self) -> None:
        if self._end_interruption():
            return
        self.view.cancel_drag()
        if self.hints.holds_deal and not self.view.selection.cards:
            self.hints.resume_deal()
        else:
            self.moves.confirm()

    def _cancel(self) -> None:
        if not (self.view.cancel_drag() or self._end_interruption()):
            self.view.selection.clear()
            self.hints.resume_deal()

    def _pause(self, paused: bool) -> None:
        self.director.hold(self.commands.pause, paused)
        self._refresh()

    def _peek(self, look: Callable[[Picture], Picture]) -> None:
        self.moves.forget_remark()
        self.speech.hush()
        picture = look(picture_of(self.game.round))
        if self.director.is_peeking and picture.caption == self.view.picture.caption:
            self.director.end_peek()
        else:
            self.director.peek(picture)

    def _ask_for_rule(self) -> None:
        if self.moves.refusal is not None:
            self.rule_requested.emit(self.moves.refusal.reason)

    def _recast(self) -> None:
        self.view.cast = Cast(self.game.players) if self.game.log else Cast()
        self.score_bar.setVisible(self.game.log is not None)
        self.commands.pause.setChecked(False)

    def _on_beat(self, beat: Beat) -> None:
        picture, log = beat.picture, self.game.log
        self.score_bar.show_view(picture.view, self.view.cast, log.match.round_number if log else 0)
        self.moves.prepare(picture)
        self.hand_list.mirror()
        self._show_tracker()
        self._refresh()

    def _show_tracker(self) -> None:
        if self._settings.tracker:
            show_tracker(self.view, self._deck)

    def _is_at_rest(self) -> bool:
        return self.director.is_settled and not self.director.is_peeking

    def _is_hurrying(self) -> bool:
        return time.monotonic() - self._hurried_at < _TAPPING_SECONDS

    def _chances(self) -> Chances:
        active = self.isVisible() and not self.commands.pause.isChecked()
        return chances_of(self.game, self.view.picture) if active else Chances()

    def _refresh(self) -> None:
        picture, selected, chances = self.view.picture, self.view.selection.cards, self._chances()
        self._refresh_overlays()
        shown = picture.view if self.game.has_person else None
        refused = self.moves.refusal is not None
        self.buttons.show_for(shown.phase if shown else None, refused=refused)
        if shown is not None and shown.phase.allows_declaring:
            self.buttons.declare_bar.show_hand(shown, is_open=chances.declare)
        goes_on = self.hints.holds_deal and not selected
        main = self.buttons.main
        main.setText(translate("Prompt", "Deal on") if goes_on else button_text(shown, selected))
        main.setEnabled(goes_on or chances.answer or (chances.declare and bool(selected)))
        passes = chances.last_call and not selected
        set_primary(main, goes_on or passes or self.moves.is_legal())
        self.view.set_prompt(self.moves.remark or self._prompt(), warning=refused)
        self._enable_commands(chances)

    def _prompt(self) -> str:
        if self.game.is_advising:
            return translate("Hint", "Looking for a hint…")
        if self.hints.holds_deal:
            return translate("Prompt", "The deal waits. Declare, or press Esc to go on.")
        view = self.view
        return prompt_for(
            view.picture, view.cast, view.selection.cards, awaited=self.game.awaits_person
        )

    def _refresh_overlays(self) -> None:
        had_sheet, pause = self.overlays.sheet is not None, self.commands.pause
        if pause.isChecked():
            self.overlays.show(Overlay("pause", lambda scale, _: pause_sheet(pause.toggle, scale)))
        else:
            self.overlays.show(self._overlay())
        has_sheet = self.overlays.sheet is not None
        # While Enter is being tapped the hand keeps the focus, so no summary is skipped.
        if has_sheet != had_sheet and (had_sheet or self._is_hurrying()) and self.isVisible():
            self.hand_list.setFocus()

    def _enable_commands(self, chances: Chances) -> None:
        commands, state = self.commands, self.game.round
        commands.pause.setEnabled(self.isVisible() and self.game.log is not None)
        commands.all_tricks.setEnabled(self.isVisible() and bool(state and state.tricks))
        commands.undo.setEnabled(chances.undo)
        commands.hint.setEnabled(chances.hint)
        commands.last_trick.setEnabled(chances.see_last_trick)
        commands.talon.setEnabled(chances.see_talon)
        for suit, action in commands.declare.items():
            action.setEnabled(
                chances.declare and self.buttons.declare_bar.buttons[suit].isEnabled()
            )
