"""The checksum of a row. It is part of the stored format."""

from collections.abc import Sequence
from zlib import crc32

from msgspec.msgpack import encode


def checksum(table: str, values: Sequence[object]) -> int:
    """Take the values as SQLite returns them."""
    return crc32(encode((table, *values)))
