import pytest

from tests.support.table import QUICK, Sitting
from tractor_desktop.ui.table.pace import TOP_SPEED, Pace


@pytest.fixture
def sit(qtbot, tmp_path):
    """Open the window on a match. qtbot fails the test if any slot raises."""
    sittings = []

    def open_window(settings=QUICK, **match):
        sittings.append(Sitting(tmp_path / "data", settings, **match))
        return sittings[-1]

    yield open_window
    for sitting in sittings:
        sitting.close()


@pytest.fixture
def no_waits(monkeypatch):
    monkeypatch.setattr(Pace, "of", lambda settings: TOP_SPEED)
