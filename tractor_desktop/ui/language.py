"""The language of the interface. Each compiled catalogue in translations/ adds one."""

from __future__ import annotations

from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, Qt, QTranslator

from tractor_desktop.resources import resource_path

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


def apply_language(code: str | None) -> str:
    """Switch to a language and return its code. None, or one that we lack, follows the system."""
    application = QCoreApplication.instance()
    assert application is not None
    chosen = _first_available([code or "", *QLocale.system().uiLanguages()])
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
    return chosen


def _own_name(code: str) -> str:
    name = QLocale(code).nativeLanguageName() or code
    return name[0].upper() + name[1:]


def _first_available(wishes: list[str]) -> str:
    """Read codes as systems write them: eu, eu-Latn-ES, eu_ES.UTF-8."""
    codes = {code.lower(): code for code in available_languages()}
    for wish in wishes:
        whole = wish.strip().partition(".")[0].replace("-", "_").lower()
        if found := codes.get(whole) or codes.get(whole.partition("_")[0]):
            return found
    return SOURCE_LANGUAGE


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
