"""The main window: menus over the pages, and the dialogs that the menus open."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QColor, QDragEnterEvent, QDropEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QDialog, QMainWindow, QVBoxLayout, QWidget

from tractor_desktop.controller.profile import Profile
from tractor_desktop.controller.seating import Absence, absences
from tractor_desktop.controller.worker import Worker
from tractor_desktop.store.faults import Notice, StoreError
from tractor_desktop.ui.appearance import Appearance
from tractor_desktop.ui.file_dialogs import FolderMemory
from tractor_desktop.ui.keys import LatinKeys, let_tab_reach_every_control
from tractor_desktop.ui.language import missing_font_text
from tractor_desktop.ui.look.sizes import FRAME, SMALLEST
from tractor_desktop.ui.look.sounds import Sound
from tractor_desktop.ui.look.theme import current_theme, text_scale
from tractor_desktop.ui.message_boxes import tell
from tractor_desktop.ui.quitting import asks_before_quitting
from tractor_desktop.ui.words.game import absences_text
from tractor_desktop.ui.words.joining import sentences
from tractor_desktop.ui.words.storage import notice_text, trouble_text, unsaved_text
from tractor_desktop.ui.words.translate import translate

if TYPE_CHECKING:
    from tractor_desktop.controller.replays import PastMatch
    from tractor_desktop.ui.banner import Banner
    from tractor_desktop.ui.menus import Menus
    from tractor_desktop.ui.pages import PageStack
    from tractor_desktop.ui.records import Records
    from tractor_desktop.ui.rulebook.book import RuleBook
    from tractor_desktop.ui.rulebook.sections import Section

_PREFERRED = QSize(1280, 800)
_SETTLING_MS = 150


class MainWindow(QMainWindow):
    """It opens as bare felt and is then furnished, so that it shows as soon as it can.

    For the same reason its contents and dialogs are imported when first needed.
    """

    furnished = Signal()
    """The pages and menus have been built, at the start or for a new language or look."""
    settled = Signal()
    """The first page has had time to show. Whatever can wait starts now."""
    menus: Menus
    banner: Banner

    def __init__(self, profile: Profile, language: str | None = None) -> None:
        super().__init__()
        self.profile = profile
        self.appearance = Appearance(profile, language, self)
        self.rule_book: RuleBook | None = None
        self._pages: PageStack | None = None
        self._absences: tuple[Absence, ...] = ()
        self._roll_call = Worker(self, "roll call")
        self._is_blocked = self._may_lose_play = False
        self.setWindowTitle(translate("Welcome", "Tractor"))
        self.setAcceptDrops(True)
        room = self.screen().availableSize() - FRAME
        least = SMALLEST * text_scale()
        # On the smallest screen, a task bar takes some even of this height.
        self.setMinimumSize(least.width(), min(least.height(), room.height()))
        if not self.restoreGeometry(profile.settings.geometry):
            self.resize((_PREFERRED * text_scale()).boundedTo(room))
        # Queued, because the change may come from a widget that is about to be replaced.
        self.appearance.changed.connect(self._rebuild, Qt.ConnectionType.QueuedConnection)

    @property
    def pages(self) -> PageStack:
        if self._pages is None:
            self._pages = self._furnish()
            FolderMemory(self.profile, self)
            self.profile.saving_changed.connect(self._show_state)
            self.profile.noticed.connect(self._tell_notice)
            self.profile.game.changed.connect(self._show_state)
            self.profile.game.jumped.connect(self._tell_absences)
            QTimer.singleShot(0, self.profile, self.profile.watch_saving)
            QTimer.singleShot(0, self, self._settle_soon)
        return self._pages

    def set_up_match(self) -> None:
        from tractor_desktop.controller.match_setup import kind_first_match
        from tractor_desktop.ui.dialogs.new_match import NewMatchDialog

        log = self.profile.game.log
        interrupts = log is not None and log.match.winners is None
        settings = self.profile.settings
        if self.pages.meets_newcomer:
            settings = kind_first_match(settings)
        dialog = NewMatchDialog(settings, self, interrupts=interrupts)
        dialog.accepted.connect(lambda: self.pages.start_match(dialog.settings()))
        dialog.rules_saved.connect(
            lambda saved: self.profile.change_settings(
                self.profile.settings.changed(saved_rules=saved)
            )
        )
        dialog.open()

    def edit_settings(self) -> None:
        from tractor_desktop.ui.dialogs.settings import SettingsDialog

        dialog = SettingsDialog(self.profile.settings, self)
        dialog.volume_tried.connect(self._try_volume)
        dialog.accepted.connect(lambda: self.profile.change_settings(dialog.settings()))
        dialog.rejected.connect(self.appearance.restore_volume)
        dialog.open()

    def show_rules(self, section: Section | None = None) -> None:
        from tractor_desktop.ui.rulebook.book import RuleBook

        self._close_rule_book()
        self.rule_book = RuleBook(self.pages.rules, self.appearance.deck, self)
        self.rule_book.finished.connect(self._close_rule_book)
        if section is not None:
            self.rule_book.show_section(section)
        self.rule_book.show()

    def show_record(self, match: PastMatch) -> None:
        from tractor_desktop.ui.review.place import ReviewPlace

        self.pages.open(ReviewPlace(self.pages, match, 1))

    def show_controls(self) -> None:
        from tractor_desktop.ui.dialogs.controls import ControlsDialog

        ControlsDialog(self.menus.listed, self).open()

    def show_about(self) -> None:
        from tractor_desktop.ui.dialogs.about import AboutDialog

        AboutDialog(self).open()

    def import_matches(self) -> None:
        self.records.choose_and_import()

    def export_match(self) -> None:
        if self.profile.game.log is not None:
            self.records.export_match(self.profile.game.log.key)

    def export_all(self) -> None:
        self.records.export_everything()

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    @cached_property
    def records(self) -> Records:
        from tractor_desktop.ui.records import Records

        records = Records(self.profile.history, self)
        records.imported.connect(self._on_import)
        return records

    def event(self, event: QEvent, /) -> bool:
        if event.type() in (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked):
            self._is_blocked = event.type() is QEvent.Type.WindowBlocked
            self._hold_for_dialog()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent, /) -> None:
        if self._pages is None:
            with QPainter(self) as painter:
                painter.fillRect(self.rect(), QColor(current_theme().felt))
            QTimer.singleShot(0, self, lambda: self.pages)

    def dragEnterEvent(self, event: QDragEnterEvent, /) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent, /) -> None:
        from tractor_desktop.ui.records import dropped_files

        event.acceptProposedAction()
        self.records.import_files(dropped_files(event.mimeData()))

    def closeEvent(self, event: QCloseEvent, /) -> None:
        if not self._may_lose_play and asks_before_quitting(
            self, self.profile, self.records, self.quit_anyway
        ):
            event.ignore()
            return
        self._close_rule_book()
        self._roll_call.shut_down()
        if self._pages is not None:
            self._pages.close_side_pages()
        if self.profile.game.autoplayer is None:
            geometry = bytes(self.saveGeometry().data())
            self.profile.change_settings(self.profile.settings.changed(geometry=geometry))

    def quit_anyway(self) -> None:
        self._may_lose_play = True
        self.close()

    def _settle_soon(self) -> None:
        QTimer.singleShot(_SETTLING_MS, self, self._settle)

    def _settle(self) -> None:
        if self.isVisible():
            # Only loading every player shows whether one is missing, and that is slow.
            if self.profile.game.autoplayer is None:
                self._roll_call.start(lambda _: absences(), self._hear_absences)
            self.settled.emit()

    def _hear_absences(self, found: tuple[Absence, ...]) -> None:
        self._absences = found
        self._tell_absences()

    def _hold_for_dialog(self) -> None:
        for table in self.pages.tables:
            table.director.hold(QDialog, self._is_blocked)

    def _furnish(self) -> PageStack:
        from tractor_desktop.ui.home.place import HomePlace
        from tractor_desktop.ui.pages import PageStack
        from tractor_desktop.ui.table.match_place import MatchPlace

        pages = self._pages = PageStack(self.profile, self.appearance, HomePlace)
        LatinKeys(self)
        let_tab_reach_every_control()
        pages.new_match_requested.connect(self.set_up_match)
        pages.settings_requested.connect(self.edit_settings)
        pages.rules_requested.connect(self.show_rules)
        pages.rule_requested.connect(self.show_rules)
        pages.import_requested.connect(self.import_matches)
        pages.export_requested.connect(lambda key: self.records.export_match(key))
        pages.saving_requested.connect(lambda *shown: self.records.save_rounds(*shown))
        pages.turned.connect(self._hold_for_dialog)
        pages.failed.connect(self._tell_failure)
        centre = QWidget()
        self._column = QVBoxLayout(centre)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)
        self._column.addWidget(pages)
        # The table is slow to draw, so it shows only once the menus have taken their room.
        centre.hide()
        self.setCentralWidget(centre)
        pages.open(pages.the(MatchPlace))
        self._frame_pages()
        self.menus.setVisible(not self.menus.isNativeMenuBar())
        centre.show()
        return pages

    def _frame_pages(self) -> None:
        from tractor_desktop.ui.banner import Banner
        from tractor_desktop.ui.menus import Menus

        self.setWindowTitle(translate("Welcome", "Tractor"))
        self.banner = Banner()
        self._column.insertWidget(0, self.banner)
        self.menus = Menus(self, self.pages)
        self.setMenuBar(self.menus)
        self._show_state()
        self._tell_absences()
        self.furnished.emit()

    def _rebuild(self) -> None:
        self._close_rule_book()
        self.pages.rebuild()
        self.banner.hide()
        self.banner.deleteLater()
        self._frame_pages()

    def _close_rule_book(self) -> None:
        book, self.rule_book = self.rule_book, None
        if book is not None:
            book.hide()
            book.deleteLater()

    def _try_volume(self, volume: int) -> None:
        self.appearance.sounds.set_volume(volume)
        self.appearance.sounds.play(Sound.DECLARE)

    def _on_import(self, keys: list[str]) -> None:
        from tractor_desktop.ui.statistics.place import show_statistics
        from tractor_desktop.ui.statistics.tab import Tab

        log = self.profile.game.log
        if log is not None and log.key in keys:
            self.pages.resume(log.key)
        panel = show_statistics(self.pages, keys[-1])
        if len(keys) > 1:
            panel.show_page(Tab.MATCHES)

    def _show_state(self) -> None:
        game, unsaved = self.profile.game, self.profile.unsaved
        match = game.log and game.log.match
        self.menus.table.setEnabled(match is not None)
        self.menus.export.setEnabled(match is not None)
        self.menus.replay.setEnabled(bool(match and (match.round_number > 1 or match.result)))
        self.banner.warn(unsaved_text(unsaved) if unsaved else "")

    def _tell_absences(self) -> None:
        game = self.profile.game
        absent = absences_text(self._absences) if game.has_person else ""
        self.banner.inform(sentences(missing_font_text(self.appearance.language), absent))

    def _tell_notice(self, notice: Notice) -> None:
        if self.profile.game.autoplayer is None:
            tell(self, self.windowTitle(), notice_text(notice))
        else:
            self.banner.warn(notice_text(notice))

    def _tell_failure(self, error: StoreError) -> None:
        tell(self, self.windowTitle(), trouble_text(error.trouble))
