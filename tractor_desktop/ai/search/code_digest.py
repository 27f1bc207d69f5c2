"""A hash of all the code on which the search's moves and the coach's verdicts can depend."""

from __future__ import annotations

from functools import cache
from hashlib import sha256
from pathlib import Path

import tractor_desktop
from tractor_desktop.ai.kernel.native import SOURCE_DIGEST

HASHED_PACKAGES = ("ai", "engine")
"""They import no other part of the game that computes. A frozen app keeps their sources."""


@cache
def code_digest() -> str:
    """It is the same on every system, whatever its line ends and its Python."""
    root = Path(tractor_desktop.__file__).parent
    # A frozen app lacks the ``__init__.py`` of a folder that holds only the kernel's sources.
    paths = (path for package in HASHED_PACKAGES for path in (root / package).rglob("[!_]*.py"))
    sources = sorted((path.relative_to(root).parts, path.read_text("utf-8")) for path in paths)
    return sha256(ascii((SOURCE_DIGEST, sources)).encode()).hexdigest()
