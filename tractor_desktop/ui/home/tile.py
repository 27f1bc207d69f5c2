"""A large button with an emblem, a title and a line of news."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton

from tractor_desktop.ui.home.offer import HomeOffer
from tractor_desktop.ui.look.deck import emblem
from tractor_desktop.ui.look.theme import TextSize, current_theme, font, text_scale

_WRAPPED = Qt.TextFlag.TextWordWrap
_PADDING, _EMBLEM, _RADIUS = 16, 40, 12
_STEP, _STEP_GAP = 5, 3


class HomeTile(QAbstractButton):
    def __init__(self, offer: HomeOffer, *, primary: bool) -> None:
        super().__init__()
        self.offer, self._primary = offer, primary
        self._scale, self._air = 1.0, float(_PADDING)
        self.setText(offer.title)
        self.setAccessibleDescription(offer.detail)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: offer.take())

    def fit(self, width: int, scale: float, air: float) -> None:
        """Take this width, and the height of the words with so much air above and below."""
        self._scale, self._air = scale, air * (1.5 if self._primary else 1)
        self.setFixedWidth(width)
        self.setFixedHeight(round(self._boxes()[-1].bottom() + self._air))

    def sizeHint(self) -> QSize:
        return self.size()

    def keyPressEvent(self, event: QKeyEvent, /) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent, /) -> None:
        theme, unit = current_theme(), self._unit
        ink, faint = (theme.on_gold,) * 2 if self._primary else (theme.on_felt, theme.on_felt_muted)
        title, detail, steps = self._boxes()
        side = round(_EMBLEM * unit)
        colour = theme.on_gold if self._primary else theme.gold
        sign = emblem(self.offer.emblem, side, colour, self.devicePixelRatioF())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_plate(painter)
            painter.drawPixmap(round(_PADDING * unit), (self.height() - side) // 2, sign)
            for box, text, face, colour in zip(
                (title, detail),
                (self.offer.title, self.offer.detail),
                self._fonts(),
                (ink, faint),
                strict=True,
            ):
                painter.setFont(face)
                painter.setPen(QColor(colour))
                painter.drawText(box, _WRAPPED, text)
            self._paint_steps(painter, steps)

    @property
    def _unit(self) -> float:
        return self._scale * text_scale()

    def _fonts(self) -> tuple[QFont, QFont]:
        size = TextSize.TITLE if self._primary else TextSize.HEADING
        return font(size, bold=True, scale=self._scale), font(TextSize.BODY, scale=self._scale)

    def _boxes(self) -> list[QRectF]:
        """Where the title, the detail and the steps go."""
        left = (2 * _PADDING + _EMBLEM) * self._unit
        width, top, boxes = self.width() - left - _PADDING * self._unit, self._air, []
        for text, face in zip((self.offer.title, self.offer.detail), self._fonts(), strict=True):
            height = QFontMetricsF(face).boundingRect(QRectF(0, 0, width, 0), _WRAPPED, text)
            boxes.append(QRectF(left, top, width, height.height()))
            top = boxes[-1].bottom()
        step = _STEP * self._unit if self.offer.progress else 0
        return [*boxes, QRectF(left, top + step, width, step)]

    def _paint_plate(self, painter: QPainter) -> None:
        theme = current_theme()
        ground = QColor(theme.gold if self._primary else theme.plate)
        edge = QPen(ground.darker(115) if self._primary else QColor(theme.plate_edge), 1)
        if self.isDown():
            ground = ground.darker(112)
        elif self.underMouse():
            ground = ground.lighter(110 if self._primary else 135)
        if self.hasFocus():
            edge = QPen(QColor(theme.on_felt if self._primary else theme.focus), 2.5 * self._scale)
        inset, radius = edge.widthF() / 2, _RADIUS * self._unit
        painter.setPen(edge)
        painter.setBrush(ground)
        plate = QRectF(self.rect()).adjusted(inset, inset, -inset, -inset)
        painter.drawRoundedRect(plate, radius, radius)

    def _paint_steps(self, painter: QPainter, row: QRectF) -> None:
        theme, (done, count) = current_theme(), self.offer.progress or (0, 0)
        painter.setPen(Qt.PenStyle.NoPen)
        for place in range(count):
            stride = row.width() / count
            step = QRectF(0, 0, stride - _STEP_GAP * self._unit, row.height())
            step.moveTopLeft(row.topLeft() + QPointF(place * stride, 0))
            painter.setBrush(QColor(theme.gold if place < done else theme.plate_edge))
            painter.drawRoundedRect(step, row.height() / 2, row.height() / 2)
