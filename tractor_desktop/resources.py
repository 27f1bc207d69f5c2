"""Finds the art, sounds and translations in a checkout, a wheel or a frozen app."""

from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).resolve().parent


def resource_path(folder: Literal["assets", "translations"], *parts: str) -> Path:
    """Return the path of a bundled file, such as ``resource_path("assets", "icon.svg")``."""
    installed = _PACKAGE / folder
    root = installed if installed.is_dir() else _PACKAGE.parent / folder
    return root.joinpath(*parts)
