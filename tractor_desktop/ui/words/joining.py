"""Lists and runs of sentences, punctuated as the current language does it."""

from __future__ import annotations

from collections.abc import Iterable

from PySide6.QtCore import QLocale

from tractor_desktop.ui.words.translate import translate


def listed(items: Iterable[str]) -> str:
    """Join with commas alone: "5, 10, K"."""
    return _joined(items, translate("Joining", "{first}, {next}", "Two items of a list"))


def all_of(items: Iterable[str]) -> str:
    """Join as prose does: "East and West"."""
    return QLocale().createSeparatedList(list(items))


def sentences(*parts: str) -> str:
    """Join whole sentences, leaving out the empty ones."""
    return _joined(filter(None, parts), translate("Joining", "{first} {next}", "Two sentences"))


def labelled(label: str, value: str) -> str:
    return translate("Joining", "{label}: {value}").format(label=label, value=value)


def _joined(items: Iterable[str], pattern: str) -> str:
    return pattern.format(first="", next="").join(items)
