"""Runs the tests on Linux as another system would: ``uv run packaging/run_tests.py HOW [...]``."""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from recipes import wine
from recipes.project import ROOT, WORK, write
from recipes.shell import PackagingError, require, require_system
from recipes.wheel import UV

_AS_A_RUNNER = {"CI": "true", "TRACTOR_SKIP_NOTHING": ""}


def disguised(work: Path, arguments: Sequence[str]) -> int:
    """With no tools, no fonts and Windows' encoding for redirected output."""
    with TemporaryDirectory() as bare:
        fonts = write(Path(bare, "fonts.conf"), "<fontconfig/>\n")
        disguise = {"PATH": bare, "FONTCONFIG_FILE": str(fonts), "PYTHONIOENCODING": "cp1252"}
        env = {**os.environ, **_AS_A_RUNNER, **disguise}
        return subprocess.call([sys.executable, "-m", "pytest", *arguments], env=env, cwd=ROOT)


def under_wine(work: Path, arguments: Sequence[str]) -> int:
    """By the workflow's own command. Wine has no compiler, so Zig builds the kernel."""
    require({**UV, **wine.TOOLS})
    with wine.windows_uv(work / "windows") as (uv, variables):
        command = [*uv, "run", "--locked", "pytest", *arguments]
        env, pipe = {**os.environ, **_AS_A_RUNNER, **variables}, subprocess.PIPE
        # Python under Wine dies if its streams are files.
        with subprocess.Popen(
            command, env=env, cwd=ROOT, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT, bufsize=0
        ) as tests:
            assert tests.stdout is not None
            while output := tests.stdout.read(4096):
                os.write(sys.stdout.fileno(), output)
        return tests.returncode


WAYS = {"disguised": disguised, "wine": under_wine}


def main() -> int:
    parser = argparse.ArgumentParser(description="Run the tests as another system would.")
    add = parser.add_argument
    add("--work", type=Path, default=WORK, metavar="DIR", help="as given to build.py")
    add("how", choices=WAYS)
    add("arguments", nargs=argparse.REMAINDER, help="passed on to pytest")
    given = parser.parse_args()
    try:
        require_system("linux", "Linux")
        return WAYS[given.how](given.work.resolve(), given.arguments)
    except (PackagingError, OSError) as error:
        print(f"run_tests.py: {error}", file=sys.stderr)
        return 1


if __name__ == "__main__":
    sys.exit(main())
