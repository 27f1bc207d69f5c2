"""The table with a lesson on it."""

from __future__ import annotations

from PySide6.QtCore import Signal

from tractor_desktop.controller.lessons.lesson import Assignment, Note
from tractor_desktop.controller.lessons.lesson_game import LessonGame
from tractor_desktop.controller.profile import Profile
from tractor_desktop.controller.table.state import Said, TableState
from tractor_desktop.engine.actions import Draw
from tractor_desktop.ui.appearance import Appearance
from tractor_desktop.ui.lessons.course import Topic, heading_of, mark_finished, write_lesson
from tractor_desktop.ui.lessons.strip import LessonStrip
from tractor_desktop.ui.look.sounds import Sound
from tractor_desktop.ui.table.overlays import Overlay
from tractor_desktop.ui.table.page import TablePage
from tractor_desktop.ui.table.panels.sheets import Sheet
from tractor_desktop.ui.table.script import Beat
from tractor_desktop.ui.words.translate import translate


class LessonPage(TablePage):
    closed = Signal()
    match_requested = Signal()
    strategy_requested = Signal()
    game: LessonGame

    def __init__(
        self,
        game: LessonGame,
        topic: Topic,
        profile: Profile,
        appearance: Appearance,
        state: TableState | None = None,
    ) -> None:
        # The tracker would count cards that a short hand never had.
        super().__init__(game, profile.settings.changed(tracker=False), appearance, state)
        self.topic, self._profile, self._sounds = topic, profile, appearance.sounds
        self._holds_trick = False
        self.strip = LessonStrip()
        self.strip.continued.connect(self._read_on)
        self.strip.skipped.connect(self._go_to_next_lesson)
        self.strip.left.connect(self.closed)
        self.add_strip(self.strip)
        game.corrected.connect(self._correct)
        game.changed.connect(self._remember)
        game.jumped.connect(self._release_trick)
        self.director.beat_began.connect(self._keep_trick)
        self.refreshed.connect(self._show_strip)
        self.begin()

    @property
    def is_over(self) -> bool:
        return self.game.is_closed

    def _keep_trick(self, beat: Beat) -> None:
        """A trick that the next note speaks of stays on the table until that has been read."""
        state = self.game.round
        if beat.closes_trick and isinstance(self.game.cue, Note) and state and not state.result:
            self._holds_trick = True
            self.director.hold(self.strip, True)
            self._show_strip()

    def press_enter(self) -> None:
        # Taps that were hurrying the table must not run on past a note.
        if self._awaits_reading() and self.overlays.sheet is None and not self.gestures.is_hurrying:
            self._read_on()
        else:
            super().press_enter()

    def prompt(self) -> str:
        is_watching = isinstance(self.game.cue, Note | Draw)
        return self.view.picture.caption if is_watching else super().prompt()

    def overlay(self) -> Overlay | None:
        return Overlay("over", lambda scale, _: self._farewell(scale)) if self.is_over else None

    def _show_strip(self) -> None:
        game, strip = self.game, self.strip
        strip.title.setText(heading_of(self.topic))
        done, tasks = game.tasks_done
        strip.progress.setRange(0, tasks)
        strip.progress.setValue(done)
        if (text := self._text()) != strip.text.text():
            strip.text.setText(text)
            self.announcer.say(text)
        reading = self._awaits_reading()
        strip.onward.setEnabled(reading)
        strip.skip.setEnabled(not self.is_over)
        if reading and game.is_complete and self.topic.following:
            strip.onward.setText(translate("Lessons", "Next lesson"))
        else:
            strip.onward.setText(translate("Lessons", "Continue"))

    def _text(self) -> str:
        cue = self.game.cue
        if self.is_over:
            return ""
        if isinstance(cue, Note) and self._awaits_reading():
            return cue.text
        if isinstance(cue, Assignment) and self.chances.answer:
            return cue.text
        if isinstance(last := self.game.last_asked, Note):
            return last.text
        return translate("Lessons", "Well done.") if last else ""

    def _awaits_reading(self) -> bool:
        is_shown = self._holds_trick or self.director.is_settled
        return isinstance(self.game.cue, Note) and is_shown and not self.is_over

    def _read_on(self) -> None:
        if self.model.resume():
            return
        if self.game.is_complete:
            self._go_to_next_lesson()
            return
        self._release_trick()
        self.game.read_on()
        self.refresh()
        self.director.skip()

    def _release_trick(self) -> None:
        self._holds_trick = False
        self.director.hold(self.strip, False)

    def _correct(self, text: str) -> None:
        # A burial is mended by changing a card or two; any other move is chosen afresh.
        if not self.view.picture.fresh:
            self.model.choose()
        self.model.say(Said(translate("Lessons", "Not quite. Have another go."), text))

    def _remember(self) -> None:
        if self.game.is_complete:
            mark_finished(self._profile, self.topic)

    def _go_to_next_lesson(self) -> None:
        assert self.game.round is not None
        if self.game.is_complete:
            self._sounds.play(Sound.LEVEL_UP)
        if (following := self.topic.following) is None:
            self.game.is_closed = True
            self.refresh()
        else:
            self.topic = following
            self.game.begin(write_lesson(following, self.game.round.rules))

    def _farewell(self, scale: float) -> Sheet:
        sheet = Sheet(
            translate("Lessons", "You are ready to play"),
            translate(
                "Lessons",
                "A real round deals you 25 cards, and works just the same. Press H at any time "
                "for a hint, and open the review after a round to see what you could do better.",
            ),
            500,
            scale,
        )
        play = translate("Lessons", "Back to the match"), self.closed.emit
        if self._profile.game.log is None:
            play = translate("Welcome", "Play now"), self.match_requested.emit
        learn = translate("Lessons", "Learn some strategy"), self.strategy_requested.emit
        sheet.add_choices([learn, play])
        return sheet
