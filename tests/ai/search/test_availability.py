"""The game goes on without expert or master where the kernel or their weights are missing."""

import shutil
import subprocess
import sys
import zlib
from pathlib import Path

import pytest

import tractor_desktop
from tractor_desktop.ai.kernel.native import Guide, Nets
from tractor_desktop.ai.search.speed import playouts_per_second
from tractor_desktop.ai.search.weights import (
    SHIPPED_GUIDE,
    SHIPPED_WEIGHTS,
    WeightsError,
    read_weights,
)

ASK_FOR_EXPERT = """
from tractor_desktop.ai.roster import PlayerUnavailableError, available_players, load_player
print(*available_players())
try:
    load_player("expert")
except PlayerUnavailableError as error:
    print(error)
"""


def run_python(code, *flags, folder=None):
    words = [sys.executable, *flags, "-c", code]
    return subprocess.run(words, cwd=folder, capture_output=True, text=True, check=True).stdout


def copy_package(folder, *left_out):
    ignored = shutil.ignore_patterns("ui", "__pycache__", *left_out)
    shutil.copytree(
        Path(tractor_desktop.__file__).parent, folder / "tractor_desktop", ignore=ignored
    )


@pytest.mark.parametrize(
    ("flags", "cause"), [([], "was not compiled"), (["-S"], "No module named 'cython'")]
)
def test_without_the_compiled_kernel_expert_is_left_out(tmp_path, flags, cause):
    copy_package(tmp_path, "*.so", "*.pyd")
    names, reason = run_python(ASK_FOR_EXPERT, *flags, folder=tmp_path).splitlines()
    assert names == "random beginner club"
    assert "compiled simulator" in reason
    assert cause in reason


def test_without_its_weights_expert_is_left_out(tmp_path):
    copy_package(tmp_path, "assets")
    names, reason = run_python(ASK_FOR_EXPERT, folder=tmp_path).splitlines()
    assert names == "random beginner club"
    assert "expert.weights is missing or damaged" in reason


def test_with_damaged_weights_master_is_left_out_and_expert_judges(tmp_path):
    copy_package(tmp_path)
    assets = shutil.copytree(SHIPPED_GUIDE.parent, tmp_path / "tractor_desktop" / "assets" / "ai")
    damaged = bytearray(SHIPPED_GUIDE.read_bytes())
    damaged[len(damaged) // 2] ^= 1
    (assets / SHIPPED_GUIDE.name).write_bytes(damaged)
    code = ASK_FOR_EXPERT.replace("expert", "master")
    code += "from tractor_desktop.ai.roster import load_judge\nprint(load_judge().name)"
    names, reason, judge = run_python(code, folder=tmp_path).splitlines()
    assert names == "random beginner club expert"
    assert "master.weights is missing or damaged" in reason
    assert judge == "expert"


def test_loading_the_players_imports_neither_numpy_nor_cython():
    code = f"{ASK_FOR_EXPERT}\nimport sys\nprint({{'numpy', 'cython'}} & set(sys.modules))"
    names, heavy = run_python(code).splitlines()
    assert names.endswith("expert master")
    assert heavy == "set()"


@pytest.mark.parametrize("kept", [slice(0, 0), slice(0, -1), slice(1, None)])
def test_damaged_weights_are_refused(tmp_path, kept):
    damaged = tmp_path / "expert.weights"
    damaged.write_bytes(SHIPPED_WEIGHTS.read_bytes()[kept])
    with pytest.raises(WeightsError, match="missing or damaged"):
        read_weights(damaged, Nets)


def test_weights_of_the_wrong_size_are_refused(tmp_path):
    swollen = tmp_path / "master.weights"
    swollen.write_bytes(zlib.compress(bytes(20_000_000)))
    for path in (SHIPPED_WEIGHTS, swollen):
        with pytest.raises(WeightsError, match="missing or damaged"):
            read_weights(path, Guide)


def test_the_playout_rate_can_be_measured():
    assert playouts_per_second(0.01) > 0
