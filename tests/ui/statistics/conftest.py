import pytest
from PySide6.QtCore import QCoreApplication, QEvent

from tractor_desktop.controller.profile import Profile
from tractor_desktop.ui.records import Records
from tractor_desktop.ui.statistics.panel import StatisticsPanel
from tractor_desktop.ui.statistics.tab import Tab


@pytest.fixture
def profile(qapp, tmp_path):
    profile = Profile(tmp_path / "data")
    yield profile
    profile.close()


@pytest.fixture
def history(profile):
    return profile.history


@pytest.fixture
def open_panel(qtbot, profile):
    # qtbot keeps no reference, and a window must outlive the dialogs that it is still deleting.
    panels = []

    def show(key=None, tab=Tab.MATCH, **options):
        panel = StatisticsPanel(profile)
        records = Records(profile.history, panel)
        panel.export_requested.connect(records.export_match)
        panel.saving_requested.connect(records.save_rounds)
        panels.append(panel)
        panel.resize(1024, 600)
        panel.show_match(key, **options)
        with qtbot.waitActive(panel):
            panel.show()
            panel.activateWindow()
        panel.show_page(tab)
        return panel

    yield show
    for panel in panels:
        panel.close()
        panel.deleteLater()
        QCoreApplication.sendPostedEvents(panel, QEvent.Type.DeferredDelete)
