"""The entry point of tractor-desktop. Qt is imported only once it is known to load."""

from __future__ import annotations

import gc
import sys
from collections.abc import Sequence

from tractor_desktop.ui.arguments import LaunchError, read_arguments
from tractor_desktop.ui.system_check import check_system


def main(words: Sequence[str] | None = None) -> int:
    # Starting makes many objects and next to no garbage. `run` then collects in its own way.
    gc.disable()
    try:
        arguments = read_arguments(words)
        check_system()
        from tractor_desktop.ui.application import run

        return run(arguments)
    except LaunchError as error:
        # A windowed program on Windows has no stderr.
        if sys.stderr is not None:
            print("tractor-desktop:", *str(error).split(), file=sys.stderr)
        return error.status
    finally:
        gc.enable()
