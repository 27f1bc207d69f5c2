"""Answering the message boxes and file dialogs that the game has opened."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMessageBox


def open_dialog(qtbot, kind):
    def found():
        return [w for w in QApplication.topLevelWidgets() if isinstance(w, kind) and w.isVisible()]

    qtbot.waitUntil(lambda: bool(found()), timeout=30_000)
    (dialog,) = found()
    return dialog


def answer(qtbot, label):
    """Click a button of the open message box, and return what the box said."""
    box = open_dialog(qtbot, QMessageBox)
    assert box.textFormat() == Qt.TextFormat.PlainText
    text = box.text()
    (button,) = (button for button in box.buttons() if button.text() == label)
    qtbot.mouseClick(button, Qt.MouseButton.LeftButton)
    return text


def choose_file(qtbot, path):
    dialog = open_dialog(qtbot, QFileDialog)
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()
