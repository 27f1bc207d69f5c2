"""The version, and the licences of the game and of what it is built on."""

from __future__ import annotations

import platform
from dataclasses import dataclass

from PySide6.QtCore import QSize, Qt, qVersion
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLabel,
    QListWidget,
    QPlainTextEdit,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from tractor_desktop import __version__
from tractor_desktop.resources import resource_path
from tractor_desktop.ui.dialogs.forms import Dialog, heading, note
from tractor_desktop.ui.look.deck import app_icon
from tractor_desktop.ui.look.theme import TextSize, font, text_scale
from tractor_desktop.ui.widgets import label
from tractor_desktop.ui.words.translate import translate

_ICON_SIZE = 88
_LIST_WIDTH, _LEAST_READER = 190, 120
_SIZE = QSize(780, 612)


@dataclass(frozen=True)
class LicenceNotice:
    name: str
    text: str


def licence_notices() -> list[LicenceNotice]:
    """Read the notices in the order of their files' names. The first line of each names it."""
    notices = []
    for path in sorted(resource_path("assets", "licences").glob("*.txt")):
        name, _, text = path.read_text(encoding="utf-8").partition("\n")
        notices.append(LicenceNotice(name, text.strip()))
    return notices


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(translate("About", "About Tractor"), parent)
        self._notices = licence_notices()
        self.column.addLayout(self._masthead())
        self.column.addWidget(heading(translate("About", "Licences")))
        self.column.addWidget(
            note(
                translate(
                    "About",
                    "This game is free software under the MIT licence. It uses Qt under the GNU "
                    "LGPL, version 3, and the other libraries listed here. The notices are in "
                    "English.",
                )
            )
        )
        self.column.addLayout(self._notice_reader(), 1)
        self.add_buttons()
        self.wanted = _SIZE

    def _masthead(self) -> QHBoxLayout:
        icon = QLabel()
        icon.setPixmap(app_icon().pixmap(_ICON_SIZE))
        versions = translate("About", "Version {version}, with Qt {qt} and Python {python}").format(
            version=__version__, qt=qVersion(), python=platform.python_version()
        )
        version = note(versions)
        version.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        tagline = label(translate("About", "Play Tractor (Sheng Ji) against the computer."))
        words = QVBoxLayout()
        words.setSpacing(3)
        words.addStretch()
        words.addWidget(label(translate("Welcome", "Tractor"), TextSize.DISPLAY, bold=True))
        words.addWidget(tagline)
        words.addWidget(version)
        words.addStretch()
        row = QHBoxLayout()
        row.setSpacing(18)
        row.addWidget(icon)
        row.addLayout(words, 1)
        return row

    def _notice_reader(self) -> QHBoxLayout:
        self.names = QListWidget()
        self.names.setAccessibleName(translate("About", "Licences"))
        self.names.setFixedWidth(round(_LIST_WIDTH * text_scale()))
        self.names.addItems([notice.name for notice in self._notices])
        self.text = QPlainTextEdit()
        self.text.setReadOnly(True)
        self.text.setTabChangesFocus(True)
        self.text.setFont(font(TextSize.SMALL))
        self.names.currentRowChanged.connect(self._show_notice)
        self.names.ensurePolished()
        self.names.setCurrentRow(0)
        for reader in (self.names, self.text):
            reader.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
            reader.setMinimumHeight(_LEAST_READER)
        row = QHBoxLayout()
        row.addWidget(self.names)
        row.addWidget(self.text, 1)
        return row

    def _show_notice(self, row: int) -> None:
        notice = self._notices[row]
        self.text.setAccessibleName(notice.name)
        self.text.setPlainText(notice.text)
