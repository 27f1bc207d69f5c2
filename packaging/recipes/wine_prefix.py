"""A Wine prefix with the parts of Windows 10 that the libraries need and Wine 8 lacks.

These stand-ins belong in the prefix alone: a package that held them would break on Windows.
"""

from __future__ import annotations

import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from recipes.project import TEMPLATES, write
from recipes.shell import announce, emptied, run

MINGW = "x86_64-w64-mingw32-gcc"
_OBJDUMP = "x86_64-w64-mingw32-objdump"
PREFIX_TOOLS = {
    "wine": "apt install wine wine64",
    "wineserver": "apt install wine",
    MINGW: "apt install gcc-mingw-w64-x86-64-win32",
    _OBJDUMP: "apt install binutils-mingw-w64-x86-64",
}
# No downloads of Mono or Gecko, no entries in the Linux menu, no debugger waiting for a click.
_OVERRIDES = "mscoree,mshtml=;winemenubuilder.exe=d;winedbg.exe=d;ucrtbase,mscms=n,b"
STAND_INS = TEMPLATES / "wine"


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


@dataclass(frozen=True)
class Prefix:
    folder: Path

    @classmethod
    @contextmanager
    def made(cls, folder: Path, tool_chain: Path) -> Iterator[Prefix]:
        """Make a fresh prefix, and stop whatever still runs in it afterwards."""
        announce("Making a Wine prefix")
        prefix = cls(emptied(folder))
        run("wine", "winecfg", "-v", "win10", env={**prefix.env, "DISPLAY": ""})
        run("wineserver", "--wait", env=prefix.env)
        prefix._add_stand_ins(tool_chain)
        try:
            yield prefix
        finally:
            prefix.stop()

    @property
    def env(self) -> dict[str, str]:
        return {
            "WINEPREFIX": str(self.folder),
            # Wine reads file names in the locale's encoding.
            "LC_ALL": "C.UTF-8",
            "WINEARCH": "win64",
            "WINEDEBUG": "-all,err+module",
            "WINEDLLOVERRIDES": _OVERRIDES,
        }

    def stop(self) -> None:
        # --kill fails when nothing is running.
        run("sh", "-c", "wineserver --kill; wineserver --wait", env=self.env)

    def admit_zig(self) -> None:
        """Give zig.exe, and no other program, the stand-in that it needs."""
        self._compile(STAND_INS / "version.c", entry="start")
        for key, choice in {"": "builtin", r"\AppDefaults\zig.exe": "native"}.items():
            overrides = rf"HKCU\Software\Wine{key}\DllOverrides"
            run("wine", "reg", "add", overrides, "/v", "version", "/d", choice, "/f", env=self.env)

    @property
    def _system(self) -> Path:
        return self.folder / "drive_c" / "windows" / "system32"

    def _add_stand_ins(self, tool_chain: Path) -> None:
        icu = tool_chain / "icu" / "Library" / "bin"
        (common,), (data,) = icu.glob("icuuc[0-9]*.dll"), icu.glob("icudt[0-9]*.dll")
        (self._system / "ucrtbase.dll").unlink()
        for library in (tool_chain / "python" / "ucrtbase.dll", common, data):
            shutil.copyfile(library, self._system / library.name)
        core = tool_chain / "python" / "Lib" / "site-packages" / "PySide6" / "Qt6Core.dll"
        forwards = write(self.folder / "icuuc.def", _icu_forwards(core, common.stem))
        for source in (forwards, STAND_INS / "mscms.c", STAND_INS / "bcryptprimitives.c"):
            self._compile(source)

    def _compile(self, source: Path, entry: str = "0") -> None:
        library = self._system / f"{source.stem}.dll"
        library.unlink(missing_ok=True)
        libraries = ("-ladvapi32", "-lkernel32")
        run(MINGW, "-shared", "-nostdlib", f"-Wl,-e,{entry}", "-o", library, source, *libraries)


def _icu_forwards(core: Path, library: str) -> str:
    """Windows' ICU has plain names, where ICU's own build ends each with its version."""
    imports = run(_OBJDUMP, "-p", core).partition("DLL Name: icuuc.dll")[2].partition("\n\n")[0]
    version = library.removeprefix("icuuc")
    names = re.findall(r"\s([uU]\w*_\w+)", imports)
    return "EXPORTS\n" + "".join(f"{name} = {library}.{name}_{version}\n" for name in names)
