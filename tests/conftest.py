import gc
import os

import pytest
from hypothesis import settings

from tractor_desktop.ui.garbage import collect_if_due

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def garbage_on_the_main_thread():
    """As in the game, no worker's thread may free a Qt object."""
    gc.disable()
    yield
    collect_if_due()
