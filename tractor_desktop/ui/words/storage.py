"""The history's and the disk's faults, in words."""

from __future__ import annotations

from pathlib import Path

from tractor_desktop.store.faults import (
    NewerHistory,
    Notice,
    NotResumed,
    Restored,
    Trouble,
    UnreadSettings,
    trouble_of,
)
from tractor_desktop.ui.words import numbers
from tractor_desktop.ui.words.translate import translate


def notice_text(notice: Notice) -> str:
    match notice:
        case Restored():
            return "\n\n".join(_restored_sentences(notice))
        case NewerHistory(path):
            return translate(
                "Faults",
                "Your history was saved by a newer version of the game, so it has been left "
                "untouched. You can play, but nothing is saved until you update.\n\nFile: {path}",
            ).format(path=path)
        case NotResumed():
            return translate(
                "Faults",
                "Your last match could not be resumed. It is still in the list of matches, "
                "where you can export it.",
            )
        case UnreadSettings():
            return _unread_settings_text(notice)


def unsaved_text(trouble: Trouble) -> str:
    """One line for a warning that stays up while saving fails."""
    match trouble:
        case Trouble.FULL:
            return translate(
                "Faults", "Not saving: the disk is full. Free some space and saving will catch up."
            )
        case Trouble.READ_ONLY:
            return translate(
                "Faults",
                "Not saving: the data folder is read-only. Saving will catch up when it can.",
            )
        case Trouble.LOCKED:
            return translate(
                "Faults", "Not saving yet: another program is using the history. Play can go on."
            )
        case Trouble.NEWER:
            return translate(
                "Faults", "Not saving: the history belongs to a newer version of the game."
            )
        case _:
            return translate(
                "Faults",
                "Not saving: the disk reported an error. Saving will catch up when it can.",
            )


def trouble_text(trouble: Trouble) -> str:
    """Say why something that the player asked of the history was not done."""
    return {
        Trouble.FULL: translate("Faults", "The disk is full."),
        Trouble.READ_ONLY: translate("Faults", "The folder cannot be written to."),
        Trouble.LOCKED: translate("Faults", "Another program is using the history. Try again."),
        Trouble.DISK: translate("Faults", "The disk reported an error."),
        Trouble.DAMAGED: translate(
            "Faults", "The history is damaged. Restart the game to restore a backup."
        ),
        Trouble.NEWER: translate("Faults", "The history belongs to a newer version of the game."),
        Trouble.NOT_FOUND: translate("Faults", "That match is no longer in the history."),
        Trouble.BROKEN_MATCH: translate(
            "Faults", "That match cannot be replayed: its saved moves are damaged."
        ),
    }[trouble]


def not_written_text(path: Path, error: Exception) -> str:
    return translate("Faults", "This could not be saved: {path}\n\n{reason}").format(
        path=path, reason=trouble_text(trouble_of(error))
    )


def already_running_text(data_dir: Path) -> str:
    return translate("Faults", "Tractor is already running with this data folder: {folder}").format(
        folder=data_dir
    )


def _restored_sentences(notice: Restored) -> list[str]:
    if notice.set_aside is None:
        loss = translate("Faults", "The file with your history was missing.")
    else:
        loss = translate(
            "Faults", "The file with your history was damaged. It has been set aside here: {path}"
        ).format(path=notice.set_aside)
    if notice.backup_made is None:
        remedy = translate("Faults", "There was no backup, so a new history has been started.")
    else:
        remedy = translate(
            "Faults", "The latest backup has been restored. Date of the backup: {date}"
        ).format(date=numbers.date_and_time(notice.backup_made))
    return [loss, remedy]


def _unread_settings_text(notice: UnreadSettings) -> str:
    if notice.names:
        cause = translate(
            "Faults", "These settings could not be read, and are back at their defaults: {names}"
        ).format(names=", ".join(notice.names))
    else:
        cause = translate(
            "Faults",
            "The settings file could not be read, so the settings are back at their defaults.",
        )
    kept = translate("Faults", "The file as it was has been kept: {path}")
    return f"{cause}\n\n{kept.format(path=notice.copy)}"
