"""Where everything lies on a table of a given size."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

from PySide6.QtCore import QPointF, QRectF

from tractor_desktop.engine.cards import TALON_SIZE, Suit
from tractor_desktop.engine.seats import Seat
from tractor_desktop.ui.look.deck import CARD_ASPECT, INDEX_STRIP
from tractor_desktop.ui.table.picture import Place, Zone

DESIGN_WIDTH, DESIGN_HEIGHT = 1024, 560
"""At this size a ``unit`` is a pixel. Signs are measured in units, and cards fill the rest."""
TILE_ASPECT = 0.53
_LEAST_UNIT, _MOST_CROWDING = 0.88, 1.25
_MARGIN, _ROW_HEIGHT, _OWN_SEAT_WIDTH = 12, 36, 78
_FACE, _SMALL_FACE, _PLATE_WIDTH, _PLATE_HEIGHT = 64, 50, 118, 40
_LEAST_HAND_BAND = 76
"""Room for the player's face, however small a narrow table makes the cards."""
_PLAYS_ACROSS = 3.4
_MIDDLE_GAP = 38
"""Between North's play and South's, for the trick's points."""
_ROOMY_STRIP = INDEX_STRIP + 0.04
"""Any more of an overlapped card shows half pips, which only add noise."""
_WIDEST_HAND, _WIDEST_LARGE_HAND = 11.0, 9.6
"""In card widths: 33 cards, or 25 large ones, with the trumps apart and every suit told."""
_LEAST_SUIT_GAP, _CLEAR = 0.12, 1.09
_LAYERS = {Zone.FRONT: 200, Zone.CENTRE: 300, Zone.HAND: 400}
_BEHIND_PLATES = -100
_BACKS_SHOWN = 8


def unit_for(width: float, height: float, text_scale: float = 1.0) -> float:
    """Text grows more slowly than the table, and follows the system's size while there is room."""
    fit = min(width / DESIGN_WIDTH, height / DESIGN_HEIGHT)
    return max(_LEAST_UNIT, min(max(math.pow(fit, 0.85), text_scale), _MOST_CROWDING * fit))


@dataclass(frozen=True, slots=True)
class Pose:
    """A card's centre, its height and how it is stacked."""

    x: float
    y: float
    height: float
    z: float = 0
    opacity: float = 1
    is_tile: bool = False
    """Only the card's index is drawn, so that many can lie side by side."""

    @property
    def rect(self) -> QRectF:
        width = self.height * (TILE_ASPECT if self.is_tile else CARD_ASPECT)
        return QRectF(self.x - width / 2, self.y - self.height / 2, width, self.height)


class Geometry:
    open_hands = False

    def __init__(
        self, width: int, height: int, *, large_cards: bool = False, text_scale: float = 1.0
    ) -> None:
        self.width, self.height = width, height
        unit = self.unit = unit_for(width, height, text_scale)
        self._margin = _MARGIN * unit
        self._left = max(self._margin, (width - max(1180 * unit, 2.1 * height)) / 2)
        self._right = width - self._left
        self._is_cramped = height < 410 * unit
        self._place_hand(large_cards)
        row_top = self._hand_top - self.lift - (3 + _ROW_HEIGHT) * unit
        self.action_row = QRectF(self._left, row_top, self._right - self._left, _ROW_HEIGHT * unit)
        self._place_trick(self._trick_area())

    @property
    def caption_box(self) -> QRectF:
        return self.action_row

    @property
    def inlay(self) -> QRectF:
        """The oval on the cloth, which runs through the seats."""
        left, top = self.face(Seat.WEST).center().x(), self.face(Seat.NORTH).center().y()
        top = self.drop_zone.top() if self._is_low else top
        return QRectF(left, top, self.width - 2 * left, self.action_row.top() - 4 * self.unit - top)

    def face(self, seat: Seat) -> QRectF:
        unit, side = self.unit, (_SMALL_FACE if self._is_cramped else _FACE) * self.unit
        if seat is Seat.SOUTH:
            plate = self.plate(seat)
            side = min(side, plate.top() - 13 * unit - self.action_row.bottom())
            return QRectF(plate.center().x() - side / 2, plate.top() + 3 * unit - side, side, side)
        whole = side + (_PLATE_WIDTH - 8) * unit
        beside_play = self.centre.x() + self._trick.width() / 6 + 8 * unit
        x, y = {
            Seat.EAST: (self._right - side, self.centre.y() + 20 * unit - side),
            Seat.NORTH: (beside_play if self._is_low else self.centre.x() - whole / 2, 7 * unit),
            Seat.WEST: (self._left, self.centre.y() + 20 * unit - side),
        }[seat]
        return QRectF(x, y, side, side)

    def plate(self, seat: Seat) -> QRectF:
        """Return the place of a seat's name, which is tucked under its face."""
        unit = self.unit
        if seat is Seat.SOUTH:
            top = self.height - (46 if self._hand_height > 110 * unit else 41) * unit
            return QRectF(self._left, top, _OWN_SEAT_WIDTH * unit, 38 * unit)
        face, width, height = self.face(seat), _PLATE_WIDTH * unit, _PLATE_HEIGHT * unit
        x = face.left() + 8 * unit - width if seat is Seat.EAST else face.right() - 8 * unit
        return QRectF(
            x, face.bottom() - height - min(3 * unit, face.height() - height), width, height
        )

    def note_spots(self, seat: Seat, widths: Sequence[float]) -> list[QPointF]:
        """Return the centre of each note that is attached to a seat."""
        unit, face, plate = self.unit, self.face(seat), self.plate(seat)
        if seat is Seat.NORTH:
            x, y = plate.right() + 6 * unit, plate.bottom() - 11 * unit
            return [QPointF(x + each / 2, y - 25 * unit * n) for n, each in enumerate(widths)]
        if seat is Seat.SOUTH:
            return [QPointF(face.center().x(), face.top() - 6 * unit) for _ in widths]
        way, edge = (-1, face.right()) if seat is Seat.EAST else (1, face.left())
        ends = accumulate(each + 5 * unit for each in widths)
        return [
            QPointF(edge + way * (end - 5 * unit - each / 2), face.bottom() + 16 * unit)
            for end, each in zip(ends, widths, strict=True)
        ]

    def speech_room(self, cards_shown: int) -> QRectF:
        """Return a line that a bubble may stand on: before the player, or beside their cards."""
        left, right = self.drop_zone.left(), self.drop_zone.right()
        if shown := self.poses(Place(Zone.FRONT, Seat.SOUTH), cards_shown):
            left, right = bounds(shown).right() + self._margin, self.action_row.right()
        return QRectF(left, self.action_row.top() - 2 * self.unit, right - left, 0)

    def poses(self, place: Place, count: int, *, dealing: bool = False) -> list[Pose]:
        """Lay out any pile but a hand that lies face up."""
        unit, z = self.unit, _LAYERS.get(place.zone, 100)
        x, y = self.centre.x(), self.centre.y()
        match place.zone:
            case Zone.DECK:
                height = self._small_play
                return [
                    Pose(x + n * unit / 2, y - n * unit / 2, height, z + n) for n in range(count)
                ]
            case Zone.CENTRE:
                return self.talon_slots()[:count]
            case Zone.TALON:
                height, span = (38 if self._is_cramped else 46) * unit, 66 * unit
                return row(count, self._right - span / 2, 9 * unit + height / 2, height, span, z)
            case Zone.CAPTURED:
                height = min(64 * unit, self.face(Seat.WEST).top() - 14 * unit)
                span, top = x - 190 * unit - self._left, 9 * unit + height / 2
                return row(count, self._left + span / 2, top, height, span, z, left=True)
            case Zone.FRONT:
                return self._front(place.seat, count, z, dealing)
            case Zone.HAND:
                plate, height = self.plate(place.seat), (28 if self._is_cramped else 40) * unit
                middle = plate.center().x() + (-3 if place.seat is Seat.EAST else 3) * unit
                span = plate.width() - 26 * unit
                fan = row(
                    min(count, _BACKS_SHOWN), middle, plate.top(), height, span, _BEHIND_PLATES
                )
                return [fan[min(n, len(fan) - 1)] for n in range(count)]

    def talon_slots(self) -> list[Pose]:
        x, y, span = self.centre.x(), self.centre.y(), self._trick.width()
        return row(TALON_SIZE, x, y, self.play_height, span, _LAYERS[Zone.CENTRE])

    def hand(self, seat: Seat, suits: Sequence[Suit]) -> list[Pose]:
        """Lay out the player's cards, given each one's suit.

        They keep their size and their overlap. Room that is freed first parts the suits.
        """
        left = self._left + (_OWN_SEAT_WIDTH + 10) * self.unit
        room = self._right - left
        changes = [a is not b and Suit.TRUMPS in (a, b) for a, b in pairwise(suits)]
        breaks = [a is not b for a, b in pairwise(suits)]
        apart, overlaps = sum(changes), len(breaks) - sum(breaks)
        side_gaps = sum(breaks) - apart
        least = 1 + apart * _CLEAR + side_gaps * (INDEX_STRIP + _LEAST_SUIT_GAP)
        # Shrink the cards before one covers its neighbour's index; by steps, as each size is drawn.
        widest = room / (least + overlaps * INDEX_STRIP)
        height = min(self._hand_height, widest / CARD_ASPECT // 2 * 2)
        width = height * CARD_ASPECT
        spare = room / width - least - overlaps * INDEX_STRIP
        parting = min(spare / max(side_gaps, 1), _CLEAR - INDEX_STRIP - _LEAST_SUIT_GAP)
        easing = min((spare - parting * side_gaps) / max(overlaps, 1), _ROOMY_STRIP - INDEX_STRIP)
        steps = (
            _CLEAR if change else INDEX_STRIP + (_LEAST_SUIT_GAP + parting if parts else easing)
            for change, parts in zip(changes, breaks, strict=True)
        )
        offsets = [0, *accumulate(step * width for step in steps)]
        first = max(self.centre.x() - offsets[-1] / 2, left + width / 2)
        y, z = self._hand_top + height / 2, _LAYERS[Zone.HAND]
        return [Pose(first + offsets[n], y, height, z + n) for n in range(len(suits))]

    def home(self, seat: Seat) -> Pose:
        """Return the unseen spot that a seat's cards come from and its tricks go to."""
        middle = self.face(seat).center()
        return Pose(middle.x(), middle.y(), 40 * self.unit, opacity=0)

    def _place_hand(self, large: bool) -> None:
        room = self._right - self._left - (_OWN_SEAT_WIDTH + 10) * self.unit
        tallest = room / (_WIDEST_LARGE_HAND if large else _WIDEST_HAND) / CARD_ASPECT
        # Cards may run off the bottom edge, where they have nothing more to say.
        runs_off = large or self._is_cramped
        height = min(tallest, (0.33 if runs_off else 0.245) * self.height)
        self._hand_height = max(height // 2 * 2, 2)
        band = 0.82 * height if runs_off else height + 9 * self.unit
        self._hand_top = self.height - max(band, _LEAST_HAND_BAND * self.unit)
        self.lift = 0.14 * height

    def _trick_area(self) -> QRectF:
        unit, bottom = self.unit, self.action_row.top() - 12 * self.unit
        left, under_north = self._left + (_FACE + _PLATE_WIDTH) * unit, (_FACE + 15) * unit
        width = self.width - 2 * left
        # On a low, wide table North sits beside its play, which can then be larger.
        self._is_low = bottom < 330 * unit and self.width > 880 * unit
        top = 8 * unit if self._is_low else under_north
        return QRectF(left, top, width, bottom - top)

    def _place_trick(self, area: QRectF) -> None:
        unit, self.centre = self.unit, area.center()
        self.drop_zone = area.adjusted(0, -5 * unit, 0, 9 * unit)
        tallest = min((area.height() - _MIDDLE_GAP * unit) / 2, area.width() / _PLAYS_ACROSS)
        self.play_height = max(tallest, 30)
        # Two rows overlap the middle one's height. Three smaller rows do not.
        spread = min(area.height(), 3.1 * self.play_height)
        self._small_play = max(min(self.play_height, spread / 3 - 6 * unit), 24)
        self._trick = QRectF(area.left(), self.centre.y() - spread / 2, area.width(), spread)

    def _front(self, seat: Seat, count: int, z: float, dealing: bool) -> list[Pose]:
        unit, area, x, y = self.unit, self._trick, self.centre.x(), self.centre.y()
        width = self.play_height * CARD_ASPECT * (1 + _ROOMY_STRIP * (count - 1))
        is_long = 3 * width + 24 * unit > area.width()
        height = self._small_play if is_long or dealing else self.play_height
        if seat in (Seat.SOUTH, Seat.NORTH):
            reach = (area.height() - height) / 2
            poses = row(
                count, x, y + (reach if seat is Seat.SOUTH else -reach), height, area.width(), z
            )
            if poses and seat is Seat.NORTH and self._is_low:
                over = poses[-1].rect.right() + 4 * unit - self.face(seat).left()
                return row(count, x - max(over, 0), y - reach, height, area.width(), z)
            return poses
        # A long play on the smallest table covers its seat's name rather than its own ranks.
        legible = height * CARD_ASPECT * (1 + INDEX_STRIP * (count - 1))
        span = area.width() / 2 - 46 * unit
        may_cover = self._is_cramped and not self.open_hands
        over = max(0, min(legible - span, (_PLATE_WIDTH - 16) * unit * may_cover))
        span += over
        poses = row(count, 0, y, height, span, z)
        half = poses[-1].rect.right() if poses else 0
        away = max(0.26 * area.width(), 2 * half + 12 * unit, half + 46 * unit)
        away = min(away, area.width() / 2 + over - half)
        return row(count, x + away if seat is Seat.EAST else x - away, y, height, span, z)


def bounds(poses: Sequence[Pose]) -> QRectF:
    return poses[0].rect.united(poses[-1].rect)


def row(
    count: int, x: float, y: float, height: float, span: float, z: float, *, left: bool = False
) -> list[Pose]:
    """Overlap cards within a span centred on x, in its middle or from its left end."""
    width = height * CARD_ASPECT
    strip = min(_ROOMY_STRIP * width, (span - width) / max(count - 1, 1))
    first = x - (span - width if left else strip * (count - 1)) / 2
    return [Pose(first + n * strip, y, height, z + n) for n in range(count)]
