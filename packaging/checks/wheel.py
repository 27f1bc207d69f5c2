"""The wheel, built afresh and installed in a clean environment outside the checkout."""

from __future__ import annotations

from pathlib import Path

from checks.playing import Trial, autoplay, check_contents, expect
from recipes.project import COMMAND, VERSION
from recipes.shell import Word, require, run
from recipes.wheel import UV, build_wheel, install

_WHERE = "import tractor_desktop; print(tractor_desktop.__path__[0])"


def check(trial: Trial) -> None:
    require(UV)
    home, data = trial.scratch, trial.scratch / "data"
    python = install(build_wheel(trial.work / "wheel"), home / "environment")
    env = {"PYTHONPATH": "", "QT_QPA_PLATFORM": "offscreen"}
    package = Path(run(python, "-c", _WHERE, env=env, cwd=home).strip())
    expect(package.resolve().is_relative_to(home.resolve()), f"the game came from {package}")
    check_contents(package)
    version = run(python.with_name("tractor-cli"), "--version", env=env, cwd=home)
    expect(VERSION in version, f"tractor-cli says that it is {version}")
    game: list[Word] = [python.with_name(COMMAND), "--data-dir", data]
    autoplay(trial, "installed", game, data, env=env)
