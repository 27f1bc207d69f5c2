"""Asks where a file should go, and says so if it could not be written there."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtCore import QFileInfo, QObject, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from tractor_desktop.controller.profile import Profile
from tractor_desktop.store.files import write_whole
from tractor_desktop.ui.message_boxes import tell
from tractor_desktop.ui.words.storage import not_written_text


class FolderMemory(QObject):
    """With one as its child, a window's file dialogs open where the last was answered."""

    def __init__(self, profile: Profile, window: QWidget) -> None:
        super().__init__(window)
        self._profile = profile

    def attend(self, dialog: QFileDialog) -> None:
        folder = self._profile.settings.folder
        if folder and QFileInfo(folder).isDir():
            dialog.setDirectory(folder)
        dialog.filesSelected.connect(self._note)

    def _note(self, names: list[str]) -> None:
        folder = QFileInfo(names[0]).absolutePath()
        self._profile.change_settings(self._profile.settings.changed(folder=folder))


def file_dialog(parent: QWidget, title: str) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(parent, title, documents if Path(documents).is_dir() else str(Path.home()))
    if memory := parent.window().findChild(FolderMemory):
        memory.attend(dialog)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return dialog


def save_as(
    parent: QWidget,
    title: str,
    name: str,
    kind: str,
    make: Callable[[], bytes],
    on_saved: Callable[[Path], object] = lambda _path: None,
) -> None:
    """Suggest this name, and write what ``make`` returns. ``kind`` names the type of file."""

    def write(path: Path) -> None:
        try:
            write_whole(path, make())
        except OSError as error:
            tell(parent, title, not_written_text(path, error))
        else:
            on_saved(path)

    choose_target(parent, title, Path(name).stem, {Path(name).suffix: kind}, write)


def choose_target(
    parent: QWidget,
    title: str,
    stem: str,
    kinds: Mapping[str, str],
    on_chosen: Callable[[Path], object],
) -> None:
    """Ask for a file to write. ``kinds`` names each suffix on offer, the suggested one first."""
    suffixes = {f"{kind} (*{suffix})": suffix for suffix, kind in kinds.items()}
    suggested = next(iter(kinds))
    dialog = file_dialog(parent, title)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilters(list(suffixes))
    dialog.setDefaultSuffix(suggested)
    dialog.selectFile(stem + suggested)
    dialog.filterSelected.connect(
        lambda name: dialog.setDefaultSuffix(suffixes.get(name, suggested))
    )
    dialog.fileSelected.connect(lambda name: on_chosen(Path(name)))
    dialog.open()
