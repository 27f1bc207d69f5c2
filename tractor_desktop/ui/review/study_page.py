"""A round to step through and ask about, with the coach beside it."""

from __future__ import annotations

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QGridLayout

from tractor_desktop.ai.coach.facts import difference
from tractor_desktop.ai.coach.grades import Task
from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.study_model import StudyModel
from tractor_desktop.controller.table.selection import Selection
from tractor_desktop.controller.table.state import Refused
from tractor_desktop.engine.round import Round
from tractor_desktop.store.settings import Settings
from tractor_desktop.ui.accessibility import announce, let_speak
from tractor_desktop.ui.look.deck import Deck
from tractor_desktop.ui.review.frames import STEP_MS, Frame, frames_from, frames_of
from tractor_desktop.ui.review.panel import CoachPanel
from tractor_desktop.ui.review.transport import Transport
from tractor_desktop.ui.table.hand.keyboard import HandControl
from tractor_desktop.ui.table.hand.pointer import PlayView
from tractor_desktop.ui.table.picture import OWN_HAND, Picture
from tractor_desktop.ui.table.prompts import refusal_prompt
from tractor_desktop.ui.table.scored_page import ScoredPage
from tractor_desktop.ui.words.storage import trouble_text
from tractor_desktop.ui.words.translate import translate

_NARROWEST_PANEL, _WIDEST_PANEL, _PANEL_SHARE = 360, 480, 0.3
ROOMY_HEIGHT = 600
"""A lower page leaves all its height to the cards."""
_STEPPING_KEYS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


def panel_width(page_width: int) -> int:
    return max(min(round(_PANEL_SHARE * page_width), _WIDEST_PANEL), _NARROWEST_PANEL)


class StudyPage(ScoredPage):
    """A kind of study words the panel in ``show_coach``."""

    closed = Signal()
    practice_requested = Signal(Round, int)
    """Carries the round as it was played, and how many of its actions to keep."""

    def __init__(
        self,
        model: StudyModel,
        panel: CoachPanel,
        transport: Transport,
        settings: Settings,
        deck: Deck,
    ) -> None:
        view = PlayView(settings, deck)
        super().__init__(view, deck, tracks_cards=settings.tracker)
        self.view, self.model, self.panel, self.transport = view, model, panel, transport
        self._frames: list[Frame] = []
        self._framed: object = None
        self._shown: Frame | None = None
        self.hand_control = HandControl(view)
        self._lay_out()
        self._connect()
        self.setFocusProxy(transport.slider)
        let_speak(transport.slider)

    @property
    def round_number(self) -> int:
        return self.model.study.number

    def refresh(self) -> None:
        model, view = self.model, self.view
        inquiry = model.study.inquiry
        self._make_frames()
        place = inquiry.step if inquiry.continuation else model.study.frame or 0
        frame = self._frames[place]
        self.transport.show_frames(len(self._frames), place)
        self._present(frame, follows_on=place > 0 and self._shown is self._frames[place - 1])
        view.show_selection(inquiry.selection, frozenset())
        self.hand_control.follow_hand()
        if inquiry.refusal is not None and model.moment is not None:
            refused = Refused(inquiry.refusal, inquiry.selection.cards)
            view.set_prompt(refusal_prompt(refused, model.moment.view), warning=True)
        else:
            view.set_prompt(self._prompt(frame))
        self.show_coach()

    def show_coach(self) -> None:
        raise NotImplementedError

    def prompt_to_answer(self) -> str:
        return translate("Review", "Select the cards that you would choose now.")

    def round_frames(self) -> list[Frame]:
        model = self.model
        if model.played is None:
            return [
                Frame(Picture(caption=trouble_text(model.error.trouble) if model.error else ""))
            ]
        open_hands, cast = model.study.open_hands, self.view.cast
        return frames_of(model.played, cast, open_hands=open_hands, decisions=model.moments)

    def go_to_decision(self, place: int) -> None:
        self._leave_continuation()
        self._make_frames()
        frame = next(n for n, each in enumerate(self._frames) if each.decision == place)
        self.model.move_to(frame, place)

    def go_to_end(self) -> None:
        self._leave_continuation()
        self._go_to_frame(len(self._frames) - 1)

    def practise(self, actions_kept: int) -> None:
        if self.model.played is not None:
            self.practice_requested.emit(self.model.played, actions_kept)

    def practise_here(self) -> None:
        self.practise(self.model.study.focus or 0)

    def resizeEvent(self, event: QResizeEvent, /) -> None:
        self.panel.setFixedWidth(panel_width(self.width()))
        is_cramped = self.height() < ROOMY_HEIGHT
        if self.tracker is not None and self.tracker.isHidden() != is_cramped:
            self.tracker.setHidden(is_cramped)
            # The prompt may speak of the tracker.
            self.refresh()
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent, /) -> None:
        if event.key() in _STEPPING_KEYS:
            self.transport.slider.keyPressEvent(event)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.panel.main.click()
        else:
            event.ignore()

    def _connect(self) -> None:
        model, transport = self.model, self.transport
        model.changed.connect(self.refresh)
        self.view.selected.connect(self._select)
        self.view.dropped.connect(self._drop)
        self.hand_control.confirmed.connect(self.panel.main.click)
        transport.slider.valueChanged.connect(self._go_to_frame)
        transport.closed.connect(self.closed)
        QShortcut(QKeySequence(QKeySequence.StandardKey.Cancel), self, self._back)

    def _lay_out(self) -> None:
        self.column.removeWidget(self.view)
        grid = self.grid = QGridLayout()
        grid.setSpacing(0)
        grid.addWidget(self.view, 0, 0)
        grid.setRowStretch(0, 1)
        grid.addWidget(self.panel, 0, 1, 2, 1)
        self.column.addLayout(grid, 1)
        self.column.addWidget(self.transport)

    def _make_frames(self) -> None:
        model, study, cast = self.model, self.model.study, self.view.cast
        lines, follows_better = study.inquiry.continuation, study.inquiry.follows_better
        wanted = (lines, follows_better) if lines else (model.played, study.seat, study.open_hands)
        if wanted == self._framed:
            return
        self._framed = wanted
        if lines is not None:
            choices = lines.better if follows_better else lines.worse
            self._frames = frames_from(lines.start, choices, cast)
        else:
            self._frames = self.round_frames()

    def _go_to_frame(self, place: int) -> None:
        inquiry = self.model.study.inquiry
        if inquiry.continuation is not None:
            self.model.follow_line(better=inquiry.follows_better, step=place)
        else:
            self.model.move_to(place, self._frames[place].decision)

    def _leave_continuation(self) -> None:
        self.transport.stop()
        if self.model.study.inquiry.continuation is not None:
            self.model.end_continuation()

    def _back(self) -> None:
        inquiry = self.model.study.inquiry
        if inquiry.continuation is not None:
            self._leave_continuation()
        elif inquiry.selection.cards:
            self.model.select(Selection())
        else:
            self.closed.emit()

    @property
    def _takes_cards(self) -> bool:
        return self._shown is not None and self._shown.is_deciding and self.model.can_ask

    def _select(self, selection: Selection) -> None:
        if self._takes_cards:
            self.model.select(selection)

    def _drop(self) -> None:
        if self._takes_cards:
            self.model.ask_about_selection()

    def _present(self, frame: Frame, *, follows_on: bool) -> None:
        view, picture = self.view, self._marked(frame)
        if frame is self._shown and picture == view.picture:
            return
        if frame.sweep is not None and follows_on:
            view.present(frame.sweep.picture, STEP_MS, frame.sweep.sweep_to)
        self._shown = frame
        view.present(picture, 0 if self.transport.slider.isSliderDown() else STEP_MS)
        if self.tracker is not None:
            self.tracker.show_view(picture.view)
        self.score_bar.show_view(picture.view, view.cast, self.round_number)
        trick = translate("Tricks", "Trick {number}").format(number=frame.trick_number)
        is_playing = picture.trick or (frame.is_deciding and picture.view and picture.view.tricks)
        self.transport.trick.setText(trick if is_playing else "")
        announce(view, picture.caption)

    def _marked(self, frame: Frame) -> Picture:
        """Point out in the hand the better choice; of a burial, only the cards that differ."""
        model, judgement = self.model, self.model.judgement
        why = judgement and model.study.explanation(judgement)
        is_busy = model.hides_answer or model.study.inquiry.selection.cards
        if not (judgement and why and frame.is_deciding) or is_busy:
            return frame.picture
        is_burial = judgement.task is Task.BURYING
        cards = difference(why.better, why.worse) if is_burial else why.better
        return replace(frame.picture, marked={OWN_HAND: cards})

    def _prompt(self, frame: Frame) -> str:
        model = self.model
        if not (frame.is_deciding and model.can_ask):
            return frame.picture.caption
        if model.hides_answer:
            return self.prompt_to_answer()
        if model.study.seat is not PERSON:
            sitting = translate("Review", "You are in {name}'s seat, and know only what it knew.")
            return sitting.format(name=self.view.cast.name(PERSON))
        return translate("Review", "Select any other cards to ask the coach about them.")
