"""The version, and the licences of the game and of what it is built on."""

from __future__ import annotations

from PySide6.QtWidgets import QWidget

from tractor_desktop import __version__
from tractor_desktop.ui.dialogs.forms import Dialog, heading, note
from tractor_desktop.ui.words.translate import translate


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(translate("About", "About Tractor"), parent)
        self.column.addWidget(heading(translate("Welcome", "Tractor")))
        self.column.addWidget(
            note(translate("About", "Version {version}").format(version=__version__))
        )
        self.add_buttons()
