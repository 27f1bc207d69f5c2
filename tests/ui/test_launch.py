import os
import subprocess
import sys

import pytest

from tractor_desktop.store.history import History
from tractor_desktop.ui.launch import main
from tractor_desktop.ui.system_check import explain


def launch(*words, **environment):
    command = [sys.executable, "-m", "tractor_desktop", *map(str, words)]
    return subprocess.run(
        command, capture_output=True, text=True, env=os.environ | environment, timeout=300
    )


def test_autoplay_plays_a_round_photographs_it_and_touches_no_other_folder(tmp_path, sit):
    person = sit(seed=1)
    person.close()
    data, shots, home = tmp_path / "data", tmp_path / "shots", tmp_path / "home"
    folders = dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(home))
    words = "--data-dir", data, "--autoplay", 1, "--screenshots", shots, "--lang", "eu"
    run = launch(*words, **folders)
    assert run.returncode == 0, run.stderr
    assert "QPainter" not in run.stderr
    names = " ".join(sorted(path.name for path in shots.iterdir()))
    for phase in ("dealing", "burying", "playing", "talon", "summary", "statistics"):
        assert phase in names
    assert not home.exists()
    history = History.open(data)
    assert history.resume_latest(autoplayed=True).match.result is not None
    assert history.resume_latest(autoplayed=False).match.result is None
    history.close()


@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        ("--seed many", 2, "--seed"),
        ("--autoplay 0", 2, "1 or more"),
        ("--player club", 2, "--autoplay"),
        ("--lang xx", 2, "choose en, eu"),
        ("--turbo", 2, "--turbo"),
        ("--autoplay 1 --player nobody", 1, "nobody"),
    ],
)
def test_bad_input_gets_one_line_and_its_status(tmp_path, capsys, words, status, cause):
    assert main([*words.split(), "--data-dir", str(tmp_path)]) == status
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


@pytest.mark.parametrize(
    ("library", "package"),
    [
        ("libEGL.so.1", "libegl1"),
        ("libxcb-cursor.so.0", "libxcb-cursor0"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
        ("libdbus-1.so.3", "libdbus-1-3"),
        ("libglib-2.0.so.0", "libglib2.0-0"),
    ],
)
def test_a_missing_library_is_named_with_its_package(library, package):
    message = explain(f"{library}: cannot open shared object file: No such file or directory")
    assert library in message
    assert message.endswith(f"apt install {package}")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a screen")
def test_no_screen_is_a_message_and_not_an_abort(tmp_path):
    run = launch("--data-dir", tmp_path, QT_QPA_PLATFORM="", DISPLAY="", WAYLAND_DISPLAY="")
    assert run.returncode == 1
    assert "no screen" in run.stderr
