import gc
import threading
import weakref

from PySide6.QtCore import QObject

from tests.support.table import wait_until
from tractor_desktop.ui.garbage import collect_on_this_thread


def test_a_cycle_is_freed_on_the_gui_thread_however_busy_a_worker_is(qtbot):
    owner, litter, freed_on, made = QObject(), QObject(), [], []
    collect_on_this_thread(owner)
    litter.itself = litter
    weakref.finalize(litter, lambda: freed_on.append(threading.current_thread()))
    del litter
    enough = 3 * gc.get_threshold()[0]
    worker = threading.Thread(target=lambda: made.extend([] for _ in range(enough)))
    worker.start()
    worker.join()
    wait_until(lambda: freed_on)
    assert freed_on == [threading.main_thread()]
