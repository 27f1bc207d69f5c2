"""The game's sounds. With no audio library or no device there is silence, until one appears."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum, auto
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QLoggingCategory, QUrl

from tractor_desktop.resources import resource_path

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QMediaDevices, QSoundEffect

_NO_MULTIMEDIA_LOG = "qt.multimedia*=false"


class Sound(StrEnum):
    DEAL = auto()
    SELECT = auto()
    PLAY = auto()
    SWEEP = auto()
    DECLARE = auto()
    RUFF = auto()
    REFUSE = auto()
    YOUR_TURN = auto()
    ROUND_WON = auto()
    ROUND_LOST = auto()
    LEVEL_UP = auto()

    @property
    def path(self) -> Path:
        return resource_path("assets", "sounds", f"{self}.wav")


class Sounds:
    """Silent until given a volume. Nothing is loaded before the first audible sound."""

    def __init__(self) -> None:
        self._gain = 0.0
        self._effects: dict[Sound, QSoundEffect] | None = None
        self._devices: QMediaDevices | None = None

    def set_volume(self, percent: int) -> None:
        # Loudness grows more slowly than amplitude, so this makes the slider feel even.
        self._gain = (min(max(percent, 0), 100) / 100) ** 1.6

    def play(self, sound: Sound) -> None:
        if not self._gain:
            return
        if self._effects is None:
            self._effects = self._load()
        if effect := self._effects.get(sound):
            effect.setVolume(self._gain)
            effect.play()

    def _forget_device(self) -> None:
        self._effects = None

    def _load(self) -> dict[Sound, QSoundEffect]:
        with _quietly_without_plugins():
            try:
                from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
            except ImportError:
                return {}
            if self._devices is None:
                self._devices = QMediaDevices()
                self._devices.audioOutputsChanged.connect(self._forget_device)
            if QMediaDevices.defaultAudioOutput().isNull():
                return {}
            effects = {sound: QSoundEffect() for sound in Sound}
        for sound, effect in effects.items():
            effect.setSource(QUrl.fromLocalFile(sound.path))
        return effects


@contextmanager
def _quietly_without_plugins() -> Iterator[None]:
    """Qt plays WAV files by itself, but loads all of FFmpeg if it can find that plugin."""
    paths = QCoreApplication.libraryPaths()
    # The want of a sound server is reported outside multimedia's own logging categories.
    QLoggingCategory.setFilterRules(f"{_NO_MULTIMEDIA_LOG}\ndefault.warning=false")
    QCoreApplication.setLibraryPaths([])
    try:
        yield
    finally:
        QCoreApplication.setLibraryPaths(paths)
        QLoggingCategory.setFilterRules(_NO_MULTIMEDIA_LOG)
