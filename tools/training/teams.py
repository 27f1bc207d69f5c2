"""The kernel's nets for a file of either size."""

from __future__ import annotations

from pathlib import Path

from tractor_desktop.ai.kernel.native import DeepNets, SmallNets
from tractor_desktop.ai.kernel.nets.architecture import deep_architecture, small_architecture
from tractor_desktop.ai.search.weights import read_nets, read_weights, shipped_small_nets


def holds_deep_nets(path: Path) -> bool:
    return any(width == DeepNets.WIDTH for *_, width in read_weights(path).shapes.values())


def team_of(path: Path, is_deep: bool) -> tuple[SmallNets, DeepNets | None]:
    """Deep nets take some of their inputs from small ones, whose weights they do not depend on."""
    if is_deep:
        return shipped_small_nets(), read_nets(path, deep_architecture())
    return read_nets(path, small_architecture()), None
