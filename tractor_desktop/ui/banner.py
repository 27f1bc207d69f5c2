"""A line across the top of the window, for trouble that does not stop play."""

from __future__ import annotations

from PySide6.QtWidgets import QFrame, QHBoxLayout

from tractor_desktop.ui.look.theme import current_theme
from tractor_desktop.ui.widgets import button, label
from tractor_desktop.ui.words.translate import translate


class Banner(QFrame):
    """A warning stays until its cause goes. Information can be dismissed."""

    def __init__(self) -> None:
        super().__init__()
        theme = current_theme()
        self._warning = self._information = self._dismissed = ""
        self.setObjectName("banner")
        self.setStyleSheet(f"#banner {{ background: {theme.gold} }}")
        self.message = label(bold=True, colour=theme.on_gold)
        self.message.setWordWrap(True)
        self._dismiss = button(translate("Banner", "Got it"), self._on_dismiss)
        row = QHBoxLayout(self)
        row.setContentsMargins(13, 4, 8, 4)
        row.addWidget(self.message, stretch=1)
        row.addWidget(self._dismiss)
        self.hide()

    def warn(self, text: str) -> None:
        self._warning = text
        self._refresh()

    def inform(self, text: str) -> None:
        self._information = text
        self._refresh()

    def _on_dismiss(self) -> None:
        self._dismissed = self._information
        self._refresh()

    def _refresh(self) -> None:
        text = self._warning or ("" if self._information == self._dismissed else self._information)
        if text != self.message.text():
            self.message.setText(text)
            self._dismiss.setVisible(not self._warning)
            self.setVisible(bool(text))
