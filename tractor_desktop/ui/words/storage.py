"""The history's and the disk's faults, in words."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from tractor_desktop.store.faults import (
    NewerHistory,
    Notice,
    NotResumed,
    Restored,
    Shortfall,
    Trouble,
    UnopenedSettings,
    UnreadSettings,
    trouble_of,
)
from tractor_desktop.store.rows import moment
from tractor_desktop.ui.words import numbers
from tractor_desktop.ui.words.joining import listed, sentences
from tractor_desktop.ui.words.translate import translate

_MOST_LISTED = 2


def notice_text(notice: Notice) -> str:
    match notice:
        case Restored():
            return "\n\n".join(_restored_paragraphs(notice))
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
        case UnopenedSettings(path):
            return translate(
                "Faults",
                "The settings file cannot be opened, and has been left untouched. Changes to the "
                "settings are saved only if it can be opened before you quit.\n\nFile: {path}",
            ).format(path=path)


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
        case Trouble.DAMAGED:
            return translate("Faults", "Not saving yet: the history is being repaired.")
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
            "Faults", "The history is damaged. The game will repair it; then try again."
        ),
        Trouble.NEWER: translate("Faults", "The history belongs to a newer version of the game."),
        Trouble.NOT_FOUND: translate("Faults", "That match or round is no longer in the history."),
        Trouble.BROKEN_MATCH: translate(
            "Faults", "That match cannot be replayed: its saved moves are damaged."
        ),
    }[trouble]


def not_written_text(path: Path, error: Exception) -> str:
    if isinstance(error, FileNotFoundError):
        reason = translate("Faults", "The folder does not exist.")
    else:
        reason = trouble_text(trouble_of(error))
    form = translate("Faults", "This could not be saved: {path}\n\n{reason}")
    return form.format(path=path, reason=reason)


def already_running_text(data_dir: Path) -> str:
    return translate("Faults", "Tractor is already running with this data folder: {folder}").format(
        folder=data_dir
    )


def shortfalls_text(shortfalls: Sequence[Shortfall]) -> list[str]:
    """Name the matches that are past repair, those that lost the most first."""
    worst = sorted(shortfalls, key=lambda shortfall: -shortfall.rounds_lost)
    lines = [_shortfall_text(shortfall) for shortfall in worst[:_MOST_LISTED]]
    if more := len(worst[_MOST_LISTED:]):
        lines.append(translate("Faults", "%n more match(es) could not be made whole.", "", more))
    return lines


def _shortfall_text(shortfall: Shortfall) -> str:
    if shortfall.played is None:
        return translate("Faults", "A match of unknown date could not be made whole.")
    if shortfall.rounds_lost:
        form = translate(
            "Faults",
            "The match last played on {date} has lost %n finished round(s). The rest is kept.",
            "",
            shortfall.rounds_lost,
        )
    else:
        form = translate(
            "Faults",
            "The match last played on {date} keeps its finished rounds, but may lack its latest "
            "moves or its players' names.",
        )
    return form.format(date=numbers.date_and_time(moment(shortfall.played)))


def _restored_paragraphs(notice: Restored) -> list[str]:
    if notice.set_aside is None:
        cause = translate("Faults", "The file with your history was missing.")
    else:
        cause = translate("Faults", "The file with your history was damaged.")
    if notice.kept or notice.mended or notice.shortfalls or notice.backup_made:
        remedy = translate("Faults", "Your history has been rebuilt.")
    else:
        remedy = translate("Faults", "There was no backup, so a new history has been started.")
    counts = []
    if notice.kept:
        counts.append(translate("Faults", "Matches kept as they were: %n", "", notice.kept))
    if notice.mended:
        counts.append(translate("Faults", "Matches repaired: %n", "", notice.mended))
    paragraphs = [sentences(cause, remedy), "\n".join(counts)]
    paragraphs.append("\n".join(shortfalls_text(notice.shortfalls)))
    if notice.backup_made is not None:
        paragraphs.append(
            translate(
                "Faults",
                "The latest backup is from {date}. If any play or review since then is missing, "
                "it could not be read.",
            ).format(date=numbers.date_and_time(notice.backup_made))
        )
    elif counts or notice.shortfalls:
        paragraphs.append(
            translate("Faults", "There was no backup. If a match is missing, it could not be read.")
        )
    if notice.set_aside is not None:
        form = translate("Faults", "The file as it was has been kept: {path}")
        paragraphs.append(form.format(path=notice.set_aside))
    return list(filter(None, paragraphs))


def _unread_settings_text(notice: UnreadSettings) -> str:
    if notice.names:
        cause = translate(
            "Faults", "These settings could not be read, and are back at their defaults: {names}"
        ).format(names=listed(notice.names))
    else:
        cause = translate(
            "Faults",
            "The settings file could not be read, so the settings are back at their defaults.",
        )
    kept = translate("Faults", "The file as it was has been kept: {path}")
    return f"{cause}\n\n{kept.format(path=notice.copy)}"
