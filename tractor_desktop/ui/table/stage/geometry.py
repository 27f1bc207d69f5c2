"""Where everything lies on a table of a given size."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF

from tractor_desktop.engine.cards import TALON_SIZE
from tractor_desktop.engine.seats import Seat
from tractor_desktop.ui.look.deck import CARD_ASPECT, INDEX_STRIP
from tractor_desktop.ui.table.picture import Place, Zone

# The table is designed at this size, and every length below is scaled from it by ``unit``.
DESIGN_WIDTH, DESIGN_HEIGHT = 1024, 560
_MARGIN = 12
_PLATE_WIDTH, _PLATE_HEIGHT = 156, 44
_ROW_HEIGHT = 38
_LIFT = 20
_BACK_HEIGHT, _DECK_HEIGHT = 44, 70
_OPEN_HEIGHT, _LONGEST_OPEN_ROW = 64, 236
_ROOMY_STRIP = INDEX_STRIP + 0.04
"""Any more of an overlapped card shows half pips, which only add noise."""
_LAYERS = {Zone.DECK: 100, Zone.TALON: 100, Zone.FRONT: 200, Zone.CENTRE: 300, Zone.HAND: 400}


@dataclass(frozen=True, slots=True)
class Pose:
    """A card's centre, its height and how it is stacked."""

    x: float
    y: float
    height: float
    z: float = 0
    opacity: float = 1

    @property
    def rect(self) -> QRectF:
        width = self.height * CARD_ASPECT
        return QRectF(self.x - width / 2, self.y - self.height / 2, width, self.height)


class Geometry:
    def __init__(self, width: int, height: int, *, large_cards: bool = False) -> None:
        self.width, self.height = width, height
        unit = self.unit = max(0.5, min(width / DESIGN_WIDTH, height / DESIGN_HEIGHT))
        self.lift = _LIFT * unit
        self._margin = _MARGIN * unit
        self._hand_height = (164 if large_cards else 126) * unit
        # Large cards run off the bottom edge, where they have nothing more to say.
        self._hand_top = height - 136 * unit
        self.play_height = (110 if large_cards else 100) * unit
        row_top = self._hand_top - (_LIFT + 4 + _ROW_HEIGHT) * unit
        side = max(self._margin, (width - 1180 * unit) / 2)
        self.action_row = QRectF(side, row_top, width - 2 * side, _ROW_HEIGHT * unit)
        top, bottom = 64 * unit, row_top - 14 * unit
        self.centre = QPointF(width / 2, (top + bottom) / 2)
        self._reach = min((bottom - top - self.play_height) / 2, 125 * unit)
        self._wing = side + (_PLATE_WIDTH + 14) * unit
        self.drop_zone = QRectF(
            self._wing, top - 7 * unit, width - 2 * self._wing, bottom - top + 15 * unit
        )

    def plate(self, seat: Seat, *, open_hands: bool = False) -> QRectF:
        unit = self.unit
        width, height = _PLATE_WIDTH * unit, _PLATE_HEIGHT * unit
        left, right = self.action_row.left(), self.action_row.right() - width
        side_top = self.centre.y() - (112 if open_hands else 62) * unit
        x, y = {
            Seat.SOUTH: (left, self.action_row.top() - height - 8 * unit),
            Seat.EAST: (right, side_top),
            Seat.NORTH: (self.centre.x() - (330 if open_hands else 166) * unit, 8 * unit),
            Seat.WEST: (left, side_top),
        }[seat]
        return QRectF(x, y, width, height)

    def voids_spot(self, seat: Seat) -> QPointF:
        plate = self.plate(seat)
        if seat is Seat.NORTH:
            return plate.center() + QPointF(2 * plate.width() + 14 * self.unit, 0)
        return QPointF(plate.center().x(), plate.top() - 16 * self.unit)

    def declaration_spot(self, seat: Seat) -> QPointF:
        plate = self.plate(seat)
        if seat is Seat.NORTH:
            return plate.center() - QPointF(plate.width() / 2 + 72 * self.unit, 0)
        return QPointF(plate.center().x(), plate.bottom() + (_BACK_HEIGHT + 25) * self.unit)

    def speech_room(self, cards_shown: int) -> QRectF:
        """Return a line that a bubble may stand on: before the player, or beside their cards."""
        left, right = self.drop_zone.left(), self.drop_zone.right()
        if shown := self.poses(Place(Zone.FRONT, Seat.SOUTH), cards_shown):
            left, right = bounds(shown).right() + self._margin, self.action_row.right()
        return QRectF(left, self.action_row.top() - 2 * self.unit, right - left, 0)

    def corner(self) -> QPointF:
        return QPointF(self._margin, 8 * self.unit)

    def poses(self, place: Place, count: int, *, open_hands: bool = False) -> list[Pose]:
        """Lay out any pile but the player's own hand."""
        unit, z, height = self.unit, _LAYERS[place.zone], self.play_height
        x, y = self.centre.x(), self.centre.y()
        match place.zone:
            case Zone.DECK:
                height = min(_DECK_HEIGHT * unit, 2 * self._reach - height - 14 * unit)
                return [
                    Pose(x + n * unit / 2, y - n * unit / 2, height, z + n) for n in range(count)
                ]
            case Zone.CENTRE:
                return self.talon_slots()[:count]
            case Zone.TALON:
                height = (_OPEN_HEIGHT if open_hands else _BACK_HEIGHT) * unit
                span = (150 if open_hands else 66) * unit
                right = self.width - self._margin
                return _row(count, right - span / 2, 8 * unit + height / 2, height, span, z)
            case Zone.FRONT:
                return self._front(place.seat, count, z)
            case Zone.HAND:
                return self._other_hand(place.seat, count, open_hands)

    def talon_slots(self) -> list[Pose]:
        x, y = self.centre.x(), self.centre.y()
        return _row(TALON_SIZE, x, y, self.play_height, 300 * self.unit, _LAYERS[Zone.CENTRE])

    def own_hand(self, gaps_before: Sequence[bool], *, may_spread: bool = True) -> list[Pose]:
        """Lay out the player's cards, with a gap before each one that is flagged."""
        overlaps, gaps = len(gaps_before) - 1, sum(gaps_before)
        room, least_gap = self.width - 2 * self._margin, 14 * self.unit
        # Shrink the cards before letting one cover its neighbour's index or a gap close, by
        # steps, since each size has to be drawn.
        widest = (room - gaps * least_gap) / (1 + gaps + INDEX_STRIP * max(overlaps - gaps, 0))
        height = min(self._hand_height, widest / CARD_ASPECT // 6 * 6)
        width = height * CARD_ASPECT
        apart = (room - width - gaps * (width + least_gap)) / max(overlaps - gaps, 1)
        clear = width + 4 * self.unit
        strip = min(max(apart, INDEX_STRIP * width), _ROOMY_STRIP * width)
        strip = clear if may_spread and apart >= clear else strip
        left_over = room - width - strip * (overlaps - gaps)
        gap = min(width + least_gap, left_over / max(gaps, 1))
        offsets = [0, *accumulate(gap if flagged else strip for flagged in gaps_before[1:])]
        first, y = self.centre.x() - offsets[-1] / 2, self._hand_top + height / 2
        z = _LAYERS[Zone.HAND]
        return [Pose(first + offsets[n], y, height, z + n) for n in range(len(gaps_before))]

    def open_side_hand(self, seat: Seat, suit_lengths: Sequence[int]) -> list[Pose]:
        """Lay out East's or West's cards face up, a row for each suit."""
        unit, plate = self.unit, self.plate(seat, open_hands=True)
        height = _OPEN_HEIGHT * unit
        top = plate.bottom() + 8 * unit
        room = self.plate(Seat.SOUTH).top() - 4 * unit - top - height
        drop = min(0.45 * height, room / max(len(suit_lengths) - 1, 1))
        longest = height * CARD_ASPECT * (1 + _ROOMY_STRIP * (max(suit_lengths, default=0) - 1))
        span = max(plate.width(), min(longest, _LONGEST_OPEN_ROW * unit))
        x = plate.left() + span / 2 if seat is Seat.WEST else plate.right() - span / 2
        poses: list[Pose] = []
        for row, length in enumerate(suit_lengths):
            y = top + height / 2 + row * drop
            poses += _row(length, x, y, height, span, len(poses), left=True)
        return poses

    def home(self, seat: Seat, *, open_hands: bool = False) -> Pose:
        """Return the unseen spot that a seat's cards come from and its tricks go to."""
        if seat is Seat.SOUTH:
            return Pose(self.centre.x(), self._hand_top, self.play_height / 2, opacity=0)
        middle = self.plate(seat, open_hands=open_hands).center()
        return Pose(middle.x(), middle.y(), _BACK_HEIGHT * self.unit, opacity=0)

    def _front(self, seat: Seat, count: int, z: float) -> list[Pose]:
        unit, height = self.unit, self.play_height
        x, y = self.centre.x(), self.centre.y()
        if seat in (Seat.SOUTH, Seat.NORTH):
            y += self._reach if seat is Seat.SOUTH else -self._reach
            return _row(count, x, y, height, 520 * unit, z)
        span = self.drop_zone.width() / 2 - 62 * unit
        row = _row(count, 0, y, height, span, z)
        half = row[-1].rect.right() if row else 0
        # Near the middle when short, growing outwards, then inwards for a long throw.
        away = min(max(206 * unit, 158 * unit + half), self.drop_zone.width() / 2 - half)
        return _row(count, x + away if seat is Seat.EAST else x - away, y, height, span, z)

    def _other_hand(self, seat: Seat, count: int, open_hands: bool) -> list[Pose]:
        unit, plate = self.unit, self.plate(seat, open_hands=open_hands)
        height = (_OPEN_HEIGHT if open_hands else _BACK_HEIGHT) * unit
        if seat is Seat.NORTH:
            span = (470 if open_hands else _PLATE_WIDTH + 8) * unit
            y = plate.top() + height / 2 - (12 * unit if open_hands else 0) / 2
            return _row(count, plate.right() + 10 * unit + span / 2, y, height, span, 0, left=True)
        x, y = plate.center().x(), plate.bottom() + 8 * unit + height / 2
        return _row(count, x, y, height, plate.width(), 0)


def bounds(row: Sequence[Pose]) -> QRectF:
    return row[0].rect.united(row[-1].rect)


def _row(
    count: int, x: float, y: float, height: float, span: float, z: float, *, left: bool = False
) -> list[Pose]:
    """Overlap cards within a span centred on x, in its middle or from its left end."""
    width = height * CARD_ASPECT
    strip = min(_ROOMY_STRIP * width, (span - width) / max(count - 1, 1))
    first = x - (span - width if left else strip * (count - 1)) / 2
    return [Pose(first + n * strip, y, height, z + n) for n in range(count)]
