"""The stream of worlds for one decision: a chain that the beliefs, and perhaps hindsight, steer."""

from tractor_desktop.ai.kernel.beliefs.hindsight cimport Replay, hindsight_step, start_replay
from tractor_desktop.ai.kernel.beliefs.odds cimport Odds, weigh_holdings
from tractor_desktop.ai.kernel.beliefs.sampler cimport World, first_world, run_chain
from tractor_desktop.ai.kernel.nets.deep.net cimport DeepNet
from tractor_desktop.ai.kernel.nets.small.net cimport SmallNet
from tractor_desktop.ai.kernel.primitives cimport Seed
from tractor_desktop.ai.kernel.rules.cards cimport SEATS
from tractor_desktop.ai.kernel.view.knowledge cimport History, Knowledge

cdef enum:
    # Exchanges tried for each hidden card: before the first world, and between worlds.
    FIRST_SWEEPS = 60
    SWEEPS = 4
    DEEP_SWEEPS = 12  # sharper beliefs refuse more exchanges
    # With hindsight, a few sweeps make a step, which it keeps or takes back.
    FIRST_STEPS = 40
    STEPS = 6

ctypedef struct Worlds:
    History history
    Knowledge known
    Odds odds
    Replay replay  # empty without hindsight
    World current
    int sweeps


cdef inline bint start_worlds(
    Worlds *worlds, SmallNet *small, DeepNet *deep, float trust, Seed *seed
) noexcept nogil:
    """Tell whether any world fits what was seen. The belief net is trusted this far."""
    faults = first_world(&worlds.current, &worlds.known, seed)
    weigh_holdings(small, deep, &worlds.known, trust, &worlds.odds)
    run_chain(&worlds.current, &worlds.known, &worlds.odds, seed, FIRST_SWEEPS)
    worlds.sweeps = DEEP_SWEEPS if deep else SWEEPS
    return not faults


cdef inline int start_hindsight(
    Worlds *worlds, SmallNet *small, float trust, Seed *seed
) noexcept nogil:
    """The current world must fit. Return the work done."""
    start_replay(&worlds.replay, small, &worlds.history, &worlds.known, &worlds.current)
    worlds.replay.trust = trust
    return _take_steps(worlds, FIRST_STEPS, seed)


cdef inline int next_world(Worlds *worlds, Seed *seed) noexcept nogil:
    """Return the work that hindsight did."""
    if worlds.replay.size:
        return _take_steps(worlds, STEPS, seed)
    run_chain(&worlds.current, &worlds.known, &worlds.odds, seed, worlds.sweeps)
    return 0


cdef inline int _take_steps(Worlds *worlds, int steps, Seed *seed) noexcept nogil:
    for _ in range(steps):
        hindsight_step(&worlds.replay, &worlds.current, &worlds.known, &worlds.odds, seed)
    return steps * (SEATS * worlds.replay.size + worlds.current.size)
