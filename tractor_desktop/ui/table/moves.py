"""The player's turn: what the selection would do, doing it, and saying why it cannot be done."""

from __future__ import annotations

from PySide6.QtCore import QObject, Signal

from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.game import Game, Step
from tractor_desktop.engine.cards import TALON_SIZE, Cards
from tractor_desktop.engine.events import CardDrawn
from tractor_desktop.engine.refusals import Reason, Refusal
from tractor_desktop.engine.view import Phase
from tractor_desktop.ui.table.hand.pointer import PlayView
from tractor_desktop.ui.table.picture import Picture
from tractor_desktop.ui.words.refusals import refusal_text
from tractor_desktop.ui.words.translate import translate

_DIMMING_MS = 200


class Moves(QObject):
    remarked = Signal()
    """There is a new refusal to show."""

    def __init__(self, game: Game, view: PlayView) -> None:
        super().__init__(view)
        self._game, self._view = game, view
        self._selection = view.selection
        self._prepared_for: object = None
        self.refusal: Refusal | None = None
        self.remark = ""
        """Stands in for the prompt until the selection or the position changes."""
        self._selection.changed.connect(self.forget_remark)
        game.advanced.connect(self._on_step)
        game.jumped.connect(self._start_afresh)

    def is_legal(self) -> bool:
        """Tell whether the rules would take the selection. A throw that will fail is legal."""
        state = self._game.round
        return state is not None and state.view(PERSON).refusal(self._selection.cards) is None

    def confirm(self) -> None:
        if self._game.has_person and self._game.round is not None:
            if not self._selection.cards and self._game.round.phase.allows_declaring:
                self._game.pass_last_call()
            else:
                self.submit(self._selection.cards)

    def drop(self) -> None:
        """Play what was dropped. Fewer cards than the talon needs only wait on it."""
        state, count = self._game.round, len(self._selection.cards)
        burying = state is not None and state.phase is Phase.BURYING and state.turn is PERSON
        if burying and count <= TALON_SIZE and (count < TALON_SIZE or self._view.cards.has_staged):
            self._selection.stage()
        else:
            self.confirm()

    def submit(self, cards: Cards) -> None:
        before = self._game.round
        if refusal := self._game.submit(cards):
            self.refusal, self.remark = refusal, self._explain(refusal, cards)
            self.remarked.emit()
        elif self._game.round is not before:
            self._selection.replace()

    def prepare(self, picture: Picture) -> None:
        """Dim what cannot be played to the trick on show, and preselect what must be."""
        view = picture.view
        if not self._game.has_person or view is None:
            return
        still_to_play = view.trick and all(play.seat is not PERSON for play in view.trick)
        duty = view.duty() if still_to_play else None
        unplayable = frozenset(view.hand) - duty.playable() if duty else frozenset()
        if unplayable != self._view.cards.unplayable:
            self._view.cards.unplayable = unplayable
            self._view.rearrange(_DIMMING_MS)
        if picture.turn is PERSON and self._prepared_for != view:
            self._prepared_for = view
            if forced := view.forced_play():
                self._selection.replace(forced)
            elif duty and 0 < len(duty.suit_cards) < duty.size and not self._selection.cards:
                self._selection.replace(duty.suit_cards)

    def forget_remark(self) -> None:
        self.refusal, self.remark = None, ""

    def _explain(self, refusal: Refusal, cards: Cards) -> str:
        state = self._game.round
        assert state is not None
        if not cards and refusal.reason is Reason.WRONG_COUNT:
            return translate("Refusals", "Select %n card(s) first.", "", refusal.count)
        # The commonest slip of all is to take a card of the trump rank for one of its suit.
        trump, text = state.trump, refusal_text(refusal)
        if trump is not None and refusal.reason in (Reason.MUST_FOLLOW_SUIT, Reason.MIXED_SUITS):
            meant = {refusal.suit} if refusal.suit is not None else set(map(trump.suit_of, cards))
            if any(card.rank and trump.is_trump(card) and card.suit in meant for card in cards):
                slip = translate("Refusals", "Every card of rank {rank} is a trump.")
                return " ".join((slip.format(rank=trump.rank.text), text))
        return text

    def _on_step(self, step: Step) -> None:
        # Cards are drawn faster than a sentence can be read.
        if not isinstance(step.events[0], CardDrawn):
            self.forget_remark()

    def _start_afresh(self) -> None:
        self._prepared_for = None
        self._view.cancel_drag()
        self._selection.replace()
