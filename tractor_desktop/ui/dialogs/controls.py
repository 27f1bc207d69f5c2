"""Lists what the mouse and the keyboard can do."""

from __future__ import annotations

from collections.abc import Iterable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QHBoxLayout, QTabWidget, QWidget

from tractor_desktop.ui.dialogs.forms import Dialog, form
from tractor_desktop.ui.widgets import label
from tractor_desktop.ui.words.mnemonics import without_menu_marks
from tractor_desktop.ui.words.translate import translate

_Rows = Iterable[tuple[str, str]]


class ControlsDialog(Dialog):
    def __init__(self, actions: Iterable[QAction], parent: QWidget) -> None:
        super().__init__(translate("Controls", "Mouse and keyboard"), parent)
        shortcuts = [
            (keys(action.shortcut()), without_menu_marks(action.text()))
            for action in actions
            if not action.shortcut().isEmpty()
        ]
        half = (len(shortcuts) + 1) // 2
        tabs = QTabWidget()
        tabs.addTab(_page(_mouse()), translate("Controls", "Mouse"))
        tabs.addTab(_page(_keyboard()), translate("Controls", "Keyboard"))
        tabs.addTab(_page(shortcuts[:half], shortcuts[half:]), translate("Controls", "Commands"))
        self.column.addWidget(tabs)
        self.add_buttons()


def keys(*sequences: QKeySequence | str) -> str:
    """Name keys as this platform and language do."""
    native = QKeySequence.SequenceFormat.NativeText
    return " / ".join(QKeySequence(sequence).toString(native) for sequence in sequences)


def _page(*columns: _Rows) -> QWidget:
    page = QWidget()
    across = QHBoxLayout(page)
    across.setContentsMargins(4, 14, 4, 0)
    across.setSpacing(36)
    for entries in columns:
        rows = form()
        rows.setVerticalSpacing(6)
        for gesture, meaning in entries:
            rows.addRow(label(gesture, bold=True), label(meaning))
        across.addLayout(rows)
    return page


def _mouse() -> _Rows:
    return (
        (translate("Controls", "Click"), translate("Controls", "Select a card, or let it go")),
        (translate("Controls", "Double-click"), translate("Controls", "Select its pair")),
        (translate("Controls", "Right-click"), translate("Controls", "Select its tractor")),
        (translate("Controls", "Shift-click"), translate("Controls", "Select a range")),
        (translate("Controls", "Drag along the hand"), translate("Controls", "Select a range")),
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
        (
            keys("S", "Shift+S"),
            translate("Controls", "With a screen reader: the table, or the hand"),
        ),
        (keys("M", "Shift+M"), translate("Controls", "In a review: next or previous mistake")),
    )
