"""The menu bar."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Protocol

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from tractor_desktop.ui.activities import activities
from tractor_desktop.ui.language import available_languages, legible_name
from tractor_desktop.ui.pages import PageStack
from tractor_desktop.ui.review.place import review_last_round
from tractor_desktop.ui.words.translate import translate

_Standard = QKeySequence.StandardKey
_Role = QAction.MenuRole


class WindowCommands(Protocol):
    def set_up_match(self) -> None: ...
    def import_matches(self) -> None: ...
    def export_match(self) -> None: ...
    def export_all(self) -> None: ...
    def edit_settings(self) -> None: ...
    def close(self) -> bool: ...
    def toggle_full_screen(self) -> None: ...
    def show_rules(self) -> None: ...
    def show_controls(self) -> None: ...
    def show_about(self) -> None: ...


class Menus(QMenuBar):
    def __init__(self, window: WindowCommands, pages: PageStack) -> None:
        super().__init__()
        self._window, self._pages = window, pages
        self._commands = pages.tables[-1].commands
        self.listed: list[QAction] = []
        """The commands that Help lists with their shortcuts."""
        self._build_game()
        self._build_play()
        self._build_view()
        self._build_help()
        pages.turned.connect(self._follow_table)

    def _follow_table(self) -> None:
        """Offer the commands of the table that is in front, in place of the last one's."""
        old, self._commands = self._commands, self._pages.tables[-1].commands
        if old is self._commands:
            return
        successors = dict(zip(old.actions(), self._commands.actions(), strict=True))
        self.listed = [successors.get(action, action) for action in self.listed]
        for stale, fresh in successors.items():
            for menu in stale.associatedObjects():
                if isinstance(menu, QMenu):
                    menu.insertAction(stale, fresh)
                    menu.removeAction(stale)

    def _build_game(self) -> None:
        window, menu = self._window, self.addMenu(translate("Menus", "&Game"))
        self._add(menu, translate("Menus", "&New match…"), window.set_up_match, _Standard.New)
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
        settings = self._add(
            menu,
            translate("Menus", "&Settings…"),
            window.edit_settings,
            "Ctrl+,",
            _Standard.Preferences,
        )
        settings.setMenuRole(_Role.PreferencesRole)
        leave = self._add(menu, translate("Menus", "&Quit"), window.close, "Ctrl+Q", _Standard.Quit)
        leave.setMenuRole(_Role.QuitRole)

    def _build_play(self) -> None:
        commands, menu = self._commands, self.addMenu(translate("Menus", "&Play"))
        self._list(menu, commands.undo, commands.hint, commands.play_for_me, commands.finish)
        menu.addMenu(translate("Menus", "&Declare")).addActions(list(commands.declare.values()))
        menu.addSeparator()
        self._list(menu, commands.last_trick, commands.all_tricks, commands.talon)

    def _build_view(self) -> None:
        window, menu = self._window, self.addMenu(translate("Menus", "&View"))
        pages = self._pages
        self._add(menu, translate("Menus", "&Home page"), pages.show_home, "Ctrl+0")
        self.table = self._add(menu, translate("Menus", "Card &table"), pages.show_match, "Ctrl+1")
        for activity in activities():
            self._add(menu, activity.menu_text, partial(activity.start, pages), activity.shortcut)
        self.replay = self._add(
            menu,
            translate("Menus", "&Review the last round"),
            partial(review_last_round, pages),
            "Ctrl+R",
        )
        menu.addSeparator()
        self._add(
            menu,
            translate("Menus", "&Full screen"),
            window.toggle_full_screen,
            _Standard.FullScreen,
            "F11",
        )
        languages = menu.addMenu(translate("Menus", "L&anguage"))
        group = QActionGroup(languages)
        self.languages: dict[str | None, QAction] = {}
        system = None, translate("Settings", "Follow the system")
        for code, name in (system, *available_languages().items()):
            choose = partial(pages.appearance.choose_language, code)
            action = self.languages[code] = self._add(languages, name, choose)
            action.setCheckable(True)
            action.setChecked(code == pages.appearance.language)
            group.addAction(action)
        languages.aboutToShow.connect(self._name_languages)

    def _name_languages(self) -> None:
        """Finding a font for each name is slow, so it waits until the menu opens."""
        for code in available_languages():
            self.languages[code].setText(legible_name(code))

    def _build_help(self) -> None:
        window, menu = self._window, self.addMenu(translate("Menus", "&Help"))
        self._add(
            menu, translate("Menus", "&Rule book"), window.show_rules, "F1", _Standard.HelpContents
        )
        self._add(menu, translate("Menus", "&Mouse and keyboard"), window.show_controls, "Ctrl+/")
        about = self._add(menu, translate("Menus", "&About Tractor"), window.show_about)
        about.setMenuRole(_Role.AboutRole)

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
