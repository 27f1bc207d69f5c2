import pytest

from tests.support.monkey import HURRIED, Monkey
from tractor_desktop.controller.seating import strongest
from tractor_desktop.ui.table.pace import Pace


@pytest.mark.parametrize("seed", [1, 2])
def test_random_input_raises_nothing_jams_nothing_and_leaves_the_scene_true(
    qtbot, tmp_path, monkeypatch, seed
):
    monkeypatch.setattr(Pace, "of", lambda settings: HURRIED)
    monkey = Monkey(tmp_path, seed, opponents=strongest() if seed % 2 else "club")
    try:
        monkey.run(600)
    finally:
        monkey.person.close()
    assert monkey.actions > 120
