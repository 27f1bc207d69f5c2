"""The game goes on without expert or master where the kernel or their weights are missing."""

import ast
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import tractor_desktop
from tractor_desktop.ai.roster import load_judge
from tractor_desktop.ai.search.code_digest import HASHED_PACKAGES
from tractor_desktop.ai.search.speed import playouts_per_second
from tractor_desktop.ai.search.weights import (
    SHIPPED_DEEP,
)

ASK_FOR_EXPERT = """
from tractor_desktop.ai.roster import PlayerUnavailableError, available_players, load_player
print(*available_players())
try:
    load_player("expert")
except PlayerUnavailableError as error:
    print(error)
"""


def run_python(code, folder=None):
    words = [sys.executable, "-c", code]
    return subprocess.run(words, cwd=folder, capture_output=True, text=True, check=True).stdout


def copy_package(folder, *left_out):
    ignored = shutil.ignore_patterns("ui", "__pycache__", *left_out)
    shutil.copytree(
        Path(tractor_desktop.__file__).parent, folder / "tractor_desktop", ignore=ignored
    )


def test_without_the_compiled_kernel_expert_is_left_out(tmp_path):
    copy_package(tmp_path, "*.so", "*.pyd")
    names, reason = run_python(ASK_FOR_EXPERT, folder=tmp_path).splitlines()
    assert names == "random beginner club"
    assert "compiled simulator" in reason
    assert "No module named 'tractor_desktop.ai.kernel.native'" in reason


def test_without_its_weights_expert_is_left_out(tmp_path):
    copy_package(tmp_path, "assets")
    names, reason = run_python(ASK_FOR_EXPERT, folder=tmp_path).splitlines()
    assert names == "random beginner club"
    assert "expert.safetensors is missing or damaged" in reason


def test_with_damaged_weights_master_is_left_out_and_expert_judges(tmp_path):
    copy_package(tmp_path)
    assets = shutil.copytree(SHIPPED_DEEP.parent, tmp_path / "tractor_desktop" / "assets" / "ai")
    damaged = bytearray(SHIPPED_DEEP.read_bytes())
    damaged[len(damaged) // 2] ^= 1
    (assets / SHIPPED_DEEP.name).write_bytes(damaged)
    code = ASK_FOR_EXPERT.replace("expert", "master")
    code += "from tractor_desktop.ai.roster import load_judge\nprint(load_judge().name)"
    names, reason, judge = run_python(code, folder=tmp_path).splitlines()
    assert names == "random beginner club expert"
    assert "master.safetensors is missing or damaged" in reason
    assert judge == "expert"


def test_loading_the_players_imports_neither_numpy_nor_cython():
    code = f"{ASK_FOR_EXPERT}\nimport sys\nprint({{'numpy', 'cython'}} & set(sys.modules))"
    names, heavy = run_python(code).splitlines()
    assert names.endswith("expert master")
    assert heavy == "set()"


@pytest.mark.parametrize(
    ("module", "matters"),
    [
        ("ai/coach/judging.py", True),
        ("ai/search/race.py", True),
        ("engine/scoring.py", True),
        ("store/files.py", False),
        ("ai/kernel/moves/__init__.py", False),
    ],
)
def test_the_judges_version_follows_its_code(tmp_path, module, matters):
    copy_package(tmp_path)
    shutil.copytree(SHIPPED_DEEP.parent, tmp_path / "tractor_desktop" / "assets" / "ai")
    with (tmp_path / "tractor_desktop" / module).open("a", encoding="utf-8") as source:
        source.write("CHANGED = True\n")
    code = "from tractor_desktop.ai.roster import load_judge\nprint(load_judge().version)"
    assert (run_python(code, folder=tmp_path).strip() != load_judge().version) is matters


def test_no_code_hides_in_the_files_that_the_version_leaves_out():
    root = Path(tractor_desktop.__file__).parent
    left_out = [path for name in HASHED_PACKAGES for path in (root / name).rglob("_*.py")]
    assert {len(ast.parse(path.read_bytes()).body) for path in left_out} == {1}


def test_the_playout_rate_can_be_measured():
    assert playouts_per_second(0.01) > 0
