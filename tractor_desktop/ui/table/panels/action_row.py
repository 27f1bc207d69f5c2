"""The buttons between the hand and the trick. The prompt takes the room that they leave."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QObject, QRectF, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QPushButton

from tractor_desktop.controller.table.foresight import is_decided
from tractor_desktop.controller.table.state import Refused, TableState
from tractor_desktop.engine.view import Phase, SeatView
from tractor_desktop.ui.look.deck import Deck
from tractor_desktop.ui.look.theme import TextSize
from tractor_desktop.ui.table.chances import Chances
from tractor_desktop.ui.table.commands import TableCommands
from tractor_desktop.ui.table.explanations import Tip
from tractor_desktop.ui.table.panels import declare_bar
from tractor_desktop.ui.table.panels.declare_bar import DeclareBar
from tractor_desktop.ui.table.panels.tips import Tips
from tractor_desktop.ui.table.prompts import button_text
from tractor_desktop.ui.table.stage.painting import sign_font
from tractor_desktop.ui.table.stage.view import TableView
from tractor_desktop.ui.widgets import button, set_primary
from tractor_desktop.ui.words.translate import translate

_MAIN_WIDTH, _PADDING, _SPACING = 176, 20, 6


class ActionRow(QObject):
    confirmed = Signal()
    rule_requested = Signal()

    def __init__(self, view: TableView, deck: Deck, commands: TableCommands, tips: Tips) -> None:
        super().__init__(view)
        self._view, self._tips = view, tips
        self._all: list[QPushButton] = []
        self._left: list[QPushButton] = []
        self._right: list[QPushButton] = []
        self._is_dealing = False
        self.declare_bar = DeclareBar(deck, view.viewport())
        self.declare_bar.hide()
        for suit, made in self.declare_bar.buttons.items():
            tips.watch(made, partial(self.declare_bar.explain, suit))
        self.main = self._add(button("", self.confirmed.emit, primary=True))
        self.hint = self._follow(
            translate("Table", "Hint"),
            commands.hint,
            translate("Tips", "Raise the cards that the coach would choose, and say why ({key})."),
        )
        self.rule = self._add(button(translate("Table", "Why?"), self.rule_requested.emit))
        why = Tip(translate("Table", "Open this rule in the rule book"))
        tips.watch(self.rule, lambda: why)
        self.last_trick = self._follow(
            translate("Table", "Last trick"),
            commands.last_trick,
            translate("Tips", "See the previous trick again, and why it was won ({key})."),
        )
        self.undo = self._follow(
            translate("Table", "Undo"),
            commands.undo,
            translate("Tips", "Take back your last decision ({key})."),
        )
        self.talon = self._follow(
            translate("Table", "Talon"),
            commands.talon,
            translate("Tips", "Look at the cards of the talon that you know ({key})."),
        )
        self.play_for_me = self._follow(
            translate("Table", "Play for me"),
            commands.play_for_me,
            translate(
                "Tips",
                "The computer takes your seat until you take over. Its plays do not count as "
                "yours ({key}).",
            ),
        )
        self.finish = self._follow(
            translate("Table", "Finish the round"),
            commands.finish,
            translate("Tips", "Nothing can change the result, so play the rest at once ({key})."),
        )
        set_primary(self.finish, True)
        view.laid_out.connect(self._lay_out)

    def show_state(self, view: SeatView | None, state: TableState, chances: Chances) -> None:
        """Show the buttons of the view's phase, or none."""
        is_over = view is None or view.phase in (Phase.FINISHED, Phase.VOID)
        if view is None or state.question or (is_over and state.peek is None):
            self._arrange([], [], is_dealing=False)
            return
        # A pause disables the buttons and moves none.
        if not state.paused:
            right = [self.main, self.hint, *[self.rule] * isinstance(state.remark, Refused)]
            self._arrange(self._helpers(view, chances), right, view.phase.allows_passing)
        if view.phase.allows_passing:
            self.declare_bar.show_hand(view, is_open=chances.declare)
        selected = state.selection.cards
        if state.peek is not None:
            self._offer(translate("Prompt", "Back to the game"), enabled=True, lit=True)
        elif chances.is_delegated:
            self._offer(translate("Prompt", "Take over"), enabled=True, lit=True)
        elif state.holds_deal and not selected:
            self._offer(translate("Prompt", "Deal on"), enabled=True, lit=True)
        else:
            # A throw that will fail is legal, so the light tells nothing that is hidden.
            lit = view.refusal(selected) is None if selected else chances.may_pass
            enabled = chances.answer or (chances.declare and bool(selected))
            self._offer(button_text(view, selected), enabled=enabled, lit=lit)

    def _helpers(self, view: SeatView, chances: Chances) -> list[QPushButton]:
        if view.phase.allows_passing:
            return []
        helpers = [self.last_trick, self.undo, *[self.talon] * chances.see_talon]
        if chances.delegate and not chances.is_delegated:
            last_play = len(view.trick[0].cards) if view.trick else 1
            is_offered = len(view.hand) > last_play and is_decided(view)
            helpers.append(self.finish if is_offered else self.play_for_me)
        return helpers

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
        made.hide()
        self._all.append(made)
        return made

    def _follow(self, text: str, action: QAction, tip: str) -> QPushButton:
        made = self._add(button(text, action.trigger))
        key = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        explanation = Tip(tip.format(key=key))
        made.setAccessibleDescription(explanation.text)
        self._tips.watch(made, lambda: explanation)
        made.setEnabled(action.isEnabled())
        action.enabledChanged.connect(made.setEnabled)
        return made

    def _arrange(self, left: list[QPushButton], right: list[QPushButton], is_dealing: bool) -> None:
        if (left, right, is_dealing) != (self._left, self._right, self._is_dealing):
            self._left, self._right, self._is_dealing = left, right, is_dealing
            self._lay_out()

    def _lay_out(self) -> None:
        """A button that comes and goes is the innermost, so a click never lands on another."""
        plan, left, right = self._view.layout_plan, self._left, self._right
        unit, free = plan.unit, QRectF(plan.action_row)
        for made in self._all:
            made.setVisible(made in left or made in right)
        for made in (*left, *right):
            made.setFont(sign_font(TextSize.BODY, unit, made in (self.main, self.finish)))
            fitted = made.fontMetrics().horizontalAdvance(made.text()) + _PADDING * unit
            width = _MAIN_WIDTH * unit if made is self.main else fitted
            x = free.left() if made in left else free.right() - width
            made.setGeometry(QRectF(x, free.top(), width, free.height()).toRect())
            taken = width + _SPACING * unit
            free.adjust(*((taken, 0, 0, 0) if made in left else (0, 0, -taken, 0)))
        self.declare_bar.setVisible(self._is_dealing)
        if self._is_dealing:
            width = declare_bar.WIDTH * unit
            middle = min(plan.centre.x(), plan.action_row.right() - 320 * unit - width / 2)
            box = QRectF(middle - width / 2, free.top(), width, free.height())
            self.declare_bar.place(box, unit)
            free.setRight(box.left() - _SPACING * unit)
        else:
            half = min(plan.centre.x() - free.left(), free.right() - plan.centre.x())
            if half > 190 * unit:
                free = QRectF(plan.centre.x() - half, free.top(), 2 * half, free.height())
        self._view.prompt_box = free
