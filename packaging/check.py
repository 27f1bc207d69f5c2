"""Installs a package as a player would, and plays it: ``uv run packaging/check.py KIND``."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from checks import linux, macos, source, wheel, windows
from checks.playing import Trial
from recipes.project import DIST, WORK
from recipes.shell import PackagingError
from tractor_desktop.ai.roster import PLAYER_NAMES

CHECKS = {
    "wheel": wheel.check,
    "source": source.check,
    "linux": linux.check,
    "windows": windows.check,
    "macos": macos.check,
}


def main() -> int:
    parser = argparse.ArgumentParser(description="Install, play and remove a package.")
    add = parser.add_argument
    add("kind", choices=CHECKS, help="wheel and source are built here; the others are in dist/")
    add("--work", type=Path, default=WORK, metavar="DIR", help="as given to build.py")
    add("--player", choices=PLAYER_NAMES, default=PLAYER_NAMES[-1], help="default: %(default)s")
    add("--over", type=Path, metavar="DIR", help="first play the older package in this folder")
    given = parser.parse_args()
    try:
        with TemporaryDirectory(prefix="tractor-check-", ignore_cleanup_errors=True) as scratch:
            work, older = given.work.resolve() / given.kind, given.over and given.over.resolve()
            trial = Trial(DIST, work, Path(scratch), given.player, older)
            CHECKS[given.kind](trial)
    except (PackagingError, OSError) as error:
        print(f"check.py: {error}", file=sys.stderr)
        return 1
    print(f"The {given.kind} check passed. Its screenshots are in {trial.screenshots}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
