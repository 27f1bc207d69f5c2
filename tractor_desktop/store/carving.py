"""Reads the records off each page of a damaged SQLite file.

SQLite reaches a row only through the header, the schema and the pages above it, so one spoilt page
can hide any number of sound ones. The layout is that of https://sqlite.org/fileformat2.html.
"""

from __future__ import annotations

import struct
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from tractor_desktop.store.database import companion
from tractor_desktop.store.layout import Values

MAGIC = b"SQLite format 3\0"

_USUAL_PAGE_SIZE = 4096
_PAGE_SIZES = {1 << power for power in range(9, 16)}
_INDEX_INTERIOR, _TABLE_INTERIOR, _INDEX_LEAF, _TABLE_LEAF = 2, 5, 10, 13
_NUMBER_SIZES = (0, 1, 2, 3, 4, 6, 8, 8, 0, 0)
_NULL, _FLOAT, _ZERO, _ONE, _FIRST_STRING = 0, 7, 8, 9, 12
_LOG_HEADER, _FRAME_HEADER = 32, 24
_SPOILT = (IndexError, KeyError, ValueError, struct.error)


class Cell(NamedTuple):
    rowid: int | None
    """None in an index, or in a table without rowids."""
    record: bytes


def cells_of(path: Path) -> Iterator[Cell]:
    """Yield what looks like a record on any page in use, but for the first, the header's."""
    pages, reserved = _read_pages(path)
    for number in sorted(pages.keys() - _free_pages(pages) - {1}):
        page = pages[number]
        if page[0] == _TABLE_INTERIOR:
            continue
        start = 12 if page[0] == _INDEX_INTERIOR else 8
        cells = min(int.from_bytes(page[3:5]), (len(page) - start) // 2)
        for offset in struct.unpack_from(f">{cells}H", page, start):
            with suppress(*_SPOILT):
                yield _cell(pages, page, offset, len(page) - reserved)


def values_of(record: bytes) -> Values | None:
    values: list[object] = []
    with suppress(*_SPOILT):
        body, at = _varint(record, 0)
        header_end = body
        while at < header_end:
            kind, at = _varint(record, at)
            size = _NUMBER_SIZES[kind] if kind < _FIRST_STRING else (kind - _FIRST_STRING) // 2
            values.append(_value(kind, record[body : body + size]))
            body += size
        if body == len(record):
            return tuple(values)
    return None


def _value(kind: int, data: bytes) -> object:
    if kind >= _FIRST_STRING:
        return data.decode(errors="replace") if kind % 2 else data
    if kind == _NULL:
        return None
    if kind == _FLOAT:
        return struct.unpack(">d", data)[0]
    return kind - _ZERO if kind in (_ZERO, _ONE) else int.from_bytes(data, signed=True)


def _cell(pages: dict[int, bytes], page: bytes, offset: int, usable: int) -> Cell:
    # A page whose own kind is spoilt is tried as a table's.
    in_index = page[0] in (_INDEX_INTERIOR, _INDEX_LEAF)
    size, at = _varint(page, offset + 4 * (page[0] == _INDEX_INTERIOR))
    rowid, at = (None, at) if in_index else _varint(page, at)
    most = (usable - 12) * 64 // 255 - 23 if in_index else usable - 35
    if size <= most:
        return Cell(rowid, page[at : at + size])
    least = (usable - 12) * 32 // 255 - 23
    local = least + (size - least) % (usable - 4)
    local = local if local <= most else least
    record, link, seen = page[at : at + local], page[at + local : at + local + 4], set()
    while len(record) < size:
        if link in seen:
            raise ValueError("the overflow pages run in a circle")
        seen.add(link)
        overflow = pages[int.from_bytes(link)]
        record, link = record + overflow[4:usable], overflow[:4]
    return Cell(rowid, record[:size])


def _varint(data: bytes, at: int) -> tuple[int, int]:
    value = 0
    for place in range(at, at + 8):
        value = value << 7 | data[place] & 0x7F
        if data[place] < 0x80:
            return value, place + 1
    raise ValueError("no history holds so large a number")


def _read_pages(path: Path) -> tuple[dict[int, bytes], int]:
    """Return the pages by number, and how many bytes each keeps in reserve."""
    pages, size, reserved = {}, _USUAL_PAGE_SIZE, 0
    with path.open("rb", buffering=0) as file:
        with suppress(OSError, IndexError):
            header = file.read(100)
            if header.startswith(MAGIC) and int.from_bytes(header[16:18]) in _PAGE_SIZES:
                size, reserved = int.from_bytes(header[16:18]), header[20]
        for number, start in enumerate(range(0, path.stat().st_size, size), start=1):
            # A bad sector costs only its own page.
            with suppress(OSError):
                file.seek(start)
                pages[number] = file.read(size).ljust(size, b"\0")
    with suppress(FileNotFoundError):
        pages = _with_log(pages, companion(path, "-wal").read_bytes(), size)
    return pages, reserved


def _with_log(pages: dict[int, bytes], log: bytes, size: int) -> dict[int, bytes]:
    """Apply the commits in the write-ahead log. Frames with another salt are left over."""
    pending, last = {}, None
    for start in count(_LOG_HEADER, _FRAME_HEADER + size):
        frame = log[start : start + _FRAME_HEADER + size]
        if len(frame) < _FRAME_HEADER + size or frame[8:16] != log[16:24]:
            break
        number, pages_after_commit = struct.unpack_from(">II", frame)
        pending[number] = frame[_FRAME_HEADER:]
        if pages_after_commit:
            pages |= pending
            pending, last = {}, pages_after_commit
    return {number: page for number, page in pages.items() if last is None or number <= last}


def _free_pages(pages: dict[int, bytes]) -> set[int]:
    """They may hold deleted rows. A list that does not add up is not believed."""
    free: set[int] = set()
    with suppress(*_SPOILT):
        trunk, total = struct.unpack_from(">II", pages[1], 32)
        while trunk and trunk not in free:
            following, leaves = struct.unpack_from(">II", pages[trunk])
            free |= {trunk, *struct.unpack_from(f">{leaves}I", pages[trunk], 8)}
            trunk = following
        if len(free) == total:
            return free
    return set()
