import os
import subprocess
import sys
import wave
from unittest.mock import Mock

import numpy as np
import pytest
from PySide6.QtCore import QObject, Signal

from tools.sounds import synthesise
from tractor_desktop.ui.look.sounds import Sound, Sounds

PLAY_EVERYTHING = """
import sys
from PySide6.QtCore import QCoreApplication
from tractor_desktop.ui.look.sounds import Sound, Sounds
{prelude}
application = QCoreApplication([])
paths = application.libraryPaths()
sounds = Sounds()
sounds.set_volume({volume})
for sound in Sound:
    sounds.play(sound)
    application.processEvents()
assert application.libraryPaths() == paths
print(sys.modules.get("PySide6.QtMultimedia") is not None)
"""


def play_everything(tmp_path, volume, prelude=""):
    no_server = {"PULSE_SERVER": f"unix:{tmp_path}/none", "PIPEWIRE_RUNTIME_DIR": str(tmp_path)}
    script = PLAY_EVERYTHING.format(volume=volume, prelude=prelude)
    run = subprocess.run(
        [sys.executable, "-c", script], env=os.environ | no_server, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stderr
    return run


@pytest.mark.parametrize("sound", Sound)
def test_each_file_is_the_quiet_click_free_sound_that_the_script_makes(sound):
    with wave.open(str(sound.path)) as file:
        samples = np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32767
    assert samples == pytest.approx(synthesise(sound), abs=1e-4)
    assert 0.05 < np.abs(samples).max() < 0.3
    assert (samples[0], samples[-1]) == (0, 0)


def test_nothing_is_loaded_at_volume_zero(tmp_path):
    assert play_everything(tmp_path, volume=0).stdout.strip() == "False"


def test_a_failed_import_is_silence(tmp_path):
    assert play_everything(tmp_path, 50, 'sys.modules["PySide6.QtMultimedia"] = None').stderr == ""


@pytest.mark.skipif(sys.platform != "linux", reason="only here can the device be taken away")
def test_no_device_is_silence_on_the_console_too(tmp_path):
    assert play_everything(tmp_path, volume=50).stderr == ""


def test_a_device_that_appears_later_is_used(qapp, monkeypatch):
    multimedia = pytest.importorskip("PySide6.QtMultimedia", exc_type=ImportError)
    device, played = Mock(), []

    class Devices(QObject):
        audioOutputsChanged = Signal()
        defaultAudioOutput = staticmethod(lambda: device)

    monkeypatch.setattr(multimedia, "QMediaDevices", Devices)
    monkeypatch.setattr(multimedia, "QSoundEffect", lambda: Mock(play=lambda: played.append(1)))
    sounds = Sounds()
    sounds.set_volume(50)
    for is_absent, heard in ((True, []), (False, [1])):
        device.isNull.return_value = is_absent
        sounds.play(Sound.PLAY)
        assert played == heard
        sounds._devices.audioOutputsChanged.emit()
