"""A chart on its card: a title, a key, the plot, and a button that saves it."""

from __future__ import annotations

import re
import time
from collections.abc import Sequence

from PySide6.QtCore import QBuffer, QDateTime, QPoint, Signal
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter
from PySide6.QtWidgets import QFrame, QHBoxLayout, QToolButton, QVBoxLayout

from tractor_desktop.store.summaries import RoundSummary
from tractor_desktop.ui.charts.canvas import Canvas, Spots
from tractor_desktop.ui.charts.parts import wrapping
from tractor_desktop.ui.charts.plot import Plot
from tractor_desktop.ui.file_dialogs import save_as
from tractor_desktop.ui.look.theme import TextSize, font
from tractor_desktop.ui.statistics.legend import Key, Legend
from tractor_desktop.ui.widgets import label
from tractor_desktop.ui.words.translate import translate

_PICTURE_SCALE = 2


class Chart(QFrame):
    """The subjects of its spots are rounds."""

    round_opened = Signal(str, int)

    def __init__(self, name: str, title: str) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setProperty("panel", True)
        self.plot = Plot()
        self.dated: float | None = None
        """The time in its file's name, if it is not of today."""
        self._title = title
        hint = translate("Statistics", "Click or press Enter to review the round")
        self.canvas = Canvas(self.plot, hint)
        self.canvas.opened.connect(self._open)
        self.canvas.setAccessibleName(title)
        self._legend = Legend()
        saving = translate("Statistics", "Save this chart as a picture")
        self.save_button = QToolButton()
        self.save_button.setText("PNG")
        self.save_button.setToolTip(saving)
        self.save_button.setAccessibleName(f"{saving} ({title})")
        self.save_button.setFont(font(TextSize.SMALL))
        self.save_button.setStyleSheet(
            f"QToolButton:!focus {{ border-color: {self.plot.theme.border}; padding: 2px 4px }}"
            "QToolButton:focus { padding: 0 2px }"
            f"QToolButton:enabled {{ color: {self.plot.theme.muted} }}"
        )
        self.save_button.clicked.connect(self._save)
        top = QHBoxLayout()
        top.addWidget(wrapping(label(title, TextSize.HEADING, bold=True)), 1)
        top.addWidget(self.save_button)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(14, 10, 10, 8)
        layout.setSpacing(3)
        layout.addLayout(top)
        layout.addWidget(self._legend)
        layout.addWidget(self.canvas, 1)

    def begin(self, keys: Sequence[Key], spots: Spots, when_empty: str) -> Plot:
        """Wipe the chart for new data, and return the plot to draw them on."""
        self.plot.clear()
        self._legend.show_keys(keys if spots.count else ())
        self.canvas.show_spots(spots, when_empty)
        self.save_button.setEnabled(bool(spots.count))
        return self.plot

    def png(self) -> bytes:
        scale = max(_PICTURE_SCALE, self.devicePixelRatioF())
        image = QImage(self.size() * scale, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(scale)
        image.fill(QColor(self.plot.theme.surface))
        self.canvas.point_at(None)
        covered = self.save_button.geometry()
        self.plot.thicken(scale)
        with QPainter(image) as painter:
            self.render(painter, QPoint(), renderFlags=QFrame.RenderFlag.DrawChildren)
            painter.fillRect(covered, QColor(self.plot.theme.surface))
        self.plot.thicken(self.devicePixelRatioF())
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        QImageWriter(buffer, b"png").write(image)
        return bytes(buffer.data().data())

    def _open(self, played: RoundSummary) -> None:
        self.round_opened.emit(played.key, played.number)

    def _save(self) -> None:
        picture = self.png()
        title = translate("Statistics", "Save this chart as a picture")
        kind = translate("Statistics", "Pictures")
        day = QDateTime.fromSecsSinceEpoch(int(self.dated or time.time())).toString("yyyy-MM-dd")
        name = "-".join(["tractor", *re.findall(r"\w+", self._title.lower()), day])
        save_as(self.window(), title, f"{name}.png", kind, lambda: picture)
