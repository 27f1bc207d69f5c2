"""A pyqtgraph plot in the game's colours, with the few marks that the charts are made of."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from html import escape
from itertools import count
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPen
from PySide6.QtWidgets import QSizePolicy

from tractor_desktop.ui.look.theme import TextSize, current_theme, font
from tractor_desktop.ui.words import numbers

_MOST_VERTICES = 500
"""Qt takes seconds over a thick, smoothed line through many thousands of points."""
_BEHIND, _FURTHER_BEHIND = -10, -20


class Plot:
    def __init__(self) -> None:
        self.theme = current_theme()
        gold = QColor(self.theme.gold)
        self.gold = gold.name() if self.theme.dark else QColor.fromHsv(gold.hue(), 230, 215).name()
        """The theme's gold, deep enough to be seen on this surface."""
        self.series: dict[str, Any] = {}
        """The pyqtgraph items that hold data, by name."""
        self._strokes: list[tuple[Any, QPen]] = []
        self.widget: Any = pg.GraphicsView(background=self.theme.surface)
        self.widget.setStyleSheet("border: none; padding: 0")
        self.widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.widget.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.widget.setAntialiasing(True)
        # A PlotItem would build menus and dialogs that are never shown, and take far longer.
        self._view = pg.ViewBox(enableMenu=False, enableMouse=False)
        self._view.disableAutoRange()
        self._left, self._bottom = self._axis("left"), self._axis("bottom")
        self._right: Any = None
        self._grid = grid = pg.GraphicsLayout()
        grid.setContentsMargins(0, 4, 4, 0)
        grid.setSpacing(0)
        grid.addItem(self._left, 0, 0)
        grid.addItem(self._view, 0, 1)
        grid.addItem(self._bottom, 1, 1)
        self.widget.setCentralItem(grid)
        self._band = pg.LinearRegionItem(brush=faded(self.theme.accent, 0.16), movable=False)
        self._band.setZValue(_BEHIND)
        for edge in self._band.lines:
            edge.setPen(pg.mkPen(None))
        self._marker = pg.InfiniteLine(pen=_pen(self.gold, 3))
        self._marker.setZValue(_BEHIND)

    def clear(self) -> None:
        self._view.clear()
        self.series, self._strokes = {}, []
        for cursor in (self._band, self._marker):
            cursor.hide()
            self._view.addItem(cursor)

    def x_axis(self, low: float, high: float, ticks: Mapping[float, str], title: str = "") -> None:
        self._view.setXRange(low, high, padding=0)
        axis = self._bottom
        axis.setTicks([list(ticks.items())])
        axis.setLabel(escape(title) or None, color=self.theme.muted)
        axis.setHeight(38 if title else 22)

    def y_axis(
        self, low: float, high: float, ticks: Mapping[float, str], *, ruled: bool = True
    ) -> None:
        """Set the range, with a hairline at each tick as wide as the x axis that is set."""
        self._view.setYRange(low, high, padding=0)
        metrics, axis = QFontMetrics(font(TextSize.SMALL)), self._left
        axis.setWidth(max(34, *(metrics.horizontalAdvance(text) + 10 for text in ticks.values())))
        axis.setTicks([list(ticks.items())])
        if ruled:
            self._rules(list(ticks), _pen(faded(self.theme.border, 0.6), 1))

    def name_heights(self, names: Mapping[float, str]) -> None:
        """Write these to the right of the plot."""
        if self._right is None:
            self._right = self._axis("right")
            self._grid.addItem(self._right, 0, 2)
        metrics = QFontMetrics(font(TextSize.SMALL))
        self._right.setWidth(max(metrics.horizontalAdvance(name) + 10 for name in names.values()))
        self._right.setTicks([list(names.items())])

    def dashed_rule(self, y: float) -> None:
        pen = _pen(self.theme.muted, 1.4)
        pen.setStyle(Qt.PenStyle.DashLine)
        self._rules([y], pen)

    def shade(self, low: float, high: float, colour: QColor) -> None:
        region = pg.LinearRegionItem(
            (low, high), "horizontal", brush=colour, pen=pg.mkPen(None), movable=False
        )
        region.setZValue(_FURTHER_BEHIND)
        self._view.addItem(region)

    def line(self, name: str, xs: Sequence[float], ys: Sequence[float], colour: str) -> None:
        curve = self._stroke(_thinned(xs), _thinned(ys), _pen(colour, 2.2), antialias=True)
        curve.setSegmentedLineMode("off")
        self._add(name, curve)

    def ribbon(
        self,
        name: str,
        xs: Sequence[float],
        lows: Sequence[float],
        highs: Sequence[float],
        colour: QColor,
    ) -> None:
        edges = [pg.PlotCurveItem(_thinned(xs), _thinned(ys)) for ys in (lows, highs)]
        self._add(name, pg.FillBetweenItem(*edges, brush=colour))

    def wash_under(self, name: str, colour: str) -> None:
        """Tint the area between a line and zero."""
        x, y = self.series[name].getData()
        wash = pg.PlotCurveItem(x, y, pen=None, fillLevel=0, brush=faded(colour, 0.1))
        wash.setZValue(_BEHIND)
        self._view.addItem(wash)

    def dots(
        self, name: str, xs: Sequence[float], ys: Sequence[float], colour: str, size: float = 9
    ) -> None:
        rim = pg.mkPen(None)
        self._add(
            name, pg.ScatterPlotItem(xs, ys, size=size, brush=colour, pen=rim, antialias=True)
        )

    def dashes(self, name: str, xs: Sequence[float], ys: Sequence[float], width: float) -> None:
        ends = np.add.outer(np.array(xs, float), (-width / 2, width / 2)).ravel()
        pen = _pen(self.theme.text, 2.2)
        self._add(name, self._stroke(ends, np.repeat(ys, 2), pen, connect="pairs"))

    def bars(
        self, name: str, spans: Iterable[tuple[float, float, float]], width: float, colour: str
    ) -> None:
        """Draw a bar for each (x, from, to) that has any height."""
        if tall := [span for span in spans if span[1] != span[2]]:
            x, y0, y1 = np.array(tall, float).T
            # The rim parts the pieces of a stacked bar.
            rim = _pen(self.theme.surface, 1)
            self._add(name, pg.BarGraphItem(x=x, y0=y0, y1=y1, width=width, brush=colour, pen=rim))

    def caption(self, x: float, y: float, text: str) -> None:
        """Write a value just above a point."""
        self._write(x, y, pg.TextItem(text, self.theme.muted, anchor=(0.5, 0.9)), bold=False)

    def badge(self, x: float, y: float, sign: str, colour: str) -> None:
        """Draw a disc with a sign on it."""
        self.dots(f"{sign} at {x}", [x], [y], colour, size=19)
        self._write(x, y, pg.TextItem(sign, self.theme.surface, anchor=(0.5, 0.5)), bold=True)

    def mark(self, x: float | None) -> None:
        """Show where the player is, as against where the pointer is."""
        self._marker.setVisible(x is not None)
        self._marker.setPos(x or 0)

    def highlight(self, x: float | None) -> None:
        self._band.setVisible(x is not None)
        if x is not None:
            half = max(0.5, 1.5 * self._view.viewPixelSize()[0])
            self._band.setRegion((x - half, x + half))

    def x_at(self, point: QPointF) -> float:
        return float(self._view.mapSceneToView(self.widget.mapToScene(point.toPoint())).x())

    def pixel_of(self, x: float) -> int:
        return int(self.widget.mapFromScene(self._view.mapViewToScene(QPointF(x, 0))).x())

    def thicken(self, pixel_ratio: float) -> None:
        """Qt measures a plot's pens in the device's pixels, which would halve them at 200%."""
        for curve, pen in self._strokes:
            curve.setPen(_scaled(pen, pixel_ratio))

    def _stroke(self, x: object, y: object, pen: QPen, **options: object) -> Any:
        ratio = self.widget.devicePixelRatioF()
        curve = pg.PlotCurveItem(x, y, pen=_scaled(pen, ratio), **options)
        self._strokes.append((curve, pen))
        return curve

    def _axis(self, side: str) -> Any:
        axis = pg.AxisItem(side, pg.mkPen(None), self.theme.muted, linkView=self._view)
        axis.setTickPen(faded(self.theme.surface, 0))
        axis.setStyle(tickFont=font(TextSize.SMALL), tickLength=0, hideOverlappingLabels=False)
        axis.label.setFont(font(TextSize.SMALL))
        axis.enableAutoSIPrefix(False)
        return axis

    def _rules(self, ys: Sequence[float], pen: QPen) -> None:
        across = np.tile(self._view.viewRange()[0], len(ys))
        lines = self._stroke(across, np.repeat(ys, 2), pen, connect="pairs")
        lines.setZValue(_BEHIND)
        self._view.addItem(lines)

    def _write(self, x: float, y: float, item: Any, *, bold: bool) -> None:
        item.setFont(font(TextSize.SMALL, bold=bold))
        item.setPos(x, y)
        self._view.addItem(item)

    def _add(self, name: str, item: object) -> None:
        self.series[name] = item
        self._view.addItem(item)


def faded(colour: str, opacity: float) -> QColor:
    made = QColor(colour)
    made.setAlphaF(opacity)
    return made


def round_step(span: float, most_steps: int) -> int:
    """Return the least of 1, 2, 5, 10, 20... that covers the span in so many steps."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(step for step in steps if span <= step * most_steps))


def counting_ticks(last: int, most: int = 8) -> dict[float, str]:
    step = round_step(last, most)
    return {tick: numbers.number(tick) for tick in range(step, last + 1, step)}


def _thinned(values: Sequence[float]) -> Any:
    kept = np.linspace(0, len(values) - 1, min(len(values), _MOST_VERTICES)).round().astype(int)
    return np.array(values, float)[kept]


def _pen(colour: str | QColor, width: float) -> QPen:
    pen = QPen(QColor(colour), width)
    pen.setCosmetic(True)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    return pen


def _scaled(pen: QPen, ratio: float) -> QPen:
    scaled = QPen(pen)
    scaled.setWidthF(pen.widthF() * ratio)
    return scaled
