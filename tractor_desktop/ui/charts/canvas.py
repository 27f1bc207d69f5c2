"""The part of a chart that answers to the pointer and the keyboard."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QPoint, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from tractor_desktop.ui.charts.parts import note
from tractor_desktop.ui.charts.plot import Plot
from tractor_desktop.ui.look.theme import TextSize
from tractor_desktop.ui.widgets import label

_CLEARANCE = 10
_LONGEST_LINE = 80
_WIDEST_MESSAGE = 300
_OPENING_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Home: -1e9, Qt.Key.Key_End: 1e9}


@dataclass(frozen=True, slots=True)
class Spots:
    """The places that can be pointed at. Spot 0 is at x = 1, spot 1 at x = 2, and so on."""

    count: int = 0
    describe: Callable[[int], list[str]] = lambda _spot: []
    subject_at: Callable[[int], object] | None = None
    """What a click on a spot opens, if anything."""
    places: Sequence[float] = ()
    """Each spot's x, if they are not evenly spaced."""

    def x_of(self, spot: int) -> float:
        return self.places[spot] if self.places else spot + 1

    def nearest(self, x: float) -> int:
        if not self.places:
            return round(x) - 1
        return min(range(self.count), key=lambda spot: abs(self.places[spot] - x))


class Canvas(QWidget):
    opened = Signal(object)

    def __init__(self, plot: Plot, opening_hint: str = "") -> None:
        super().__init__()
        self._plot = plot
        self._spots = Spots()
        self._spot: int | None = None
        self.setMouseTracking(True)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(plot.widget)
        self.message = note()
        self.message.setParent(self)
        self.message.setWordWrap(True)
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.message.setStyleSheet(
            f"background: {plot.theme.window}; border: 1px solid {plot.theme.border};"
            " border-radius: 8px; padding: 10px 14px"
        )
        self.tip = _Tip(self, plot, opening_hint)

    def show_spots(self, spots: Spots, when_empty: str) -> None:
        kept = self._spot if self.hasFocus() and self._spot in range(spots.count) else None
        self._spots = spots
        self.message.setText(when_empty)
        self.message.setVisible(bool(when_empty) and not spots.count)
        self._place_message()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if spots.count else Qt.FocusPolicy.NoFocus)
        self.point_at(kept)

    def point_at(self, spot: int | None, height: int = 0) -> None:
        self._spot = spot
        self._plot.highlight(None if spot is None else self._spots.x_of(spot))
        opens = spot is not None and self._spots.subject_at is not None
        self.setCursor(Qt.CursorShape.PointingHandCursor if opens else Qt.CursorShape.ArrowCursor)
        self.tip.setVisible(spot is not None)
        if spot is None:
            return
        lines = [line[:_LONGEST_LINE] for line in self._spots.describe(spot)]
        self.setAccessibleDescription(". ".join(lines))
        self.tip.show_lines(lines, opens=opens)
        place = self._spots.x_of(spot)
        x, size = self._plot.pixel_of(place), self.tip.size()
        gap = self._plot.pixel_of(place + 0.5) - x + _CLEARANCE
        left = x + gap if x < self.width() / 2 else x - gap - size.width()
        left = max(0, min(left, self.width() - size.width()))
        top = max(0, min(height - size.height() // 2, self.height() - size.height()))
        self.tip.move(QPoint(left, top))

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._plot.thicken(self.devicePixelRatioF())
        # The window's shortcuts for the table must not take the keys that walk a chart.
        overriding = event.type() == QEvent.Type.ShortcutOverride
        if overriding and isinstance(event, QKeyEvent) and event.key() in (*_STEPS, *_OPENING_KEYS):
            event.accept()
            return True
        return super().event(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.point_at(self._spot_under(event), round(event.position().y()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._open(self._spot_under(event))

    def leaveEvent(self, event: QEvent) -> None:
        if not self.hasFocus():
            self.point_at(None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self._spots.count and self._spot is None:
            self.point_at(self._spots.count - 1)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.point_at(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, last = Qt.Key(event.key()), self._spots.count - 1
        if key in _STEPS and self._spots.count:
            start = last if self._spot is None else self._spot
            self.point_at(int(max(0, min(last, start + _STEPS[key]))))
        elif key in _OPENING_KEYS:
            self._open(self._spot)
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_message()
        self.point_at(None)

    def _spot_under(self, event: QMouseEvent) -> int | None:
        spot = self._spots.nearest(self._plot.x_at(event.position()))
        inside = self.rect().contains(event.position().toPoint())
        return spot if inside and 0 <= spot < self._spots.count else None

    def _open(self, spot: int | None) -> None:
        if spot is not None and self._spots.subject_at is not None:
            self.opened.emit(self._spots.subject_at(spot))

    def _place_message(self) -> None:
        one_line = self.message.fontMetrics().horizontalAdvance(self.message.text()) + 48
        width = min(one_line, _WIDEST_MESSAGE, self.width() - 80)
        self.message.resize(width, self.message.heightForWidth(width))
        self.message.move(self.rect().center() - self.message.rect().center() + QPoint(16, -10))


class _Tip(QFrame):
    def __init__(self, parent: QWidget, plot: Plot, hint: str) -> None:
        super().__init__(parent)
        self.setObjectName("tip")
        theme = plot.theme
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setStyleSheet(
            f"#tip {{ background: {theme.window}; border: 1px solid {theme.outline};"
            " border-radius: 7px }"
        )
        self.title = label(size=TextSize.SMALL, bold=True)
        self.body = label(size=TextSize.SMALL)
        self._hint = note(hint, TextSize.SMALL)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(10, 7, 10, 7)
        layout.setSpacing(3)
        for line in (self.title, self.body, self._hint):
            layout.addWidget(line)

    def show_lines(self, lines: list[str], *, opens: bool) -> None:
        self.title.setText(lines[0])
        self.body.setText("\n".join(lines[1:]))
        self.body.setVisible(len(lines) > 1)
        self._hint.setVisible(opens and bool(self._hint.text()))
        self.adjustSize()
