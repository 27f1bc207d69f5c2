"""Asks where a file should go, and says so if it could not be written there."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from tractor_desktop.store.files import write_whole
from tractor_desktop.ui.message_boxes import tell
from tractor_desktop.ui.words.storage import not_written_text


def file_dialog(parent: QWidget, title: str) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(parent, title, documents if Path(documents).is_dir() else str(Path.home()))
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

    def write(chosen: str) -> None:
        try:
            write_whole(Path(chosen), make())
        except OSError as error:
            tell(parent, title, not_written_text(Path(chosen), error))
        else:
            on_saved(Path(chosen))

    suffix = Path(name).suffix
    dialog = file_dialog(parent, title)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilter(f"{kind} (*{suffix})")
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(name)
    dialog.fileSelected.connect(write)
    dialog.open()
