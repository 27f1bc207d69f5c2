"""Running part of a test in a language, real or made up."""

import re
from contextlib import contextmanager

from PySide6.QtCore import QCoreApplication, QTranslator
from PySide6.QtGui import QFont, QFontMetrics

from tests.support.needs import do_without
from tractor_desktop.ui.language import apply_language, missing_font_text

_LETTER_OR_PLACEHOLDER = re.compile(r"(\{\w+\}|%L?[n\d])|[A-Za-z]")


@contextmanager
def speaking(code):
    if missing_font_text(code):
        do_without(f"a font for {code}")
    try:
        yield apply_language(code)
    finally:
        apply_language("en")


def require_fonts():
    """Off screen on Windows Qt has none, and measures every letter as a square."""
    if not QFontMetrics(QFont()).inFontUcs4(ord("A")):
        do_without("a font to measure text with")


class PseudoTranslator(QTranslator):
    """Has no Latin letters, so any that still show never met a translator."""

    def isEmpty(self):
        return False

    def translate(self, context, source, note=None, count=-1):
        return _LETTER_OR_PLACEHOLDER.sub(lambda found: found[1] or "ж", source)


@contextmanager
def pseudo_language():
    """Give a function that puts the pseudo-language in front of whichever one is installed."""
    translator = PseudoTranslator()

    def take_over():
        QCoreApplication.removeTranslator(translator)
        QCoreApplication.installTranslator(translator)

    try:
        yield take_over
    finally:
        QCoreApplication.removeTranslator(translator)
