"""The marks that make a text a menu's entry."""

import re

# Chinese has no letter to underline, so it adds one in brackets: "设置(&S)…".
_MENU_MARKS = re.compile(r"\(&\w\)|&|…$")


def without_menu_marks(text: str) -> str:
    """Turn "&Settings…" into "Settings", for use outside a menu."""
    return _MENU_MARKS.sub("", text)
