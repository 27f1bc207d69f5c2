"""Saves the running game's settings, and never over something that it has not read."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from msgspec.structs import asdict

from tractor_desktop.store.faults import (
    Notice,
    Trouble,
    UnopenedSettings,
    UnreadSettings,
    trouble_of,
)
from tractor_desktop.store.files import write_whole
from tractor_desktop.store.settings import (
    FILE_NAME,
    Settings,
    load_settings,
    save_settings,
    unread_names,
)


class SettingsKeeper:
    """If the file could not be opened at the start, only what the player changes goes into it."""

    def __init__(self, data_dir: Path, tell: Callable[[Notice], None]) -> None:
        self._data_dir, self._tell = data_dir, tell
        self._path = data_dir / FILE_NAME
        self._changes: dict[str, object] = {}
        self._told_unopened = False
        self.trouble: Trouble | None = None
        self._save()
        self._began_unopened = self._told_unopened

    def change(self, before: Settings, after: Settings) -> None:
        old, new = asdict(before), asdict(after)
        if self._began_unopened:
            new = {name: value for name, value in new.items() if value != old[name]}
        self._changes |= new
        self._save()

    def catch_up(self) -> None:
        if self._changes or self.trouble:
            self._save()

    def _save(self) -> None:
        self.trouble = None
        try:
            unread = unread_names(self._data_dir)
        except OSError:
            if not self._told_unopened:
                self._tell(UnopenedSettings(self._path))
            self._told_unopened = True
            return
        try:
            copy = self._path.with_stem(f"{self._path.stem}-unread")
            if unread is not None:
                write_whole(copy, self._path.read_bytes())
            if unread is not None or self._changes:
                settings = load_settings(self._data_dir).changed(**self._changes)
                save_settings(settings, self._data_dir)
        except OSError as error:
            self.trouble = trouble_of(error)
            return
        self._changes.clear()
        if unread is not None:
            self._tell(UnreadSettings(unread, copy))
