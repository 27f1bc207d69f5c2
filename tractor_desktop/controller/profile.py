"""One data folder in use: its settings, its history and the game being played from it."""

from __future__ import annotations

from pathlib import Path
from random import SystemRandom

from PySide6.QtCore import QObject, QTimer, Signal

from tractor_desktop.controller.analyst import Analyst
from tractor_desktop.controller.match_game import MatchGame
from tractor_desktop.controller.seating import computers_only, participants_for
from tractor_desktop.store.faults import Trouble
from tractor_desktop.store.history import History
from tractor_desktop.store.match_log import MatchLog
from tractor_desktop.store.settings import Settings, load_settings
from tractor_desktop.store.settings_keeper import SettingsKeeper

_SAVING_CHECK_MS = 2000
_SEED_BITS = 63


class Profile(QObject):
    settings_changed = Signal(Settings)
    """Carries the settings as they were before."""
    saving_changed = Signal()
    noticed = Signal(object)
    """Something happened to the history that the player should be told."""

    def __init__(self, data_dir: Path, autoplayer: str | None = None) -> None:
        super().__init__()
        self.settings = load_settings(data_dir)
        self.history = History.open(data_dir)
        self.game = MatchGame(self, autoplayer)
        self.game.set_plays_forced(self.settings.play_forced)
        self.analyst = Analyst(self.history, self.game, self)
        self.unsaved: Trouble | None = None
        """Why saving is failing, if it is."""
        self._settings_keeper = SettingsKeeper(data_dir, self.history.notices.append)
        self._check = QTimer(self, interval=_SAVING_CHECK_MS)
        self._check.timeout.connect(self.check_saving)

    def resume_latest(self) -> None:
        self.game.load(self.history.resume_latest(autoplayed=self.game.autoplayer is not None))

    def resume(self, key: str) -> None:
        """Raises ``StoreError`` if the match cannot be read."""
        self._move_to(self.history.resume(key))

    def start_match(self, seed: int | None = None) -> None:
        """Start a match as the settings describe it. One that is under way stays in the history."""
        autoplayer = self.game.autoplayer
        players = computers_only(autoplayer) if autoplayer else participants_for(self.settings)
        seed = SystemRandom().getrandbits(_SEED_BITS) if seed is None else seed
        rules, autoplayed = self.settings.rules, autoplayer is not None
        self._move_to(self.history.start_match(rules, players, seed, autoplayed=autoplayed))

    def change_settings(self, settings: Settings) -> None:
        before, self.settings = self.settings, settings
        if settings != before:
            self._settings_keeper.change(before, settings)
            self.game.set_plays_forced(settings.play_forced)
            self.settings_changed.emit(before)

    def watch_saving(self) -> None:
        """Start the regular checks, once somebody is listening for what they find."""
        self._check.start()
        self.check_saving()

    def check_saving(self) -> None:
        """Save what could not be saved before, and pass on any news of it."""
        self.history.catch_up()
        self._settings_keeper.catch_up()
        unsaved = self.history.unsaved or self._settings_keeper.trouble
        if unsaved is not self.unsaved:
            self.unsaved = unsaved
            self.saving_changed.emit()
        for notice in self.history.take_notices():
            self.noticed.emit(notice)

    def close(self) -> None:
        self._check.stop()
        self.analyst.shut_down()
        self.game.shut_down()
        self.history.close()
        self._settings_keeper.catch_up()

    def _move_to(self, log: MatchLog) -> None:
        self.history.drop_unplayed(log)
        self.game.load(log)
