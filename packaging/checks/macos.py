"""The disk image: mounted, its app copied out as a player would, and played."""

from __future__ import annotations

import plistlib

from checks.playing import Trial, autoplay, check_contents, expect
from recipes.macos import APP, hdiutil, image_name, info_plist
from recipes.project import COMMAND
from recipes.shell import Word, require_system, run


def check(trial: Trial) -> None:
    require_system("darwin", "macOS")
    volume, app, data = trial.scratch / "volume", trial.scratch / APP, trial.scratch / "data"
    image = trial.package(image_name())
    hdiutil("attach", "-nobrowse", "-readonly", "-mountpoint", volume, image)
    try:
        run("ditto", volume / APP, app)
    finally:
        hdiutil("detach", "-force", volume)
    run("codesign", "--verify", "--deep", "--strict", app)
    details = plistlib.loads((app / "Contents" / "Info.plist").read_bytes())
    for key, value in info_plist().items():
        expect(details.get(key) == value, f"Info.plist has the wrong {key}")
    check_contents(app / "Contents" / "Frameworks" / "tractor_desktop")
    game: list[Word] = [app / "Contents" / "MacOS" / COMMAND, "--data-dir", data]
    autoplay(trial, "installed", game, data)
