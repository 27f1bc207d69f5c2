"""The command line of tractor-desktop. Reading it needs no Qt."""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

from tractor_desktop import __version__
from tractor_desktop.store.folders import default_data_dir

FAILED, BAD_INPUT = 1, 2
_DEFAULT_PLAYER = "club"


class LaunchError(Exception):
    """The game cannot start, for a reason that fits on one line."""

    def __init__(self, reason: str, status: int) -> None:
        super().__init__(reason)
        self.status = status


@dataclass(frozen=True)
class Arguments:
    record: Path | None
    data_dir: Path
    lang: str | None
    seed: int | None
    autoplay: int | None
    player: str | None
    screenshots: Path | None


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise LaunchError(message, BAD_INPUT)


def read_arguments(words: Sequence[str] | None) -> Arguments:
    parser = _Parser(prog="tractor-desktop", description="Play Tractor against the computer.")
    add = parser.add_argument
    add("record", nargs="?", type=Path, metavar="RECORD", help="a match record to replay")
    add("--data-dir", type=Path, metavar="DIR", help="keep history, settings and logs here")
    add("--lang", metavar="CODE", help="the language for this run, such as en, eu or zh_CN")
    add("--seed", type=int, metavar="N", help="start a new match whose deals follow from N")
    add("--autoplay", type=int, metavar="N", help="let the computer play N rounds, then exit")
    add("--player", metavar="NAME", help=f"with --autoplay: who plays (default {_DEFAULT_PLAYER})")
    add("--screenshots", type=Path, metavar="DIR", help="with --autoplay: save each phase here")
    add("--version", action="version", version=f"%(prog)s {__version__}")
    given = parser.parse_args(words)
    if given.autoplay is None:
        if given.player is not None or given.screenshots is not None:
            parser.error("--player and --screenshots go with --autoplay")
    elif given.autoplay < 1:
        parser.error("--autoplay takes a number of rounds, 1 or more")
    elif given.record is not None:
        parser.error("--autoplay cannot be given a record")
    elif given.player is None:
        given.player = _DEFAULT_PLAYER
    given.data_dir = (given.data_dir or default_data_dir()).expanduser()
    if given.data_dir.is_file():
        parser.error(f"--data-dir {given.data_dir} is a file, not a folder")
    return Arguments(**vars(given))
