"""The installer: installed, played, upgraded and removed, on Windows or in a fresh Wine prefix."""

from __future__ import annotations

import os
import subprocess
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from checks.history import finished_rounds, give_person_the_lead, person_has_led, write_a_record
from checks.playing import (
    FIND_WINDOW,
    PATIENCE_SECONDS,
    SCREEN_TOOLS,
    Trial,
    autoplay,
    check_contents,
    expect,
    virtual_screen,
    wait_for,
)
from recipes.project import COMMAND, PRODUCT, RECORD_SUFFIX, VERSION
from recipes.shell import PackagingError, announce, require, require_system, run
from recipes.windows import INSTALLER
from recipes.wine_prefix import PREFIX_TOOLS, Prefix, windows_path

_REGISTRY = r"HKCU\Software\Microsoft\Windows\CurrentVersion"
_CLASSES = r"HKCU\Software\Classes"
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
        return run(*self.runner, *words, env=self.env, timeout=PATIENCE_SECONDS)

    def is_in_start_menu(self) -> bool:
        return any(self.app_data.glob("Roaming/Microsoft/Windows/Start Menu/Programs/Tra?tor*.lnk"))

    def opens_records(self) -> bool:
        try:
            kind = self.run("reg", "query", rf"{_CLASSES}\{RECORD_SUFFIX}", "/ve").split()[-1]
            command = self.run("reg", "query", rf"{_CLASSES}\{kind}\shell\open\command", "/ve")
        except PackagingError:
            return False
        return f'{COMMAND}.exe" "%1"' in command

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
        require({**PREFIX_TOOLS, **SCREEN_TOOLS})
        expect((trial.work / "icu").exists(), f"{trial.work} is not where the build was made")
        with virtual_screen() as screen, Prefix.made(trial.scratch / "wine", trial.work) as prefix:
            (local,) = prefix.folder.glob("drive_c/users/*/AppData/Local")
            windows = Windows(("wine",), {**prefix.env, **screen}, local.parent)
            _install_and_play(windows, installer, trial)
            _drag_a_card(windows, installer, prefix)
            _upgrade_and_remove(windows, installer, trial)


def _install_and_play(windows: Windows, installer: Path, trial: Trial) -> None:
    if older := trial.older_package(installer.name):
        announce(f"Installing {older}")
        windows.run(older, "/S")
        autoplay(trial, "older", windows.game, windows.data, env=windows.env, player="club")
    announce(f"Installing version {VERSION} silently")
    windows.run(installer, "/S")
    expect(windows.is_in_start_menu(), "the game is not in the Start menu")
    expect(windows.is_in_installed_apps(), "the game is not among the installed apps")
    expect(windows.opens_records(), "the game is not what opens a record")
    check_contents(windows.folder / "_internal" / "tractor_desktop")
    autoplay(trial, "installed", windows.game, windows.data, env=windows.env)


def _drag_a_card(windows: Windows, installer: Path, prefix: Prefix) -> None:
    announce("Leading a card with the mouse")
    record = write_a_record(windows.data, windows.app_data / f"nire partida ñ{RECORD_SUFFIX}")
    give_person_the_lead(windows.data)
    env, pipe = {**os.environ, **windows.env}, subprocess.PIPE
    command = [*windows.game, "--lang", "en"]
    with subprocess.Popen(command, env=env, stdin=pipe, stdout=pipe, stderr=pipe) as game:
        try:
            wait_for(lambda: _has_dragged(windows), "dragging a card did not play it")
            # The game would only fall silent if its sound library were missing.
            loaded = Path(f"/proc/{game.pid}/maps")
            wait_for(lambda: "QtMultimedia.pyd" in loaded.read_text(), "sound did not load")
            announce("Handing a record to the running game")
            run(*command, windows_path(record), env=windows.env, timeout=PATIENCE_SECONDS)
            expect(game.poll() is None, "the record ended the running game")
            upgrade = subprocess.run(["wine", installer, "/S"], env=env, capture_output=True)
            expect(upgrade.returncode == _STILL_OPEN, "the installer replaced a running game")
        finally:
            prefix.stop()


def _has_dragged(windows: Windows) -> bool:
    if person_has_led(windows.data):
        return True
    try:
        shape = run(*FIND_WINDOW, "getwindowgeometry", "--shell", env=windows.env)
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
    played = finished_rounds(windows.data)
    windows.run(installer, "/S")
    expect(not stale.exists(), "the upgrade left an old file behind")
    expect(finished_rounds(windows.data) == played, "the upgrade harmed the history")
    autoplay(trial, "upgraded", windows.game, windows.data, env=windows.env, language="en")

    announce("Uninstalling")
    played = finished_rounds(windows.data)
    windows.run(windows.folder / "uninstall.exe", "/S")
    # The uninstaller hands over to a copy of itself and returns at once.
    wait_for(lambda: not windows.folder.exists(), f"{windows.folder} was not removed")
    wait_for(lambda: not windows.is_in_installed_apps(), "the game is still listed as installed")
    expect(not windows.is_in_start_menu(), "the game is still in the Start menu")
    expect(not windows.opens_records(), "records still lead to the game")
    expect(finished_rounds(windows.data) == played, "uninstalling harmed the history")
