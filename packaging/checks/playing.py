"""What every installed game must hold and do."""

from __future__ import annotations

import shutil
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from checks.history import finished_rounds
from recipes.project import ROOT
from recipes.shell import PackagingError, Word, announce, run
from recipes.wheel import is_compiled_kernel

XVFB = {"Xvfb": "apt install xvfb"}
_ROUND_SECONDS = 900


@dataclass(frozen=True)
class Trial:
    dist: Path
    work: Path
    """Kept between runs."""
    scratch: Path
    """Outside the checkout, and removed afterwards."""
    player: str

    @property
    def screenshots(self) -> Path:
        return self.work / "screenshots"

    def package(self, name: str) -> Path:
        expect((self.dist / name).is_file(), f"{self.dist / name} has not been built")
        return self.dist / name


def expect(holds: object, complaint: str) -> None:
    if not holds:
        raise PackagingError(complaint)


def check_contents(package: Path) -> None:
    """Hold an installed tractor_desktop folder to the checkout's art, sounds and translations."""
    sources = [*(ROOT / "assets").rglob("*.*"), *(ROOT / "translations").glob("*.qm")]
    for source in sources:
        name = source.relative_to(ROOT)
        expect((package / name).is_file(), f"{name} is not in the package")
        expect((package / name).read_bytes() == source.read_bytes(), f"{name} is out of date")
    names = (path.as_posix() for path in package.rglob("*"))
    expect(any(map(is_compiled_kernel, names)), "the compiled kernel is not in the package")


def autoplay(
    trial: Trial,
    name: str,
    command: Sequence[Word],
    data_dir: Path,
    *,
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
    language: str = "eu",
) -> None:
    """Play one round, which must reach the history in ``data_dir``, and keep the pictures."""
    player, cwd, screenshots = trial.player, cwd or trial.scratch, trial.screenshots / name
    announce(f"Autoplaying a round: {player}, {language}")
    before = finished_rounds(data_dir)
    options = ("--autoplay", "1", "--player", player, "--lang", language, "--screenshots", "shots")
    run(*command, *options, env=env, cwd=cwd, timeout=_ROUND_SECONDS)
    expect(finished_rounds(data_dir) == before + 1, f"the round is not in {data_dir}")
    expect(any((cwd / "shots").glob("*statistics*.png")), "the statistics were not shown")
    shutil.rmtree(screenshots, ignore_errors=True)
    screenshots.parent.mkdir(parents=True, exist_ok=True)
    shutil.move(cwd / "shots", screenshots)


@contextmanager
def virtual_screen() -> Iterator[dict[str, str]]:
    """Start an X server of our own, and yield the variables that lead a game to it."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(
        [*command, "-noreset"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            assert server.stdout is not None
            number = server.stdout.readline().strip()
            expect(number, "Xvfb did not start")
            yield {"DISPLAY": f":{number}", "QT_QPA_PLATFORM": ""}
        finally:
            server.terminate()
