"""The kernel's one extension. native.pyi says what Python may call."""

include "boundary/rules.pxi"
include "boundary/nets.pxi"
include "boundary/trials.pxi"
include "boundary/play_trials.pxi"
include "boundary/draw_trials.pxi"
include "boundary/selfplay.pxi"

cdef extern from *:
    unsigned long long TD_SOURCE_DIGEST  # given by setup.py

SOURCE_DIGEST = TD_SOURCE_DIGEST
