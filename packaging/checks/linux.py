"""The .deb and the .tar.xz, in a minimal Debian that has no Python. It takes root."""

from __future__ import annotations

import os
import shutil
import subprocess
from pathlib import Path

from checks.history import finished_rounds, write_a_record
from checks.playing import (
    PATIENCE_SECONDS,
    SCREEN_TOOLS,
    Trial,
    autoplay,
    check_contents,
    expect,
    has_window,
    virtual_screen,
    wait_for,
)
from recipes.linux import archive_name, deb_name
from recipes.project import COMMAND, RECORD_SUFFIX
from recipes.shell import announce, require, require_system, run

_TOOLS = {
    **SCREEN_TOOLS,
    "appstreamcli": "apt install appstream",
    "debootstrap": "apt install debootstrap",
    "desktop-file-validate": "apt install desktop-file-utils",
    "unshare": "apt install util-linux",
}
_DEBIAN = "bookworm"
_HOME = "/home/player"
_PLAYER = "1000"


def check(trial: Trial) -> None:
    require_system("linux", "Linux")
    require(_TOOLS)
    expect(os.geteuid() == 0, "installing into a Debian of its own takes root")
    deb, archive = trial.package(deb_name()), trial.package(archive_name())
    root = _minimal_debian(trial)
    home = root / _HOME.lstrip("/")
    data = home / ".local" / "share" / COMMAND
    run(*_inside(root), "useradd", "--create-home", "--uid", _PLAYER, "player")
    run(*_inside(root), "apt-get", "update")
    player = _inside(root, "--setuid", _PLAYER, "--setgid", _PLAYER, "--wd", _HOME)
    with virtual_screen() as screen:
        game = [*player, f"DISPLAY={screen['DISPLAY']}"]
        if older := trial.older_package(deb.name):
            _install(root, older)
            autoplay(trial, "older", [*game, COMMAND], data, cwd=home, player="club")
        _install(root, deb)
        _check_installed(root)
        autoplay(trial, "deb", [*game, COMMAND], data, cwd=home)
        record = write_a_record(data, home / f"nire partida ñ{RECORD_SUFFIX}")
        _launch_twice([*game, COMMAND, "--lang", "en"], record.name, screen)

        announce("Removing the .deb")
        played = finished_rounds(data)
        run(*_inside(root), "dpkg", "--purge", COMMAND)
        left = [str(path) for path in (root / "usr").rglob("*tractor[-_]desktop*")]
        expect(not left, f"removing the .deb left {', '.join(left)}")
        expect(finished_rounds(data) == played, "removing the .deb harmed the history")

        announce("Unpacking the .tar.xz")
        folder = home / "nire jokoak ñ"
        folder.mkdir()
        run("tar", "--extract", "--file", archive, "--directory", folder)
        portable = f"{folder.name}/{COMMAND}/{COMMAND}"
        autoplay(trial, "tar", [*game, portable], data, cwd=home, language="en")
        script, entries = f"{folder.name}/{COMMAND}/menu-entry", home / ".local/share/applications"
        run(*player, script, "add")
        run("desktop-file-validate", entries / f"{COMMAND}.desktop")
        run(*player, script, "remove")
        expect(not any(entries.iterdir()), "the archive left its menu entry behind")


def _install(root: Path, deb: Path) -> None:
    announce(f"Installing {deb}")
    shutil.copy(deb, root / "tmp" / "game.deb")
    options = ("--yes", "--reinstall", "--allow-downgrades", "--no-install-recommends")
    run(*_inside(root), "apt-get", "install", *options, "/tmp/game.deb")


def _launch_twice(game: list[str], record: str, screen: dict[str, str]) -> None:
    announce("Handing a record to the running game")
    with subprocess.Popen(game, stderr=subprocess.DEVNULL) as first:
        try:
            wait_for(lambda: has_window(screen), "the game opened no window")
            run(*game, record, timeout=PATIENCE_SECONDS)
            expect(first.poll() is None, "the record ended the running game")
        finally:
            first.kill()


def _check_installed(root: Path) -> None:
    app = Path("/usr/lib", COMMAND)
    installed = root / app.relative_to("/")
    expect(not any(root.glob("usr/bin/python*")), "the .deb pulls in Python")
    check_contents(installed / "_internal" / "tractor_desktop")
    run("desktop-file-validate", root / "usr" / "share" / "applications" / f"{COMMAND}.desktop")
    run("appstreamcli", "validate", "--no-net", *root.glob("usr/share/metainfo/*"))
    # Sound and Wayland take no part in an autoplayed round, so their libraries are checked here.
    libraries = [app / path.relative_to(installed) for path in installed.rglob("*.so*")]
    linked = run(*_inside(root), f"LD_LIBRARY_PATH={app}/_internal", "ldd", *libraries)
    missing = {line.split()[0] for line in linked.splitlines() if "not found" in line}
    expect(not missing, f"the .deb does not depend on {', '.join(sorted(missing))}")


def _minimal_debian(trial: Trial) -> Path:
    pristine, root = trial.work / _DEBIAN, trial.scratch / "root"
    if not pristine.exists():
        announce("Making a minimal Debian")
        run("debootstrap", "--variant=minbase", _DEBIAN, root)
        trial.work.mkdir(parents=True, exist_ok=True)
        run("mv", root, pristine)
    run("cp", "--archive", pristine, root)
    return root


def _inside(root: Path, *options: str) -> list[str]:
    """Start a command line that runs in that Debian, with none of our environment."""
    return [
        *("unshare", "--fork", "--pid", "--kill-child", "--mount-proc", f"--root={root}", *options),
        *("env", "-i", f"HOME={_HOME}", "LANG=C.UTF-8", "PATH=/usr/sbin:/usr/bin:/sbin:/bin"),
        "DEBIAN_FRONTEND=noninteractive",
    ]
