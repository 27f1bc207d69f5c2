"""The wheel that every package is frozen from, and the locked libraries that go with it."""

from __future__ import annotations

import shutil
import sys
from collections.abc import Mapping
from pathlib import Path
from zipfile import ZipFile

from recipes.project import ROOT, Job
from recipes.shell import PackagingError, announce, emptied, require, run

UV = {"uv": "pip install uv"}
KERNEL = "tractor_desktop/ai/kernel/native"
LOAD_MASTER = "from tractor_desktop.ai.roster import load_player; load_player('master')"


def build(job: Job) -> list[Path]:
    """Make a wheel to publish, for this system and the Python that runs this."""
    require(UV)
    wheel = build_wheel(job.work / "wheel")
    if sys.platform == "linux":
        announce("Labelling it with the oldest glibc that it runs on")
        labelled = emptied(job.work / "labelled")
        run("uv", "tool", "run", "--with=patchelf", "auditwheel", "repair", "-w", labelled, wheel)
        (wheel,) = labelled.iterdir()
    run(install(wheel, job.work / "environment"), "-I", "-c", LOAD_MASTER)
    return [shutil.copyfile(wheel, job.package(wheel.name))]


def build_wheel(folder: Path, compiler: Mapping[str, str] | None = None) -> Path:
    """Build by way of the source archive, so that nothing stale in the checkout gets in."""
    announce("Building the wheel and its kernel")
    log = folder / "build.log"
    emptied(folder)
    run("uv", "build", "--python", sys.executable, "--out-dir", folder, ROOT, env=compiler, log=log)
    (wheel,) = folder.glob("*.whl")
    with ZipFile(wheel) as archive:
        if not any(is_compiled_kernel(name) for name in archive.namelist()):
            raise PackagingError(f"the kernel did not compile; see {log}")
    return wheel


def is_compiled_kernel(name: str) -> bool:
    return f"{KERNEL}." in name and name.endswith((".so", ".pyd"))


def locked_requirements(*groups: str) -> str:
    return run(
        *("uv", "export", "--project", ROOT, "--python", sys.executable, "--frozen"),
        *("--no-default-groups", "--no-emit-project", "--no-hashes", "--no-annotate"),
        "--no-header",
        *(f"--group={group}" for group in groups),
    )


def install(wheel: Path, environment: Path, *groups: str) -> Path:
    """Install the wheel and the locked libraries in a new environment, and return its Python."""
    announce("Installing the wheel in a clean environment")
    run("uv", "venv", "--no-project", "--python", sys.executable, emptied(environment))
    python = environment / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    requirements = environment / "requirements.txt"
    requirements.write_text(locked_requirements(*groups), encoding="utf-8")
    run("uv", "pip", "install", "--python", python, "--requirements", requirements, wheel)
    return python
