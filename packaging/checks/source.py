"""The two ways to install from source, with the compiler that the build brings for itself."""

from __future__ import annotations

import os
import shutil
import sys
from pathlib import Path

from checks.playing import Trial, autoplay
from recipes.project import COMMAND, ROOT
from recipes.shell import Word, announce, emptied, require, run
from recipes.wheel import UV

# Git and the launchers that uv writes are partly shell scripts.
_TOOLS = ("git", "basename", "dirname", "realpath", "sed", "uname")


def check(trial: Trial) -> None:
    """This checks what is committed, since git is asked for it."""
    require({**UV, "git": "apt install git"})
    clone, data = trial.scratch / "clone", trial.scratch / "data"
    run("git", "clone", ROOT, clone)
    env = {"QT_QPA_PLATFORM": "offscreen", "UV_PYTHON": sys.executable, "VIRTUAL_ENV": ""}
    env |= _without_a_compiler(trial.scratch / "path")
    ways: dict[str, list[Word]] = {
        "clone": ["uv", "run", "--project", clone],
        "git-url": ["uv", "tool", "run", "--from", f"git+{clone.as_uri()}"],
    }
    for name, way in ways.items():
        announce(f"Installing from a {name}")
        autoplay(trial, name, [*way, COMMAND, "--data-dir", data], data, env=env)


def _without_a_compiler(folder: Path) -> dict[str, str]:
    """Only Linux's compiler can be hidden by the path. Elsewhere the build is told to ignore it."""
    if sys.platform != "linux":
        return {"TRACTOR_COMPILER": "zig"}
    emptied(folder)
    # Under ``uv run``, UV names the program itself, where the path may hold only a script for it.
    for tool in (os.environ.get("UV", "uv"), *_TOOLS):
        (folder / Path(tool).name).symlink_to(shutil.which(tool) or tool)
    return {"PATH": str(folder)}
