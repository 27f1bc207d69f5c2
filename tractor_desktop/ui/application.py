"""Sets the application up, runs it and shuts it down in order."""

from __future__ import annotations

import gc
import signal
import sys
import time
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QSettings, Qt, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from tractor_desktop import __version__
from tractor_desktop.ai.roster import PlayerUnavailableError, load_player
from tractor_desktop.controller.profile import Profile
from tractor_desktop.controller.replays import PastMatch
from tractor_desktop.store.settings import load_settings
from tractor_desktop.ui.arguments import BAD_INPUT, FAILED, Arguments, LaunchError
from tractor_desktop.ui.exception_reporter import ExceptionReporter
from tractor_desktop.ui.garbage import collect_on_this_thread
from tractor_desktop.ui.instance_lock import InstanceLock
from tractor_desktop.ui.language import apply_language, available_languages, find_language
from tractor_desktop.ui.look.deck import app_icon
from tractor_desktop.ui.look.theme import apply_theme
from tractor_desktop.ui.message_boxes import tell
from tractor_desktop.ui.window import MainWindow
from tractor_desktop.ui.words.storage import already_running_text
from tractor_desktop.ui.words.translate import translate

# A thinking computer player must hand the interpreter back well within a frame.
_THREAD_SWITCH_SECONDS = 0.001
_MESSAGE_MS = 5000
# The game that has the data folder may be just starting, or just ending.
_OTHER_GAME_SECONDS = 4


class _Application(QApplication):
    file_opened = Signal(Path)
    """On macOS a double-clicked file comes this way, and never on the command line."""

    def event(self, event: QEvent, /) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)


def run(arguments: Arguments) -> int:
    _check(arguments)
    application = _make_application(arguments.data_dir)
    settings = load_settings(arguments.data_dir)
    apply_language(arguments.lang or settings.language)
    apply_theme(settings.theme)
    replay = _read_record(arguments.record) if arguments.record else None
    if isinstance(replay, str):
        raise _refusal(replay, BAD_INPUT)
    with ExitStack() as cleanup:
        lock = InstanceLock(arguments.data_dir)
        if not lock.acquire() and _defer_to_running_game(lock, arguments):
            return 0
        cleanup.callback(lock.release)
        reporter = ExceptionReporter(arguments.data_dir, show_dialog=not arguments.autoplay)
        reporter.install()
        cleanup.callback(reporter.remove)
        profile = Profile(arguments.data_dir, arguments.player)
        cleanup.callback(profile.close)
        _choose_match(profile, arguments)
        window = MainWindow(profile, arguments.lang)
        cleanup.callback(window.quit_anyway)
        # What exists by then lasts the whole run; looking through it again would drop frames.
        window.furnished.connect(gc.freeze, Qt.ConnectionType.SingleShotConnection)
        if arguments.autoplay:
            from tractor_desktop.ui.autoplay import Autoplay

            reporter.raised.connect(lambda: application.exit(FAILED))
            autoplay = Autoplay(window, arguments.autoplay, arguments.screenshots)
            autoplay.finished.connect(lambda: application.exit(0))
        else:
            application.file_opened.connect(partial(_open_record, window))
            listen = partial(_listen, window, arguments.data_dir, cleanup)
            window.settled.connect(listen)
        if replay is not None:
            window.show_record(replay)
        window.show()
        collect_on_this_thread(window)
        return application.exec()


def _check(arguments: Arguments) -> None:
    if arguments.lang is not None and find_language(arguments.lang) is None:
        choices = ", ".join(available_languages())
        raise LaunchError(
            f"--lang {arguments.lang!r} is not a language; choose {choices}", BAD_INPUT
        )
    try:
        if arguments.player is not None:
            load_player(arguments.player)
        if arguments.screenshots is not None:
            arguments.screenshots.mkdir(parents=True, exist_ok=True)
    except PlayerUnavailableError as error:
        raise LaunchError(str(error), FAILED) from None
    except OSError as error:
        raise LaunchError(f"--screenshots {error.filename}: {error.strerror}", BAD_INPUT) from None


def _make_application(data_dir: Path) -> _Application:
    sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
    # Every action is already saved, so Ctrl+C in a terminal may end the game at once.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # Qt's own file dialog keeps notes, and they too belong in the data folder.
    for kind in (QSettings.Format.NativeFormat, QSettings.Format.IniFormat):
        QSettings.setPath(kind, QSettings.Scope.UserScope, str(data_dir))
    application = _Application(["tractor-desktop"])
    application.setApplicationVersion(__version__)
    application.setDesktopFileName("tractor-desktop")
    application.setWindowIcon(app_icon())
    # On a Mac, Tab would reach only text fields and lists.
    application.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    return application


def _defer_to_running_game(lock: InstanceLock, arguments: Arguments) -> bool:
    """Return True if that game took the record, or False if it has ended and the lock is ours."""
    from tractor_desktop.ui.second_launch import hand_over

    reason = already_running_text(arguments.data_dir)
    if arguments.autoplay:
        raise LaunchError(reason, FAILED)
    deadline = time.monotonic() + _OTHER_GAME_SECONDS
    while not hand_over(arguments.data_dir, arguments.record):
        if lock.acquire():
            return False
        if time.monotonic() > deadline:
            raise _refusal(reason, FAILED)
        time.sleep(0.1)
    if arguments.record is None:
        raise LaunchError(reason, FAILED)
    return True


def _listen(window: MainWindow, data_dir: Path, cleanup: ExitStack) -> None:
    from tractor_desktop.ui.second_launch import LaunchListener

    listener = LaunchListener(data_dir, window)
    listener.record_handed.connect(partial(_open_record, window))
    cleanup.callback(listener.close)


def _open_record(window: MainWindow, path: Path) -> None:
    replay = _read_record(path)
    if isinstance(replay, str):
        tell(window, window.windowTitle(), replay)
    else:
        window.show_record(replay)


def _choose_match(profile: Profile, arguments: Arguments) -> None:
    if arguments.seed is None:
        profile.resume_latest()
    if arguments.seed is not None or (arguments.autoplay and profile.game.log is None):
        profile.start_match(arguments.seed)


def _read_record(path: Path) -> PastMatch | str:
    """Return the match, or why it cannot be replayed."""
    from tractor_desktop.store.record_errors import RecordError
    from tractor_desktop.store.record_reader import load_record
    from tractor_desktop.ui.words.records import record_error_text

    try:
        verified = load_record(path)
    except RecordError as error:
        return f"{path}: {record_error_text(error)}"
    if not verified.rounds:
        empty = translate("Replay", "The record has no round to replay.")
        return f"{path}: {empty}"
    return PastMatch.recorded(verified.record.players, verified.rounds)


def _refusal(text: str, status: int) -> LaunchError:
    """Show why the game will not start, since one started from a menu has no terminal."""
    has_terminal = sys.stderr is not None and sys.stderr.isatty()
    if not has_terminal:
        box = tell(None, translate("Welcome", "Tractor"), text)
        QTimer.singleShot(_MESSAGE_MS, box, box.accept)
        box.exec()
    return LaunchError(text, status)
