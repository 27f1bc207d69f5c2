"""The language of the interface. Each compiled catalogue in translations/ adds one."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtGui import QFontDatabase, QFontMetrics
from PySide6.QtWidgets import QApplication

from tractor_desktop.resources import resource_path
from tractor_desktop.ui.words.translate import translate

SOURCE_LANGUAGE = "en"
CATALOGUE_PREFIX = "tractor_"
QT_CATALOGUE_PREFIX = "qt_"
FORMS_PREFIX = "forms_"
_OURS = "language"


def available_languages() -> dict[str, str]:
    """Return each language's own name for itself, by its code."""
    files = resource_path("translations").glob(f"{CATALOGUE_PREFIX}*.qm")
    others = sorted(
        {file.stem.removeprefix(CATALOGUE_PREFIX) for file in files} - {SOURCE_LANGUAGE}
    )
    return {SOURCE_LANGUAGE: "English"} | {code: _own_name(code) for code in others}


def find_language(wish: str) -> str | None:
    """Read a code as systems write it (eu, zh-Hans, eu_ES.UTF-8), and find our nearest one."""
    wanted = QLocale(wish.strip().partition(".")[0])
    ours = {code: QLocale(code) for code in available_languages()}
    alike = [
        code
        for code, locale in ours.items()
        if (locale.language(), locale.script()) == (wanted.language(), wanted.script())
    ]
    return min(alike, key=lambda code: ours[code].territory() != wanted.territory(), default=None)


def apply_language(code: str | None) -> str:
    """Switch to a language and return its code. None, or one that we lack, follows the system.

    A language that no installed font can draw is passed over; ``missing_font_text`` says so.
    """
    application = QCoreApplication.instance()
    assert application is not None
    chosen = next(filter(_has_font, _preferred(code)), SOURCE_LANGUAGE)
    direct = Qt.FindChildOption.FindDirectChildrenOnly
    for installed in application.findChildren(QTranslator, _OURS, direct):
        application.removeTranslator(installed)
        installed.setParent(None)
        installed.deleteLater()
    QLocale.setDefault(QLocale(chosen))
    for path in _catalogues(chosen):
        translator = QTranslator()
        if path.is_file() and translator.load(str(path)):
            translator.setObjectName(_OURS)
            translator.setParent(application)
            application.installTranslator(translator)
    _use_the_languages_fonts()
    return chosen


def missing_font_text(code: str | None) -> str:
    """Say why ``apply_language`` passed over the language wished for, or nothing if it did not."""
    wanted = next(_preferred(code), SOURCE_LANGUAGE)
    if _has_font(wanted):
        return ""
    return translate(
        "Language",
        "The game cannot be shown in {language}, because no installed font has its characters. "
        "Install one, such as Noto Sans for that language, and start the game again.",
    ).format(language=_english_name(wanted))


def legible_name(code: str) -> str:
    """Name a language in itself, or in English if its own name would be drawn as boxes."""
    return available_languages()[code] if _has_font(code) else _english_name(code)


def _own_name(code: str) -> str:
    name = QLocale(code).nativeLanguageName() or code
    return name[0].upper() + name[1:]


def _english_name(code: str) -> str:
    return QLocale.languageToString(QLocale(code).language())


def _preferred(code: str | None) -> Iterator[str]:
    """Yield our languages in the order that the player, and then the system, asks for them."""
    system = QLocale.system().uiLanguages()
    # Qt follows zh-Hant with a bare zh, which would mean the other script.
    shortened = {wish.partition("-")[0] for wish in system if "-" in wish}
    for wish in (code, *(wish for wish in system if wish not in shortened)):
        if wish and (found := find_language(wish)):
            yield found


def _has_font(code: str) -> bool:
    name = _own_name(code)
    # With no font at all, as off screen on Windows, one language is as legible as another.
    if name.isascii() or not QFontDatabase.families():
        return True
    metrics = QFontMetrics(QApplication.font())
    return all(metrics.inFontUcs4(ord(character)) for character in name)


def _use_the_languages_fonts() -> None:
    """Left to itself, Qt may draw Chinese with the shapes of a Japanese font."""
    named = translate(
        "Language", "any", "Fonts for what the system's own lacks, best first, between commas"
    ).split(",")
    installed = QFontDatabase.families()
    font = QApplication.font()
    families = [font.family(), *(name.strip() for name in named if name.strip() in installed)]
    if families != font.families():
        font.setFamilies(families)
        QApplication.setFont(font)


def _catalogues(code: str) -> list[Path]:
    """List the files to install. Qt asks the last first, so English plurals are the fallback."""
    ours = resource_path("translations")
    shipped = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    english = ours / f"{CATALOGUE_PREFIX}{SOURCE_LANGUAGE}.qm"
    if code == SOURCE_LANGUAGE:
        return [english]
    return [
        english,
        shipped / f"qtbase_{code}.qm",
        ours / f"{QT_CATALOGUE_PREFIX}{code}.qm",
        ours / f"{FORMS_PREFIX}{code}.qm",
        ours / f"{CATALOGUE_PREFIX}{code}.qm",
    ]
