"""Applies the settings that dress the whole application, and says when they need a redraw."""

from __future__ import annotations

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication

from tractor_desktop.controller.profile import Profile
from tractor_desktop.store.settings import Settings
from tractor_desktop.ui.language import apply_language, find_language
from tractor_desktop.ui.look.deck import Deck
from tractor_desktop.ui.look.sounds import Sounds
from tractor_desktop.ui.look.theme import apply_theme, current_theme

# These only describe the next match, or take effect by themselves.
_UNSEEN = (
    *("name", "partner", "opponents", "rules", "saved_rules"),
    *("geometry", "folder", "volume", "play_forced", "lessons_done"),
)


class Appearance(QObject):
    changed = Signal()
    """Every widget must be built again."""

    def __init__(self, profile: Profile, language: str | None, parent: QObject) -> None:
        """``language`` overrides the setting for this run, until the player picks one."""
        super().__init__(parent)
        self._profile = profile
        self.language = find_language(language) if language else profile.settings.language
        self.sounds = Sounds()
        self._apply()
        profile.settings_changed.connect(self._on_settings)
        scheme_changed = QGuiApplication.styleHints().colorSchemeChanged
        scheme_changed.connect(self._on_system_scheme, Qt.ConnectionType.QueuedConnection)

    def choose_language(self, code: str | None) -> None:
        self.language = code
        self._profile.change_settings(self._profile.settings.changed(language=code))
        self._apply()
        self.changed.emit()

    def restore_volume(self) -> None:
        silent = self._profile.game.autoplayer is not None
        self.sounds.set_volume(0 if silent else self._profile.settings.volume)

    def _apply(self) -> None:
        settings = self._profile.settings
        apply_language(self.language)
        apply_theme(settings.theme)
        self.deck = Deck(settings.four_colour)
        self.restore_volume()

    def _on_settings(self, before: Settings) -> None:
        settings = self._profile.settings
        self.restore_volume()
        ignored = {name: getattr(settings, name) for name in (*_UNSEEN, "language")}
        if before.changed(**ignored) != settings:
            self._apply()
            self.changed.emit()

    def _on_system_scheme(self) -> None:
        before = current_theme()
        apply_theme(self._profile.settings.theme)
        if current_theme() is not before:
            self.changed.emit()
