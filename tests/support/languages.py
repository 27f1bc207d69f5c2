"""Running part of a test in a language, real or made up."""

from contextlib import contextmanager

from PySide6.QtCore import QCoreApplication, QTranslator

from tractor_desktop.ui.language import apply_language

OPEN, CLOSE = "⟦", "⟧"


@contextmanager
def speaking(code):
    try:
        yield apply_language(code)
    finally:
        apply_language("en")


class PseudoTranslator(QTranslator):
    """Brackets whatever it is asked, so that text outside brackets never met a translator."""

    def isEmpty(self):
        return False

    def translate(self, context, source, note=None, count=-1):
        if source == "QT_LAYOUT_DIRECTION" or context == "QShortcut":
            return source
        return f"{OPEN}{source}{CLOSE}"


@contextmanager
def pseudo_language():
    translator = PseudoTranslator()
    QCoreApplication.installTranslator(translator)
    try:
        yield
    finally:
        QCoreApplication.removeTranslator(translator)
