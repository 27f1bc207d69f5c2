"""Keeps one sheet, or none, lying on the felt at the table's size."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, QRect, Qt
from PySide6.QtWidgets import QWidget

from tractor_desktop.ui.look.theme import text_scale
from tractor_desktop.ui.table.panels.sheets import Sheet
from tractor_desktop.ui.table.stage.view import TableView

_ENTRANCE_MS = 1100
_CLEARANCE, _MOST_SHRINKING = 6, 0.5
_GROWTH = 0.8
"""Sheets grow more slowly than the table, as text that is read close up."""


class Overlay(NamedTuple):
    subject: object
    """The sheet is built again only when this changes, or the table's size does."""
    build: Callable[[float, int], Sheet]
    """Takes the scale, and how long anything on the sheet may move."""


class Overlays(QObject):
    def __init__(self, page: QWidget, view: TableView) -> None:
        super().__init__(view)
        self._page, self._view = page, view
        self._shown: Overlay | None = None
        self.sheet: Sheet | None = None
        self._veil = QWidget(view.viewport())
        self._veil.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._veil.setStyleSheet("background: rgba(0, 0, 0, 100)")
        self._veil.hide()
        view.laid_out.connect(self._rebuild)

    def show(self, overlay: Overlay | None) -> None:
        if (overlay and overlay.subject) != (self._shown and self._shown.subject):
            self._shown = overlay
            self._rebuild(self._view.motion(_ENTRANCE_MS))

    def _fitted(self, overlay: Overlay, duration: int) -> Sheet:
        scale = self._view.layout_plan.unit
        scale = max(scale**_GROWTH, min(scale, text_scale())) / text_scale()
        sheet = overlay.build(scale, duration)
        share = min(self._room.height() / sheet.needed_height(), self._room.width() / sheet.width())
        if share >= 1:
            return sheet
        sheet.deleteLater()
        return overlay.build(scale * max(share, _MOST_SHRINKING), duration)

    def _rebuild(self, duration: int = 0) -> None:
        if self.sheet is not None:
            # Hiding a focused button would pass the focus on as if Tab had been pressed.
            if focused := self.sheet.focusWidget():
                focused.clearFocus()
            self.sheet.hide()
            self.sheet.deleteLater()
        self.sheet = self._fitted(self._shown, duration) if self._shown else None
        self._veil.setVisible(self.sheet is not None and self._view.picture.view is not None)
        if self.sheet is not None:
            self._veil.setGeometry(self._view.rect())
            self._veil.raise_()
            self._lay_down(self.sheet)

    @property
    def _room(self) -> QRect:
        """The felt, and above it the score bar, which a tall sheet may cover."""
        whole = QRect(self._page.rect().topLeft(), self._view.geometry().bottomRight())
        return whole.adjusted(_CLEARANCE, _CLEARANCE, -_CLEARANCE, -_CLEARANCE)

    def _lay_down(self, sheet: Sheet) -> None:
        sheet.setParent(self._page)
        box = QRect(0, 0, sheet.width(), sheet.needed_height())
        box.moveCenter(self._view.geometry().center())
        box.moveBottom(min(box.bottom(), self._room.bottom()))
        sheet.setGeometry(box)
        sheet.show()
        if self._page.isVisible():
            sheet.setFocus()
