"""Lists what the mouse and the keyboard can do."""

from __future__ import annotations

from collections.abc import Iterable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QWidget

from tractor_desktop.ui.dialogs.forms import Dialog, form, heading
from tractor_desktop.ui.widgets import label
from tractor_desktop.ui.words.translate import translate

_Rows = Iterable[tuple[str, str]]


class ControlsDialog(Dialog):
    def __init__(self, actions: Iterable[QAction], parent: QWidget) -> None:
        super().__init__(translate("Controls", "Mouse and keyboard"), parent)
        hand, commands = form(), form()
        _add(hand, translate("Controls", "Mouse"), _mouse())
        _add(hand, translate("Controls", "Keyboard"), _keyboard())
        shortcuts = (
            (keys(action.shortcut()), action.text().replace("&", "").rstrip("…"))
            for action in actions
            if not action.shortcut().isEmpty()
        )
        _add(commands, translate("Controls", "Commands"), shortcuts)
        columns = QHBoxLayout()
        columns.setSpacing(36)
        columns.addLayout(hand)
        columns.addLayout(commands)
        self.column.addLayout(columns)
        self.add_buttons()


def keys(*sequences: QKeySequence | str) -> str:
    """Name keys as this platform and language do."""
    native = QKeySequence.SequenceFormat.NativeText
    return " / ".join(QKeySequence(sequence).toString(native) for sequence in sequences)


def _add(rows: QFormLayout, title: str, entries: _Rows) -> None:
    rows.setVerticalSpacing(5)
    rows.addRow(heading(title))
    for gesture, meaning in entries:
        rows.addRow(label(gesture, bold=True), label(meaning))


def _mouse() -> _Rows:
    return (
        (translate("Controls", "Click"), translate("Controls", "Select a card, or let it go")),
        (translate("Controls", "Double-click"), translate("Controls", "Select its pair")),
        (translate("Controls", "Right-click"), translate("Controls", "Select its tractor")),
        (translate("Controls", "Shift-click"), translate("Controls", "Select a range")),
        (translate("Controls", "Drag to the middle"), translate("Controls", "Play or bury")),
        (translate("Controls", "Click the table"), translate("Controls", "Skip the wait")),
    )


def _keyboard() -> _Rows:
    return (
        (keys("Left", "Right"), translate("Controls", "Move along the hand; with Shift, select")),
        (keys("PgUp", "PgDown"), translate("Controls", "Move to another suit")),
        (keys("Space"), translate("Controls", "Select a card, or let it go")),
        (keys("P"), translate("Controls", "Select its pair")),
        (keys("T"), translate("Controls", "Select its tractor")),
        (keys("Esc"), translate("Controls", "Clear the selection")),
        (keys("Return"), translate("Controls", "Play, bury, pass or skip the wait")),
        ("1 – 5", translate("Controls", "Declare with one of the five buttons")),
        (keys("M", "Shift+M"), translate("Controls", "In a review: next or previous mistake")),
    )
