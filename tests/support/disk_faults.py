"""Disks that really refuse, for as long as a ``with`` block lasts."""

import os
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

needs_posix = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX limits and modes")
_NOBODY = 65534


@contextmanager
def public_folder():
    """A temporary folder that any user may enter, which pytest's own are not."""
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o755)
        yield Path(name)


@contextmanager
def read_only(folder, unreadable=None):
    """Permissions do not bind root, so root runs the block as an ordinary user.

    With an ``unreadable`` file, the folder stays open to anyone, so that it could be replaced.
    """
    paths, root = [folder, *folder.rglob("*")], os.geteuid() == 0
    for path in paths:
        path.chmod(0o555 if path.is_dir() else 0o444)
    if unreadable is not None:
        folder.chmod(0o777)
        unreadable.chmod(0)
    if root:
        os.seteuid(_NOBODY)
    try:
        yield
    finally:
        if root:
            os.seteuid(0)
        for path in paths:
            path.chmod(0o755 if path.is_dir() else 0o644)


@contextmanager
def no_room():
    """The system refuses every write to every file."""
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, hard))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, (soft, hard))
