"""The one way that text reaches the translator.

A translation may ask for a form of the word that fills a placeholder, as in ``{name:erg}``. The
forms are in the language's own ``forms`` catalogue, so the source never needs to know of them.
"""

import re
from string import Formatter

from PySide6.QtCore import QCoreApplication

ANY_OTHER_WORD = "{}"
"""In a forms catalogue, the entry that serves for a word with none of its own."""
CAPITAL = "capital"
"""The form that every language has, for a word that begins a sentence."""

_FORM = re.compile(r"[a-z][a-z-]+")
_ASKS_FOR_FORM = re.compile(rf"\{{\w+:{_FORM.pattern}\}}")


def translate(context: str, text: str, note: str = "", count: int = -1, /) -> str:
    """Look up a literal text. With a count, ``%n`` stands for it and picks the plural form.

    The arguments go by position, since ``lupdate`` overlooks a call that names one. Call
    ``format`` on the result itself, before joining it to anything: only it knows about forms.
    """
    translation = QCoreApplication.translate(context, text, note, count)
    return _InflectingText(translation) if _ASKS_FOR_FORM.search(translation) else translation


def _inflected(word: str, form: str) -> str:
    if form == CAPITAL:
        return word[:1].upper() + word[1:]
    context = f"Form {form}"
    listed = QCoreApplication.translate(context, word)
    if listed != word and word != ANY_OTHER_WORD:
        return listed
    return QCoreApplication.translate(context, ANY_OTHER_WORD).format(word)


class _Inflector(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        if _FORM.fullmatch(format_spec):
            return _inflected(str(value), format_spec)
        return format(value, format_spec)


class _InflectingText(str):
    def format(self, /, *arguments: object, **values: object) -> str:
        return _Inflector().vformat(self, arguments, values)
