"""A drill on the table, with the coach beside it."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import Signal

from tractor_desktop.ai.coach.facts import Theme
from tractor_desktop.controller.drill_model import DrillModel
from tractor_desktop.controller.profile import Profile
from tractor_desktop.ui.drills.commentary import drill_commentary
from tractor_desktop.ui.drills.header import DrillHeader
from tractor_desktop.ui.lessons.course import mark_finished
from tractor_desktop.ui.lessons.strategy import THEMES
from tractor_desktop.ui.look.deck import Deck
from tractor_desktop.ui.review.frames import Frame
from tractor_desktop.ui.review.offers import Offer, offers_of
from tractor_desktop.ui.review.panel import CoachPanel
from tractor_desktop.ui.review.study_page import StudyPage
from tractor_desktop.ui.review.transport import Transport
from tractor_desktop.ui.table.pace import Pace
from tractor_desktop.ui.words.joining import sentences
from tractor_desktop.ui.words.translate import translate


class DrillPage(StudyPage):
    lesson_requested = Signal(str)
    model: DrillModel

    def __init__(self, model: DrillModel, profile: Profile, deck: Deck) -> None:
        # Nobody can be expected to have counted cards that they did not see played.
        self._profile, settings = profile, profile.settings.changed(tracker=True)
        self.header = DrillHeader(model)
        trap = translate("Drills", "Trap", "The tempting wrong choice")
        panel = CoachPanel(model, deck, self.header, trap)
        super().__init__(model, panel, Transport(Pace.of(settings)), settings, deck)
        self.header.themes.activated.connect(lambda: self.setFocus())
        model.turned.connect(self._show_drill)
        model.reviewed.connect(self.refresh)
        self._show_drill()

    def round_frames(self) -> list[Frame]:
        """The play so far, and not the mistake that followed."""
        frames = super().round_frames()
        last = next((n for n, frame in enumerate(frames) if frame.is_deciding), len(frames))
        return frames[: last + 1]

    def show_coach(self) -> None:
        model = self.model
        if model.run.ends_lesson:
            mark_finished(self._profile, Theme(model.run.theme or ""))
        self.header.refresh()
        play_on = self.practise_here if model.study.revealed else None
        offers = offers_of(model, play_on, self._onward())
        self.panel.show_state(drill_commentary(model, self.view.cast), offers)

    def prompt_to_answer(self) -> str:
        task = translate("Drills", "Select your cards, and press Check.")
        if self.tracker is None or self.tracker.isHidden():
            return task
        return sentences(task, translate("Drills", "The strip above has the unseen cards."))

    def _onward(self) -> Offer:
        model, run = self.model, self.model.run
        if run.ends_lesson:
            for theme in THEMES[THEMES.index(run.theme) + 1 :]:
                begin = partial(self.lesson_requested.emit, theme.value)
                return Offer(translate("Lessons", "Next lesson"), begin)
        if run.ends_lesson or run.drill is None:
            return Offer(translate("Drills", "Finish"), self.closed.emit)
        text = (
            translate("Drills", "Your turn")
            if run.shows_example
            else translate("Drills", "Next drill")
        )
        return Offer(text, model.go_on if model.study.revealed else None)

    def _show_drill(self) -> None:
        if self.model.study.frame is None and self.model.moments:
            self.go_to_decision(*self.model.moments)
        else:
            self.refresh()
