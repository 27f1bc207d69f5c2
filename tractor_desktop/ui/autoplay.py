"""Lets the computer play rounds through the real window, then shows the statistics."""

from __future__ import annotations

from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from tractor_desktop.controller.game import Step
from tractor_desktop.engine.events import RoundScored
from tractor_desktop.engine.view import Phase
from tractor_desktop.ui.statistics.place import show_statistics
from tractor_desktop.ui.table.script import Beat
from tractor_desktop.ui.window import MainWindow

_MID_DEAL_CARDS = 15
_LAST_LOOK_MS = 300


class Autoplay(QObject):
    finished = Signal()

    def __init__(self, window: MainWindow, rounds: int, screenshots: Path | None) -> None:
        super().__init__(window)
        self._window, self._rounds_left, self._folder = window, rounds, screenshots
        self._game = window.profile.game
        self._photographed: set[str] = set()
        self._game.advanced.connect(self._count)
        self._watch_table()
        window.furnished.connect(self._watch_table)

    def _watch_table(self) -> None:
        director = self._window.pages.tables[0].director
        director.beat_began.connect(self._on_beat)
        director.settled.connect(self._on_settled)

    def _count(self, step: Step) -> None:
        self._rounds_left -= any(isinstance(event, RoundScored) for event in step.events)

    def _on_beat(self, beat: Beat) -> None:
        if phase := _phase_name(beat):
            self._photograph(phase)

    def _on_settled(self) -> None:
        log = self._game.log
        if log is None or log.match.result is None:
            return
        self._photograph("5-round-summary" if log.match.winners is None else "6-match-end")
        QTimer.singleShot(0, self, self._go_on)

    def _go_on(self) -> None:
        assert self._game.log is not None
        if self._rounds_left <= 0:
            self._show_statistics()
        elif self._game.log.match.winners is None:
            self._game.deal_next_round()
        else:
            self._window.profile.start_match()

    def _show_statistics(self) -> None:
        from tractor_desktop.ui.statistics.tab import Tab

        statistics = show_statistics(self._window.pages)
        for page in reversed(Tab) if self._folder else ():
            statistics.show_page(page)
            self._photograph(f"7-statistics-{page.name.lower()}")
        statistics.show_page(Tab.MATCH)
        QTimer.singleShot(_LAST_LOOK_MS, self, self.finished.emit)

    def _photograph(self, name: str) -> None:
        if self._folder is not None and name not in self._photographed:
            self._photographed.add(name)
            path = self._folder / f"{name}.png"
            if not self._window.grab().save(str(path)):
                raise OSError(f"{path} could not be written")


def _phase_name(beat: Beat) -> str | None:
    picture, view = beat.picture, beat.picture.view
    if view is None:
        return None
    if view.phase is Phase.DRAWING and len(view.hand) >= _MID_DEAL_CARDS:
        return "1-dealing"
    if view.phase is Phase.BURYING:
        return "2-burying"
    if beat.closes_trick:
        return "3-playing"
    return (
        "4-talon"
        if view.phase is Phase.FINISHED and picture.caption and not picture.trick
        else None
    )
