"""One palette and one type scale for the table, the dialogs and the charts."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from enum import IntEnum
from functools import cache
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from tractor_desktop.resources import resource_path
from tractor_desktop.ui.look.sizes import measure_text_scale


@dataclass(frozen=True, slots=True)
class ColourTheme:
    dark: bool
    window: str
    surface: str
    """Lists, fields, buttons and panels, lying on the window."""
    hover: str
    text: str
    muted: str
    border: str
    """Hairlines that only separate."""
    outline: str
    """The edge of a control, which must be found at a glance."""
    accent: str
    on_accent: str
    tint: str
    """A wash of the accent, behind ordinary text."""
    danger: str
    us: str
    them: str
    grades: tuple[str, str, str, str]
    """From a fine play to a blunder."""
    felt: str
    felt_edge: str
    plate: str
    """Seat plates and panels lying on the felt."""
    plate_edge: str
    on_felt: str = "#f7f3e8"
    on_felt_muted: str = "#c4dacf"
    us_on_felt: str = "#a6d4ff"
    them_on_felt: str = "#ffc296"
    danger_on_felt: str = "#ffbdb5"
    gold: str = "#f4cb62"
    """Trumps, the turn, the winner and the main button."""
    on_gold: str = "#2b2003"
    focus: str = "#8fe3ff"
    """The keyboard's place on the felt. Elsewhere the accent marks it."""


LIGHT = ColourTheme(
    dark=False,
    window="#f4f1e9",
    surface="#fffefb",
    hover="#ebe7db",
    text="#1d2825",
    muted="#59655f",
    border="#dbd6c7",
    outline="#8a8f85",
    accent="#12684f",
    on_accent="#ffffff",
    tint="#dcebe2",
    danger="#b3261e",
    us="#1766b1",
    them="#b4500c",
    grades=("#0c8066", "#2438b0", "#a86400", "#8a1020"),
    felt="#1b634b",
    felt_edge="#104433",
    plate="#0d3829",
    plate_edge="#3b7d66",
)
DARK = ColourTheme(
    dark=True,
    window="#161c1b",
    surface="#202827",
    hover="#2d3836",
    text="#ebeee9",
    muted="#a0ada7",
    border="#35403e",
    outline="#6b7a75",
    accent="#68cfa9",
    on_accent="#06251a",
    tint="#214036",
    danger="#ff9388",
    us="#74b8f7",
    them="#f5a25f",
    grades=("#a0ead0", "#8090ff", "#ffd050", "#ff6b6b"),
    felt="#153d33",
    felt_edge="#0a211c",
    plate="#0a1f1a",
    plate_edge="#2d5a4d",
    on_felt_muted="#a9c3b8",
)


class TextSize(IntEnum):
    """The type scale, in pixels at the system's usual text size."""

    SMALL = 12
    BODY = 14
    READING = 16
    HEADING = 17
    TITLE = 22
    DISPLAY = 34


@cache
def text_scale() -> float:
    """How much ``font`` enlarges all text, from 1 to 2. Room for text must grow as much."""
    return measure_text_scale()


def font(size: TextSize, *, bold: bool = False, scale: float = 1.0) -> QFont:
    chosen = QGuiApplication.font()
    chosen.setPixelSize(max(1, round(size * scale * text_scale())))
    chosen.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return chosen


def current_theme() -> ColourTheme:
    """Return the theme last applied, which the application's palette remembers."""
    return DARK if QGuiApplication.palette().window().color() == QColor(DARK.window) else LIGHT


def apply_theme(choice: str) -> None:
    """Dress the application in "light", "dark", or whichever the "system" prefers just now."""
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    hints = application.styleHints()
    # Asking for a scheme also colours the title bar, where the platform draws one.
    asked = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}.get(choice)
    hints.setColorScheme(asked or Qt.ColorScheme.Unknown)
    theme = DARK if (asked or hints.colorScheme()) == Qt.ColorScheme.Dark else LIGHT
    if not application.styleSheet():
        application.setStyle("Fusion")
        application.setFont(font(TextSize.BODY))
    application.setPalette(_palette(theme))
    sheet = _style_sheet(theme)
    if sheet != application.styleSheet():
        application.setStyleSheet(sheet)


def _palette(theme: ColourTheme) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.surface), QColor(theme.window))
    inks = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)
    for colour, roles in (
        (theme.window, (role.AlternateBase,)),
        (theme.surface, (role.Base, role.ToolTipBase)),
        (theme.text, inks),
        (theme.muted, (role.PlaceholderText,)),
        (theme.border, (role.Mid, role.Midlight)),
        (theme.accent, (role.Highlight, role.Accent, role.Link, role.LinkVisited)),
        (theme.on_accent, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in inks:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(theme.outline))
    return palette


def _style_sheet(theme: ColourTheme) -> str:
    folder = resource_path("assets", "controls")
    return Template((folder / "controls.qss").read_text(encoding="utf-8")).substitute(
        asdict(theme),
        folder=folder.as_posix(),
        scheme="dark" if theme.dark else "light",
        gold_hover=QColor(theme.gold).lighter(112).name(),
        gold_pressed=QColor(theme.gold).darker(112).name(),
    )
