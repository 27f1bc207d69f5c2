"""The names, folders and size limits that all the packages share."""

from __future__ import annotations

import runpy
from dataclasses import dataclass
from pathlib import Path
from string import Template

from recipes.shell import PackagingError

PACKAGING = Path(__file__).resolve().parent.parent
ROOT = PACKAGING.parent
TEMPLATES = PACKAGING / "templates"
LICENCES = ROOT / "assets" / "licences"
DIST = ROOT / "dist"
WORK = ROOT / "build" / "packages"

COMMAND = "tractor-desktop"
PRODUCT = "Tractor Desktop"
AUTHORS = "The Tractor Desktop authors"
COPYRIGHT = f"Copyright (c) 2026 {AUTHORS}"
# The project has no domain to reverse. Systems know the app by this, so it must never change.
APP_ID = "local.tractor_desktop.Tractor"
TITLES = {"en": "Tractor", "eu": "Traktorea", "zh_CN": "拖拉机"}
RECORD_SUFFIX = ".tractor"
RECORD_MEDIA_TYPE = "application/x-tractor-record"
RECORD_KINDS = {
    "en": "Tractor match record",
    "eu": "Traktoreko partida-erregistroa",
    "zh_CN": "拖拉机牌谱",
}
VERSION: str = runpy.run_path(str(ROOT / "tractor_desktop" / "__init__.py"))["__version__"]


@dataclass(frozen=True)
class Job:
    work: Path
    dist: Path
    homepage: str | None
    quick: bool

    def package(self, name: str) -> Path:
        """Return the path in dist/ that a package is to be written to."""
        self.dist.mkdir(parents=True, exist_ok=True)
        path = self.dist / name
        path.unlink(missing_ok=True)
        return path

    def hold_to_limit(self, package: Path, megabytes: int) -> None:
        size = package.stat().st_size / 1e6
        if size > megabytes and not self.quick:
            raise PackagingError(f"{package.name} is {size:.1f} MB; the limit is {megabytes} MB")


def filled(template: str, **values: object) -> str:
    return Template((TEMPLATES / template).read_text(encoding="utf-8")).substitute(values)


def write(path: Path, text: str) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8", newline="\n")
    return path
