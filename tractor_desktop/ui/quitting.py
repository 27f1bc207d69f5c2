"""Asks before quitting would cut a job short, or lose play that could not be saved."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from tractor_desktop.controller.profile import Profile
from tractor_desktop.ui.message_boxes import ask
from tractor_desktop.ui.words.storage import unsaved_text
from tractor_desktop.ui.words.translate import translate

if TYPE_CHECKING:
    from tractor_desktop.ui.records import Records


def asks_before_quitting(
    window: QWidget, profile: Profile, records: Records, leave: Callable[[], object]
) -> bool:
    """Try once more to save, and tell whether there is now a question to answer first."""
    if records.is_busy:
        _ask_about_job(window, records)
        return True
    profile.history.catch_up()
    trouble, log = profile.history.unsaved, profile.game.log
    if trouble is None or log is None or not profile.game.has_person:
        return False
    loss = translate("Quitting", "If you quit now, the play that could not be saved is lost.")
    answers = {
        translate("Quitting", "Export the match…"): lambda: records.export_match(log.key),
        translate("Quitting", "Quit anyway"): leave,
    }
    ask(window, window.windowTitle(), f"{unsaved_text(trouble)}\n\n{loss}", answers)
    return True


def _ask_about_job(window: QWidget, records: Records) -> None:
    def stop() -> None:
        records.stop()
        close()

    def close() -> None:
        # Once the question has gone, since a window under one refuses to close.
        QTimer.singleShot(0, window, window.close)

    answers = {
        translate("Quitting", "Quit when it is done"): lambda: records.when_done(close),
        translate("Quitting", "Stop it and quit"): stop,
    }
    question = translate("Quitting", "An import or export is still running.")
    ask(window, window.windowTitle(), question, answers)
