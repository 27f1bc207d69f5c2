from itertools import combinations, pairwise

import pytest
from PySide6.QtCore import QRectF

from tractor_desktop.engine.cards import Suit
from tractor_desktop.engine.seats import SEATS, Seat
from tractor_desktop.ui.look.deck import INDEX_STRIP
from tractor_desktop.ui.table.picture import CAPTURED, TALON, Place, Zone
from tractor_desktop.ui.table.stage.geometry import Geometry, bounds
from tractor_desktop.ui.table.stage.open_geometry import OpenGeometry

SIZES = [(896, 300), (896, 350), (896, 394), (1366, 640), (1200, 1000), (2560, 900), (3840, 2000)]


def suits(*lengths):
    return [suit for suit, n in zip(reversed(Suit), lengths, strict=False) for _ in range(n)]


def assert_apart(boxes, plan):
    felt = QRectF(0, 0, plan.width, plan.height)
    assert [name for name, box in boxes.items() if not felt.contains(box)] == []
    inner = {name: box.adjusted(1, 1, -1, -1) for name, box in boxes.items()}
    assert [(a, b) for a, b in combinations(boxes, 2) if inner[a].intersects(inner[b])] == []


def seats_of(plan):
    return {seat: plan.face(seat).united(plan.plate(seat)) for seat in SEATS}


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("large", [False, True])
def test_33_cards_fit_with_every_index_showing_and_a_gap_before_each_suit(size, large):
    plan, held = Geometry(*size, large_cards=large), suits(12, 6, 5, 5, 5)
    poses = plan.hand(Seat.SOUTH, held)
    assert poses[0].rect.left() >= plan.plate(Seat.SOUTH).right()
    assert poses[-1].rect.right() <= size[0]
    for (left, a), (right, b) in pairwise(zip(poses, held, strict=True)):
        least = INDEX_STRIP if a is b else INDEX_STRIP + 0.1
        assert right.x - left.x >= left.rect.width() * least - 1e-6
    assert poses[12].rect.left() > poses[11].rect.right()


@pytest.mark.parametrize("size", SIZES)
def test_a_shrinking_hand_keeps_its_size_and_its_spacing_never_jumps(size):
    plan, held = Geometry(*size), suits(9, 6, 5, 5)
    hands = [plan.hand(Seat.SOUTH, held[:count]) for count in range(25, 1, -1)]
    assert len({poses[0].height for poses in hands}) == 1
    strips = [(poses[1].x - poses[0].x) / poses[0].rect.width() for poses in hands]
    assert max(strips) - min(strips) < 0.05


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("text_scale", [1, 2])
@pytest.mark.parametrize("count", [1, 2, 4, 6, 10])
def test_plays_seats_and_piles_keep_clear_of_each_other(size, text_scale, count):
    plan = Geometry(*size, text_scale=text_scale)
    places = {Place(Zone.FRONT, seat): count for seat in SEATS} | {CAPTURED: 24, TALON: 8}
    boxes = {place: bounds(plan.poses(place, cards)) for place, cards in places.items()}
    assert_apart(boxes | seats_of(plan) | {"buttons": plan.action_row}, plan)


@pytest.mark.parametrize("size", [(536, 345), (640, 400), (720, 345), (760, 560), *SIZES])
def test_norths_notes_keep_clear_of_the_talon_and_the_player_keeps_a_face(size):
    plan = Geometry(*size)
    width, talon = 100 * plan.unit, bounds(plan.poses(TALON, 8))
    assert all(at.x() + width / 2 < talon.left() for at in plan.note_spots(Seat.NORTH, [width] * 2))
    assert plan.face(Seat.SOUTH).height() > 28 * plan.unit


@pytest.mark.parametrize("seat", [Seat.EAST, Seat.WEST])
def test_a_long_play_shows_its_ranks_on_the_reviews_smallest_table(seat):
    plan = Geometry(536, 345)
    first, second, *_ = poses = plan.poses(Place(Zone.FRONT, seat), 6)
    assert second.x - first.x > 0.999 * INDEX_STRIP * first.rect.width()
    assert not bounds(poses).intersects(plan.face(seat))


def test_cards_in_play_grow_with_the_window():
    heights = [Geometry(width, width // 2).play_height for width in (900, 1366, 1920, 3840)]
    assert all(small * 1.2 < large for small, large in pairwise(heights))


@pytest.mark.parametrize("size", [(536, 330), (950, 470), (1440, 800)])
@pytest.mark.parametrize("lengths", [(9, 6, 5, 5), (19, 2, 2, 1, 1), (12, 10, 6, 5)])
def test_open_hands_lie_side_by_side_and_clear_of_the_trick(size, lengths):
    plan = OpenGeometry(*size)
    boxes = seats_of(plan) | {"caption": plan.caption_box, "talon": bounds(plan.poses(TALON, 8))}
    for seat in SEATS:
        boxes["play", seat] = bounds(plan.poses(Place(Zone.FRONT, seat), 4))
        tiles = plan.hand(seat, suits(*lengths)) if seat is not Seat.SOUTH else []
        boxes |= {(seat, place): tile.rect for place, tile in enumerate(tiles)}
    assert_apart(boxes, plan)
