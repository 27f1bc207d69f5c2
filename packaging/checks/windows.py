"""The installer: installed, played, upgraded and removed, on Windows or in a fresh Wine prefix."""

from __future__ import annotations

import os
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from checks.history import finished_rounds, give_person_the_lead, person_has_led
from checks.playing import XVFB, Trial, autoplay, check_contents, expect, virtual_screen
from recipes.project import COMMAND, PRODUCT, VERSION
from recipes.shell import PackagingError, announce, require, require_system, run
from recipes.windows import INSTALLER
from recipes.wine_prefix import PREFIX_TOOLS, Prefix

_REGISTRY = r"HKCU\Software\Microsoft\Windows\CurrentVersion"
_PATIENCE_SECONDS = 180
_STILL_OPEN = 2


@dataclass(frozen=True)
class Windows:
    runner: tuple[str, ...]
    env: Mapping[str, str]
    app_data: Path

    @property
    def folder(self) -> Path:
        return self.app_data / "Local" / "Programs" / PRODUCT

    @property
    def data(self) -> Path:
        return self.app_data / "Local" / COMMAND

    @property
    def game(self) -> list[str]:
        return [*self.runner, str(self.folder / f"{COMMAND}.exe")]

    def run(self, *words: str | Path) -> str:
        return run(*self.runner, *words, env=self.env, timeout=_PATIENCE_SECONDS)

    def is_in_start_menu(self) -> bool:
        return any(self.app_data.glob("Roaming/Microsoft/Windows/Start Menu/Programs/Tra?tor*.lnk"))

    def is_in_installed_apps(self) -> bool:
        return rf"\Uninstall\{COMMAND}" in self.run("reg", "query", _REGISTRY, "/s")


def check(trial: Trial) -> None:
    installer = trial.package(INSTALLER)
    if sys.platform == "win32":
        windows = Windows((), {}, Path(os.environ["LOCALAPPDATA"]).parent)
        in_use = windows.folder.exists() or windows.data.exists()
        expect(not in_use, "this would replace your own game: use another account")
        _install_and_play(windows, installer, trial)
        _upgrade_and_remove(windows, installer, trial)
    else:
        require_system("linux", "Windows or Linux")
        require({**PREFIX_TOOLS, **XVFB, "xdotool": "apt install xdotool"})
        expect((trial.work / "icu").exists(), f"{trial.work} is not where the build was made")
        with virtual_screen() as screen, Prefix.made(trial.scratch / "wine", trial.work) as prefix:
            (local,) = prefix.folder.glob("drive_c/users/*/AppData/Local")
            windows = Windows(("wine",), {**prefix.env, **screen}, local.parent)
            _install_and_play(windows, installer, trial)
            _drag_a_card(windows, installer, prefix)
            _upgrade_and_remove(windows, installer, trial)


def _install_and_play(windows: Windows, installer: Path, trial: Trial) -> None:
    announce(f"Installing version {VERSION} silently")
    windows.run(installer, "/S")
    expect(windows.is_in_start_menu(), "the game is not in the Start menu")
    expect(windows.is_in_installed_apps(), "the game is not among the installed apps")
    check_contents(windows.folder / "_internal" / "tractor_desktop")
    autoplay(trial, "installed", windows.game, windows.data, env=windows.env)


def _drag_a_card(windows: Windows, installer: Path, prefix: Prefix) -> None:
    announce("Leading a card with the mouse")
    give_person_the_lead(windows.data)
    env, pipe = {**os.environ, **windows.env}, subprocess.PIPE
    command = [*windows.game, "--lang", "en"]
    with subprocess.Popen(command, env=env, stdin=pipe, stdout=pipe, stderr=pipe) as game:
        try:
            _wait_for(lambda: _has_dragged(windows), "dragging a card did not play it")
            # The game would only fall silent if its sound library were missing.
            loaded = Path(f"/proc/{game.pid}/maps")
            _wait_for(lambda: "QtMultimedia.pyd" in loaded.read_text(), "sound did not load")
            upgrade = subprocess.run(["wine", installer, "/S"], env=env, capture_output=True)
            expect(upgrade.returncode == _STILL_OPEN, "the installer replaced a running game")
        finally:
            prefix.stop()


def _has_dragged(windows: Windows) -> bool:
    if person_has_led(windows.data):
        return True
    search = ("xdotool", "search", "--onlyvisible", "--name", "^Tractor$")
    try:
        shape = run(*search, "getwindowgeometry", "--shell", env=windows.env)
    except PackagingError:
        # There is no window yet, or one of Wine's own closed in the middle of the search.
        return False
    found = dict(line.split("=") for line in shape.split())
    window, x, height = found["WINDOW"], int(found["WIDTH"]) // 2, int(found["HEIGHT"])
    moves = [f"mousemove -w {window} {x} {height * part // 10} sleep 0.2" for part in (9, 8, 6, 4)]
    gesture = " ".join([moves[0], "mousedown 1", *moves[1:], "mouseup 1"])
    run("xdotool", *gesture.split(), env=windows.env)
    return False


def _upgrade_and_remove(windows: Windows, installer: Path, trial: Trial) -> None:
    announce("Upgrading over itself")
    stale = windows.folder / "_internal" / "from-an-older-version.dll"
    stale.touch()
    windows.run(installer, "/S")
    expect(not stale.exists(), "the upgrade left an old file behind")
    expect(finished_rounds(windows.data) == 1, "the upgrade harmed the history")
    autoplay(trial, "upgraded", windows.game, windows.data, env=windows.env, language="en")

    announce("Uninstalling")
    windows.run(windows.folder / "uninstall.exe", "/S")
    # The uninstaller hands over to a copy of itself and returns at once.
    _wait_for(lambda: not windows.folder.exists(), f"{windows.folder} was not removed")
    _wait_for(lambda: not windows.is_in_installed_apps(), "the game is still listed as installed")
    expect(not windows.is_in_start_menu(), "the game is still in the Start menu")
    expect(finished_rounds(windows.data) == 2, "uninstalling harmed the history")


def _wait_for(done: Callable[[], bool], complaint: str) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not done():
        expect(time.monotonic() < deadline, complaint)
        time.sleep(2)
