"""The buttons between the hand and the trick. The prompt takes the room that they leave."""

from __future__ import annotations

from PySide6.QtCore import QObject, QRectF, Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QPushButton

from tractor_desktop.controller.table.state import Refused, TableState
from tractor_desktop.engine.view import Phase, SeatView
from tractor_desktop.ui.look.deck import Deck
from tractor_desktop.ui.look.theme import TextSize, font
from tractor_desktop.ui.table.chances import Chances
from tractor_desktop.ui.table.commands import TableCommands
from tractor_desktop.ui.table.panels import declare_bar
from tractor_desktop.ui.table.panels.declare_bar import DeclareBar
from tractor_desktop.ui.table.prompts import button_text
from tractor_desktop.ui.table.stage.view import TableView
from tractor_desktop.ui.widgets import button, set_primary
from tractor_desktop.ui.words.translate import translate

_MAIN_WIDTH, _PADDING, _SPACING = 176, 24, 6


class ActionRow(QObject):
    confirmed = Signal()
    rule_requested = Signal()

    def __init__(self, view: TableView, deck: Deck, commands: TableCommands) -> None:
        super().__init__(view)
        self._view = view
        self._showing: tuple[Phase | None, bool] = (None, False)
        self.declare_bar = DeclareBar(deck, view.viewport())
        self.main = self._add(button("", self.confirmed.emit, primary=True))
        self.hint = self._follow(translate("Table", "Hint"), commands.hint)
        self.rule = self._add(button(translate("Table", "Why?"), self.rule_requested.emit))
        self.rule.setToolTip(translate("Table", "Open this rule in the rule book"))
        self.last_trick = self._follow(translate("Table", "Last trick"), commands.last_trick)
        self.talon = self._follow(translate("Table", "Talon"), commands.talon)
        self.undo = self._follow(translate("Table", "Undo"), commands.undo)
        view.laid_out.connect(self._lay_out)

    def show_state(
        self, view: SeatView | None, state: TableState, chances: Chances, *, is_delegated: bool
    ) -> None:
        """Show the buttons of the view's phase, or none."""
        phase, selected = view.phase if view else None, state.selection.cards
        showing = None if state.question else phase, isinstance(state.remark, Refused)
        if showing != self._showing:
            self._showing = showing
            self._lay_out()
        if view is None:
            return
        if view.phase.allows_declaring:
            self.declare_bar.show_hand(view, is_open=chances.declare)
        if is_delegated:
            self._offer(translate("Prompt", "Take over"), enabled=chances.delegate, lit=True)
        elif state.holds_deal and not selected:
            self._offer(translate("Prompt", "Deal on"), enabled=True, lit=True)
        else:
            # A throw that will fail is legal, so the light tells nothing that is hidden.
            lit = view.refusal(selected) is None if selected else chances.last_call
            enabled = chances.answer or (chances.declare and bool(selected))
            self._offer(button_text(view, selected), enabled=enabled, lit=lit)

    def _offer(self, text: str, *, enabled: bool, lit: bool) -> None:
        self.main.setText(text)
        self.main.setEnabled(enabled)
        set_primary(self.main, lit)

    def _add(self, made: QPushButton) -> QPushButton:
        made.setParent(self._view.viewport())
        made.setProperty("onFelt", True)
        made.setStyleSheet("padding: 0")
        # A click leaves the focus with the hand, so that Enter still plays.
        made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        return made

    def _follow(self, text: str, action: QAction) -> QPushButton:
        made = self._add(button(text, action.trigger))
        made.setToolTip(action.shortcut().toString(action.shortcut().SequenceFormat.NativeText))
        made.setEnabled(action.isEnabled())
        action.enabledChanged.connect(made.setEnabled)
        return made

    def _lay_out(self) -> None:
        phase, refused = self._showing
        plan = self._view.layout_plan
        unit, free = plan.unit, QRectF(plan.action_row)
        dealing = phase is not None and phase.allows_declaring
        playing = phase in (Phase.BURYING, Phase.PLAYING)
        left = [self.last_trick, self.talon, self.undo] if playing else []
        right = [self.main, self.hint] if playing or dealing else []
        if refused:
            # Nothing else moves for it, so a click meant for another button never lands on it.
            right.append(self.rule)
        for made in (self.main, self.hint, self.rule, self.last_trick, self.talon, self.undo):
            made.setVisible(made in left or made in right)
        for made in (*left, *right):
            made.setFont(font(TextSize.BODY, bold=made is self.main, scale=unit))
            fitted = made.fontMetrics().horizontalAdvance(made.text()) + _PADDING * unit
            width = _MAIN_WIDTH * unit if made is self.main else fitted
            x = free.left() if made in left else free.right() - width
            made.setGeometry(QRectF(x, free.top(), width, free.height()).toRect())
            taken = width + _SPACING * unit
            free.adjust(*((taken, 0, 0, 0) if made in left else (0, 0, -taken, 0)))
        self.declare_bar.setVisible(dealing)
        if dealing:
            width = declare_bar.WIDTH * unit
            box = QRectF(plan.centre.x() - width / 2, free.top(), width, free.height())
            self.declare_bar.place(box, unit)
            free.setRight(box.left() - _SPACING * unit)
        elif not refused:
            half = min(plan.centre.x() - free.left(), free.right() - plan.centre.x())
            free = QRectF(plan.centre.x() - half, free.top(), 2 * half, free.height())
        self._view.prompt_box = free
