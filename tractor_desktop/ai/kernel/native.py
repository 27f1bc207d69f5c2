"""All that Python may use of the kernel. Compiled, this module holds the others too."""

import cython

if not cython.compiled:
    raise ImportError("the kernel was not compiled")

from tractor_desktop.ai.kernel.deep.duel import duel_total
from tractor_desktop.ai.kernel.deep.exercises import SUBJECTS, study_deeply
from tractor_desktop.ai.kernel.deep.guide import GUIDE_BLOCKS, GUIDE_SHAPE, Guide
from tractor_desktop.ai.kernel.draw_trials import DrawTrials
from tractor_desktop.ai.kernel.holders import NET_SHAPE, TOTALS_LISTED, WEIGHT_UNIT, Book, Nets
from tractor_desktop.ai.kernel.play_trials import PlayTrials
from tractor_desktop.ai.kernel.practice import (
    paired_totals,
    repeat_playouts,
    study_beliefs,
    study_policy,
)
from tractor_desktop.ai.kernel.trials import Trials

__all__ = [
    "GUIDE_BLOCKS",
    "GUIDE_SHAPE",
    "NET_SHAPE",
    "SUBJECTS",
    "TOTALS_LISTED",
    "WEIGHT_UNIT",
    "Book",
    "DrawTrials",
    "Guide",
    "Nets",
    "PlayTrials",
    "Trials",
    "duel_total",
    "paired_totals",
    "repeat_playouts",
    "study_beliefs",
    "study_deeply",
    "study_policy",
]
