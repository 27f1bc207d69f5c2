import pytest
from PySide6.QtCore import QCoreApplication, QEvent

from tests.support.histories import opened
from tractor_desktop.ui.statistics.panel import StatisticsPanel


@pytest.fixture
def history(tmp_path):
    with opened(tmp_path / "data") as history:
        yield history


@pytest.fixture
def open_panel(qtbot, history):
    # qtbot keeps no reference, and a window must outlive the dialogs that it is still deleting.
    panels = []

    def show(key=None, **options):
        panel = StatisticsPanel(history)
        panels.append(panel)
        panel.resize(1024, 600)
        panel.show_match(key, **options)
        with qtbot.waitActive(panel):
            panel.show()
            panel.activateWindow()
        return panel

    yield show
    for panel in panels:
        panel.close()
        panel.deleteLater()
        QCoreApplication.sendPostedEvents(panel, QEvent.Type.DeferredDelete)
