"""A past round on the table, with its review beside it."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QFrame, QHBoxLayout

from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.review_model import ReviewModel
from tractor_desktop.engine.seats import Seat
from tractor_desktop.store.settings import Settings
from tractor_desktop.ui.look.deck import Deck
from tractor_desktop.ui.look.theme import current_theme
from tractor_desktop.ui.review.commentary import commentary_on
from tractor_desktop.ui.review.moment_picker import MomentPicker
from tractor_desktop.ui.review.offers import Offer, offers_of
from tractor_desktop.ui.review.panel import CoachPanel
from tractor_desktop.ui.review.result_chart import ResultChart
from tractor_desktop.ui.review.seating import cast_from, seat_names
from tractor_desktop.ui.review.status import ReviewStatus
from tractor_desktop.ui.review.study_page import ROOMY_HEIGHT, StudyPage
from tractor_desktop.ui.review.transport import MatchTransport
from tractor_desktop.ui.table.pace import Pace
from tractor_desktop.ui.words.translate import translate

_TALLEST_CHART, _CHART_SHARE = 200, 0.16


class ReplayPage(StudyPage):
    model: ReviewModel
    transport: MatchTransport

    def __init__(self, model: ReviewModel, settings: Settings, deck: Deck) -> None:
        match = self.match = model.match
        self.picker = MomentPicker(model)
        panel = CoachPanel(model, deck, self.picker, "")
        names = seat_names(match.players)
        transport = MatchTransport(match.rounds, names, model.study, Pace.of(settings))
        super().__init__(model, panel, transport, settings, deck)
        self.status = ReviewStatus(model.analyst)
        self.chart = ResultChart()
        self.grid.addWidget(self._overview(), 1, 0)
        model.reviewed.connect(self._show_review)
        self.picker.chosen.connect(self.go_to_decision)
        self.chart.chosen.connect(self._go_to_spot)
        transport.turned.connect(self._turn_to)
        transport.open_hands.toggled.connect(lambda shown: model.change(open_hands=shown))
        transport.deal_requested.connect(lambda: self.practise(0))
        QShortcut(QKeySequence("M"), self, lambda: self.picker.go_to_neighbour(1))
        QShortcut(QKeySequence("Shift+M"), self, lambda: self.picker.go_to_neighbour(-1))
        self._show_review()

    def show_coach(self) -> None:
        model, picker = self.model, self.picker
        picker.refresh()
        go_on = partial(picker.go_to_neighbour, 1) if picker.neighbour(1) else None
        onward = Offer(translate("Review", "Next moment"), go_on, "M")
        offers = offers_of(model, self.practise_here, onward)
        self.panel.show_state(commentary_on(model, self.view.cast), offers)
        judgements = model.review.judgements if model.review else ()
        self.chart.mark(judgements.index(model.judgement) if model.judgement else None)

    def resizeEvent(self, event: QResizeEvent, /) -> None:
        self.chart.setFixedHeight(min(round(_CHART_SHARE * self.height()), _TALLEST_CHART))
        # Without a judge this is a plain replay, and the table may as well have the room.
        has_chart = self.model.review is not None or self.model.has_judge
        self.chart.setVisible(has_chart and self.height() >= ROOMY_HEIGHT)
        self.status.set_brief(self.height() < ROOMY_HEIGHT)
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent, /) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.picker.decisions.step(-1 if event.key() == Qt.Key.Key_Up else 1)
        else:
            super().keyPressEvent(event)

    def _overview(self) -> QFrame:
        band = QFrame()
        band.setObjectName("overview")
        band.setStyleSheet(f"#overview {{ background: {current_theme().surface} }}")
        row = QHBoxLayout(band)
        row.setContentsMargins(12, 0, 0, 0)
        row.addWidget(self.status, 2)
        row.addWidget(self.chart, 3)
        return band

    def _turn_to(self, number: int, seat: Seat) -> None:
        self.model.turn_to(number, seat)
        self._show_review()

    def _show_review(self) -> None:
        """Open on what mattered most, unless the player has moved on meanwhile."""
        model = self.model
        cast = self.view.cast = cast_from(model.study.seat, self.match.players)
        yours = translate("Review", "Yours", "The choice that you made")
        self.panel.alternatives.made = yours if cast.is_you(PERSON) else cast.name(PERSON)
        self.status.show_round(model.subject, model.played, model.review, cast)
        self.chart.show_review(model.review)
        first = (*model.review.highlights, *model.listed) if model.review else ()
        if model.study.frame is None and first:
            self.go_to_decision(first[0].place)
        else:
            self.refresh()

    def _go_to_spot(self, spot: int) -> None:
        judgements = self.model.review.judgements if self.model.review else ()
        if spot < len(judgements):
            self.go_to_decision(judgements[spot].place)
        else:
            self.go_to_end()
