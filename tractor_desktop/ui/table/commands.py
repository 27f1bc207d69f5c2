"""The table's commands, which its buttons, the menus and the shortcuts share."""

from __future__ import annotations

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence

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
        self.last_trick = action(translate("Menus", "&Last trick"), "L")
        self.talon = action(translate("Menus", "&Talon"), "K")
        self.all_tricks = action(translate("Menus", "T&ricks of this round"), "Shift+L")
        self.declare = {
            suit: action(suit_name(suit), str(number))
            for number, suit in enumerate(DECLARABLE, start=1)
        }

    def actions(self) -> list[QAction]:
        looks = self.last_trick, self.talon, self.all_tricks
        return [self.undo, self.hint, self.pause, *looks, *self.declare.values()]
