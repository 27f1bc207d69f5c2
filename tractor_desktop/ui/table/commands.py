"""The table's commands, which its buttons, the menus and the shortcuts share."""

from __future__ import annotations

from collections.abc import Collection

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence

from tractor_desktop.engine.cards import Suit
from tractor_desktop.ui.table.chances import Chances
from tractor_desktop.ui.table.panels.declare_bar import DECLARABLE
from tractor_desktop.ui.words.cards import suit_name
from tractor_desktop.ui.words.translate import translate


class TableCommands:
    def __init__(self, owner: QObject) -> None:
        def action(text: str, *shortcuts: str | QKeySequence.StandardKey) -> QAction:
            made = QAction(text, owner)
            made.setShortcuts([QKeySequence(shortcut) for shortcut in shortcuts])
            made.setAutoRepeat(False)
            return made

        self.undo = action(translate("Menus", "&Undo"), QKeySequence.StandardKey.Undo)
        self.hint = action(translate("Menus", "&Hint"), "H")
        self.pause = action(translate("Menus", "&Pause"), "Ctrl+P", "Pause")
        self.pause.setCheckable(True)
        self.play_for_me = action(translate("Menus", "Play for &me"), "A")
        self.play_for_me.setCheckable(True)
        self.finish = action(translate("Menus", "&Finish the round"), "Shift+F")
        self.last_trick = action(translate("Menus", "&Last trick"), "L")
        self.talon = action(translate("Menus", "&Talon"), "K")
        self.all_tricks = action(translate("Menus", "T&ricks of this round"), "Shift+L")
        self.declare = {
            suit: action(suit_name(suit), str(number))
            for number, suit in enumerate(DECLARABLE, start=1)
        }

    def offer(self, chances: Chances, declarable: Collection[Suit | None]) -> None:
        self.undo.setEnabled(chances.undo)
        self.hint.setEnabled(chances.hint)
        self.play_for_me.setEnabled(chances.delegate)
        self.finish.setEnabled(chances.finish)
        self.last_trick.setEnabled(chances.see_last_trick)
        self.talon.setEnabled(chances.see_talon)
        for suit, action in self.declare.items():
            action.setEnabled(chances.declare and suit in declarable)

    def actions(self) -> list[QAction]:
        looks = self.last_trick, self.talon, self.all_tricks
        helps = self.undo, self.hint, self.play_for_me, self.finish
        return [*helps, self.pause, *looks, *self.declare.values()]
