"""Numbers, percentages and dates as the current language writes them."""

from __future__ import annotations

from datetime import datetime

from PySide6.QtCore import QDateTime, QLocale

from tractor_desktop.ui.words.translate import translate


def number(value: float, decimals: int = 0) -> str:
    # Adding zero turns the -0.0 that a small loss rounds to into a plain zero.
    return QLocale().toString(round(float(value), decimals) + 0.0, "f", decimals)


def signed(value: float, decimals: int = 0) -> str:
    sign = QLocale().positiveSign() if round(value, decimals) > 0 else ""
    return sign + number(value, decimals)


def percent(fraction: float, decimals: int = 0) -> str:
    return translate("Numbers", "{number}%").format(number=number(100 * fraction, decimals))


def date_format() -> str:
    return translate("Numbers", "d MMM yyyy", "A Qt date format")


def date(moment: datetime) -> str:
    return _local(moment, date_format())


def month(moment: datetime) -> str:
    return _local(moment, translate("Numbers", "MMM yyyy", "A Qt date format"))


def date_and_time(moment: datetime) -> str:
    return _local(moment, translate("Numbers", "d MMM yyyy, HH:mm", "A Qt date format"))


def _local(moment: datetime, pattern: str) -> str:
    return QLocale().toString(QDateTime.fromSecsSinceEpoch(int(moment.timestamp())), pattern)
