"""Writes packages into dist/: ``python packaging/build.py linux|windows|macos|wheel``."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from recipes import linux, macos, wheel, windows
from recipes.project import DIST, WORK, Job
from recipes.shell import PackagingError

RECIPES = {
    "linux": linux.build,
    "windows": windows.build,
    "macos": macos.build,
    "wheel": wheel.build,
}


def main() -> int:
    parser = argparse.ArgumentParser(description="Build Tractor Desktop's packages into dist/.")
    add = parser.add_argument
    add("system", choices=RECIPES, help="windows can also be built on Linux, under Wine")
    add("--work", type=Path, default=WORK, metavar="DIR", help="keep the tool chains here")
    add("--homepage", metavar="URL", help="the page that the packages name as their home")
    add("--quick", action="store_true", help="compress lightly: for trying, not for a release")
    given = parser.parse_args()
    job = Job(given.work.resolve() / given.system, DIST, given.homepage, given.quick)
    try:
        packages = RECIPES[given.system](job)
    except (PackagingError, OSError) as error:
        print(f"build.py: {error}", file=sys.stderr)
        return 1
    for package in packages:
        print(f"{package} ({package.stat().st_size / 1e6:.1f} MB)")
    return 0


if __name__ == "__main__":
    sys.exit(main())
