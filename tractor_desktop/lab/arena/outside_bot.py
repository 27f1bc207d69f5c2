"""Another program, asked over the bot protocol and trusted with nothing."""

from __future__ import annotations

import os
import shlex
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread

import psutil

from tractor_desktop.engine.cards import Cards
from tractor_desktop.engine.view import SeatView
from tractor_desktop.lab.bot_protocol import read_reply, write_request
from tractor_desktop.lab.json_lines import MAX_LINE_BYTES

_SECONDS_TO_LEAVE = 1.0


def read_command(command: str, *, windows: bool = sys.platform == "win32") -> list[str]:
    """Split a command line into words. On Windows a backslash is part of a path, not an escape."""
    lexer = shlex.shlex(command, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if windows:
        lexer.escape, lexer.quotes = "", '"'
    try:
        words = list(lexer)
    except ValueError as error:
        raise ValueError(f"cannot read the command {command!r}: {str(error).lower()}") from None
    if not words:
        raise ValueError("exec: must be followed by a command")
    return words


def find_command(command: str) -> list[str]:
    """Return a command's words, its program located, or raise ``ValueError``."""
    name, *arguments = read_command(command)
    program = shutil.which(os.path.expanduser(name))  # noqa: PTH111 - a Path would drop "./"
    if program is None:
        raise ValueError(f"there is no program {name!r} to run")
    return [program, *arguments]


class OutsideBot:
    """One running bot. After a fault its replies may be out of step, so close it."""

    def __init__(self, command: str) -> None:
        # In a session of its own it is spared the terminal's Ctrl+C, and can be ended whole.
        self._process = subprocess.Popen(
            find_command(command),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
        )
        self._family = [psutil.Process(self._process.pid)]
        self._requests: SimpleQueue[bytes | None] = SimpleQueue()
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        self.has_answered = False
        # Pipes cannot be read or written with a time limit on Windows, but a queue can.
        Thread(target=self._converse, daemon=True).start()

    def ask(self, view: SeatView, seed: int, timeout: float) -> Cards:
        """Return the bot's cards, or raise ``ValueError`` or ``TimeoutError``."""
        self._requests.put(write_request(view, seed) + b"\n")
        try:
            line = self._replies.get(timeout=timeout)
        except Empty:
            raise TimeoutError from None
        if not line:
            raise ValueError("it stopped without a reply")
        if not self.has_answered:
            self.has_answered = True
            self._find_family()
        return read_reply(line)

    def cpu_seconds(self) -> float:
        """Return the processor time used so far, with that of programs that it has started."""
        seconds = 0.0
        for process in self._family:
            with suppress(psutil.Error):
                times = process.cpu_times()
                seconds += times.user + times.system + times.children_user + times.children_system
        return seconds

    def close(self) -> None:
        """End its input, give it a moment to leave, then end it and all that it has started."""
        self._find_family()
        self._requests.put(None)
        self._replies.put(b"")
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_SECONDS_TO_LEAVE)
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)
        for process in self._family:
            with suppress(psutil.Error):
                process.kill()
        self._process.wait()

    def _find_family(self) -> None:
        """A launcher or a script may leave the thinking to a process under it."""
        with suppress(psutil.Error):
            found = self._family[0].children(recursive=True)
            self._family = list(dict.fromkeys(self._family + found))

    def _converse(self) -> None:
        stdin, stdout = self._process.stdin, self._process.stdout
        assert stdin is not None
        assert stdout is not None
        with suppress(OSError), stdout, stdin:
            while request := self._requests.get():
                stdin.write(request)
                stdin.flush()
                self._replies.put(stdout.readline(MAX_LINE_BYTES))
        self._replies.put(b"")
