"""The table with every hand face up. The other three lie as tiles, side by side."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import groupby

from PySide6.QtCore import QRectF

from tractor_desktop.engine.cards import HAND_SIZE, TALON_SIZE, Suit
from tractor_desktop.engine.seats import Seat
from tractor_desktop.ui.table.picture import Place, Zone
from tractor_desktop.ui.table.stage.geometry import TILE_ASPECT, Geometry, Pose

_FACE, _SEAT_WIDTH = 42, 156
_COLUMNS, _ROWS = 9, 4
"""What a side hand has room for at the least, which is enough for a starter's 33 cards."""
_PITCH, _SUIT_GAP = 1.05, 0.35


class OpenGeometry(Geometry):
    open_hands = True

    def face(self, seat: Seat) -> QRectF:
        if seat is Seat.SOUTH:
            return super().face(seat)
        unit, side = self.unit, _FACE * self.unit
        if seat is Seat.NORTH:
            used = _SEAT_WIDTH * unit + self._tile_width * self._north_span(HAND_SIZE, 4)
            x = max(self._left, (self.width - used) / 2)
            return QRectF(x, (self._top_band - side) / 2, side, side)
        x = self._right - side if seat is Seat.EAST else self._left
        return QRectF(x, self._top_band, side, side)

    def poses(self, place: Place, count: int, *, dealing: bool = False) -> list[Pose]:
        if place.zone is not Zone.TALON:
            return super().poses(place, count, dealing=dealing)
        width = self._talon_tile
        left = self._right - TALON_SIZE * _PITCH * width
        top = self.action_row.bottom() - width / TILE_ASPECT
        return [_tile(left + n * _PITCH * width, top, width) for n in range(count)]

    def hand(self, seat: Seat, suits: Sequence[Suit]) -> list[Pose]:
        lengths = [len(list(run)) for _, run in groupby(suits)]
        if seat is Seat.SOUTH:
            return super().hand(seat, suits)
        return self._north_hand(lengths) if seat is Seat.NORTH else self._side_hand(seat, lengths)

    @property
    def caption_box(self) -> QRectF:
        talon = TALON_SIZE * _PITCH * self._talon_tile + 64 * self.unit
        return self.action_row.adjusted(0, 0, -talon, 0)

    @property
    def inlay(self) -> QRectF:
        return self.drop_zone

    @property
    def _talon_tile(self) -> float:
        return min(self._tile_width, self.action_row.height() * TILE_ASPECT)

    def _trick_area(self) -> QRectF:
        unit, across = self.unit, self._right - self._left
        self._is_low = False
        bottom = self.action_row.top() - 4 * unit
        # North's row and the sides' rows share the height, with a seat's name between them.
        by_height = (bottom - (_FACE + 18) * unit) / (1 + _ROWS * _PITCH) * TILE_ASPECT
        by_north = (across - _SEAT_WIDTH * unit) / self._north_span(HAND_SIZE, 4)
        self._tile_width = max(min(by_height, by_north, 0.26 * across / (_COLUMNS * _PITCH)), 8)
        self._top_band = max(self._tile_width / TILE_ASPECT, _FACE * unit) + 14 * unit
        self._wing = max(_COLUMNS * _PITCH * self._tile_width, _SEAT_WIDTH * unit)
        left = self._left + self._wing + 6 * unit
        return QRectF(
            left, self._top_band, self.width - 2 * left, bottom - 6 * unit - self._top_band
        )

    def _north_span(self, cards: int, gaps: int) -> float:
        return cards * _PITCH + gaps * _SUIT_GAP

    def _north_hand(self, lengths: Sequence[int]) -> list[Pose]:
        left = self.face(Seat.NORTH).left() + _SEAT_WIDTH * self.unit
        span = self._north_span(max(sum(lengths), 1), max(len(lengths) - 1, 0))
        width = min(self._tile_width, (self._right - left) / span)
        top = (self._top_band - width / TILE_ASPECT) / 2
        poses: list[Pose] = []
        for suit, length in enumerate(lengths):
            start = self._north_span(len(poses), suit)
            poses += [_tile(left + (start + n * _PITCH) * width, top, width) for n in range(length)]
        return poses

    def _side_hand(self, seat: Seat, lengths: Sequence[int]) -> list[Pose]:
        """Each suit starts a row if there are rows enough, and else follows on from the last."""
        width, top = self._tile_width, self.face(seat).bottom() + 4 * self.unit
        across, down = _PITCH * width, _PITCH * width / TILE_ASPECT
        columns = max(int(self._wing / across + 0.01), 1)
        room = int((self.action_row.top() - top) / down + 0.01)
        if sum(math.ceil(length / columns) for length in lengths) > room:
            lengths = [sum(lengths)]
        left = self._right - columns * across if seat is Seat.EAST else self._left
        poses: list[Pose] = []
        for length in lengths:
            for n in range(length):
                poses.append(_tile(left + n % columns * across, top + n // columns * down, width))
            top += math.ceil(length / columns) * down
        return poses


def _tile(left: float, top: float, width: float) -> Pose:
    height = width / TILE_ASPECT
    return Pose(left + width / 2, top + height / 2, height, is_tile=True)
