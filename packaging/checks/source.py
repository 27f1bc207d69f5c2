"""The two ways to install from source, with the compiler that the build brings for itself."""

from __future__ import annotations

import sys

from checks.playing import Trial, autoplay
from recipes.project import COMMAND, ROOT
from recipes.shell import Word, announce, require, run
from recipes.wheel import UV


def check(trial: Trial) -> None:
    """This checks what is committed, since git is asked for it."""
    require({**UV, "git": "apt install git"})
    clone, data = trial.scratch / "clone", trial.scratch / "data"
    run("git", "clone", ROOT, clone)
    env = {"QT_QPA_PLATFORM": "offscreen", "UV_PYTHON": sys.executable, "VIRTUAL_ENV": ""}
    env["TRACTOR_COMPILER"] = "zig"
    ways: dict[str, list[Word]] = {
        "clone": ["uv", "run", "--project", clone],
        "git-url": ["uv", "tool", "run", "--from", f"git+{clone.as_uri()}"],
    }
    for name, way in ways.items():
        announce(f"Installing from a {name}")
        autoplay(trial, name, [*way, COMMAND, "--data-dir", data], data, env=env)
