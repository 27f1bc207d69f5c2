"""Tests that need a tool or a font which not every computer has."""

import ctypes
import os
import shutil
import sys

import pytest

UNDER_WINE = sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version")


def do_without(what):
    """Skip the test, unless the run says that it has installed everything."""
    assert not os.environ.get("TRACTOR_SKIP_NOTHING"), f"{what} must be installed"
    pytest.skip(f"needs {what}")


def need_tools(*names):
    if missing := [name for name in names if not shutil.which(name)]:
        do_without(" and ".join(missing))
