"""The tabs of the statistics, in their order."""

from enum import IntEnum


class Tab(IntEnum):
    PROGRESS = 0
    MATCH = 1
    TRENDS = 2
    MATCHES = 3
