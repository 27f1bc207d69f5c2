from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget
from recipes.contents import NOTICES
from recipes.project import LICENCES, ROOT

from tractor_desktop import __version__
from tractor_desktop.ui.dialogs.about import AboutDialog


def test_every_frozen_library_has_its_notice():
    assert set(NOTICES.values()) <= {path.name for path in LICENCES.iterdir()}


def test_about_shows_the_version_our_licence_and_then_qts(qtbot):
    parent = QWidget()
    qtbot.addWidget(parent)
    about = AboutDialog(parent)
    about.show()
    assert any(__version__ in label.text() for label in about.findChildren(QLabel))
    assert about.names.count() == len(list(LICENCES.iterdir()))
    assert about.text.toPlainText() == (ROOT / "LICENSE").read_text(encoding="utf-8").strip()
    qtbot.keyClick(about.names, Qt.Key.Key_Down)
    assert about.names.currentItem().text() == "Qt and PySide6"
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in about.text.toPlainText()
    assert "GNU GENERAL PUBLIC LICENSE" in about.text.toPlainText()
