"""A drill on the table, with the coach beside it."""

from __future__ import annotations

from tractor_desktop.controller.drill_model import DrillModel
from tractor_desktop.store.settings import Settings
from tractor_desktop.ui.drills.commentary import drill_commentary
from tractor_desktop.ui.drills.header import DrillHeader
from tractor_desktop.ui.look.deck import Deck
from tractor_desktop.ui.review.frames import Frame
from tractor_desktop.ui.review.offers import Offer, offers_of
from tractor_desktop.ui.review.panel import CoachPanel
from tractor_desktop.ui.review.study_page import StudyPage
from tractor_desktop.ui.review.transport import Transport
from tractor_desktop.ui.table.pace import Pace
from tractor_desktop.ui.words.translate import translate


class DrillPage(StudyPage):
    model: DrillModel

    def __init__(self, model: DrillModel, settings: Settings, deck: Deck) -> None:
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
        self.header.refresh()
        onward = Offer(
            translate("Drills", "Next drill"), model.go_on if model.study.revealed else None
        )
        offers = offers_of(model, self.practise_here if model.study.revealed else None, onward)
        self.panel.show_state(drill_commentary(model, self.view.cast), offers)

    def _show_drill(self) -> None:
        if self.model.study.frame is None and self.model.moments:
            self.go_to_decision(*self.model.moments)
        else:
            self.refresh()
