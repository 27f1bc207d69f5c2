"""What every installed game must hold and do."""

from __future__ import annotations

import shutil
import subprocess
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from checks.history import finished_rounds
from recipes.project import ROOT, VERSION
from recipes.shell import PackagingError, Word, announce, run
from recipes.wheel import is_compiled_kernel

SCREEN_TOOLS = {"Xvfb": "apt install xvfb", "xdotool": "apt install xdotool"}
FIND_WINDOW = ("xdotool", "search", "--onlyvisible", "--name", "^Tractor$")
PATIENCE_SECONDS = 180
_ROUND_SECONDS = 900


@dataclass(frozen=True)
class Trial:
    dist: Path
    work: Path
    """Kept between runs."""
    scratch: Path
    """Outside the checkout, and removed afterwards."""
    player: str
    older: Path | None
    """Holds the packages of a release that these must upgrade."""

    @property
    def screenshots(self) -> Path:
        return self.work / "screenshots"

    def package(self, name: str) -> Path:
        expect((self.dist / name).is_file(), f"{self.dist / name} has not been built")
        return self.dist / name

    def older_package(self, name: str) -> Path | None:
        """Find the package that has this name but for its version."""
        if self.older is None:
            return None
        found = list(self.older.glob(name.replace(VERSION, "*")))
        expect(len(found) == 1, f"{self.older} must hold one older {name}")
        return found[0]


def expect(holds: object, complaint: str) -> None:
    if not holds:
        raise PackagingError(complaint)


def wait_for(done: Callable[[], object], complaint: str) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not done():
        expect(time.monotonic() < deadline, complaint)
        time.sleep(2)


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
    player: str | None = None,
) -> None:
    """Play one round, which must join those in the history in ``data_dir``, and keep pictures."""
    player, cwd, screenshots = (
        player or trial.player,
        cwd or trial.scratch,
        trial.screenshots / name,
    )
    announce(f"Autoplaying a round: {player}, {language}")
    before, settings = finished_rounds(data_dir), data_dir / "settings.json"
    if before:
        # A last comma needs a compiled library, whose own imports a freezer cannot see.
        settings.write_text('{"volume": 50,}', encoding="utf-8")
    options = ("--autoplay", "1", "--player", player, "--lang", language, "--screenshots", "shots")
    run(*command, *options, env=env, cwd=cwd, timeout=_ROUND_SECONDS)
    after = finished_rounds(data_dir)
    expect(all(each in after for each in before), f"{data_dir} has lost or changed a round")
    expect(len(after) == len(before) + 1, f"the round is not in {data_dir}")
    expect(not any(data_dir.glob("settings-unread*")), f"{settings} was not understood")
    expect(any((cwd / "shots").glob("*statistics*.png")), "the statistics were not shown")
    shutil.rmtree(screenshots, ignore_errors=True)
    screenshots.parent.mkdir(parents=True, exist_ok=True)
    shutil.move(cwd / "shots", screenshots)


def has_window(screen: Mapping[str, str]) -> bool:
    try:
        return bool(run(*FIND_WINDOW, env=screen))
    except PackagingError:
        return False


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
