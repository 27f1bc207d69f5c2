"""Answers requests that come one JSON object a line, as the judge and the bots do."""

from __future__ import annotations

import codecs
from collections.abc import Callable, Iterator, Mapping
from typing import BinaryIO

import msgspec

MAX_LINE_BYTES = 1 << 20
_KEPT_AT_EACH_END = 150


def serve(answer: Callable[[bytes], Mapping[str, object]], source: BinaryIO, sink: BinaryIO) -> int:
    """Reply to every line that is not blank, and return how many replies were errors.

    ``answer`` raises ``ValueError`` (or msgspec does) for a line that it cannot answer.
    """
    errors = 0
    for line in _lines(source):
        try:
            if line is None:
                raise ValueError(f"the line is longer than {MAX_LINE_BYTES} bytes")
            reply = answer(line)
        except (ValueError, msgspec.MsgspecError, RecursionError) as error:
            reply, errors = {"error": _complaint(error)}, errors + 1
        sink.write(msgspec.json.encode(reply) + b"\n")
        sink.flush()
    return errors


def _complaint(error: Exception) -> str:
    if isinstance(error, RecursionError):
        return "the line is nested too deeply"
    # A message may quote a huge value, and says at its end where that value stood.
    message = str(error)
    if len(message) > 2 * _KEPT_AT_EACH_END:
        return f"{message[:_KEPT_AT_EACH_END]}...{message[-_KEPT_AT_EACH_END:]}"
    return message


def _lines(source: BinaryIO) -> Iterator[bytes | None]:
    """Yield each line, or None for one that is too long to keep."""
    while line := source.readline(MAX_LINE_BYTES + 1):
        if len(line) > MAX_LINE_BYTES:
            while line and not line.endswith(b"\n"):
                line = source.readline(MAX_LINE_BYTES)
            yield None
        elif text := line.removeprefix(codecs.BOM_UTF8).strip():
            yield text
