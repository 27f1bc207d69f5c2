"""The table's tooltips. Each stands clear of what the player needs, and links to its rule."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QFrame, QPushButton, QVBoxLayout, QWidget

from tractor_desktop.ui.look.deck import Deck
from tractor_desktop.ui.look.theme import TextSize, current_theme, text_scale
from tractor_desktop.ui.rulebook.sections import Section
from tractor_desktop.ui.table.explanations import Tip
from tractor_desktop.ui.table.stage.painting import sign_font
from tractor_desktop.ui.table.stage.view import TableView
from tractor_desktop.ui.widgets import CardStrip, button, label
from tractor_desktop.ui.words.translate import translate

_DELAY_MS, _GRACE_MS = 350, 400
_WIDTH, _WIDTH_WITH_CARDS, _CARD_HEIGHT, _GAP = 290, 380, 78, 6
_BY_KEY = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


class Tips(QObject):
    rule_requested = Signal(Section)

    def __init__(self, page: QWidget, view: TableView, deck: Deck) -> None:
        super().__init__(page)
        self._page, self._view, self._deck = page, view, deck
        self._watched: dict[QObject, Callable[[], Tip | None]] = {}
        self._wanted: tuple[QRect, Tip] | None = None
        self._pointer: QPointF | None = None
        self.shown: Tip | None = None
        self.tip: QFrame | None = None
        self.link: QPushButton | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._show_wanted)
        view.pointed.connect(self._point_at)
        view.presented.connect(self._follow_picture)
        view.laid_out.connect(self.hide)

    def watch(self, widget: QWidget, explain: Callable[[], Tip | None]) -> None:
        """Explain a widget while the pointer is on it, or Tab has brought the focus to it."""
        self._watched[widget] = explain
        widget.installEventFilter(self)

    def hide(self) -> None:
        self._pointer = self._wanted = None
        self._show_wanted()

    def eventFilter(self, watched: QObject, event: QEvent, /) -> bool:
        kind = event.type()
        if watched is self.tip:
            if kind is QEvent.Type.Enter:
                self._timer.stop()
            elif kind is QEvent.Type.Leave:
                self._timer.start(_GRACE_MS)
        elif kind is QEvent.Type.Enter:
            self._explain(watched, _DELAY_MS)
        elif kind is QEvent.Type.FocusIn:
            if isinstance(event, QFocusEvent) and event.reason() in _BY_KEY:
                self._explain(watched, 0)
        elif kind in (QEvent.Type.Leave, QEvent.Type.FocusOut):
            self._want(None, _GRACE_MS)
        elif kind is QEvent.Type.MouseButtonPress:
            self.hide()
        return False

    def _explain(self, widget: QObject, delay: int) -> None:
        explanation = self._watched[widget]() if widget in self._watched else None
        if explanation is not None and isinstance(widget, QWidget):
            box = QRect(widget.mapTo(self._page, QPoint()), widget.size())
            self._want((box, explanation), delay)

    def _point_at(self, point: QPointF | None) -> None:
        self._pointer = point
        found = None if point is None else self._view.explanation_at(point)
        if found is None:
            self._want(None, _GRACE_MS)
        else:
            self._want((found[0].toRect().translated(self._felt.topLeft()), found[1]), _DELAY_MS)

    def _follow_picture(self) -> None:
        # A pointer that was merely left somewhere asks nothing about what lands under it.
        if self._pointer is not None and self._wanted is not None:
            self._point_at(self._pointer)

    def _want(self, wanted: tuple[QRect, Tip] | None, delay: int) -> None:
        if wanted != self._wanted:
            self._wanted = wanted
            self._timer.start(delay)

    def _show_wanted(self) -> None:
        if self.tip is not None:
            self.tip.hide()
            self.tip.deleteLater()
        self.tip = self.shown = self.link = None
        if self._wanted is not None:
            anchor, self.shown = self._wanted
            tip = self.tip = self._build(self.shown)
            tip.move(
                min(
                    self._spots(anchor, tip.rect()), key=lambda each: self._harm(each, anchor)
                ).topLeft()
            )
            tip.installEventFilter(self)
            tip.show()

    def _build(self, explanation: Tip) -> QFrame:
        unit, theme = max(self._view.layout_plan.unit**0.8, 0.93), current_theme()
        tip = QFrame(self._page)
        tip.setProperty("panel", True)
        column = QVBoxLayout(tip)
        column.setContentsMargins(*(round(side * unit) for side in (12, 8, 12, 8)))
        column.setSpacing(round(4 * unit))
        text = label(explanation.text, scale=unit / text_scale())
        text.setWordWrap(True)
        column.addWidget(text)
        if explanation.cards:
            column.addWidget(CardStrip(explanation.cards, self._deck, round(_CARD_HEIGHT * unit)))
        if (section := explanation.section) is not None:
            link = self.link = button(
                translate("Tips", "Read the rule"), lambda: self._open_rule(section)
            )
            link.setFont(sign_font(TextSize.BODY, unit))
            link.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            link.setCursor(Qt.CursorShape.PointingHandCursor)
            link.setStyleSheet(
                f"border: none; background: none; padding: 0; color: {theme.accent};"
                "text-decoration: underline"
            )
            column.addWidget(link, alignment=Qt.AlignmentFlag.AlignLeft)
        width = round((_WIDTH_WITH_CARDS if explanation.cards else _WIDTH) * unit)
        tip.ensurePolished()
        tip.resize(width, column.totalHeightForWidth(width))
        return tip

    def _open_rule(self, section: Section) -> None:
        self.hide()
        self.rule_requested.emit(section)

    @property
    def _felt(self) -> QRect:
        return QRect(self._view.mapTo(self._page, QPoint()), self._view.size())

    def _spots(self, anchor: QRect, tip: QRect) -> Iterable[QRect]:
        """Yield places on the felt, from beside the anchor to a short way off."""
        felt = self._felt.adjusted(_GAP, _GAP, -_GAP, -_GAP)
        width, height = tip.width(), tip.height()
        lefts = (
            anchor.center().x() - width // 2,
            anchor.right() + _GAP,
            anchor.left() - _GAP - width,
        )
        tops = (
            anchor.bottom() + _GAP,
            anchor.top() - _GAP - height,
            anchor.center().y() - height // 2,
        )
        for left in (*lefts, anchor.left(), anchor.right() - width):
            for top in (*tops, anchor.top(), anchor.bottom() - height):
                x = max(felt.left(), min(left, felt.right() - width))
                y = max(felt.top(), min(top, felt.bottom() - height))
                yield QRect(x, y, width, height)

    def _harm(self, spot: QRect, anchor: QRect) -> int:
        corner = self._felt.topLeft()
        needed = (box.toRect().translated(corner) for box in self._view.needed_boxes())
        covered = (spot.intersected(box) for box in (anchor, anchor, *needed))
        return sum(box.width() * box.height() for box in covered)
