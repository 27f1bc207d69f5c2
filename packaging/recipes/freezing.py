"""Freezes the installed game into one folder with PyInstaller."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path

from recipes.project import COMMAND, PACKAGING
from recipes.shell import Word, announce, emptied, run
from recipes.wheel import build_wheel, install


def freeze_natively(work: Path) -> Path:
    python = install(build_wheel(work / "wheel"), work / "environment", "package")
    return freeze(work, [python])


def freeze(work: Path, python: Sequence[Word], env: Mapping[str, str] | None = None) -> Path:
    """Return the folder that holds the frozen app. The icons are left in ``work / "icons"``."""
    announce("Freezing the game")
    frozen = emptied(work / "frozen")
    # Isolated, so that the game comes from the wheel and never from the checkout.
    run(
        *(*python, "-I", "-m", "PyInstaller", "--noconfirm", "--clean", "--log-level", "WARN"),
        *("--distpath", frozen.name, "--workpath", "pyinstaller"),
        PACKAGING / f"{COMMAND}.spec",
        env=env,
        cwd=work,
        log=work / "pyinstaller.log",
    )
    return frozen
