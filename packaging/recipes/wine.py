"""A Windows Python under Wine. It freezes the app, with mingw for the kernel, and runs uv."""

from __future__ import annotations

import re
import shlex
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZipFile

from recipes.freezing import freeze
from recipes.project import write
from recipes.shell import announce, emptied, run
from recipes.wheel import KERNEL, build_wheel, locked_requirements
from recipes.wine_prefix import MINGW, PREFIX_TOOLS, STAND_INS, Prefix, windows_path

TOOLS = {**PREFIX_TOOLS, "micromamba": "see mamba.readthedocs.io"}
_PYTHON = "3.12"
# With a later pefile, PyInstaller takes five times as long.
_PEFILE = "pefile==2023.2.7"


def freeze_under_wine(work: Path) -> Path:
    python = _tool_chain(work)
    _install_game(python, work)
    with Prefix.made(work / "prefix", work) as prefix:
        return freeze(work, ["wine", python / "python.exe"], prefix.env | _search_path(python))


@contextmanager
def windows_uv(work: Path) -> Iterator[tuple[list[str], dict[str, str]]]:
    """Yield the command for Windows' uv, and its variables, on a computer with no compiler."""
    python = _tool_chain(work)
    places = {
        "PYTHONPATH": STAND_INS,
        "UV_PYTHON": python / "python.exe",
        "UV_CACHE_DIR": work / "uv-cache",
        "UV_PROJECT_ENVIRONMENT": work / "venv",
    }
    with Prefix.made(work / "uv-prefix", work) as prefix:
        prefix.admit_zig()
        variables = {name: windows_path(path) for name, path in places.items()}
        (uv,) = python.glob("Lib/site-packages/*/uv.exe")
        yield ["wine", str(uv)], prefix.env | _search_path(python) | variables


def _search_path(python: Path) -> dict[str, str]:
    return {"WINEPATH": ";".join(map(windows_path, (python, python / "Library" / "bin")))}


def _tool_chain(work: Path) -> Path:
    """Fetch Python and the locked libraries for Windows, unless the same ones are here."""
    python, stamp = work / "python", work / "installed.txt"
    requirements = re.sub(r"pefile==\S+", _PEFILE, locked_requirements("package"))
    wanted = f"# Python {_PYTHON}\nuv\n{requirements}"
    if stamp.exists() and stamp.read_text(encoding="utf-8") == wanted:
        return python
    announce("Fetching Python and the libraries for Windows")
    stamp.unlink(missing_ok=True)
    _conda_forge(python, f"python={_PYTHON}")
    _conda_forge(work / "icu", "--no-deps", "icu")
    # Folders in Unix's layout would hide Lib from Wine, and _wmi crashes it.
    for name in ("lib", "bin", "Lib/site-packages"):
        shutil.rmtree(python / name, ignore_errors=True)
    (python / "DLLs" / "_wmi.pyd").unlink()
    listed = write(work / "requirements.txt", wanted)
    run(
        *("uv", "pip", "install", "--python", sys.executable, "--requirements", listed),
        *("--target", python / "Lib" / "site-packages", "--only-binary", ":all:"),
        *("--python-platform", "x86_64-pc-windows-msvc", "--python-version", _PYTHON),
    )
    listed.rename(stamp)
    return python


def _conda_forge(folder: Path, *wanted: str) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    run(
        *("micromamba", "create", "--yes", "--prefix", folder, "--platform", "win-64"),
        *("--override-channels", "--channel", "conda-forge", *wanted),
    )


def _install_game(python: Path, work: Path) -> None:
    """Build the wheel with mingw as its compiler. Only the kernel's file name is then wrong."""
    library = python / f"python{_PYTHON.replace('.', '')}.dll"
    headers = f"-I{python / 'include'}"
    compiler = {
        "CC": MINGW,
        "CFLAGS": shlex.join(["-DMS_WIN64=", "-DNDEBUG", "-fwrapv", headers]),
        "LDSHARED": shlex.join([MINGW, "-shared", "-static-libgcc", "-s", str(library)]),
    }
    wheel = build_wheel(work / "wheel", compiler)
    site = python / "Lib" / "site-packages"
    emptied(site / "tractor_desktop")
    with ZipFile(wheel) as archive:
        archive.extractall(site)
    (kernel,) = site.glob(f"{KERNEL}.*.so")
    kernel.rename(site / f"{KERNEL}.pyd")
