"""What a frozen app holds. PyInstaller would take far more of Qt and of the system."""

from __future__ import annotations

import re
import sys
from collections.abc import Collection, Iterable
from pathlib import Path, PurePosixPath

KERNEL_MODULE = "ai.kernel.native"
# pyqtgraph imports some of these by computed names, which PyInstaller cannot follow.
QT_MODULES = (
    *("Core", "Gui", "Widgets", "Svg", "Multimedia", "Network"),
    *("OpenGL", "OpenGLWidgets", "Test"),
)
UNUSED_MODULES = (
    *("_hashlib", "_ssl", "ssl", "bz2", "_bz2", "lzma", "_lzma", "_uuid", "_wmi"),
    *("curses", "readline", "tkinter", "pydoc_data", "xmlrpc", "pyexpat", "_elementtree"),
    *("numpy.f2py", "pyqtgraph.examples", "pyqtgraph.jupyter", "pyqtgraph.opengl"),
    *("PIL", "PyInstaller", "pkg_resources", "setuptools", "_distutils_hack"),
    *("numpy.testing", "psutil", "click", "tqdm", "cython", "Cython"),
    *("PySide6.QtMultimediaWidgets", "PySide6.QtUiTools", "PySide6.QtDBus"),
)
NOTICES = {
    "tractor_desktop": "0-tractor-desktop.txt",
    "PySide6": "1-qt.txt",
    "shiboken6": "1-qt.txt",
    "numpy": "numpy.txt",
    "pyqtgraph": "pyqtgraph.txt",
    "colorama": "colorama.txt",
    "fsrs": "fsrs.txt",
    "msgspec": "msgspec.txt",
    "platformdirs": "platformdirs.txt",
    "pyjson5": "pyjson5.txt",
    "safetensors": "safetensors.txt",
    "typing_extensions": "typing-extensions.txt",
    "xlsxwriter": "xlsxwriter.txt",
    "_pyi_rth_utils": "pyinstaller.txt",
}
"""The file in assets/licences/ for each library that may be frozen in."""

_QT_LIBRARIES = {
    *QT_MODULES,
    *("Concurrent", "DBus", "WaylandClient", "WlShellIntegration", "XcbQpa"),
}
_QT_PLUGINS = {
    *("qcocoa", "qoffscreen", "qwayland", "qwindows", "qxcb", "qsvg", "qsvgicon"),
    *("qxdgdesktopportal", "composeplatforminputcontextplugin", "ibusplatforminputcontextplugin"),
    *("adwaita", "bradient", "xdg-shell"),
}
_QT_LIBRARY = re.compile(r"(?:lib)?Qt6?([A-Z0-9]\w*)(?:[.-]|$)")
# FFmpeg, software OpenGL, and what is part of Windows 10.
_UNWANTED_FILE = re.compile(
    r"(lib)?(av(codec|format|util)|sw(resample|scale))\b.*|opengl32sw\.dll"
    r"|(api-ms-win-.*|ucrtbase|icu\w*|mscms|libcrypto.*|libssl.*)\.dll",
    re.IGNORECASE,
)
_SYSTEM_LIBRARY = re.compile(r"(/usr(/local)?)?/lib(64)?/(?!.*(python|-packages/)).*\.so\b")
_NEVER_FROZEN = ("cli", "lab", "__main__")


def game_modules(package: Path) -> list[str]:
    """List the game's modules, since those that are imported by name cannot be discovered."""
    parts = (path.relative_to(package).with_suffix("").parts for path in package.rglob("*.py"))
    names = [".".join(part) for part in parts if part[-1] != "__init__"]
    kept = [name for name in names if not name.startswith(_NEVER_FROZEN)]
    return sorted(f"{package.name}.{name}" for name in [*kept, KERNEL_MODULE])


def is_wanted(destination: str, source: str, languages: Collection[str]) -> bool:
    """Judge a file by its place in the bundle and by where it comes from or links to."""
    path = PurePosixPath(destination.replace("\\", "/"))
    if path.parts[0] == "tractor_desktop":
        return True
    if _UNWANTED_FILE.fullmatch(path.name) or _SYSTEM_LIBRARY.match(source):
        return False
    if path.parts[0] == "PySide6" and "plugins" in path.parts:
        return path.stem.removeprefix("lib") in _QT_PLUGINS
    if path.suffix == ".qm":
        return path.stem in {f"qtbase_{code}" for code in languages}
    if path.parts[0] == "PySide6" or len(path.parts) == 1:
        libraries = (_QT_LIBRARY.match(part) for part in path.parts if part != "Qt")
        return all(found[1] in _QT_LIBRARIES for found in libraries if found)
    return True


def without_notice(modules: Iterable[str]) -> list[str]:
    libraries = {module.partition(".")[0] for module in modules}
    foreign = libraries - sys.stdlib_module_names - NOTICES.keys()
    return sorted(name for name in foreign if not name.startswith("_sysconfigdata"))
