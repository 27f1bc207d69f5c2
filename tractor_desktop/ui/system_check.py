"""Finds out before Qt starts whether Linux has what it needs, since Qt would only abort."""

from __future__ import annotations

import ctypes
import os
import re
import sys
from importlib import import_module
from pathlib import Path

from tractor_desktop.ui.arguments import FAILED, LaunchError

_MISSING = re.compile(r"(lib[\w.+-]+?)\.so\.?(\d*)\S*: cannot open shared object file")
_PLUGINS = {"xcb": "libqxcb.so", "wayland": "libqwayland.so"}
_GLIB = "libglib2.0-0"
_IRREGULAR_PACKAGES = {"libglib-2.0": _GLIB, "libgthread-2.0": _GLIB, "libgobject-2.0": _GLIB}


def check_system() -> None:
    """Raise ``LaunchError`` naming a missing library or screen."""
    try:
        import_module("PySide6.QtWidgets")
        if sys.platform == "linux":
            _load_platform_plugin()
    except (ImportError, OSError) as error:
        raise LaunchError(explain(str(error)), FAILED) from None


def explain(failure: str) -> str:
    missing = _MISSING.search(failure)
    if missing is None:
        return f"Qt cannot be loaded: {failure}"
    name, version = missing.groups()
    joint = "-" if name[-1].isdigit() else ""
    package = _IRREGULAR_PACKAGES.get(name, f"{name.lower()}{joint}{version}")
    library = missing.group().partition(":")[0]
    return (
        f"the system library {library} is missing; "
        f"on Debian or Ubuntu, install it with: sudo apt install {package}"
    )


def _load_platform_plugin() -> None:
    from PySide6.QtCore import QLibraryInfo

    screens = {"wayland": "WAYLAND_DISPLAY", "xcb": "DISPLAY"}
    present = [platform for platform, variable in screens.items() if os.environ.get(variable)]
    asked = os.environ.get("QT_QPA_PLATFORM", "")
    if asked and asked not in screens:
        return
    candidates = [platform for platform in present if asked in ("", platform)]
    if not candidates:
        raise LaunchError(
            "there is no screen to open: DISPLAY and WAYLAND_DISPLAY are not set", FAILED
        )
    folder = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath), "platforms")
    failures = []
    for plugin in (folder / _PLUGINS[platform] for platform in candidates):
        try:
            if plugin.exists():
                ctypes.CDLL(str(plugin))
            return
        except OSError as error:
            failures.append(error)
    raise failures[-1]
