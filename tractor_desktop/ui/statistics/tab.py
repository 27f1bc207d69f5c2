"""The tabs of the statistics, in their order."""

from enum import IntEnum


class Tab(IntEnum):
    MATCH = 0
    TRENDS = 1
    MATCHES = 2
