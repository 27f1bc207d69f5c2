"""Tests that need a tool or a font which not every computer has."""

import os
import shutil

import pytest


def do_without(what):
    """Skip the test, unless the run says that it has installed everything."""
    assert not os.environ.get("TRACTOR_SKIP_NOTHING"), f"{what} must be installed"
    pytest.skip(f"needs {what}")


def need_tools(*names):
    if missing := [name for name in names if not shutil.which(name)]:
        do_without(" and ".join(missing))
