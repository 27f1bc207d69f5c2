"""Updates the .ts files from the source and compiles them: ``python -m tools.translations``.

Name a language's code after the command to start its file.
"""

from __future__ import annotations

import argparse
import subprocess
import sysconfig
from pathlib import Path

from tractor_desktop.ui.language import CATALOGUE_PREFIX, SOURCE_LANGUAGE

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "translations"
_WORDED = ("controller", "ui", "wording")


def source_files() -> list[Path]:
    package = ROOT / "tractor_desktop"
    return sorted(path for name in _WORDED for path in (package / name).rglob("*.py"))


def update(catalogue: Path) -> None:
    """Add the source's new texts and drop those that it has lost. English needs only plurals."""
    code = catalogue.stem.removeprefix(CATALOGUE_PREFIX)
    _run(
        "lupdate",
        *source_files(),
        *("-locations", "none", "-no-obsolete", "-sort-messages"),
        *("-source-language", SOURCE_LANGUAGE, "-target-language", code),
        *(["-pluralonly"] if code == SOURCE_LANGUAGE else []),
        *("-ts", catalogue),
    )


def compile_catalogue(catalogue: Path, folder: Path) -> Path:
    # A running game has the old file mapped in memory, and would crash if it were overwritten.
    draft = folder / f"{catalogue.stem}.tmp"
    _run("lrelease", catalogue, "-nounfinished", "-qm", draft)
    return draft.replace(draft.with_suffix(".qm"))


def _run(tool: str, *arguments: str | Path) -> None:
    program = Path(sysconfig.get_path("scripts"), f"pyside6-{tool}")
    subprocess.run([program, *arguments], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.translations", description=__doc__)
    parser.add_argument("new_languages", nargs="*", metavar="CODE", help="such as es or pt_BR")
    started = {
        FOLDER / f"{CATALOGUE_PREFIX}{code}.ts" for code in parser.parse_args().new_languages
    }
    for catalogue in sorted(started | set(FOLDER.glob(f"{CATALOGUE_PREFIX}*.ts"))):
        update(catalogue)
    for catalogue in sorted(FOLDER.glob("*.ts")):
        compile_catalogue(catalogue, FOLDER)


if __name__ == "__main__":
    main()
