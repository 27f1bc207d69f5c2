"""An NSIS installer, built on Windows or under Wine."""

from __future__ import annotations

import os
import shutil
import sys
from pathlib import Path

from recipes import signing, wine
from recipes.freezing import freeze_natively
from recipes.project import (
    AUTHORS,
    COMMAND,
    COPYRIGHT,
    LICENCES,
    PRODUCT,
    RECORD_KINDS,
    RECORD_SUFFIX,
    TEMPLATES,
    VERSION,
    Job,
    filled,
)
from recipes.shell import announce, require, require_system, run
from recipes.wheel import UV

INSTALLER = f"{COMMAND}-{VERSION}-windows-setup.exe"
_LIMIT_MB = 50


def build(job: Job) -> list[Path]:
    if sys.platform == "win32":
        # NSIS's own installer leaves PATH alone.
        os.environ["PATH"] += os.pathsep + os.path.expandvars(r"%ProgramFiles(x86)%\NSIS")
        require({**UV, "makensis": "winget install NSIS.NSIS"})
        frozen, target = freeze_natively(job.work), "x86-unicode"
    else:
        require_system("linux", "Windows or Linux")
        require({**UV, **wine.TOOLS, "makensis": "apt install nsis"})
        # A Wine without its 32-bit half could not run the usual kind of installer.
        frozen, target = wine.freeze_under_wine(job.work), "amd64-unicode"
    announce("Making the installer")
    app = frozen / COMMAND
    shutil.copytree(LICENCES, app / "licences")
    signing.sign_windows_folder(app)
    installer = job.package(INSTALLER)
    make_installer(app, job.work / "icons", installer, target, job)
    job.hold_to_limit(installer, _LIMIT_MB)
    return [installer]


def make_installer(app: Path, icons: Path, installer: Path, target: str, job: Job) -> None:
    values = {
        "APP": app,
        "ICON": icons / "icon.ico",
        "PANEL": icons / "panel.bmp",
        "OUT": installer,
        "TARGET": target,
        "COMPRESSOR": "zlib" if job.quick else "lzma",
        "PRODUCT": PRODUCT,
        "VERSION": VERSION,
        "AUTHORS": AUTHORS,
        "COPYRIGHT": COPYRIGHT,
        "KILOBYTES": sum(path.stat().st_size for path in app.rglob("*")) // 1024,
        "RECORD_SUFFIX": RECORD_SUFFIX,
        **{f"RECORD_KIND_{code}": kind for code, kind in RECORD_KINDS.items()},
        "HOMEPAGE": job.homepage,
        "SIGN": signing.windows_command(),
    }
    run(
        *("makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8"),
        *(f"-D{name}={value}" for name, value in values.items() if value is not None),
        TEMPLATES / "installer.nsi",
        # Outside Windows it reads its arguments in the locale's encoding.
        env={"LC_ALL": "C.UTF-8"},
    )


def version_resource() -> str:
    """Return what Explorer shows under the program's properties, in PyInstaller's notation."""
    return filled(
        "version-resource.txt",
        numbers=(*map(int, VERSION.split(".")), 0),
        version=VERSION,
        product=PRODUCT,
        authors=AUTHORS,
        copyright=COPYRIGHT,
    )
