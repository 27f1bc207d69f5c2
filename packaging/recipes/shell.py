"""Running the outside tools, and saying which are missing."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

Word = str | Path


class PackagingError(Exception):
    """A package cannot be built, or fails its check."""


def require(tools: Mapping[str, str]) -> None:
    """Name at once every missing tool. Each is given with where to get it."""
    missing = [f"{tool} ({source})" for tool, source in tools.items() if not shutil.which(tool)]
    if missing:
        raise PackagingError("these tools are missing: " + ", ".join(missing))


def require_system(platform: str, name: str) -> None:
    if sys.platform != platform:
        raise PackagingError(f"this can only be done on {name}")


def announce(step: str) -> None:
    print(f"== {step}", file=sys.stderr, flush=True)


def run(
    *words: Word,
    env: Mapping[str, str] | None = None,
    cwd: Path | None = None,
    timeout: float | None = None,
    log: Path | None = None,
) -> str:
    """Run a command and return its standard output. Only a failure shows what it wrote.

    Its streams are always pipes, because Python under Wine dies if they are files.
    """
    name = " ".join(str(word) for word in words[:4])
    try:
        done = subprocess.run(
            words,
            env={**os.environ, **(env or {})},
            cwd=cwd,
            timeout=timeout,
            input="",
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
    except subprocess.TimeoutExpired:
        raise PackagingError(f"'{name}' did not finish in {timeout} s") from None
    output = (done.stdout + done.stderr).strip()
    if log is not None:
        log.write_text(output, encoding="utf-8")
    if done.returncode:
        raise PackagingError(f"'{name}' exited with status {done.returncode}:\n{output}")
    return done.stdout


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder
