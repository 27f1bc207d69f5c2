"""A weights file loads only if it is whole, and made for the kernel's inputs."""

import numpy as np
import pytest
from safetensors.numpy import load_file, save_file

from tractor_desktop.ai.kernel.nets.architecture import deep_architecture, small_architecture
from tractor_desktop.ai.search.weights import (
    SHIPPED_SMALL,
    WeightsError,
    checksum_of,
    read_nets,
    shipped_small_nets,
)

SMALL = small_architecture()


def saved(folder, tensors, schema=SMALL.digest):
    checksum = checksum_of({name: tensor.tobytes() for name, tensor in tensors.items()})
    save_file(tensors, folder / "nets.safetensors", {"schema": schema, "checksum": checksum})
    return folder / "nets.safetensors"


def test_a_file_that_the_library_rewrites_gives_the_same_nets(tmp_path):
    nets = read_nets(saved(tmp_path, load_file(SHIPPED_SMALL)), SMALL)
    assert nets.checksum() == shipped_small_nets().checksum()


@pytest.mark.parametrize("kept", [slice(0, 0), slice(0, -1), slice(1, None)])
def test_a_cut_file_is_refused(tmp_path, kept):
    (tmp_path / "cut").write_bytes(SHIPPED_SMALL.read_bytes()[kept])
    with pytest.raises(WeightsError, match="missing or damaged"):
        read_nets(tmp_path / "cut", SMALL)


def test_a_file_of_other_tensors_or_past_the_limit_is_refused(tmp_path):
    save_file({"weight": np.zeros(3, np.float32)}, tmp_path / "foreign")
    with pytest.raises(WeightsError, match="no nets of this game"):
        read_nets(tmp_path / "foreign", SMALL)
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(65_000_000)
    with pytest.raises(WeightsError, match="too large"):
        read_nets(tmp_path / "huge", SMALL)


def test_another_schemas_hash_is_refused(tmp_path):
    with pytest.raises(WeightsError, match=rf"other inputs.*\(schema 0123, not {SMALL.digest}\)$"):
        read_nets(saved(tmp_path, load_file(SHIPPED_SMALL), "0123"), SMALL)
    with pytest.raises(WeightsError, match="other inputs than the kernel's deep nets have"):
        read_nets(SHIPPED_SMALL, deep_architecture())


@pytest.mark.parametrize(
    ("name", "rows", "told"),
    [
        ("lead.move.rung", 0, "it lacks lead.move.rung"),
        ("lead.move.rung", 63, r"lead.move.rung has the shape \[63, 32\], not \[64, 32\]"),
        ("lead.move.mood", 2, "the kernel has no lead.move.mood"),
    ],
)
def test_the_input_that_differs_is_named(tmp_path, name, rows, told):
    tensors = load_file(SHIPPED_SMALL) | {name: np.zeros((rows, 32), np.int16)}
    with pytest.raises(WeightsError, match=told):
        read_nets(saved(tmp_path, {key: v for key, v in tensors.items() if len(v)}), SMALL)
