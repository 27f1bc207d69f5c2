"""The one way that text reaches the translator."""

from PySide6.QtCore import QCoreApplication


def translate(context: str, text: str, note: str = "", count: int = -1, /) -> str:
    """Look up a literal text. With a count, ``%n`` stands for it and picks the plural form.

    The arguments go by position, since ``lupdate`` overlooks a call that names one.
    """
    return QCoreApplication.translate(context, text, note, count)
