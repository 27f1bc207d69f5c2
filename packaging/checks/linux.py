"""The .deb and the .tar.xz, in a minimal Debian that has no Python. It takes root."""

from __future__ import annotations

import os
import shutil
from pathlib import Path

from checks.history import finished_rounds
from checks.playing import XVFB, Trial, autoplay, check_contents, expect, virtual_screen
from recipes.linux import archive_name, deb_name
from recipes.project import COMMAND
from recipes.shell import announce, require, require_system, run

_TOOLS = {
    **XVFB,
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
    shutil.copy(deb, root / "tmp")

    announce("Installing the .deb")
    run(*_inside(root), "apt-get", "update")
    run(*_inside(root), "apt-get", "install", "-y", "--no-install-recommends", f"/tmp/{deb.name}")
    expect(not any(root.glob("usr/bin/python*")), "the .deb pulls in Python")
    _check_installed(root)
    player = _inside(root, "--setuid", _PLAYER, "--setgid", _PLAYER, "--wd", _HOME)
    with virtual_screen() as screen:
        game = [*player, f"DISPLAY={screen['DISPLAY']}"]
        autoplay(trial, "deb", [*game, COMMAND], data, cwd=home)

        announce("Installing over it, then removing it")
        run(*_inside(root), "dpkg", "--install", f"/tmp/{deb.name}")
        run(*_inside(root), "dpkg", "--purge", COMMAND)
        left = [str(path) for path in (root / "usr").rglob("*tractor[-_]desktop*")]
        expect(not left, f"removing the .deb left {', '.join(left)}")
        expect(finished_rounds(data) == 1, "removing the .deb harmed the history")

        announce("Unpacking the .tar.xz")
        folder = home / "nire jokoak ñ"
        folder.mkdir()
        run("tar", "--extract", "--file", archive, "--directory", folder)
        portable = f"{folder.name}/{COMMAND}/{COMMAND}"
        autoplay(trial, "tar", [*game, portable], data, cwd=home, language="en")


def _check_installed(root: Path) -> None:
    app = Path("/usr/lib", COMMAND)
    installed = root / app.relative_to("/")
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
