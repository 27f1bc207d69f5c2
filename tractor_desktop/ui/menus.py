"""The menu bar."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from tractor_desktop.ui.language import available_languages
from tractor_desktop.ui.words.translate import translate

if TYPE_CHECKING:
    from tractor_desktop.ui.window import MainWindow

_Standard = QKeySequence.StandardKey
_Role = QAction.MenuRole


class Menus(QMenuBar):
    def __init__(self, window: MainWindow) -> None:
        super().__init__()
        self._window = window
        self._commands = window.pages.table.commands
        self.listed: list[QAction] = []
        """The commands that Help lists with their shortcuts."""
        self._build_game()
        self._build_play()
        self._build_view()
        self._build_help()
        window.pages.turned.connect(self._follow_table)

    def _follow_table(self) -> None:
        """Offer the commands of the table that is in front, in place of the last one's."""
        old, self._commands = self._commands, self._window.pages.tables[-1].commands
        if old is self._commands:
            return
        for stale, fresh in zip(old.actions(), self._commands.actions(), strict=True):
            for menu in stale.associatedObjects():
                if isinstance(menu, QMenu):
                    menu.insertAction(stale, fresh)
                    menu.removeAction(stale)

    def _build_game(self) -> None:
        window, menu = self._window, self.addMenu(translate("Menus", "&Game"))
        self.new_match = self._add(
            menu, translate("Menus", "&New match…"), window.set_up_match, _Standard.New
        )
        self._list(menu, self._commands.pause)
        menu.addSeparator()
        self._add(
            menu, translate("Menus", "&Import matches…"), window.import_matches, _Standard.Open
        )
        self.export = self._add(
            menu, translate("Menus", "&Export this match…"), window.export_match, "Ctrl+E"
        )
        self._add(menu, translate("Menus", "Export &all matches…"), window.export_all)
        menu.addSeparator()
        self.settings = self._add(
            menu,
            translate("Menus", "&Settings…"),
            window.edit_settings,
            "Ctrl+,",
            _Standard.Preferences,
        )
        self.settings.setMenuRole(_Role.PreferencesRole)
        leave = self._add(menu, translate("Menus", "&Quit"), window.close, "Ctrl+Q", _Standard.Quit)
        leave.setMenuRole(_Role.QuitRole)

    def _build_play(self) -> None:
        commands, menu = self._commands, self.addMenu(translate("Menus", "&Play"))
        self._list(menu, commands.undo, commands.hint)
        menu.addMenu(translate("Menus", "&Declare")).addActions(list(commands.declare.values()))
        menu.addSeparator()
        self._list(menu, commands.last_trick, commands.all_tricks, commands.talon)

    def _build_view(self) -> None:
        window, menu = self._window, self.addMenu(translate("Menus", "&View"))
        pages = window.pages
        self._add(menu, translate("Menus", "Card &table"), pages.show_table, "Ctrl+1")
        self.statistics = self._add(
            menu, translate("Menus", "&Statistics and history"), pages.show_statistics, "Ctrl+2"
        )
        self.replay = self._add(
            menu, translate("Menus", "&Review the last round"), pages.replay_last_round, "Ctrl+R"
        )
        menu.addSeparator()
        self._add(
            menu,
            translate("Menus", "&Full screen"),
            window.toggle_full_screen,
            _Standard.FullScreen,
            "F11",
        )
        languages = menu.addMenu(translate("Menus", "&Language"))
        group = QActionGroup(languages)
        self.languages: dict[str | None, QAction] = {}
        system = None, translate("Settings", "Follow the system")
        for code, name in (system, *available_languages().items()):
            choose = partial(window.appearance.choose_language, code)
            action = self.languages[code] = self._add(languages, name, choose)
            action.setCheckable(True)
            action.setChecked(code == window.appearance.language)
            group.addAction(action)

    def _build_help(self) -> None:
        window, menu = self._window, self.addMenu(translate("Menus", "&Help"))
        self.lessons = self._add(menu, translate("Menus", "&Lessons…"), window.choose_lesson, "F2")
        self.rule_book = self._add(
            menu, translate("Menus", "&Rule book"), window.show_rules, "F1", _Standard.HelpContents
        )
        self.controls = self._add(
            menu, translate("Menus", "&Mouse and keyboard"), window.show_controls, "Ctrl+/"
        )
        self.about = self._add(menu, translate("Menus", "&About Tractor"), window.show_about)
        self.about.setMenuRole(_Role.AboutRole)

    def _add(
        self,
        menu: QMenu,
        text: str,
        on_trigger: Callable[[], object],
        *shortcuts: str | QKeySequence.StandardKey,
    ) -> QAction:
        action = QAction(text, menu)
        action.setMenuRole(_Role.NoRole)
        # A platform may lack a standard key, or give it the same keys as our fallback.
        sequences = {QKeySequence(each).toString(): QKeySequence(each) for each in shortcuts}
        action.setShortcuts([keys for name, keys in sequences.items() if name])
        action.triggered.connect(lambda: on_trigger())
        self._list(menu, action)
        return action

    def _list(self, menu: QMenu, *actions: QAction) -> None:
        menu.addActions(actions)
        self.listed += actions
