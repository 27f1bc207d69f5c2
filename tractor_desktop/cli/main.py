"""The entry point of tractor-cli: finds the command and turns failures into one line."""

from __future__ import annotations

import io
import os
import pkgutil
import sys
from collections.abc import Sequence
from importlib import import_module

import click

from tractor_desktop import __version__
from tractor_desktop.cli import commands
from tractor_desktop.cli.failures import BadInputError

_INTERRUPTED = 130


class _LazyCommands(click.Group):
    """Imports only the command that is run, so that a bot or the judge starts quickly."""

    def _modules(self) -> dict[str, str]:
        # A trailing underscore lets a module be named after a keyword.
        found = pkgutil.iter_modules(commands.__path__)
        return {module.name.rstrip("_"): module.name for module in found}

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(self._modules())

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        module = self._modules().get(cmd_name)
        if module is None:
            return None
        command: click.Command = import_module(f"{commands.__name__}.{module}").command
        return command


@click.group(cls=_LazyCommands, no_args_is_help=False)
@click.version_option(__version__)
def tractor_cli() -> None:
    """Referee, simulate and measure Tractor (Sheng Ji) without the window."""


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Redirected output on Windows is in a code page that lacks most of the world's letters.
            stream.reconfigure(errors="backslashreplace")
    try:
        status = tractor_cli.main(arguments, prog_name="tractor-cli", standalone_mode=False)
    except click.ClickException as error:
        return _report(error)
    except click.Abort:
        return _INTERRUPTED
    except OSError as error:
        place = f"{os.fsdecode(error.filename)}: " if error.filename else ""
        return _report(BadInputError(f"{place}{error.strerror or error}"))
    except MemoryError:
        # Reported outside the handler, once its traceback has let go of what filled the memory.
        pass
    else:
        return status if isinstance(status, int) else 0
    return _report(BadInputError("out of memory"))


def _report(error: click.ClickException) -> int:
    print("tractor-cli:", *error.format_message().split(), file=sys.stderr)
    return error.exit_code
